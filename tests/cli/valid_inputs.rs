//! `assume`, `inputs` and inferred signatures.
