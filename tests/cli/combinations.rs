//! Every kind of solution, task and command together gives the same verdicts.
