//! Every feature, through the real binary.

mod support;
mod toy;

mod against;
mod case_files;
mod class;
mod class_faults;
mod class_pages;
mod combinations;
mod commands;
mod containment;
mod exercism;
mod existing_tests;
mod faulty_lines;
mod findings;
mod gate;
mod guides;
mod handout;
mod help;
mod importing;
mod interactors;
mod large_suites;
mod leniency;
#[cfg(unix)]
mod lifetime;
mod matrix;
mod notebooks;
mod own_tasks;
mod piped;
mod platforms;
mod program_cases;
mod protocol;
mod python_files;
mod python_loading;
mod python_tasks;
mod python_values;
mod referee;
mod references;
mod reports;
mod russian;
#[cfg(unix)]
mod sandbox;
#[cfg(unix)]
mod sandbox_levels;
mod shipped_files;
mod snapshots;
mod source_rules;
mod steps;
mod texts;
mod tictactoe_findings;
mod true_reports;
mod user_files;
mod valid_inputs;
#[cfg(unix)]
mod warm_start;
mod watch;
mod whole_programs;
