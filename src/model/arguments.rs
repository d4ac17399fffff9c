//! Checks a case's arguments against the function's signature.

use super::{Function, Misfit, Name, Value};

/// What is wrong with a case's arguments.
#[derive(Debug)]
pub enum ArgumentFault {
    /// The function has no parameter of this name.
    Unknown {
        function: Name,
        argument: Name,
        params: Vec<Name>,
    },
    Missing {
        function: Name,
        params: Vec<Name>,
    },
    /// The value is not of the declared type.
    Misfit {
        argument: Name,
        misfit: Misfit,
    },
}

impl ArgumentFault {
    /// The argument to point at, if one that was given is at fault.
    pub fn argument(&self) -> Option<&str> {
        match self {
            Self::Unknown { argument, .. } | Self::Misfit { argument, .. } => Some(argument),
            Self::Missing { .. } => None,
        }
    }
}

impl Function {
    /// The arguments in calling order and in their JSON form, or what is wrong with their names.
    pub fn arrange(&self, args: &Value) -> Result<Value, ArgumentFault> {
        let mut arranged = Vec::with_capacity(self.params.len());
        for (name, kind) in &self.params {
            if let Some(value) = args.get(name) {
                arranged.push((name.clone(), kind.normalise(value)));
            }
        }
        if arranged.len() == args.entries().len() && arranged.len() == self.params.len() {
            Ok(Value::Map(arranged.into()))
        } else if self.has_signature {
            Err(self.fault_in_names(args))
        } else {
            Ok(args.clone())
        }
    }

    fn fault_in_names(&self, args: &Value) -> ArgumentFault {
        let function = self.name.clone();
        let mut params: Vec<_> = self.params.iter().map(|(name, _)| name.clone()).collect();
        let mut given = args.entries().iter().map(|(name, _)| name);
        if let Some(unknown) = given.find(|name| !params.contains(name)) {
            return ArgumentFault::Unknown {
                function,
                argument: unknown.clone(),
                params,
            };
        }
        params.retain(|name| args.get(name).is_none());
        ArgumentFault::Missing { function, params }
    }

    /// Finds the first argument that is not of its declared type.
    pub fn check(&self, args: &Value) -> Result<(), ArgumentFault> {
        for (name, kind) in &self.params {
            if let Some(Err(misfit)) = args.get(name).map(|value| kind.check(value)) {
                return Err(ArgumentFault::Misfit {
                    argument: name.clone(),
                    misfit,
                });
            }
        }
        Ok(())
    }
}
