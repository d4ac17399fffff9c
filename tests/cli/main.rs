//! Every feature, through the real binary.

mod support;
mod toy;

mod case_files;
mod class;
mod commands;
mod containment;
mod exercism;
mod findings;
mod gate;
mod leniency;
mod lifetime;
mod own_tasks;
mod protocol;
mod python_files;
mod referee;
mod references;
mod reports;
mod russian;
mod sandbox;
mod shipped_files;
