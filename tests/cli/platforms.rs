//! A class as its platform exports it, and marks as the platform takes them.
