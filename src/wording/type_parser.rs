//! Reads a type such as `list[int(0..9)](1..20)`.

use crate::locale::{phrase, tr};
use crate::model::{Bounds, Type, Value};
use crate::text::{shorten, suggestion};
use std::str::FromStr;

const NAMES: [&str; 12] = [
    "any",
    "none",
    "bool",
    "int",
    "float",
    "str",
    "one_of",
    "list",
    "set",
    "tuple",
    "dict",
    "ordered_dict",
];
const DEEPEST: usize = 16;

/// Why a text is no type.
#[derive(Debug)]
pub struct TypeFault {
    pub cause: String,
    pub advice: Option<String>,
}

impl From<String> for TypeFault {
    fn from(cause: String) -> Self {
        Self {
            cause,
            advice: None,
        }
    }
}

impl From<&str> for TypeFault {
    fn from(cause: &str) -> Self {
        cause.to_string().into()
    }
}

impl std::fmt::Display for TypeFault {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.advice {
            Some(advice) => write!(out, "{}; {advice}", self.cause),
            None => out.write_str(&self.cause),
        }
    }
}

impl FromStr for Type {
    type Err = TypeFault;

    fn from_str(text: &str) -> Result<Self, TypeFault> {
        let mut parser = Parser { rest: text };
        let parsed = parser.union(0)?;
        match parser.rest.trim() {
            "" => Ok(parsed),
            rest => Err(tr!(
                "unexpected `{}` after the type",
                "после типа стоит лишнее: `{}`",
                shorten(rest, 40)
            )
            .into()),
        }
    }
}

/// Reads a type from the left.
struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// Moves past the mark if it comes next, and tells whether it did.
    fn take(&mut self, mark: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(mark);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// Moves past a mark that must come next.
    fn need(&mut self, mark: &str) -> Result<(), TypeFault> {
        if self.take(mark) {
            Ok(())
        } else {
            Err(tr!("the type lacks a `{mark}`", "в типе не хватает `{mark}`").into())
        }
    }

    /// Takes the text up to the first character that `stop` accepts.
    fn until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.find(stop).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    /// One item or more, with the mark between them.
    fn separated<T>(
        &mut self,
        mark: &str,
        item: impl Fn(&mut Self) -> Result<T, TypeFault>,
    ) -> Result<Vec<T>, TypeFault> {
        let mut items = vec![item(self)?];
        while self.take(mark) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A type, or several joined by `|`.
    fn union(&mut self, depth: usize) -> Result<Type, TypeFault> {
        if depth > DEEPEST {
            return Err(tr!(
                "a type may be nested {DEEPEST} levels deep at most",
                "вложенность типа не может быть больше {DEEPEST}"
            )
            .into());
        }
        let mut options = self.separated("|", |parser| parser.single(depth))?;
        Ok(if options.len() == 1 {
            options.remove(0)
        } else {
            Type::Union { options }
        })
    }

    fn single(&mut self, depth: usize) -> Result<Type, TypeFault> {
        self.rest = self.rest.trim_start();
        let name = self
            .until(|c| !c.is_alphanumeric() && c != '_')
            .to_lowercase();
        Ok(match name.as_str() {
            "any" => Type::Any,
            "none" => Type::None,
            "bool" => Type::Bool,
            "int" => Type::Int {
                range: self.bounds()?,
            },
            "float" => Type::Float {
                range: self.bounds()?,
            },
            "str" => Type::Str {
                alphabet: self.alphabet()?,
                length: self.length()?,
            },
            "one_of" => {
                self.need("(")?;
                let values = self.separated(",", Self::literal)?;
                self.need(")")?;
                Type::OneOf { values }
            }
            "tuple" => self.tuple(depth)?,
            "list" | "set" => {
                let [item] = self.exactly(depth, &name)?;
                let length = self.length()?;
                if name == "list" {
                    Type::List {
                        item,
                        length,
                        tuple: false,
                    }
                } else {
                    Type::Set { item, length }
                }
            }
            "dict" | "ordered_dict" => {
                let [key, value] = self.exactly(depth, &name)?;
                let pairs = match &*key {
                    Type::Any | Type::Str { .. } => false,
                    Type::OneOf { values } => values.iter().any(|value| value.as_text().is_none()),
                    _ => true,
                };
                Type::Dict {
                    key,
                    value,
                    length: self.length()?,
                    ordered: name != "dict",
                    pairs,
                }
            }
            _ => {
                return Err(TypeFault {
                    cause: tr!(
                        "unknown type `{}`",
                        "неизвестный тип `{}`",
                        shorten(&name, 40)
                    ),
                    advice: Some(suggestion(&name, NAMES)),
                });
            }
        })
    }

    /// What follows `tuple`: the type of each item, or one type and `...` for any number of them.
    fn tuple(&mut self, depth: usize) -> Result<Type, TypeFault> {
        if !self.take("[") {
            return Err(phrase(
                "a tuple needs its items: `tuple[int, int]` or `tuple[int, ...]`",
                "у кортежа нужно указать элементы: `tuple[int, int]` или `tuple[int, ...]`",
            )
            .into());
        }
        let mut items = vec![self.union(depth + 1)?];
        while self.take(",") {
            if !self.take("...") {
                items.push(self.union(depth + 1)?);
                continue;
            }
            if items.len() > 1 {
                return Err(phrase(
                    "`...` follows a single type: `tuple[int, ...]`",
                    "перед `...` может стоять только один тип: `tuple[int, ...]`",
                )
                .into());
            }
            self.need("]")?;
            return Ok(Type::List {
                item: Box::new(items.remove(0)),
                length: self.length()?,
                tuple: true,
            });
        }
        self.need("]")?;
        Ok(Type::Tuple { items })
    }

    /// The types in square brackets, if there are any.
    fn parameters(&mut self, depth: usize) -> Result<Option<Vec<Type>>, TypeFault> {
        if !self.take("[") {
            return Ok(None);
        }
        let types = self.separated(",", |parser| parser.union(depth + 1))?;
        self.need("]")?;
        Ok(Some(types))
    }

    /// `N` types in square brackets; without brackets, each is `any`.
    fn exactly<const N: usize>(
        &mut self,
        depth: usize,
        name: &str,
    ) -> Result<[Box<Type>; N], TypeFault> {
        let types = self
            .parameters(depth)?
            .unwrap_or_else(|| vec![Type::Any; N]);
        let types: [Type; N] = types.try_into().map_err(|_| {
            TypeFault::from(tr!(
                "`{name}` takes {N} type(s) in brackets",
                "число типов в скобках после `{name}` должно быть равно {N}"
            ))
        })?;
        Ok(types.map(Box::new))
    }

    /// A value of `one_of`: quoted text, JSON, or a bare word.
    fn literal(&mut self) -> Result<Value, TypeFault> {
        for quote in ["\"", "'"] {
            if self.take(quote) {
                let text = self.until(|c| quote.contains(c));
                return self.need(quote).map(|()| text.into());
            }
        }
        match self.until(|c| ",)]".contains(c)).trim() {
            "" => Err(phrase(
                "a value is missing in the type",
                "в типе пропущено значение",
            )
            .into()),
            word => Ok(serde_json::from_str(word).unwrap_or_else(|_| word.into())),
        }
    }

    /// The letters of `str["abc"]`.
    fn alphabet(&mut self) -> Result<Option<String>, TypeFault> {
        if !self.take("[") {
            return Ok(None);
        }
        let letters = self.literal()?;
        self.need("]")?;
        let letters = letters.as_text().filter(|letters| !letters.is_empty());
        Ok(Some(
            letters
                .ok_or(phrase(
                    "give the letters in quotes: `str[\"abc\"]`",
                    "возьмите буквы в кавычки: `str[\"abc\"]`",
                ))?
                .into(),
        ))
    }

    fn length(&mut self) -> Result<Bounds<i64>, TypeFault> {
        let length = self.bounds::<u32>()?;
        Ok(Bounds {
            min: length.min.map(i64::from),
            max: length.max.map(i64::from),
        })
    }

    /// A range in round brackets; without one, both ends are open.
    fn bounds<T: FromStr + PartialOrd>(&mut self) -> Result<Bounds<T>, TypeFault> {
        if !self.take("(") {
            return Ok(Bounds {
                min: None,
                max: None,
            });
        }
        let text = self.until(|c| c == ')');
        self.need(")")?;
        let refusal = || TypeFault {
            cause: tr!(
                "`{}` is not a range",
                "`{}` — не диапазон",
                shorten(text, 40)
            ),
            advice: Some(
                phrase(
                    "write `(1..9)`, `(1..)` or `(4)`",
                    "напишите `(1..9)`, `(1..)` или `(4)`",
                )
                .into(),
            ),
        };
        let end = |end: &str| match end.trim() {
            "" => Ok(None),
            end if end.parse().is_ok_and(f64::is_finite) => {
                end.parse().map(Some).map_err(|_| refusal())
            }
            _ => Err(refusal()),
        };
        let (min, max) = text.split_once("..").unwrap_or((text, text));
        match (end(min)?, end(max)?) {
            (Some(min), Some(max)) if min > max => Err(refusal()),
            (min, max) => Ok(Bounds { min, max }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_prints_as_it_was_written() {
        for text in [
            "list[list[one_of(0, 2, \"up\")](4)](4)",
            "ordered_dict[tuple[int, int], int(1..)]",
            "set[str[\"ab \"](..5)] | none",
            "float(-0.5..2)",
            "tuple[tuple[str, int], ...](1..5)",
        ] {
            assert_eq!(text.parse::<Type>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn slips_are_named() {
        let refusal = |text: &str| text.parse::<Type>().unwrap_err().to_string();
        assert!(refusal("lsit[int]").contains("did you mean `list`"));
        assert!(refusal("int(9..1)").contains("not a range"));
        assert!(refusal("list[int").contains("lacks a `]`"));
        assert!(refusal(&"list[".repeat(10_000)).contains("levels deep"));
    }
}
