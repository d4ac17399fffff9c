//! Every feature, through the real binary.

mod support;
mod toy;

mod case_files;
mod class;
mod class_faults;
mod combinations;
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
mod python_loading;
mod python_values;
mod referee;
mod references;
mod reports;
mod russian;
mod sandbox;
mod sandbox_levels;
mod shipped_files;
mod snapshots;
mod tictactoe_findings;
mod true_reports;
mod user_files;
mod warm_start;
mod whole_programs;
