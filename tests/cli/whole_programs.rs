//! Whole programs: prompts, input, endings and limits.
