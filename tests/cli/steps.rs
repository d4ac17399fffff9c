//! Cases with steps, typed errors and `expect_output`.
