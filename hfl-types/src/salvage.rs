//! Checking a module in spite of its errors.
//!
//! A declaration that cannot be read, or that declares a type wrongly, is taken out, and the module
//! is checked again. Errors in definitions need no second pass: the checker replaces their code.

use hfl_syntax::ast::{self, Broken, DeclKind, ExprKind, Ident, QualifiedName};
use hfl_syntax::{Class, Diagnostic, Parsed, SourceFile, Span};

use crate::scope::{Losses, is_consequence};
use crate::{Checked, Grain, Options, World, declare, verdict};

/// After so many passes, each of which took out more, the rest of the module is given up.
const MOST_PASSES: usize = 20;

impl World {
    /// Checks as much of a module as its errors allow, and adds that.
    ///
    /// The errors are in [`Checked::errors`]. Code that one has broken stops the program, with the
    /// error as its message, if it is reached. The tree loses the declarations that were left out.
    pub fn salvage_module(
        &mut self,
        source: &SourceFile,
        parsed: &mut Parsed,
        options: Options,
        grain: Grain,
    ) -> Checked {
        let checked = self.salvage(source, parsed, options, Losses::new(grain, false));
        Checked { errors: verdict::presentable(checked.errors, &parsed.module), ..checked }
    }

    /// Adds a module whose only errors are lacks of hfl's, which stop the code that reaches them.
    ///
    /// With `is_presumed_right`, as for a dependency, every error counts as such a lack.
    pub fn check_round_gaps(
        &mut self,
        source: &SourceFile,
        parsed: &mut Parsed,
        options: Options,
        is_presumed_right: bool,
    ) -> Option<Checked> {
        let (mut world, losses) = (self.clone(), Losses::new(Grain::Expression, is_presumed_right));
        let checked = world.salvage(source, parsed, options, losses);
        let is_gap = |error: &Diagnostic| match error.class {
            Class::Limit => false,
            class => is_presumed_right || class == Class::Unsupported,
        };
        checked.errors.iter().all(is_gap).then(|| {
            *self = world;
            Checked { errors: Vec::new(), ..checked }
        })
    }

    fn salvage(
        &mut self,
        source: &SourceFile,
        parsed: &mut Parsed,
        options: Options,
        losses: Losses,
    ) -> Checked {
        let Parsed { module: syntax, diagnostics, broken } = parsed;
        let mut salvager = Salvager { source, syntax, losses };
        let mut errors = diagnostics.clone();
        errors.iter().for_each(|error| _ = salvager.take_out(error));
        for entry in broken.iter() {
            let cause = errors.iter().find(|error| error.span().end >= entry.span.start);
            cause.or(errors.last()).into_iter().for_each(|it| salvager.account_for(entry, it));
        }
        for pass in 1.. {
            let (mut world, losses) = (self.clone(), salvager.losses.clone());
            match declare::module(&mut world, source, salvager.syntax, options, losses) {
                Ok(mut checked) => {
                    errors.append(&mut checked.errors);
                    errors.retain(|error| !is_consequence(error));
                    *self = world;
                    return Checked { errors, ..checked };
                }
                Err(more) => {
                    let taken = more.iter().filter(|error| salvager.take_out(error)).count();
                    if taken == 0 || pass >= MOST_PASSES {
                        salvager.losses.lose(None, &more[0], source);
                        salvager.syntax.decls.clear();
                    }
                    errors.extend(more);
                }
            }
        }
        unreachable!("a module with no declarations has nothing to take out")
    }
}

struct Salvager<'a> {
    source: &'a SourceFile,
    syntax: &'a mut ast::Module,
    losses: Losses,
}

impl Salvager<'_> {
    fn account_for(&mut self, broken: &Broken, error: &Diagnostic) {
        match &broken.variable {
            Some(variable) => self.replace(variable, broken.span, error),
            None if broken.is_import => self.losses.lose(None, error, self.source),
            None => self.lose_words(broken.span, error),
        }
    }

    /// Takes out the declaration, or the derived class, that holds an error, if one does.
    fn take_out(&mut self, error: &Diagnostic) -> bool {
        let holds = |span: Span| span.range().contains(&(error.span().start as usize));
        let decls = &mut self.syntax.decls;
        let Some(at) = decls.iter().position(|decl| holds(decl.span)) else { return false };
        if let DeclKind::Data(data) = &mut decls[at].kind
            && let Some(derived) = data.deriving.iter().position(|it| holds(it.class.span))
        {
            let span = data.deriving.remove(derived).class.span;
            self.lose_words(span, error);
            return true;
        }
        let decl = decls.remove(at);
        match decl.kind {
            DeclKind::Function(_) | DeclKind::Pattern(..) => {
                decl.defined_values().iter().for_each(|it| self.replace(it, decl.span, error));
            }
            _ => self.lose_words(decl.span, error),
        }
        true
    }

    /// Whatever the text declared is among its words.
    fn lose_words(&mut self, span: Span, error: &Diagnostic) {
        let separates = |c: char| c.is_whitespace() || "()[]{},`".contains(c);
        for word in self.source.slice(span).split(separates) {
            self.losses.lose(Some(word), error, self.source);
        }
    }

    /// Defines a variable, in place of any equations that it has, as a name that the error has taken.
    fn replace(&mut self, variable: &Ident, span: Span, error: &Diagnostic) {
        let lost = format!("the definition of {}", variable.name);
        self.losses.lose(Some(&lost), error, self.source);
        let ast::Module { decls, next_id, .. } = self.syntax;
        decls.retain(
            |it| !matches!(&it.kind, DeclKind::Function(f) if f.name.name == variable.name),
        );
        let kind = ExprKind::Var(QualifiedName::plain(lost));
        let body = ast::Expr { id: next_id.fresh(), span, kind };
        let clause = ast::Clause::plain(next_id.fresh(), Vec::new(), body);
        let kind =
            DeclKind::Function(ast::Function { name: variable.clone(), clauses: vec![clause] });
        let at = decls.partition_point(|decl| decl.span.start < span.start);
        decls.insert(at, ast::Decl { id: next_id.fresh(), span, kind });
    }
}
