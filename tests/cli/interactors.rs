//! A teacher's interactor and validator.
