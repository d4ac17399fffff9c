//! What a Python function returns or raises, as the grader sees it.
