//! `grader handout`.
