//! Records, as the constructions and matches that they stand for.

use hfl_syntax::ast::{self, Field, Fields};
use hfl_syntax::{Name, Span};
use hfl_types::{ConId, GlobalId, TyConId, Type};

use super::{Expr, Gap, Kind, Lowering, Pattern, Rhs, Var};
use crate::shapes;

const NO_SUCH_FIELD: &str = "the value's constructor lacks this field";

fn given<'f, T>(fields: &'f [Field<T>], label: Option<&Name>) -> Option<&'f T> {
    fields.iter().find(|field| Some(&field.name.name.name) == label).map(|field| &field.value)
}

impl<'a> Lowering<'_, 'a> {
    /// The labels and types of a constructor's fields, when it builds a `ty`.
    fn fields(&self, con: ConId, ty: &Type) -> Vec<(Option<&'a Name>, Type)> {
        let row = self.world.con(con);
        let (types, result) = row.scheme.ty.uncurried();
        let found = shapes::bindings(result, ty);
        let labels = row.fields.iter().map(|field| field.label.as_ref().map(|label| &label.0));
        labels.zip(types.into_iter().map(|ty| shapes::substitute(ty, &found))).collect()
    }

    /// A pattern that names every field.
    fn opened(&mut self, con: ConId, ty: &Type, span: Span) -> (Pattern, Vec<Var>) {
        let vars: Vec<Var> =
            self.fields(con, ty).iter().map(|(_, ty)| self.temporary(span, ty)).collect();
        (Pattern::Con(con, vars.iter().copied().map(Pattern::variable).collect()), vars)
    }

    pub(super) fn selector(
        &mut self,
        field: GlobalId,
        tycon: TyConId,
        ty: &Type,
        span: Span,
    ) -> Expr {
        let Some((record, result)) = ty.as_function() else { return self.refuse(span) };
        let value = self.temporary(span, record);
        let mut cases = Vec::new();
        for con in self.world.tycon(tycon).constructors() {
            if let Some(index) = self.world.con(con).selectors().position(|it| it == field) {
                let (pattern, vars) = self.opened(con, record, span);
                let body = Expr { ty: result.clone(), ..self.mention(vars[index], span) };
                cases.push(Rhs::Guard(pattern, self.mention(value, span), Rhs::Body(body).into()));
            }
        }
        let body = Expr::matching(
            Rhs::First(cases),
            result.clone(),
            span,
            Gap { span, description: NO_SUCH_FIELD },
        );
        self.lambda(vec![value], body, span)
    }

    pub(super) fn construction(
        &mut self,
        con: &ast::Expr,
        fields: &Fields<ast::Expr>,
        ty: Type,
        span: Span,
    ) -> Expr {
        let con = self.constructor(con.id, span);
        let mut arguments = Vec::new();
        for (label, ty) in self.fields(con, &ty) {
            let variable = |name: &Name| {
                self.find(name)
                    .or_else(|| self.core.top_level.get(&(self.module.id, name.clone())).copied())
            };
            arguments.push(
                match (given(&fields.named, label), fields.wildcard.and(label).and_then(variable)) {
                    (Some(value), _) => self.expr(value),
                    (_, Some(var)) => Expr { ty, ..self.mention(var, span) },
                    _ => Expr::matching(
                        Rhs::First(Vec::new()),
                        ty,
                        span,
                        Gap { span, description: "a field is left out" },
                    ),
                },
            );
        }
        Expr::call(Kind::Con(con), arguments, ty, span)
    }

    pub(super) fn update(
        &mut self,
        record: &ast::Expr,
        fields: &[Field<ast::Expr>],
        ty: Type,
        span: Span,
    ) -> Expr {
        let (value, group) = self.named(record);
        let before = self.core.variable(value).ty.clone();
        let Some(tycon) = before.head() else { return self.refuse(span) };
        let mut cases = Vec::new();
        for con in self.world.tycon(tycon).constructors() {
            let values: Vec<_> =
                self.fields(con, &before).iter().map(|(label, _)| given(fields, *label)).collect();
            if values.iter().flatten().count() == fields.len() {
                let (pattern, vars) = self.opened(con, &before, span);
                let argument = |(new, old): (Option<&ast::Expr>, Var)| match new {
                    Some(new) => self.expr(new),
                    None => self.mention(old, span),
                };
                let body = Expr::call(
                    Kind::Con(con),
                    values.into_iter().zip(vars).map(argument).collect(),
                    ty.clone(),
                    span,
                );
                cases.push(Rhs::Guard(pattern, self.mention(value, span), Rhs::Body(body).into()));
            }
        }
        Expr::matching(
            Rhs::Let(vec![group], Rhs::First(cases).into()),
            ty,
            span,
            Gap { span, description: NO_SUCH_FIELD },
        )
    }

    pub(super) fn record_pattern(
        &mut self,
        pattern: &ast::Pattern,
        fields: &Fields<ast::Pattern>,
    ) -> Pattern {
        let (con, ty) =
            (self.constructor(pattern.id, pattern.span), self.type_of(pattern.id, pattern.span));
        let mut parts = Vec::new();
        for (label, ty) in self.fields(con, &ty) {
            parts.push(match (given(&fields.named, label), fields.wildcard.zip(label)) {
                (Some(part), _) => self.pattern(part),
                (_, Some((span, name))) => {
                    let var = self.fresh(name.clone(), span, ty);
                    self.scope.push((name.clone(), var));
                    Pattern::variable(var)
                }
                _ => Pattern::Wild,
            });
        }
        Pattern::Con(con, parts)
    }
}
