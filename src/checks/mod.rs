//! Checks that span many runs of a solution. Each counts as one case.
