//! The folders by which the cases of `each` are counted in a summary.

use crate::model::{Case, Content, Demands, Input, Name};
use std::path::Path;

/// The folder in the name of a case that `each` made of a file. A slash in any other name is just a character.
pub fn folder_in_name(case: &Case) -> Option<Name> {
    let mut files = contents(case)
        .into_iter()
        .filter_map(Content::file)
        .peekable();
    files.peek()?;
    let stem = Path::new(&*case.file).file_stem()?.to_string_lossy();
    let (_, name) = case.id.split_once(&format!("/{stem}/"))?;
    let (folder, _) = name.rsplit_once('/')?;
    let lies_there = files.any(|file| {
        file.path
            .parent()
            .is_some_and(|own| own.ends_with(folder.trim_start_matches("../")))
    });
    lies_there.then(|| folder.into())
}

fn contents(case: &Case) -> Vec<&Content> {
    let mut contents = Vec::new();
    if let Input::Program(run) = &case.input {
        contents.extend(run.exact_stdin.iter().chain(&run.interactors_answer));
        contents.extend(run.files.iter().map(|file| &file.content));
    }
    contents.extend(
        case.expect
            .demands()
            .into_iter()
            .flat_map(Demands::contents),
    );
    contents
}
