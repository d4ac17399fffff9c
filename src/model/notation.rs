//! How values are spelt in a report: as the solution's language writes them.

use super::{Function, Name, Type, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    /// For a solution that speaks the protocol, whose language is unknown.
    #[default]
    Json,
    Python,
}

impl Notation {
    /// `kind` tells what JSON does not, such as whether a list stands for a tuple.
    pub fn write(self, kind: &Type, value: &Value) -> String {
        match self {
            Self::Json => value.to_string(),
            Self::Python => kind.python(value),
        }
    }

    /// The call of `function` with these arguments, which are given by name.
    pub fn write_call(self, function: &Function, args: &Value) -> String {
        let write_argument = |(name, value): &(Name, Value)| {
            let declared = function.params.iter().find(|(param, _)| param == name);
            self.write(declared.map_or(&Type::Any, |(_, kind)| kind), value)
        };
        let arguments: Vec<_> = args.entries().iter().map(write_argument).collect();
        format!("{}({})", function.name, arguments.join(", "))
    }
}
