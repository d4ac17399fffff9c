//! Source files in JavaScript, Java, Rust, C and C++, through the real binary.
