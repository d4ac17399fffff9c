//! Programs as they are: bytes, arguments, files and exit codes.
