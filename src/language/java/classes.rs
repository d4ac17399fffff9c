//! Which files make up a Java solution, and under which names `javac` must find them.

use crate::files::folder_of;
use crate::language::SourceFile;
use crate::language::compiling::{Neighbourhood, Source, Sources};
use crate::language::scanning::{all_captured, code_of, pattern, top_level_of, words_of};
use crate::process::Policy;
use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

/// A solution's file, with the files that declare the types which it uses.
pub struct Program {
    pub sources: Sources,
    /// The folder in which the folders of its packages lie.
    pub root: PathBuf,
    pub package: String,
    /// The top-level types of the file that was named, the public one first.
    pub classes: Vec<String>,
    /// Its `import` statements.
    pub imports: String,
}

/// One file, and what it declares.
struct Unit {
    source: Source,
    code: String,
    package: String,
    /// At the top level, the public one first.
    types: Vec<String>,
}

impl Program {
    pub fn around(file: &SourceFile, sandbox: Option<&Policy>) -> anyhow::Result<Self> {
        let entry = Unit::of(Neighbourhood::new(file, folder_of(&file.path), sandbox).entry()?);
        let root = entry.root();
        let neighbourhood = Neighbourhood::new(file, &root, sandbox);
        let own_folder = folder_of(&entry.source.path).to_path_buf();

        let mut units = vec![entry];
        let mut others: Vec<Unit> = Vec::new();
        let mut searched = BTreeSet::new();
        let mut next = 0;
        while let Some(unit) = units.get(next) {
            let imported = unit
                .packages_imported()
                .into_iter()
                .map(|path| root.join(path));
            for folder in [own_folder.clone()].into_iter().chain(imported) {
                if searched.insert(folder.clone()) {
                    others.extend(neighbourhood.sources_in(&folder).into_iter().map(Unit::of));
                }
            }
            for name in unit.types_lacking() {
                units.extend(take_declaration(&name, &mut others, &units));
            }
            next += 1;
        }

        let imports = pattern!(r"\bimport [^;]*;").find_iter(&units[0].code);
        Ok(Self {
            root,
            imports: imports.map(|import| import.as_str()).collect(),
            package: units[0].package.clone(),
            classes: units[0].types.clone(),
            sources: Sources {
                files: units.into_iter().map(Unit::into_source).collect(),
            },
        })
    }
}

/// The file among `others` that declares the type, unless it would declare again what `units` have.
fn take_declaration(name: &str, others: &mut Vec<Unit>, units: &[Unit]) -> Option<Unit> {
    let is_new = |other: &Unit| {
        let mut of_its_package = units.iter().filter(|unit| unit.package == other.package);
        !of_its_package.any(|unit| unit.types.iter().any(|own| other.types.contains(own)))
    };
    let fitting = others.iter().enumerate();
    let fitting =
        fitting.filter(|(_, other)| other.types.iter().any(|own| own == name) && is_new(other));
    let is_named_otherwise = |other: &Unit| other.source.path.file_stem() != Some(name.as_ref());
    let (position, _) = fitting.min_by_key(|(_, other)| is_named_otherwise(other))?;
    Some(others.remove(position))
}

impl Unit {
    fn of(source: Source) -> Self {
        let code = code_of(&source.text);
        let top_level = top_level_of(&code);
        let package = all_captured(pattern!(r"\bpackage[ \t\n]+([^ ;]+)"), &top_level);
        let mut types = types_in(&top_level);
        let public = top_level
            .split('}')
            .find(|part| words_of(part).any(|word| word == "public"));
        let public = public.and_then(|part| types_in(part).pop());
        types.sort_by_key(|name| Some(name) != public.as_ref());
        Self {
            package: package.into_iter().next().unwrap_or_default(),
            source,
            code,
            types,
        }
    }

    /// The folder above those of its package, or its own folder if it does not lie in such.
    fn root(&self) -> PathBuf {
        let folder = folder_of(&self.source.path);
        let package = PathBuf::from_iter(self.package.split('.'));
        let depth = if folder.ends_with(&package) {
            package.iter().count()
        } else {
            0
        };
        folder.ancestors().nth(depth).unwrap_or(folder).into()
    }

    /// The folders, from the root, in which what it imports may lie.
    fn packages_imported(&self) -> Vec<PathBuf> {
        let import = pattern!(r"\bimport +(?:static +)?((?:[a-z][^ .;/]*\.)+)");
        let names = all_captured(import, &self.code)
            .into_iter()
            .chain([self.package.clone()]);
        let packages = names.filter(|name| !name.is_empty() && !name.contains('/'));
        packages.map(|name| name.split('.').collect()).collect()
    }

    /// The words that it uses and does not declare as types, in the order of their first use.
    fn types_lacking(&self) -> Vec<String> {
        let mut seen: HashSet<String> = types_in(&self.code).into_iter().collect();
        // A type of the library that is imported by name hides any in the folder.
        seen.extend(all_captured(
            pattern!(r"\bimport +javax?\.[^;]*\.([^.;]+);"),
            &self.code,
        ));
        let words = words_of(&self.code).map(String::from);
        words.filter(|word| seen.insert(word.clone())).collect()
    }

    /// Names the copy after its type and package, whatever the file is called.
    fn into_source(self) -> Source {
        let folders = self
            .package
            .split('.')
            .filter(|part| words_of(part).eq([*part]));
        let mut parts: Vec<&str> = folders.collect();
        parts.push(self.types.first().map_or("Main", String::as_str));
        Source {
            name: parts.join("/") + ".java",
            compiled: self.source.text.clone().into(),
            ..self.source
        }
    }
}

/// The classes, interfaces, enums and records that the code declares.
pub fn types_in(code: &str) -> Vec<String> {
    let declaration = pattern!(
        r"(?:^|[ \t\n;{}@])(?:(?:class|interface|enum)[ \t\n]+([^\x00-#%-/:-@\[-^`{-~]+)|record[ \t\n]+([^\x00-#%-/:-@\[-^`{-~]+) *[(<])"
    );
    all_captured(declaration, code)
}
