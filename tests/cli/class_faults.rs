//! Faults of the machine, of the task and of the export cost no student a mark.
