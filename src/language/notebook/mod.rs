//! Jupyter notebooks. One is graded as the script that its code cells make from top to bottom.
//!
//! Each line of a cell is one line of that script, so [`places`] can tell a finding by the cell's own lines.

mod magics;
mod places;

use crate::files::{decode, folder_of, read_limited};
use crate::locale::tr;
use crate::model::SolutionFault;
use anyhow::{Context, bail};
use serde::Deserialize;
use std::io::{ErrorKind, Write};
use std::path::Path;
use tempfile::TempPath;

/// Pictures among the outputs make a notebook far larger than its code.
const LARGEST_NOTEBOOK: u64 = 64 << 20;
pub const SCRIPT_ENDING: &str = ".py";

/// The code cells of a notebook.
pub struct Notebook {
    pub cells: Vec<Cell>,
}

/// A cell that holds code.
pub struct Cell {
    /// Its place among all the cells, from 1. Cells of text count too.
    pub number: usize,
    /// As the student wrote them.
    pub lines: Vec<String>,
    /// The number that its first line has in the script.
    first_line: usize,
}

/// A notebook whose script lies in a file, which is removed when this is dropped.
pub struct RunnableNotebook {
    notebook: Notebook,
    script: TempPath,
}

/// The parts of the file's JSON that matter.
#[derive(Deserialize)]
struct Stored {
    cells: Vec<StoredCell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

#[derive(Deserialize)]
struct StoredCell {
    cell_type: String,
    source: Option<StoredText>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredText {
    Whole(String),
    Lines(Vec<String>),
}

pub fn is_notebook(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("ipynb"))
}

impl Notebook {
    /// Fails with a `SolutionFault` if the file is no notebook in Python. `label` is how messages name it.
    pub fn read(path: &Path, label: &str) -> anyhow::Result<Self> {
        let fault = |why: String| {
            SolutionFault(tr!(
                "`{label}` cannot be read as a Jupyter notebook: {why}",
                "`{label}` не удаётся прочитать как блокнот Jupyter: {why}"
            ))
        };
        let bytes = match read_limited(path, LARGEST_NOTEBOOK) {
            Err(error) if matches!(error.kind(), ErrorKind::FileTooLarge | ErrorKind::NotFound) => {
                bail!(fault(error.to_string()))
            }
            read => read
                .with_context(|| tr!("cannot read `{label}`", "не удаётся прочитать `{label}`"))?,
        };
        let stored: Stored =
            serde_json::from_str(&decode(&bytes).text).map_err(|error| fault(error.to_string()))?;
        if let Some(language) = stored.metadata["kernelspec"]["language"].as_str()
            && !language.is_empty()
            && !language.to_lowercase().contains("python")
        {
            bail!(fault(tr!(
                "its language is {language}, and only Python is run",
                "его язык — {language}, а запускается только Python"
            )));
        }
        Ok(Self::of_cells(stored.cells))
    }

    fn of_cells(stored: Vec<StoredCell>) -> Self {
        let mut cells = Vec::new();
        let mut first_line = 1;
        for (number, cell) in (1..).zip(stored) {
            let text = match cell.source {
                Some(StoredText::Whole(text)) if cell.cell_type == "code" => text,
                Some(StoredText::Lines(lines)) if cell.cell_type == "code" => lines.concat(),
                _ => continue,
            };
            let text = text.replace("\r\n", "\n").replace('\r', "\n");
            let lines: Vec<String> = text.lines().map(String::from).collect();
            let length = lines.len();
            if length > 0 {
                cells.push(Cell {
                    number,
                    lines,
                    first_line,
                });
                first_line += length;
            }
        }
        Self { cells }
    }

    /// All the code as plain Python.
    pub fn script(&self) -> String {
        let cells = self.cells.iter();
        let lines = cells.flat_map(|cell| magics::as_python(&cell.lines));
        lines.map(|line| line + "\n").collect()
    }

    /// Writes the script as a hidden file beside the notebook, where its imports and data files are found.
    ///
    /// Where that folder cannot be written, a notebook that needs nothing beside it can still be run.
    pub fn make_runnable(self, path: &Path) -> anyhow::Result<RunnableNotebook> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".grader-notebook-").suffix(SCRIPT_ENDING);
        let write_in = |folder: &Path| {
            let mut file = builder.tempfile_in(folder)?;
            file.write_all(self.script().as_bytes())?;
            std::io::Result::Ok(file.into_temp_path())
        };
        let script = match write_in(folder_of(path)) {
            Err(error) if is_read_only(&error) => write_in(&std::env::temp_dir()),
            written => written,
        };
        let script = script.context(tr!(
            "cannot write the notebook's code into a temporary file",
            "не удаётся записать код блокнота во временный файл"
        ))?;
        Ok(RunnableNotebook {
            notebook: self,
            script,
        })
    }
}

fn is_read_only(error: &std::io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem
    )
}

impl Cell {
    /// How reports name it, given how they name its notebook.
    pub fn label(&self, notebook: &str) -> String {
        format!("{notebook}:cell {}", self.number)
    }
}

/// The path of the file that a report names, which may be a [`Cell::label`].
pub fn file_of(label: &str) -> &str {
    match label.rsplit_once(":cell ") {
        Some((file, _)) if is_notebook(Path::new(file)) => file,
        _ => label,
    }
}

impl RunnableNotebook {
    pub fn script(&self) -> &Path {
        &self.script
    }
}
