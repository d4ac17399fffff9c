//! How values are spelt in a report: as the solution's language writes them.

use super::{Function, Name, Type, Value};

/// Writes a value of a given type. Each language has its own.
#[derive(Clone, Copy, Debug)]
pub struct Notation(pub fn(&Type, &Value) -> String);

impl Default for Notation {
    fn default() -> Self {
        Self::JSON
    }
}

impl Notation {
    /// For a solution that speaks the protocol, whose language is unknown.
    pub const JSON: Self = Self(|_, value| value.to_string());

    /// `kind` tells what JSON does not, such as whether a list stands for a tuple.
    pub fn write(self, kind: &Type, value: &Value) -> String {
        (self.0)(kind, value)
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
