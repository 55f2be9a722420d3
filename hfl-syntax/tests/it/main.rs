//! Tests of the crate's public behaviour.

mod files;
mod grammar;
mod limits;
mod messages;
mod packages;
mod preprocessor;
mod projects;
mod properties;

use hfl_syntax::ast::{Associativity, Fixity, Module, QualifiedName};
use hfl_syntax::{Diagnostic, Extensions, SourceFile, parse_module, resolve_fixities};

fn prelude_fixity(operator: &QualifiedName) -> Fixity {
    let (associativity, precedence) = match operator.name.as_str() {
        "$" => (Associativity::Right, 0),
        "==" | "<" => (Associativity::None, 4),
        "++" => (Associativity::Right, 5),
        "+" | "-" => (Associativity::Left, 6),
        "*" | "div" => (Associativity::Left, 7),
        "^" => (Associativity::Right, 8),
        _ => return Fixity::default(),
    };
    Fixity { associativity, precedence }
}

fn resolved(source: &SourceFile) -> (Module, Vec<Diagnostic>) {
    let mut parsed = parse_module(source, Extensions::default());
    parsed.diagnostics.extend(resolve_fixities(&mut parsed.module, prelude_fixity));
    (parsed.module, parsed.diagnostics)
}

fn errors(text: &str) -> Vec<Diagnostic> {
    resolved(&SourceFile::new("Main.hs", text)).1
}

#[track_caller]
fn module(text: &str) -> Module {
    let source = SourceFile::new("Main.hs", text);
    let (module, errors) = resolved(&source);
    assert!(errors.is_empty(), "{}", errors[0].render(&source, false));
    module
}

/// The declarations with every id and span erased.
fn shape(module: &Module) -> String {
    let dump = format!("{:#?}", module.decls);
    let mut lines = dump.lines().map(str::trim);
    let mut kept = String::new();
    while let Some(line) = lines.next() {
        if line.ends_with("NodeId(") {
            lines.next();
        } else if !line.starts_with("start: ") && !line.starts_with("end: ") {
            kept.push_str(line);
        }
    }
    kept
}
