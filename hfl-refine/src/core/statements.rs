//! Guards, `do` blocks and comprehensions.

use hfl_syntax::ast::{self, Literal, Statement, StatementKind};
use hfl_types::{Type, known};

use super::{Expr, Gap, Kind, Lowering, Pattern, Rhs};

impl Lowering<'_, '_> {
    pub(super) fn guarded(&mut self, guarded: &[ast::Guarded]) -> Rhs {
        Rhs::First(
            guarded
                .iter()
                .map(|it| self.scoped(|this| this.guards(&it.guards, &it.body)))
                .collect(),
        )
    }

    fn guards(&mut self, guards: &[Statement], body: &ast::Expr) -> Rhs {
        let Some((first, rest)) = guards.split_first() else { return Rhs::Body(self.expr(body)) };
        match &first.kind {
            StatementKind::Rec(_) => Rhs::Body(self.refuse(first.span)),
            StatementKind::Expr(condition) => {
                Rhs::when(self.expr(condition), self.guards(rest, body))
            }
            StatementKind::Let(decls) => {
                Rhs::Let(self.local_declarations(decls), self.guards(rest, body).into())
            }
            StatementKind::Bind(pattern, value) => {
                let value = self.expr(value);
                Rhs::Guard(self.pattern(pattern), value, self.guards(rest, body).into())
            }
        }
    }

    /// A `do` block of type `ty`.
    pub(super) fn statements(&mut self, statements: &[Statement], ty: &Type) -> Expr {
        let (Statement { span, kind, .. }, rest) =
            statements.split_first().expect("a block ends in an expression");
        let (span, ty) = (*span, ty.clone());
        self.nested(span, |this| match kind {
            StatementKind::Rec(_) => this.refuse(span),
            StatementKind::Expr(last) if rest.is_empty() => this.expr(last),
            StatementKind::Expr(action) => Expr::call(
                Kind::Global(known::THEN),
                vec![this.expr(action), this.statements(rest, &ty)],
                ty,
                span,
            ),
            StatementKind::Let(decls) => Expr {
                span,
                kind: Kind::Let(this.local_declarations(decls), this.statements(rest, &ty).into()),
                ty,
            },
            StatementKind::Bind(pattern, action) => {
                let (action, bound) = (this.expr(action), this.type_of(pattern.id, pattern.span));
                let next =
                    this.abstracted(&Type::function(bound, ty.clone()), span, |this, value| {
                        let matched = Rhs::Guard(
                            this.pattern(pattern),
                            value,
                            Rhs::Body(this.statements(rest, &ty)).into(),
                        );
                        let message = Expr {
                            span,
                            ty: Type::list(Type::constant(known::CHAR)),
                            kind: Kind::Literal(Literal::String([].into())),
                        };
                        let failed = Rhs::Body(Expr::call(
                            Kind::Global(known::FAIL),
                            vec![message],
                            ty.clone(),
                            span,
                        ));
                        Expr::matching(
                            Rhs::First(vec![matched, failed]),
                            ty.clone(),
                            span,
                            Gap::none(span),
                        )
                    });
                Expr::call(Kind::Global(known::BIND), vec![action, next], ty, span)
            }
        })
    }

    /// `[element | statements] ++ end`, with one local recursive function for each generator.
    pub(super) fn comprehension(
        &mut self,
        element: &ast::Expr,
        statements: &[Statement],
        ty: &Type,
        end: &dyn Fn(&mut Self) -> Expr,
    ) -> Expr {
        let Some((Statement { span, kind, .. }, rest)) = statements.split_first() else {
            return Expr::call(
                Kind::Con(known::CONS),
                vec![self.expr(element), end(self)],
                ty.clone(),
                element.span,
            );
        };
        let span = *span;
        let kind = match kind {
            StatementKind::Rec(_) => return self.refuse(span),
            StatementKind::Expr(condition) => Kind::If(
                [self.expr(condition), self.comprehension(element, rest, ty, end), end(self)]
                    .into(),
            ),
            StatementKind::Let(decls) => Kind::Let(
                self.local_declarations(decls),
                self.comprehension(element, rest, ty, end).into(),
            ),
            StatementKind::Bind(pattern, source) => {
                let source = self.expr(source);
                let go = self.temporary(span, &Type::function(source.ty.clone(), ty.clone()));
                let definition = self.define(go, |this| {
                    let [list, tail] = [(); 2].map(|()| this.temporary(span, &source.ty));
                    let again = |this: &mut Self| {
                        this.mention(go, span).apply(vec![this.mention(tail, span)], span)
                    };
                    let cell =
                        |first| Pattern::Con(known::CONS, vec![first, Pattern::variable(tail)]);
                    let cases = [
                        (Pattern::Con(known::NIL, Vec::new()), end(this)),
                        (
                            cell(this.pattern(pattern)),
                            this.comprehension(element, rest, ty, &again),
                        ),
                        (cell(Pattern::Wild), again(this)),
                    ];
                    let cases = cases.map(|(pattern, body)| {
                        Rhs::Guard(pattern, this.mention(list, span), Rhs::Body(body).into())
                    });
                    let gap = Gap::none(span);
                    this.lambda(
                        vec![list],
                        Expr::matching(Rhs::First(cases.into()), ty.clone(), span, gap),
                        span,
                    )
                });
                let call = self.mention(go, span).apply(vec![source], span);
                Kind::Let(self.core.group(vec![definition]), call.into())
            }
        };
        Expr { span, ty: ty.clone(), kind }
    }
}
