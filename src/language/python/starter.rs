//! The file that `grader init` writes for Python.

use crate::language::source::{comment, heading, identifier, parameters};
use crate::model::{Function, Task};

const RESERVED_WORDS: &str = "and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return try \
    while with yield";
const NOT_WRITTEN: &str = "raise NotImplementedError(\"not written yet\")\n";
const PLACE_FOR_THE_GAME: &str =
    "# The game itself goes here. It is checked too, by playing against it.\n";

pub fn starter(task: &Task) -> String {
    let heading = heading(task, "#");
    if task.is_whole_program() {
        return format!("{heading}{NOT_WRITTEN}");
    }
    let asked = task
        .functions
        .iter()
        .filter(|function| !function.calling.skip);
    let mut parts: Vec<_> = asked.map(definition).collect();
    if task.engine.is_some_and(|engine| engine.referee.is_some()) {
        parts.push(PLACE_FOR_THE_GAME.into());
    }
    format!("{heading}\n{}", parts.join("\n\n"))
}

fn definition(function: &Function) -> String {
    let name = identifier(&function.name, RESERVED_WORDS);
    let parameters = parameters(function, RESERVED_WORDS).join(", ");
    let comment = comment(function, "    #");
    format!("def {name}({parameters}):\n{comment}    {NOT_WRITTEN}")
}
