//! `grader import spec` and `grader import kattis`.
