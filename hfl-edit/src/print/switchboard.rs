//! Many edits in one program, of which a variable in the environment chooses one at run time.
//!
//! A compiler that takes seconds for a build can then try hundreds of edits with one. Each edit is
//! a copy of the smallest expression or function around it, beside the original.

use std::collections::BTreeMap;

use hfl_syntax::ast::{Decl, DeclKind, Function};
use hfl_syntax::{SourceFile, Span};

use super::Printer;
use super::imports::{import, line_break, start_of_declarations};
use crate::{Edit, Form, NodeIndex, Outline, Rewrite, Rewriter, fragments};

/// A local copy of a function has no signature, and may need such a context.
const HEADER: &str = "{-# LANGUAGE FlexibleContexts #-}\n{-# OPTIONS_GHC -w -fno-hpc #-}\n";

/// Naming the Prelude would end its implicit import.
const IMPORTS: [&str; 5] =
    ["Data.Int", "Data.Maybe", "System.Environment", "System.IO.Unsafe", "Text.Read"];

/// The start of the line above each copy, which goes on with its number; and of the line below.
const OPENING: &str = "{-hfl ";
const CLOSING: &str = "{-hfl-}";

/// The edits so far, numbered from 1.
pub struct Switchboard<'o, 'p> {
    outline: &'o Outline<'p>,
    rewriters: BTreeMap<usize, Rewriter<'p>>,
    copies: BTreeMap<usize, EditedCopy<'o>>,
}

struct EditedCopy<'o> {
    edit: &'o Edit,
    host: NodeIndex,
    /// The host's text with the edit, starting in the host's column.
    text: String,
}

impl<'o, 'p> Switchboard<'o, 'p> {
    /// The variable that holds the number of the edit to run.
    pub const VARIABLE: &'static str = "HFL_VARIANT";

    /// One with no edits.
    pub fn new(outline: &'o Outline<'p>) -> Self {
        Self { outline, rewriters: BTreeMap::new(), copies: BTreeMap::new() }
    }

    /// Adds an edit under a number above 0, unless it has no place. Gives the bytes that it takes.
    pub fn add(&mut self, number: usize, edit: &'o Edit) -> Option<usize> {
        let (outline, host) = (self.outline, host_of(edit, self.outline)?);
        let (scope, span) = (outline.scope(host), outline[host].span);
        let module = scope.module;
        // A directive may have its other half outside the copy.
        if module.source.is_literate() || module.source.slice(span).contains("\n#") {
            return None;
        }
        let mut printer = Printer::new(Some(scope));
        let rewrites = Vec::from_iter(edit.splices.iter().map(|it| printer.splice(outline, it)));
        let rewriter = (self.rewriters.entry(outline.line(host).0))
            .or_insert_with(|| Rewriter::tidy(&module.source, &module.syntax));
        let span = rewrites.iter().fold(span, |whole, it| Span {
            start: whole.start.min(it.span.start),
            end: whole.end.max(it.span.end),
        });
        let text = rewriter.excerpt(span, &rewrites);
        let size = text.len();
        self.copies.insert(number, EditedCopy { edit, host, text });
        Some(size)
    }

    /// The numbers of its edits, in order.
    pub fn numbers(&self) -> Vec<usize> {
        self.copies.keys().copied().collect()
    }

    /// Each file that has edits, with all of them.
    pub fn sources(&self) -> Vec<SourceFile> {
        self.rewriters.keys().filter_map(|&scope| self.source(scope)).collect()
    }

    /// The edits that an error on a line of one of those [sources](Self::sources) may be due to: the
    /// one there, or else all that are in the nearest binding.
    pub fn blamed(&self, source: &SourceFile, line: u32) -> Vec<usize> {
        let lines = || (1..).zip(source.text().lines());
        let number = |text: &str| text.strip_prefix(OPENING)?.split('-').next()?.parse().ok();
        let marks =
            lines().take(line as usize).filter(|(_, text)| text.starts_with(OPENING.trim()));
        if let Some(inside) = marks.last().and_then(|(_, text)| number(text)) {
            return vec![inside];
        }
        let openings =
            lines().filter_map(|(at, text): (u32, _)| Some((at.abs_diff(line), number(text)?)));
        let unit_of = |number: &usize| Some(self.outline[self.copies.get(number)?.host].unit);
        let nearest = openings.min().and_then(|(_, number)| unit_of(&number));
        self.numbers().into_iter().filter(|number| unit_of(number) == nearest).collect()
    }

    /// Takes an edit out again.
    pub fn remove(&mut self, number: usize) {
        self.copies.remove(&number);
    }

    fn source(&self, index: usize) -> Option<SourceFile> {
        let (outline, scope) = (self.outline, &self.outline.scopes[index]);
        let (source, mut printer) = (&scope.module.source, Printer::new(Some(scope)));
        let mut hosts = BTreeMap::<NodeIndex, Vec<(usize, &str)>>::new();
        for (&number, copy) in self.copies.iter().filter(|(_, it)| outline.line(it.host).0 == index)
        {
            hosts.entry(copy.host).or_default().push((number, &copy.text));
            // This tells the printer of the imports that the edit needs.
            copy.edit.splices.iter().for_each(|it| _ = printer.splice(outline, it));
        }
        hosts.first_key_value()?;
        // A module may export all that it defines, so each has a name of its own for the number.
        let chosen = format!("hflVariant{index}");
        let imports = printer.imports.iter().map(|(module, names)| import(scope, module, names));
        let mut rewrites = Vec::from_iter(imports);
        rewrites.push(preamble(source, start_of_declarations(scope), &chosen));
        for (&host, copies) in &hosts {
            rewrites.push(match function_at(outline, host) {
                Some(function) => {
                    further_clauses(source, outline[host].span, function, &chosen, copies)
                }
                None => choice(source, outline[host].span, &chosen, copies),
            });
        }
        let text =
            Rewriter::exact(source, source.text(), &scope.module.syntax).apply(&rewrites).text;
        Some(SourceFile::new(source.path(), format!("{HEADER}{text}")))
    }
}

/// The smallest expression, or function with parameters, that has all of an edit inside it.
fn host_of(edit: &Edit, outline: &Outline) -> Option<NodeIndex> {
    let first = edit.splices.first()?.node;
    [first].into_iter().chain(outline.ancestors(first)).find(|&node| {
        let holds = |splice: &crate::Splice| match splice.piece {
            crate::Piece::Expr(_) => (node..outline[node].end).contains(&splice.node),
            _ => outline.descendants(node).contains(&splice.node),
        };
        let stands_alone = outline.expr(node).is_some() && !outline.is_applied(node);
        (stands_alone || function_at(outline, node).is_some()) && edit.splices.iter().all(holds)
    })
}

fn function_at<'p>(outline: &Outline<'p>, node: NodeIndex) -> Option<&'p Function> {
    let Form::Declaration(Decl { kind: DeclKind::Function(function), .. }) = outline[node].form
    else {
        return None;
    };
    (!function.clauses[0].patterns.is_empty()).then_some(function)
}

fn insertion(at: u32, text: String) -> Rewrite {
    Rewrite::new(Span { start: at, end: at }, fragments![text])
}

fn preamble(source: &SourceFile, at: u32, chosen: &str) -> Rewrite {
    let variable = Switchboard::VARIABLE;
    let imports = IMPORTS.map(|module| format!("import qualified {module} as Hfl_"));
    let definition = [
        format!("{chosen} :: Hfl_.Int"),
        format!(
            "{chosen} = Hfl_.maybe 0 Hfl_.read (Hfl_.unsafePerformIO (Hfl_.lookupEnv {variable:?}))"
        ),
        String::new(),
    ];
    insertion(at, [&imports[..], &definition].concat().join(&line_break(source, at)))
}

/// Inside written braces, a line may start in any column. So each copy keeps the layout that it
/// had. The original comes first, and so decides the type.
fn choice(source: &SourceFile, host: Span, chosen: &str, copies: &[(usize, &str)]) -> Rewrite {
    let ours =
        String::from_iter(copies.iter().map(|(number, _)| format!("{number} -> {chosen}; ")));
    let opening = format!("(case (case {chosen} of {{ {ours}_ -> 0 }}) of {{ 0 -> (");
    let others = (copies.iter()).map(|(number, text)| {
        format!("\n{OPENING}{number}-}} ; {number} -> (\n{text}\n)\n{CLOSING}")
    });
    // What follows on the line stays in its column, unless that is one of the first two.
    let margin = line_break(source, host.end);
    let closing = margin.strip_suffix("  ").unwrap_or(&margin).to_owned() + "})";
    let others = String::from_iter(others);
    Rewrite::new(
        host,
        fragments![opening, line_break(source, host.start), host, "\n)", others, closing],
    )
}

/// Clauses before a function's own, each of which hands its arguments to a local, edited copy.
fn further_clauses(
    source: &SourceFile,
    host: Span,
    function: &Function,
    chosen: &str,
    copies: &[(usize, &str)],
) -> Rewrite {
    let name = &function.name.name;
    let is_word = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    let name = if is_word { name.to_string() } else { format!("({name})") };
    let call =
        (0..function.clauses[0].patterns.len()).fold(name, |call, at| format!("{call} hfl{at}"));
    let clause = |(number, text): &(usize, &str)| {
        let body = format!("\n{OPENING}{number}-}} let\n{text}\n in {call}\n{CLOSING}");
        let margin = line_break(source, host.start);
        format!("{call} | {number} <- {chosen} = case () of {{ _ ->{body} }} ;{margin}")
    };
    insertion(host.start, copies.iter().map(clause).collect())
}
