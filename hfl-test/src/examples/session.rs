//! What GHCi would have in scope after some inputs, and the code for the next.

use hfl_load::{LoadError, Loader, ModuleIndex};
use hfl_syntax::{SourceFile, parse_expression, parse_module};
use hfl_types::{GlobalId, Uses};

use crate::plan::generated;

/// The words that start a declaration which a `let` cannot hold.
const DECLARATIONS: [&str; 6] = ["data", "newtype", "type", "class", "instance", "deriving"];

/// As with `quickCheckAll`, a polymorphic property is tested at `Integer`. At `()` most would hold.
const PROPERTY_DEFAULTS: &str = "default (Integer, Double, [], String)";

/// A module's prompt.
#[derive(Clone)]
pub(crate) struct Session {
    module: ModuleIndex,
    scope: ModuleIndex,
    pragmas: String,
    imports: String,
    declarations: String,
    /// The statements of a `do` block.
    statements: Vec<String>,
}

/// How GHCi treats an expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Action,
    Value,
}

impl Session {
    pub fn new(module: ModuleIndex) -> Self {
        Self {
            module,
            scope: module,
            pragmas: String::new(),
            imports: String::new(),
            declarations: String::new(),
            statements: Vec::new(),
        }
    }

    /// Takes in an import, a setting, a declaration or a statement. Anything else is an expression.
    pub(super) fn enter(
        &mut self,
        loader: &mut Loader,
        input: &str,
    ) -> Option<Result<(), LoadError>> {
        let mut next = self.clone();
        let mut words = input.split_whitespace();
        match words.next().unwrap_or_default() {
            "import" => next.imports += &format!("{input}\n"),
            ":m" | ":module" => next.imports.extend(
                words
                    .map(|it| it.trim_start_matches('+'))
                    .filter(|it| !it.is_empty())
                    .map(|it| format!("import {it}\n")),
            ),
            ":set" | ":seti" => next.pragmas.extend(
                words
                    .filter_map(|it| it.strip_prefix("-X"))
                    .map(|it| format!("{{-# LANGUAGE {it} #-}}\n")),
            ),
            word if DECLARATIONS.contains(&word) => next.declarations += &format!("{input}\n"),
            _ => return self.bind(loader, input),
        }
        Some(next.rescope(loader, "").map(|scope| *self = Self { scope, ..next }))
    }

    fn bind(&mut self, loader: &mut Loader, input: &str) -> Option<Result<(), LoadError>> {
        let mut next_id = Default::default();
        let extensions = loader.modules()[self.scope].syntax.extensions;
        if parse_expression(input, extensions, &mut next_id).is_ok() {
            return None;
        }
        let mut accept = |statement: String| {
            generated(
                loader,
                self.scope,
                &self.block(&[&statement, "Hfl.Test.Expression.prompt"]),
            )?;
            self.statements.push(statement);
            Ok(())
        };
        let definition = format!("let {}", input.replace('\n', "\n    "));
        Some(accept(input.to_owned()).or_else(|error| accept(definition).or(Err(error))))
    }

    /// The test that prints what GHCi would for an expression.
    pub(super) fn expression(
        &self,
        loader: &mut Loader,
        input: &str,
    ) -> Result<(GlobalId, Reading), LoadError> {
        let mut attempt = |function: &str| {
            let last = format!("Hfl.Test.Expression.{function} {}", bracketed(input));
            let block = self.block(&["Hfl.Test.Expression.prompt", &last]);
            generated(loader, self.scope, &format!("Hfl.Test.assertion {block}"))
        };
        match attempt("performed").or_else(|_| attempt("discarded")) {
            Ok(test) => Ok((test, Reading::Action)),
            Err(_) => Ok((attempt("printed")?, Reading::Value)),
        }
    }

    /// Lets later inputs see what an expression did, and with `names_result` its result as `it`.
    pub(super) fn remember(&mut self, input: &str, reading: Reading, names_result: bool) {
        let input = bracketed(input);
        let again = format!("Hfl.Test.Expression.repeated {input}");
        self.statements.extend(match (reading, names_result) {
            (Reading::Action, true) => Some(format!("it <- {again}")),
            (Reading::Action, false) => Some(again),
            (Reading::Value, true) => Some(format!("it <- Prelude.return {input}")),
            (Reading::Value, false) => None,
        });
    }

    /// The test of a claim, for all values of the variables that nothing defines.
    pub fn property(&self, loader: &mut Loader, claim: &str) -> Result<GlobalId, LoadError> {
        let (scope, claim) = (self.rescope(loader, PROPERTY_DEFAULTS)?, bracketed(claim));
        let definition = SourceFile::new("<test>", format!("it' = {}", self.block(&[&claim])));
        let prompt = &loader.modules()[scope];
        let uses = Uses::of_module(&parse_module(&definition, prompt.syntax.extensions).module);
        let mut free: Vec<_> = (uses.free())
            .filter(|it| {
                it.name.qualifier.is_none() && !it.name.is_constructor() && !it.name.is_operator()
            })
            .filter(|it| prompt.checked.lookup(loader.world(), &it.name).is_none())
            .collect();
        free.sort_by_key(|it| it.span);
        let mut lambdas = String::new();
        for variable in free {
            let lambda = format!("\\{} -> ", variable.name.name);
            lambdas += if lambdas.contains(&lambda) { "" } else { &lambda };
        }
        let check = format!("Hfl.QuickCheck.Run.checkedByDefault ({lambdas}{claim}) input'");
        generated(loader, scope, &format!("\\input' -> {}", self.block(&[&check])))
    }

    fn block(&self, more: &[&str]) -> String {
        let statements = self.statements.iter().map(String::as_str).chain(more.iter().copied());
        let lines: String =
            statements.flat_map(str::lines).map(|line| format!("\n  {line}")).collect();
        format!("(do{lines}\n )")
    }

    /// The module's scope, with what has been entered and a `default` declaration if one is given.
    fn rescope(&self, loader: &mut Loader, defaults: &str) -> Result<ModuleIndex, LoadError> {
        let mut imports = self.imports.clone();
        if !self.declarations.is_empty() {
            let own = &loader.modules()[self.module];
            let written =
                own.syntax.imports.iter().map(|it| format!("{}\n", own.source.slice(it.span)));
            let inherited: String = written.collect();
            let body =
                format!("import {}\n{inherited}{imports}{}", own.syntax.name(), self.declarations);
            let declared = loader.add_source(&self.source(loader, &body))?;
            imports += &format!("import {}\n", loader.modules()[declared].syntax.name());
        }
        loader.add_prompt(self.module, &self.source(loader, &(imports + defaults)))
    }

    fn source(&self, loader: &Loader, body: &str) -> SourceFile {
        let (pragmas, number) = (&self.pragmas, loader.modules().len());
        SourceFile::new("<test>", format!("{pragmas}module Hfl.Prompt{number} where\n{body}"))
    }
}

/// The bracket is closed on a line of its own, in case the input ends in a comment.
fn bracketed(input: &str) -> String {
    format!("(\n {}\n )", input.replace('\n', "\n "))
}
