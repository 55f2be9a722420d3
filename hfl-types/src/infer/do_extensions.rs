//! `rec`, `mdo` and `ApplicativeDo`, which depend on what statements use of one another.

use hfl_syntax::ast::{self, ExprKind, PatternKind, StatementKind};
use hfl_syntax::{Extension, Name, Span};

use super::environment::{Bound, Target};
use super::statements::{Action, Block};
use super::{Cause, Checker, Expect, Reason, Subject};
use crate::store::Ty;
use crate::{Clause, Expr, Failure, LocalId, Pat, known};

/// Some variables as nested pairs.
fn unpacking(locals: &[LocalId]) -> Pat {
    let pair = |rest, &local| Pat::Con(known::tuple_con(2), vec![Pat::variable(local), rest]);
    locals.iter().rfold(Pat::Wild, pair)
}

impl Checker<'_> {
    /// For each statement, the last one that binds a name which it uses, if any does.
    fn suppliers(&self, statements: &[ast::Statement]) -> Vec<Option<usize>> {
        let names: Vec<_> =
            statements.iter().map(|it| self.scope.statement_names(self.world, it)).collect();
        let supplier = |(_, used): &(_, Vec<Name>)| {
            names.iter().rposition(|(bound, _)| bound.iter().any(|(name, _)| used.contains(name)))
        };
        names.iter().map(supplier).collect()
    }

    /// The statements of an `mdo`, with a `rec` round each run that uses its own later results.
    pub(super) fn segmented(&self, statements: &[ast::Statement]) -> Vec<ast::Statement> {
        let suppliers = self.suppliers(statements);
        let (mut segments, mut start) = (Vec::new(), 0);
        while let Some(first) = statements.get(start) {
            let (mut end, mut next) = (suppliers[start].filter(|&at| at >= start), start);
            while let Some(last) = end.filter(|&last| next < last) {
                next += 1;
                end = suppliers[next].max(Some(last));
            }
            let kind = match end {
                Some(last) => StatementKind::Rec(statements[start..=last].to_vec()),
                None => first.kind.clone(),
            };
            segments.push(ast::Statement { id: first.id, span: first.span, kind });
            start = next + 1;
        }
        segments
    }

    /// `variables <- mfix (\~variables -> do statements; return variables)`
    pub(super) fn recursive(
        &mut self,
        statements: &[ast::Statement],
        span: Span,
        block: &mut Block,
    ) -> Action {
        let bound = |it: &ast::Statement| {
            self.scope.statement_names(self.world, it).0.into_iter().zip(std::iter::repeat(it.id))
        };
        let variables: Vec<_> = statements.iter().flat_map(bound).collect();
        let types = self.fresh_types(variables.len());
        let pair = |rest, &first| self.store.apply(Ty::known(known::tuple_type(2)), &[first, rest]);
        let tuple = types.iter().rfold(Ty::known(known::UNIT), pair);
        let introduce = |checker: &mut Self| {
            let (locals, siblings) = (checker.locals(types.len()), checker.next_variable());
            for ((((name, span), node), &ty), &local) in variables.iter().zip(&types).zip(&locals) {
                checker.bind(name, *span, *node, Bound::new(ty, Target::Local(local)), siblings);
            }
            unpacking(&locals)
        };
        let result = |checker: &mut Self, expected| {
            let (pure, [value]) = checker.bundled("Prelude", "return", span, expected);
            checker.expect(Subject::Expression, span, tuple, value.into());
            let parts = variables.iter().zip(&types).rfold(
                Expr::Con(known::UNIT_CON),
                |rest, (((name, span), _), &ty)| {
                    let (part, []) = checker.rebound(name, *span, ty.into());
                    Expr::tuple(vec![part, rest])
                },
            );
            pure.apply([parts])
        };

        let (bind, action) = self.sequencer(true, tuple, span, block);
        let (mfix, [_]) = self.bundled("Control.Monad.Fix", "mfix", span, action.into());
        let (knot, mark) = (self.local(), self.mark());
        let lazily = Pat::Lazy(Box::new(introduce(self)), Failure::impossible());
        let body = self.sequence(statements, None, span, action.into(), result);
        self.leave(mark);
        let body = Expr::matching(
            [Expr::Local(knot)],
            [Clause::plain([lazily], body)],
            Failure::impossible(),
        );
        Action::Bind(
            bind,
            mfix.apply([Expr::lambda([knot], body)]),
            introduce(self),
            Failure::impossible(),
        )
    }

    /// Under `ApplicativeDo`, a block of independent statements that ends in `pure` needs no monad.
    pub(super) fn applicative_do(
        &mut self,
        statements: &[ast::Statement],
        span: Span,
        expected: Expect,
    ) -> Option<Expr> {
        let (last, earlier) =
            statements.split_last().filter(|_| self.scope.has(Extension::ApplicativeDo))?;
        let result = returned(last)?;
        let steps: Vec<_> = earlier.iter().map(lazy_step).collect::<Option<_>>()?;
        let is_dependent = |end| self.suppliers(&earlier[..=end])[end].is_some_and(|at| at < end);
        if steps.is_empty() || (0..earlier.len()).any(is_dependent) {
            return None;
        }
        let (functor, value, types) = (self.fresh(), self.fresh(), self.fresh_types(steps.len()));
        let actual = self.store.app(functor, value);
        self.expect(Subject::Expression, span, actual, expected);
        let action = |(&(_, action), &ty): (&(_, &ast::Expr), _)| {
            let ty = self.store.app(functor, ty);
            self.check(action, Expect::new(ty, Reason::Statement))
        };
        let mut actions = steps.iter().zip(&types).map(action).collect::<Vec<_>>().into_iter();
        let parameters = self.locals(steps.len());
        let clause = self.scoped(|checker| {
            let pattern = |(&(pattern, _), &ty): (&(Option<_>, _), &Ty)| {
                pattern.map_or(Pat::Wild, |it| checker.lone_pattern(it, ty.into()))
            };
            let patterns: Vec<Pat> = steps.iter().zip(&types).map(pattern).collect();
            Clause::plain(patterns, checker.check(result, value.into()))
        });
        let scrutinees: Vec<Expr> = parameters.iter().copied().map(Expr::Local).collect();
        let combine =
            Expr::lambda(parameters, Expr::matching(scrutinees, [clause], Failure::impossible()));
        let mut call = |class, method, arguments| {
            Expr::method(method, self.want_class(class, functor, span, Cause::Do), arguments)
        };
        let first = call(known::FUNCTOR, known::FMAP, [combine, actions.next()?]);
        Some(actions.fold(first, |function, action| {
            call(known::APPLICATIVE, known::APPLY, [function, action])
        }))
    }
}

/// The value of a last statement such as `pure x` or `return $ f x`.
fn returned(statement: &ast::Statement) -> Option<&ast::Expr> {
    let is = |expr: &ast::Expr, names: &[&str]| matches!(&expr.kind, ExprKind::Var(it) if names.contains(&it.name.as_str()));
    let StatementKind::Expr(expr) = &statement.kind else { return None };
    let (function, value) = match &expr.unparenthesised().kind {
        ExprKind::App(function, arguments) if let [value] = &arguments[..] => (&**function, value),
        ExprKind::Binary(binary) if is(&binary.operator, &["$"]) => (&binary.left, &binary.right),
        _ => return None,
    };
    is(function, &["pure", "return"]).then_some(value)
}

/// The pattern and the action of a statement whose result need not be looked at.
fn lazy_step(statement: &ast::Statement) -> Option<(Option<&ast::Pattern>, &ast::Expr)> {
    use PatternKind::{Lazy, Var, Wildcard};
    match &statement.kind {
        StatementKind::Expr(action) => Some((None, action)),
        StatementKind::Bind(pattern, action)
            if matches!(pattern.kind, Var(_) | Wildcard | Lazy(_)) =>
        {
            Some((Some(pattern), action))
        }
        _ => None,
    }
}
