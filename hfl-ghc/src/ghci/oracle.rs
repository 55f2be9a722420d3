//! A warm GHCi as an oracle.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};

use hfl_blame::{Oracle, Question, Stopped, Verdict};
use hfl_delta::Outcome;
use hfl_syntax::ast::{
    Associativity, ChainItem, Expr, ExprKind, Fixity, Module, Pattern, PatternKind, QualifiedName,
};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Class, SourceFile};
use hfl_system::ProcessError;
use rustc_hash::FxHashMap;

use super::quoted;
use super::session::Session;
use crate::GhcError;
use crate::messages::messages;

/// Makes type errors and holes warnings, which name their flag, and says nothing else.
const PROBE_FLAGS: &str = "-w -Wwarn -fdefer-type-errors -fno-defer-out-of-scope-variables \
    -Wdeferred-type-errors -Wtyped-holes -Wmissing-local-signatures -Wmissing-signatures \
    -fno-show-valid-hole-fits -fmax-relevant-binds=0 -XViewPatterns -XFlexibleContexts";

pub(super) struct Ghci<'a> {
    state: Mutex<State<'a>>,
    /// Where each variant is written.
    path: PathBuf,
    original: &'a SourceFile,
    time_limit: Duration,
    /// The first thing that went wrong.
    failure: OnceLock<GhcError>,
}

struct State<'a> {
    session: Session<'a>,
    loads: u64,
}

impl<'a> Ghci<'a> {
    pub fn new(
        session: Session<'a>,
        path: PathBuf,
        original: &'a SourceFile,
        time_limit: Duration,
    ) -> Self {
        let state = Mutex::new(State { session, loads: 0 });
        Self { state, path, original, time_limit, failure: OnceLock::new() }
    }

    /// Why a search stopped.
    pub fn failure(self) -> GhcError {
        self.failure.into_inner().unwrap_or(ProcessError::Interrupted.into())
    }

    fn stop(&self, failure: GhcError) -> Stopped {
        self.failure.get_or_init(|| failure);
        Stopped
    }

    fn ask(&self, command: &str) -> Result<String, GhcError> {
        self.state.lock().expect("no probe panics").session.ask(command, self.time_limit)
    }

    /// Gives the text as GHC saw it, and what GHC said.
    fn load(&self, text: &str) -> Result<(SourceFile, String), GhcError> {
        let mut state = self.state.lock().expect("no probe panics");
        let at = flags_offset(text);
        let text = format!("{}{}{}", &text[..at], pragma(), &text[at..]);
        let mut file = File::create(&self.path)?;
        file.write_all(text.as_bytes())?;
        // Older versions notice a change only by its time, which a file system may round.
        state.loads += 1;
        file.set_modified(SystemTime::now() + Duration::from_secs(10 * state.loads))?;
        drop(file);
        let command = if state.loads == 1 {
            format!(":load {}", quoted(&self.path))
        } else {
            ":reload".into()
        };
        let output = state.session.ask(&command, self.time_limit)?;
        Ok((SourceFile::new(&self.path, text), output))
    }
}

fn pragma() -> String {
    format!("{{-# OPTIONS_GHC {PROBE_FLAGS} #-}}\n")
}

/// Our flags must come after the module's own, and before its first token.
fn flags_offset(text: &str) -> usize {
    let module = hfl_syntax::parse_module(&SourceFile::new("", text), Default::default()).module;
    let mut offset = 0;
    for comment in &module.comments {
        if !text[offset..comment.span.start as usize].trim().is_empty() {
            break;
        }
        offset = comment.span.end as usize;
    }
    let rest_of_line = text[offset..].split_inclusive('\n').next().unwrap_or_default();
    if offset > 0 && rest_of_line.trim().is_empty() { offset + rest_of_line.len() } else { offset }
}

impl Oracle for Ghci<'_> {
    fn check(&self, text: &str, question: Option<Question>) -> Result<Verdict, Stopped> {
        let (source, output) = self.load(text).map_err(|it| self.stop(it))?;
        let messages = messages(&output);
        let worst = messages
            .iter()
            .filter(|it| {
                it.is_error() && (matches!(question, Some(Question::Exactly)) || !it.is_ambiguity())
            })
            .map(|it| it.class())
            .min();
        let outcome = match worst {
            None => Outcome::Pass,
            Some(Class::Type) => Outcome::Fail,
            Some(_) => Outcome::Unresolved,
        };
        let answer = question.and_then(|question| {
            let (offset, flag) = match question {
                Question::Hole(offset) => (offset, "-Wtyped-holes"),
                Question::Binding(offset) => (offset, "-signatures]"),
                Question::Exactly => return None,
            };
            let offset = offset + pragma().len() as u32;
            let mut there = messages
                .iter()
                .filter(|it| it.span(&source).is_some_and(|span| span.start == offset));
            there.find_map(|message| message.stated_type(flag))
        });
        Ok(Verdict { outcome, answer })
    }

    fn resolve_fixities(&self, module: &mut Module) -> Result<(), Stopped> {
        let mut operators = Operators::default();
        operators.walk_module(module);
        let code = self.original.code();
        let mut imports =
            code[..module.imports.last().map_or(0, |it| it.span.end as usize)].to_owned();
        if let Some(header) = module.header.filter(|_| !imports.is_empty()) {
            imports.replace_range(header.range(), "module Imports where");
        }
        self.load(&imports).map_err(|it| self.stop(it))?;
        let mut fixities = FxHashMap::default();
        for name in operators.0 {
            let info = self.ask(&format!(":info {name}")).map_err(|it| self.stop(it))?;
            fixities.insert(name, declared_fixity(&info).unwrap_or_default());
        }
        // An operator clash is an error of GHC's too, and so cannot be here.
        hfl_syntax::resolve_fixities(module, |name| {
            fixities.get(&name.to_string()).copied().unwrap_or_default()
        });
        Ok(())
    }

    fn budget(&self) -> usize {
        120
    }
}

fn declared_fixity(info: &str) -> Option<Fixity> {
    info.lines().find_map(|line| {
        let mut words = line.split(' ');
        let associativity = match words.next()? {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            "infix" => Associativity::None,
            _ => return None,
        };
        Some(Fixity { associativity, precedence: words.next()?.parse().ok()? })
    })
}

/// The operators that have another beside them.
#[derive(Default)]
struct Operators(BTreeSet<String>);

impl Visit<'_> for Operators {
    fn visit_expr(&mut self, expr: &Expr) {
        if let ExprKind::Chain(items) = &expr.kind
            && items.len() > 3
        {
            let name = |item: &ChainItem| match item {
                ChainItem::Operator(
                    Expr { kind: ExprKind::Var(name) | ExprKind::Con(name), .. },
                    _,
                ) => Some(name.to_string()),
                _ => None,
            };
            self.0.extend(items.iter().filter_map(name));
        }
        self.walk_expr(expr);
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        if let PatternKind::Chain(_, links) = &pattern.kind {
            self.0.extend(
                links.iter().map(|(operator, ..)| QualifiedName::to_string(&operator.name)),
            );
        }
        self.walk_pattern(pattern);
    }
}
