//! Jupyter notebooks as solutions.
