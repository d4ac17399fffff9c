//! The texts of a program's case and of `files`: written out, `!!binary`, or `{file: PATH}`.

use super::named_files::FileFinder;
use super::problem::{Complaint, Fault, quoted};
use super::yaml::{Entry, Node};
use crate::locale::{phrase, tr};
use crate::model::{Content, Name, WorkingFile};
use std::path::{Component, Path};

/// The key of `{file: PATH}`.
pub const FILE_KEY: &str = "file";
/// The longest part of a path that file systems take, in bytes.
const LONGEST_FILE_NAME: usize = 255;

/// Whether the node is `!!binary` or `{file: PATH}`, and not a text that is written out.
pub fn is_indirect(node: &Node) -> bool {
    matches!(node, Node::Binary(_)) || node.entry(FILE_KEY).is_some()
}

/// A scalar is its text as it was typed, and a list is lines that each end with a line break.
pub fn read(node: &Node, finder: &FileFinder) -> Result<Content, Complaint> {
    if let Some(text) = node.typed_text() {
        return Ok(text.as_str().into());
    }
    match (node, node.entries()) {
        (Node::Binary(bytes), _) => Ok(Content::Bytes(bytes.clone())),
        (_, [only]) if &*only.key == FILE_KEY => match only.node.spelling() {
            Some(path) if !path.is_empty() => finder.file(&path).map(Content::File),
            _ => Err(Complaint::new(
                phrase("`file` needs a path", "в `file` нужен путь"),
                phrase(
                    "quote one that starts with a brace: `{file: \"{path}\"}`",
                    "путь, который начинается с фигурной скобки, возьмите в кавычки: `{file: \"{path}\"}`",
                ),
            )),
        },
        _ => Err(Complaint::new(
            phrase(
                "this is not a text, a list of lines, `{file: PATH}` or `!!binary`",
                "это не текст, не список строк, не `{file: ПУТЬ}` и не `!!binary`",
            ),
            phrase(
                "quote a text that holds brackets, braces or `: `",
                "текст со скобками или `: ` возьмите в кавычки",
            ),
        )),
    }
}

/// The text itself, for the few places that cannot wait until it is needed.
pub fn read_now(node: &Node, finder: &FileFinder) -> Result<String, Complaint> {
    let content = read(node, finder)?;
    let bytes = content
        .read()
        .map_err(|error| Complaint::without_advice(format!("{error:#}")))?;
    String::from_utf8(bytes.into_owned()).map_err(|_| {
        Complaint::without_advice(phrase(
            "only UTF-8 text can stand here",
            "здесь допустим только текст в UTF-8",
        ))
    })
}

/// The files under `files` or `expect_files`: a map of names and contents, or a list of paths.
pub fn working_files(
    list: &Entry,
    finder: &FileFinder,
    faults: &mut Vec<Fault>,
) -> Vec<WorkingFile> {
    let mut files = Vec::new();
    let mut add = |offset, file: Result<WorkingFile, Complaint>| {
        match file.and_then(|file| check_fits_among(&file, &files).map(|()| file)) {
            Ok(file) => files.push(file),
            Err(complaint) => faults.push(complaint.about_key(&list.key).at(offset)),
        };
    };
    match &list.node {
        Node::Map(entries) => {
            for entry in entries {
                let content = read(&entry.node, finder);
                add(entry.offset.max(list.offset), named(&entry.key, content));
            }
        }
        Node::List(paths) => {
            for path in paths {
                add(list.offset, copy_of(path, finder));
            }
        }
        Node::Scalar(..) | Node::Binary(_) => add(list.offset, Err(not_files())),
    }
    files
}

/// A path inside a working folder, without `.` parts.
pub fn working_name(written: &str) -> Result<Name, Complaint> {
    let mut parts = Vec::new();
    for part in Path::new(written).components() {
        match part {
            Component::CurDir => {}
            Component::Normal(name) => parts.push(name.to_string_lossy()),
            _ => {
                let cause = tr!(
                    "{} leads outside the working folder",
                    "{} ведёт за пределы рабочей папки",
                    quoted(written)
                );
                return Err(Complaint::new(
                    cause,
                    phrase(
                        "write it without `..` or a first `/`",
                        "напишите путь без `..` и без `/` в начале",
                    ),
                ));
            }
        }
    }
    let is_too_long = parts.iter().any(|part| part.len() > LONGEST_FILE_NAME);
    if parts.is_empty() || is_too_long || written.ends_with('/') || written.contains('\0') {
        let cause = tr!(
            "{} cannot be the name of a file",
            "{} не может быть именем файла",
            quoted(written)
        );
        return Err(Complaint::new(
            cause,
            phrase(
                "write one such as `data/in.txt`",
                "напишите, например, `data/in.txt`",
            ),
        ));
    }
    Ok(parts.join("/").into())
}

/// Refuses a file whose name is that of a folder of the others, or the other way round.
pub fn check_no_folder_clash(file: &WorkingFile, others: &[WorkingFile]) -> Result<(), Complaint> {
    let is_in = |inner: &str, outer: &str| {
        inner
            .strip_prefix(outer)
            .is_some_and(|rest| rest.starts_with('/'))
    };
    let clashes =
        |other: &&WorkingFile| is_in(&file.name, &other.name) || is_in(&other.name, &file.name);
    match others.iter().find(clashes) {
        Some(other) => Err(Complaint::new(
            tr!(
                "{} and {} cannot both be files",
                "{} и {} не могут быть файлами одновременно",
                quoted(&other.name),
                quoted(&file.name)
            ),
            phrase("rename one", "переименуйте один из них"),
        )),
        None => Ok(()),
    }
}

fn check_fits_among(file: &WorkingFile, others: &[WorkingFile]) -> Result<(), Complaint> {
    if others.iter().any(|other| other.name == file.name) {
        let cause = tr!("{} is named twice", "{} указан дважды", quoted(&file.name));
        return Err(Complaint::new(
            cause,
            phrase("keep one", "оставьте что-то одно"),
        ));
    }
    check_no_folder_clash(file, others)
}

fn named(name: &str, content: Result<Content, Complaint>) -> Result<WorkingFile, Complaint> {
    Ok(WorkingFile {
        name: working_name(name)?,
        content: content?,
    })
}

/// The stored file at this path, under the same name.
fn copy_of(path: &Node, finder: &FileFinder) -> Result<WorkingFile, Complaint> {
    let path = path.spelling().ok_or_else(not_files)?;
    named(&path, finder.file(&path).map(Content::File))
}

fn not_files() -> Complaint {
    Complaint::new(
        phrase("these are not files", "это не файлы"),
        phrase(
            "write `{NAME: TEXT}`, `{NAME: {file: PATH}}` or `[PATH]`",
            "напишите `{ИМЯ: ТЕКСТ}`, `{ИМЯ: {file: ПУТЬ}}` или `[ПУТЬ]`",
        ),
    )
}
