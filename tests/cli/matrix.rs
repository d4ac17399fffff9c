//! `grader matrix`.
