//! Tags, baselines with globs, and durations.
