//! The files that a compiler is given, and those that may be among them.

use crate::files::{decode, folder_of, read_limited, resolve};
use crate::language::scanning::LARGEST_SOURCE;
use crate::language::{SourceFile, of_file};
use crate::locale::tr;
use crate::model::Place;
use crate::process::Policy;
use anyhow::Context;
use include_dir::Dir;
use serde_json::json;
use std::path::{Component, Path, PathBuf};

const MOST_NEIGHBOURS: usize = 500;

/// One file for a compiler.
#[derive(Clone)]
pub struct Source {
    /// Where it really lies.
    pub path: PathBuf,
    /// The path of its copy in the compiler's folder.
    pub name: String,
    /// How reports name it.
    pub label: String,
    pub text: String,
    /// What its copy holds. Its lines are those of `text`, though more may follow.
    pub compiled: Vec<u8>,
}

/// The first is the file that was named.
#[derive(Clone)]
pub struct Sources {
    pub files: Vec<Source>,
}

impl Sources {
    /// Names the copies so that they lie as the files do.
    pub fn keeping_their_places(mut files: Vec<Source>) -> Self {
        let holds_all = |folder: &&Path| files.iter().all(|file| file.path.starts_with(folder));
        let common = files[0].path.ancestors().skip(1).find(holds_all);
        let common = common.unwrap_or(Path::new("")).to_path_buf();
        for file in &mut files {
            let name = file.path.strip_prefix(&common).unwrap_or(&file.path);
            file.name = crate::files::label_of(name);
        }
        Self { files }
    }

    /// The files of an adapter.
    pub fn embedded(folder: &Dir) -> Self {
        let source = |file: &include_dir::File| Source {
            path: PathBuf::new(),
            name: file.path().display().to_string(),
            label: String::new(),
            text: String::new(),
            compiled: file.contents().into(),
        };
        Self {
            files: folder.files().map(source).collect(),
        }
    }

    /// The names of the copies, in a form that no compiler takes for an option.
    pub fn as_arguments(&self) -> Vec<String> {
        let files = self.files.iter();
        files.map(|file| format!("./{}", file.name)).collect()
    }

    /// A line of the copy that a tool calls `name`, unless that is no line of the solution's.
    pub fn place(&self, name: &str, line: usize) -> Option<Place> {
        let name = without_dots(Path::new(name));
        let file = self
            .files
            .iter()
            .find(|file| Path::new(&file.name) == name)?;
        // An error at the end of a file may be put on the line after it.
        let line = line.min(file.text.lines().count()).max(1);
        let code = file.text.lines().nth(line - 1).unwrap_or_default();
        Some(Place {
            file: file.label.clone(),
            line,
            code: crate::text::shorten(code.trim(), 200),
        })
    }

    pub(super) fn as_json(&self) -> String {
        let entry = |file: &Source| (file.name.clone(), json!([file.label, file.text]));
        serde_json::Value::from_iter(self.files.iter().map(entry)).to_string()
    }

    pub(super) fn write_to(&self, folder: &Path) -> std::io::Result<()> {
        for file in &self.files {
            let path = folder.join(&file.name);
            std::fs::create_dir_all(folder_of(&path))?;
            std::fs::write(path, &file.compiled)?;
        }
        Ok(())
    }
}

/// Reads the files around a solution. The grader does that itself, so it reads only what the solution could.
pub struct Neighbourhood<'a> {
    file: &'a SourceFile,
    /// The real folder of the file.
    folder: PathBuf,
    /// In the sandbox, the folders that are open and the paths that are taken out of them.
    confinement: Option<(Vec<PathBuf>, Vec<PathBuf>)>,
}

impl<'a> Neighbourhood<'a> {
    /// `root` is the folder that is the solution's own.
    pub fn new(file: &'a SourceFile, root: &Path, sandbox: Option<&Policy>) -> Self {
        let real = |paths: &[PathBuf]| paths.iter().map(|path| resolve(path)).collect();
        let confinement = sandbox.map(|policy| {
            let open = [&policy.allowed[..], &[root.into()]].concat();
            (real(&open), real(&policy.secrets))
        });
        Self {
            file,
            folder: resolve(folder_of(&file.path)),
            confinement,
        }
    }

    /// The file that was named.
    pub fn entry(&self) -> anyhow::Result<Source> {
        let name = self.file.path.file_name().unwrap_or_default();
        self.source(self.folder.join(name)).with_context(|| {
            tr!(
                "cannot read `{}`",
                "не удалось прочитать `{}`",
                self.file.label
            )
        })
    }

    /// Nothing for a file that is not there, or not for the solution to read.
    pub fn read(&self, path: &Path) -> Option<Source> {
        let real = dunce::canonicalize(path)
            .ok()
            .filter(|real| real.is_file())?;
        if let Some((open, secrets)) = &self.confinement {
            let is_below = |folders: &[PathBuf]| folders.iter().any(|one| real.starts_with(one));
            let may_hold_answers =
                crate::files::is_yaml(&real) || real.iter().any(|part| part == ".git");
            if !is_below(open) || is_below(secrets) || may_hold_answers {
                return None;
            }
        }
        self.source(without_dots(path)).ok()
    }

    /// The files of the solution's language in `folder`, by name, but for the one that was named.
    pub fn sources_in(&self, folder: &Path) -> Vec<Source> {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        let own = self
            .folder
            .join(self.file.path.file_name().unwrap_or_default());
        paths.retain(|path| of_file(path) == Some(self.file.language) && *path != own);
        paths.sort();
        paths.truncate(MOST_NEIGHBOURS);
        paths.iter().filter_map(|path| self.read(path)).collect()
    }

    /// The entry, and every file that it leads to. `named_in` gives the paths that a file may refer to.
    pub fn with_all_named(
        &self,
        mut files: Vec<Source>,
        named_in: impl Fn(&Source) -> Vec<PathBuf>,
    ) -> Vec<Source> {
        let mut searched = 0;
        while searched < files.len().min(MOST_NEIGHBOURS) {
            for path in named_in(&files[searched]) {
                let path = without_dots(&path);
                if files.iter().all(|file| file.path != path) {
                    files.extend(self.read(&path));
                }
            }
            searched += 1;
        }
        files
    }

    fn source(&self, path: PathBuf) -> std::io::Result<Source> {
        let bytes = read_limited(&path, LARGEST_SOURCE)?;
        let text = decode(&bytes).text;
        // A string in an old encoding keeps its bytes, but no compiler reads UTF-16.
        let is_wide = bytes.iter().take(4).any(|&byte| byte == 0);
        Ok(Source {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            label: self.label_of(&path),
            compiled: if is_wide { text.clone().into() } else { bytes },
            text,
            path,
        })
    }

    /// The way to `path` from where the entry's own label starts.
    fn label_of(&self, path: &Path) -> String {
        let mut label = PathBuf::from(&self.file.label);
        label.pop();
        for folder in self.folder.ancestors() {
            if let Ok(rest) = path.strip_prefix(folder) {
                label.push(rest);
                break;
            }
            label.push("..");
        }
        crate::files::label_of(&without_dots(&label))
    }
}

/// The path with `.` and `..` worked out as far as its text allows.
fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => drop(plain.pop()),
            _ => plain.push(part),
        }
    }
    plain
}
