//! The sandbox on older kernels, and on none.
