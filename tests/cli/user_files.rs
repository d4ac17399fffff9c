//! Nothing that the user wrote is lost or changed.
