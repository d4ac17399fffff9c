//! The names of the files in an output folder. `students/` may be handed back; the rest is the teacher's.

use std::path::Path;

pub const CLASS_FILE: &str = "class.json";
pub const GRADES_FILE: &str = "grades.csv";
/// The roster with the marks filled in, for the platform that it came from.
pub const UPLOAD_FILE: &str = "upload.csv";
pub const INDEX_FILE: &str = "index.html";
/// Has a line for each content that was ever written: its digest, a space and the file's name.
pub const LEDGER_FILE: &str = ".written";
/// Holds a note for each student whose marks a later run may use.
pub const PROGRESS_FOLDER: &str = ".graded";
pub const STUDENTS_FOLDER: &str = "students";
pub const TEACHER_FOLDER: &str = "teacher";
pub const REPORT_FOLDERS: [&str; 2] = [STUDENTS_FOLDER, TEACHER_FOLDER];

pub fn json_report(folder: &str, stem: &str) -> String {
    format!("{folder}/{stem}.json")
}

pub fn html_report(folder: &str, stem: &str) -> String {
    format!("{folder}/{stem}.html")
}

/// All the reports of one student.
pub fn report_files(stem: &str) -> Vec<String> {
    let in_folder = |folder| [json_report(folder, stem), html_report(folder, stem)];
    REPORT_FOLDERS.into_iter().flat_map(in_folder).collect()
}

pub fn progress_file(stem: &str) -> String {
    format!("{PROGRESS_FOLDER}/{stem}.json")
}

/// Whether a stem that was read from a file stays inside the folder, and on one line of the ledger.
pub fn is_safe_stem(stem: &str) -> bool {
    !stem.contains(['/', '\\', ':', '\n'])
}

/// Whether some run has written marks into this folder.
pub fn is_output_folder(folder: &Path) -> bool {
    let has = |name: &str| folder.join(name).exists();
    let has_records = has(CLASS_FILE) || has(LEDGER_FILE) || has(PROGRESS_FOLDER);
    has_records && has(STUDENTS_FOLDER) && has(TEACHER_FOLDER)
}
