//! `do` blocks and list comprehensions. Both are checked forwards and built backwards, so neither recurses.

use hfl_syntax::ast::{self, StatementKind};
use hfl_syntax::{Extension, Name, Span, with_stack};

use super::expressions::CONDITION;
use super::local_bindings::Steps;
use super::{Cause, Checker, Expect, Reason, Subject};
use crate::code::place;
use crate::store::Ty;
use crate::{Clause, Expr, Failure, LocalId, Pat, known};

/// A checked statement of a `do` block. The first expression is the operator that runs it.
pub(super) enum Action {
    Let(Steps),
    Then(Expr, Expr),
    Bind(Expr, Expr, Pat, Failure),
}

/// A checked step of a comprehension.
enum Qualifier {
    Let(Steps),
    Filter(Expr),
    Generator(Pat, Expr),
}

/// The state of a `do` block being checked.
pub(super) struct Block<'m> {
    span: Span,
    /// Whose operators it uses, under `QualifiedDo`.
    module: Option<&'m Name>,
    /// The type of the statements still to come.
    pub rest: Expect,
    /// Its monad and the dictionary for that, once a statement needs them.
    monad: Option<(Ty, LocalId)>,
}

impl Checker<'_> {
    pub(super) fn do_block(
        &mut self,
        statements: &[ast::Statement],
        module: Option<&Name>,
        span: Span,
        expected: Expect,
    ) -> Expr {
        let Some((ast::Statement { kind: StatementKind::Expr(last), .. }, earlier)) =
            statements.split_last()
        else {
            return Expr::default();
        };
        self.sequence(earlier, module, span, expected, |checker, expected| {
            checker.check(last, expected)
        })
    }

    /// Checks statements, and then what follows them in their scope.
    pub(super) fn sequence(
        &mut self,
        earlier: &[ast::Statement],
        module: Option<&Name>,
        span: Span,
        expected: Expect,
        last: impl FnOnce(&mut Self, Expect) -> Expr,
    ) -> Expr {
        let mark = self.mark();
        let mut block = Block { span, module, rest: expected, monad: None };
        let actions: Vec<Action> =
            earlier.iter().map(|statement| self.action(statement, &mut block)).collect();
        let reason = if let (Reason::Context, Some(_)) = (expected.reason, block.monad) {
            Reason::Statement
        } else {
            expected.reason
        };
        let last = last(self, Expect::new(block.rest.ty, reason));
        self.leave(mark);
        actions.into_iter().rfold(last, |rest, action| match action {
            Action::Let(steps) => steps.around(rest),
            Action::Then(then, first) => then.apply([first, rest]),
            Action::Bind(bind, first, pat, failure) => {
                let value = self.local();
                let continuation =
                    Expr::matching([Expr::Local(value)], [Clause::plain([pat], rest)], failure);
                bind.apply([first, Expr::lambda([value], continuation)])
            }
        })
    }

    fn action(&mut self, statement: &ast::Statement, block: &mut Block) -> Action {
        let (pattern, first) = match &statement.kind {
            StatementKind::Let(decls) => return Action::Let(self.local_declarations(decls)),
            StatementKind::Rec(inner) => {
                return with_stack(|| self.recursive(inner, statement.span, block));
            }
            StatementKind::Expr(first) => (None, first),
            StatementKind::Bind(pattern, first) => (Some(pattern), first),
        };
        let result = self.fresh();
        let (operator, ty) = self.sequencer(pattern.is_some(), result, statement.span, block);
        let code = self.check(first, Expect::new(ty, Reason::Statement));
        let Some(pattern) = pattern else { return Action::Then(operator, code) };
        let pat = self.lone_pattern(pattern, Expect::new(result, Reason::Scrutinee(first.span)));
        let failure = if pat.can_fail(self.world) {
            Failure::Else(self.fail(pattern.span, block))
        } else {
            Failure::impossible()
        };
        Action::Bind(operator, code, pat, failure)
    }

    /// The `>>=` or `>>` for a statement that gives `result`, and the type that the statement must have.
    pub(super) fn sequencer(
        &mut self,
        binds: bool,
        result: Ty,
        span: Span,
        block: &mut Block,
    ) -> (Expr, Ty) {
        if block.module.is_some() || self.scope.has(Extension::RebindableSyntax) {
            let (operator, [first, second]) =
                self.do_operator(if binds { ">>=" } else { ">>" }, span, block);
            block.rest.ty = self.fresh();
            let given =
                if binds { self.store.function(result, block.rest.ty) } else { block.rest.ty };
            self.expect(Subject::Expression, span, given, second.into());
            return (operator, first);
        }
        let (monad, dictionary) = *block.monad.get_or_insert_with(|| {
            let (monad, last) = (self.fresh(), self.fresh());
            let action = self.store.app(monad, last);
            self.expect(Subject::Expression, block.span, action, block.rest);
            (monad, self.want_class(known::MONAD, monad, span, Cause::Do))
        });
        (
            Expr::method(if binds { known::BIND } else { known::THEN }, dictionary, []),
            self.store.app(monad, result),
        )
    }

    fn do_operator<const N: usize>(
        &mut self,
        name: &str,
        span: Span,
        block: &Block,
    ) -> (Expr, [Ty; N]) {
        let name = ast::QualifiedName { qualifier: block.module.cloned(), name: name.into() };
        let function = self.lookup(&name, span);
        self.implied_call(function, span, block.rest)
    }

    fn fail(&mut self, pattern: Span, block: &Block) -> Expr {
        let message = Expr::text(&format!(
            "Pattern match failure in do expression at {}",
            place(self.source, pattern)
        ));
        match block.monad {
            Some((monad, _)) => Expr::method(
                known::FAIL,
                self.want_class(known::MONAD_FAIL, monad, pattern, Cause::Failure),
                [message],
            ),
            None => self.do_operator::<1>("fail", pattern, block).0.apply([message]),
        }
    }

    /// Each generator becomes a local loop that is given what follows it, so no list is built on the way.
    pub(super) fn comprehension(
        &mut self,
        element: &ast::Expr,
        statements: &[ast::Statement],
        span: Span,
        expected: Expect,
    ) -> Expr {
        let ty = self.list_element(Subject::Expression, span, expected);
        let mark = self.mark();
        let qualifiers: Vec<Qualifier> =
            statements.iter().map(|statement| self.qualifier(statement)).collect();
        let element = self.check(element, Expect::new(ty, expected.reason));
        self.leave(mark);

        // For each generator: its loop, and the elements that the loop has yet to visit.
        let generators =
            qualifiers.iter().filter(|qualifier| matches!(qualifier, Qualifier::Generator(..)));
        let mut loops: Vec<(LocalId, LocalId)> =
            generators.map(|_| (self.local(), self.local())).collect();
        let rest = |loops: &[(LocalId, LocalId)]| {
            loops.last().map_or(Expr::Con(known::NIL), |&(repeat, remaining)| {
                Expr::Local(repeat).apply_to(&[remaining])
            })
        };
        let innermost = Expr::Con(known::CONS).apply([element, rest(&loops)]);
        qualifiers.into_iter().rfold(innermost, |inner, qualifier| match qualifier {
            Qualifier::Let(steps) => steps.around(inner),
            Qualifier::Filter(condition) => Expr::If(Box::new([condition, inner, rest(&loops)])),
            Qualifier::Generator(pat, list) => {
                let (skip, parameter, next) = (rest(&loops), self.local(), self.local());
                let (repeat, remaining) = loops.pop().unwrap_or_default();
                let visit = Expr::matching(
                    [Expr::Local(next)],
                    [Clause::plain([pat], inner)],
                    Failure::Else(skip),
                );
                let step = Clause::plain([Pat::unpack(known::CONS, &[next, remaining])], visit);
                let body =
                    Expr::matching([Expr::Local(parameter)], [step], Failure::Else(rest(&loops)));
                Expr::recursive(
                    repeat,
                    Expr::lambda([parameter], body),
                    Expr::Local(repeat).apply([list]),
                )
            }
        })
    }

    fn qualifier(&mut self, statement: &ast::Statement) -> Qualifier {
        match &statement.kind {
            StatementKind::Let(decls) => Qualifier::Let(self.local_declarations(decls)),
            StatementKind::Rec(_) => unreachable!("only a `do` block holds `rec`"),
            StatementKind::Expr(condition) => Qualifier::Filter(self.check(condition, CONDITION)),
            StatementKind::Bind(pattern, list) => {
                let element = self.fresh();
                let ty = self.store.list(element);
                let code = self.check(list, Expect::new(ty, Reason::Generator));
                Qualifier::Generator(
                    self.lone_pattern(pattern, Expect::new(element, Reason::Scrutinee(list.span))),
                    code,
                )
            }
        }
    }
}
