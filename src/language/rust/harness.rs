//! The code that is added below a student's file, so that the adapter can call its functions, private or not.
//!
//! The compiler infers every type. Each function and each conversion has a line of its own, so one that the compiler
//! refuses, such as a helper that takes a closure, can be dropped alone.

use crate::language::compiling::{Complaint, Complaints};
use crate::language::scanning::{code_of, pattern, top_level_of};
use syn::{
    Fields, FnArg, ImplItem, Item, ReturnType, Signature, Type, TypeParamBound, WherePredicate,
};

/// Runs first in `main`. It never returns if the grader wants calls.
const ENTER: &str = "::grader_adapter::enter(crate::grader_functions);";
/// Parsing recurses as deep as the file nests, and takes this much stack for each byte at most.
const STACK_FOR_A_BYTE: usize = 4 << 10;
const LARGEST_PARSED: usize = 256 << 10;
const TRAITS_OF_NUMBERS: [&str; 7] = ["Copy", "Add", "Sub", "Mul", "Sum", "Into", "From"];

pub struct Harness {
    /// The student's text, with its lines where they were.
    file: String,
    lines: Vec<Line>,
}

struct Line {
    code: String,
    /// The function that it calls, if it does.
    function: Option<String>,
}

impl Harness {
    pub fn for_file(text: &str) -> Self {
        let mut file = text.to_string();
        let mut harness = Vec::new();
        let main = pattern!(r"(?-u:\b)fn +main *\( *\)[^{;]*\{");
        match main.find(&top_level_of(&code_of(text))) {
            Some(main) => file.insert_str(main.end(), ENTER),
            None => harness.push(format!(
                "fn main() {{ {ENTER} ::grader_adapter::lacks_main() }}"
            )),
        }
        harness.push("fn grader_functions(functions: &mut ::grader_adapter::Functions) {".into());
        let mut lines: Vec<_> = harness.into_iter().map(Line::plain).collect();
        lines.extend(lines_for(text));
        lines.push(Line::plain("}".into()));
        Self { file, lines }
    }

    /// The student's file with the harness below it.
    pub fn with_the_file(&self) -> String {
        let lines = self.lines.iter().map(|line| line.code.as_str());
        format!("{}\n{}\n", self.file, Vec::from_iter(lines).join("\n"))
    }

    /// Drops the lines with these errors. It does nothing unless they all are in lines that can be dropped.
    pub fn drops_all<'a>(
        &mut self,
        errors: impl Iterator<Item = Complaint<'a>>,
        file_name: &str,
    ) -> bool {
        let mut refused = Vec::new();
        for error in errors {
            let position = error.line.checked_sub(self.first_line());
            let is_ours = error.file.trim_start_matches("./") == file_name;
            match position
                .filter(|&at| is_ours && self.lines.get(at).is_some_and(Line::can_be_dropped))
            {
                Some(position) => refused.push((position, error.reason)),
                None => return false,
            }
        }
        for &(position, reason) in refused.iter().rev() {
            let line = &mut self.lines[position];
            line.code = match &line.function {
                Some(name) => format!("functions.add_uncallable({name:?}, {reason:?});"),
                None => String::new(),
            };
        }
        !refused.is_empty()
    }

    /// The complaints without those about lines that could have been dropped.
    pub fn own_complaints(&self, complaints: Complaints) -> Complaints {
        let is_of_the_harness = |text: &&str| {
            let number = text
                .split(':')
                .nth(1)
                .and_then(|number| number.parse::<usize>().ok());
            let line =
                number.and_then(|number| self.lines.get(number.checked_sub(self.first_line())?));
            line.is_some_and(Line::can_be_dropped)
        };
        let kept = complaints
            .printed
            .lines()
            .filter(|text| !is_of_the_harness(text));
        Complaints {
            printed: Vec::from_iter(kept).join("\n"),
        }
    }

    fn first_line(&self) -> usize {
        self.file.split('\n').count() + 1
    }
}

impl Line {
    fn plain(code: String) -> Self {
        Self {
            code,
            function: None,
        }
    }

    fn can_be_dropped(&self) -> bool {
        self.code.starts_with("functions.add(") || self.code.starts_with("::grader_adapter::")
    }
}

/// None for a file that does not parse, which the compiler then explains.
fn lines_for(text: &str) -> Vec<Line> {
    if text.len() > LARGEST_PARSED {
        return Vec::new();
    }
    let parse = || {
        syn::parse_file(text)
            .map(|file| lines_for_items(&file.items, "crate"))
            .unwrap_or_default()
    };
    let thread =
        std::thread::Builder::new().stack_size((text.len() * STACK_FOR_A_BYTE).max(8 << 20));
    std::thread::scope(|scope| thread.spawn_scoped(scope, parse).ok()?.join().ok())
        .unwrap_or_default()
}

fn lines_for_items(items: &[Item], module: &str) -> Vec<Line> {
    let mut lines = Vec::new();
    for item in items {
        match item {
            Item::Fn(function) => lines.extend(call(&function.sig, module)),
            Item::Impl(block) if block.trait_.is_none() && block.generics.params.is_empty() => {
                let Some(owner) = last_name(&block.self_ty) else {
                    continue;
                };
                for member in &block.items {
                    if let ImplItem::Fn(function) = member {
                        lines.extend(call(&function.sig, &format!("{module}::{owner}")));
                    }
                }
            }
            Item::Mod(inner)
                if !inner
                    .attrs
                    .iter()
                    .any(|attribute| attribute.path().is_ident("cfg")) =>
            {
                let items = inner.content.as_ref().map_or(&[][..], |(_, items)| items);
                lines.extend(lines_for_items(
                    items,
                    &format!("{module}::{}", inner.ident),
                ));
            }
            Item::Struct(record) if record.generics.params.is_empty() => {
                lines.extend(conversions(
                    &format!("{module}::{}", record.ident),
                    &[shape("", &record.fields)],
                ));
            }
            Item::Enum(choice) if choice.generics.params.is_empty() => {
                let variants = choice.variants.iter();
                let shapes: Vec<_> = variants
                    .map(|one| shape(&one.ident.to_string(), &one.fields))
                    .collect();
                lines.extend(conversions(&format!("{module}::{}", choice.ident), &shapes));
            }
            _ => {}
        }
    }
    lines
}

/// A struct or a variant, as the macros of `adapter/own_types.rs` take it.
fn shape(variant: &str, fields: &Fields) -> String {
    let field = |(index, field): (usize, &syn::Field)| match &field.ident {
        Some(name) => format!("{name} part{index}"),
        None => format!("{index} part{index}"),
    };
    let fields: Vec<_> = fields.iter().enumerate().map(field).collect();
    format!("[{variant}] {{ {} }}", fields.join(", "))
}

fn conversions(path: &str, shapes: &[String]) -> [Line; 2] {
    let shapes = shapes.join(" ");
    ["from_json", "to_json"]
        .map(|name| Line::plain(format!("::grader_adapter::{name}!({path}; {shapes});")))
}

/// Nothing for a method, or for a function that no case could give its arguments.
fn call(signature: &Signature, module: &str) -> Option<Line> {
    let name = signature.ident.to_string();
    if name == "main" || signature.asyncness.is_some() {
        return None;
    }
    let (mut before, mut passed, mut after) = (String::new(), Vec::new(), String::new());
    for (index, input) in signature.inputs.iter().enumerate() {
        let FnArg::Typed(input) = input else {
            return None;
        };
        let (owned, borrow) = match &*input.ty {
            Type::Reference(reference) if reference.mutability.is_some() => {
                (owned_form(&reference.elem), "&mut ")
            }
            Type::Reference(reference) => (owned_form(&reference.elem), "&"),
            _ => ("_", ""),
        };
        before += &format!("let mut argument{index}: {owned} = call.argument({index})?; ");
        passed.push(format!("{borrow}argument{index}"));
        if borrow == "&mut " {
            after += &format!("call.left({index}, &argument{index}); ");
        }
    }
    let is_fallible = matches!(&signature.output, ReturnType::Type(_, kind) if last_name(kind).is_some_and(|name| name.ends_with("Result")));
    let conclude = if is_fallible {
        "::grader_adapter::returned_or_refused!(call, result);"
    } else {
        "call.returned(&result);"
    };
    let (count, generics, passed) = (
        passed.len(),
        generic_arguments(signature),
        passed.join(", "),
    );
    let plain_name = name.trim_start_matches("r#");
    Some(Line {
        code: format!(
            "functions.add({plain_name:?}, {count}, |call| {{ {before}\
             {{ let result = {module}::{name}{generics}({passed}); {conclude} }} {after}call.done() }});"
        ),
        function: Some(plain_name.into()),
    })
}

/// The type of a variable that can be lent as this one.
fn owned_form(borrowed: &Type) -> &'static str {
    match borrowed {
        Type::Slice(_) => "::std::vec::Vec<_>",
        _ if last_name(borrowed).as_deref() == Some("str") => "::std::string::String",
        _ => "_",
    }
}

/// A generic function is called with values that hold any JSON, or with integers if it computes with them.
fn generic_arguments(signature: &Signature) -> String {
    let generics = &signature.generics;
    let mut bounds: Vec<_> = generics.type_params().flat_map(|one| &one.bounds).collect();
    for predicate in generics
        .where_clause
        .iter()
        .flat_map(|clause| &clause.predicates)
    {
        if let WherePredicate::Type(predicate) = predicate {
            bounds.extend(&predicate.bounds);
        }
    }
    let is_of_numbers = |bound: &&TypeParamBound| {
        let TypeParamBound::Trait(bound) = bound else {
            return false;
        };
        let mut parts = bound.path.segments.iter();
        parts.any(|part| TRAITS_OF_NUMBERS.iter().any(|name| part.ident == name))
    };
    let kind = if bounds.iter().any(is_of_numbers) {
        "i64"
    } else {
        "::grader_adapter::Json"
    };
    format!(
        "::<{}>",
        vec![kind; generics.type_params().count()].join(", ")
    )
}

fn last_name(kind: &Type) -> Option<String> {
    match kind {
        Type::Path(path) => Some(path.path.segments.last()?.ident.to_string()),
        _ => None,
    }
}
