//! Lowering matches, guards and patterns.

use hfl_syntax::Span;
use hfl_syntax::ast::Literal;
use hfl_types::{
    Clause, ConId, Expr as Code, Failure, GlobalId, Match, Pat, Rhs as Outcome, TyConId, Type,
    known,
};

use super::expressions::{constant, numeral};
use super::lowering::Lowering;
use super::{Expr, Gap, Group, Kind, Pattern, Rhs, Var};

const MISFIT: &str = "the value does not fit this pattern";
const NO_SUCH_FIELD: &str = "the value's constructor lacks this field";

/// The overloaded literal that a view compares its value with.
fn compared(view: &Code) -> Option<Literal> {
    let Code::App(function, operands) = view else { return None };
    match (&**function, &operands[..]) {
        (&Code::Global(known::EQUAL), [Code::App(conversion, text)])
            if let (&Code::Global(known::FROM_STRING), [Code::Lit(text)]) =
                (&**conversion, &text[..]) =>
        {
            Some(constant(text))
        }
        (&Code::Global(known::EQUAL), [operand]) => numeral(operand),
        _ => None,
    }
}

/// The first condition of the last guarded alternative.
fn last_guard(result: &Outcome) -> Option<&Code> {
    match result {
        Outcome::Body(_) => None,
        Outcome::At(_, rest) | Outcome::Let(_, rest) => last_guard(rest),
        Outcome::First(alternatives) => last_guard(alternatives.last()?),
        Outcome::Guard(_, condition, _) => Some(condition),
    }
}

impl<'a> Lowering<'_, 'a> {
    pub(super) fn matching(&mut self, matching: &'a Match, ty: &Type) -> Expr {
        let (mut values, mut groups) = (Vec::new(), Vec::new());
        for scrutinee in &matching.scrutinees {
            values.push(match scrutinee {
                Code::Local(local) if let Some(&var) = self.locals.get(local) => var,
                _ => {
                    let ty = self.types.fresh();
                    let var = self.temporary(&ty);
                    groups.push(Group {
                        recursive: false,
                        members: vec![self.define(var, scrutinee)],
                    });
                    var
                }
            });
        }
        let clause = |clause| self.clause(clause, &matching.scrutinees, &values, ty);
        let mut alternatives: Vec<Rhs> = matching.clauses.iter().map(clause).collect();
        let gap = self.gap(matching);
        match &matching.failure {
            Failure::Crash { .. } | Failure::Else(Code::Global(known::NON_TERMINATION)) => {}
            Failure::Else(otherwise) => {
                let outer = std::mem::replace(&mut self.site.span, gap.span);
                alternatives.push(Rhs::Body(self.expr(otherwise, ty)));
                self.site.span = outer;
            }
        }
        let gap = matches!(matching.failure, Failure::Crash { .. }).then_some(gap);
        let rhs = Rhs::First(alternatives);
        self.simplest(if groups.is_empty() { rhs } else { Rhs::Let(groups, rhs.into()) }, gap, ty)
    }

    /// A match, or what is left of it if it tests nothing.
    fn simplest(&self, rhs: Rhs, gap: Option<Gap>, ty: &Type) -> Expr {
        match rhs {
            Rhs::Body(body) => body,
            Rhs::Let(groups, rest) => {
                self.here(Kind::Let(groups, self.simplest(*rest, gap, ty).into()), ty)
            }
            Rhs::First(mut only) if only.len() == 1 => self.simplest(only.remove(0), gap, ty),
            _ => self.here(Kind::Match(rhs.into(), gap), ty),
        }
    }

    /// The last clause or guard, which is where a missing one would follow.
    fn gap(&self, matching: &Match) -> Gap {
        let whole = Gap { span: self.site.span, description: NO_SUCH_FIELD };
        let Some(Clause { patterns, rhs }) = matching.clauses.last() else { return whole };
        let (node, description) = match (last_guard(rhs), rhs, patterns.first()) {
            (Some(Code::At(node, _)), _, None) => (node, "no guard holds"),
            (Some(Code::At(node, _)), ..) | (_, Outcome::At(node, _), _) => {
                (node, "no case applies")
            }
            (_, _, Some(Pat::At(node, _))) => (node, MISFIT),
            _ => return whole,
        };
        let (span, source) = (self.span_of(*node), &self.module.source);
        let line = source.line_span(source.line_of(span.start));
        Gap { span: Span { end: span.end.min(line.end), ..span }, description }
    }

    fn clause(
        &mut self,
        clause: &'a Clause,
        scrutinees: &[Code],
        values: &[Var],
        ty: &Type,
    ) -> Rhs {
        let mut tests = Vec::new();
        for ((pat, scrutinee), &var) in clause.patterns.iter().zip(scrutinees).zip(values) {
            let value_type = self.variable_type(var);
            let pattern = self.pattern(pat, &value_type);
            // A parameter is called what the first clause to name it calls it.
            if let (Code::Local(_), Pattern::Bind(named, _)) = (scrutinee, &pattern)
                && self.core.variable(var).name.is_empty()
            {
                self.core.variables[var.0].name = self.core.variable(*named).name.clone();
            }
            let mut value = self.mention(var, &value_type);
            if let Pat::At(node, _) = pat {
                value.span = self.span_of(*node);
            }
            tests.push((pattern, value));
        }
        let rest = self.rhs(&clause.rhs, ty);
        tests
            .into_iter()
            .rfold(rest, |rest, (pattern, value)| Rhs::Guard(pattern, value, rest.into()))
    }

    fn rhs(&mut self, result: &'a Outcome, ty: &Type) -> Rhs {
        match result {
            Outcome::Body(body) => Rhs::Body(self.expr(body, ty)),
            Outcome::At(_, rest) => self.rhs(rest, ty),
            Outcome::First(all) => Rhs::First(all.iter().map(|it| self.rhs(it, ty)).collect()),
            Outcome::Let(..) => {
                let (mut groups, mut rest) = (Vec::new(), result);
                while let Outcome::Let(group, inner) = rest {
                    groups.push(group);
                    rest = inner;
                }
                Rhs::Let(self.groups(&groups), self.rhs(rest, ty).into())
            }
            Outcome::Guard(pat, value, rest) => {
                let value_type = self.types.fresh();
                let value = self.expr(value, &value_type);
                Rhs::Guard(self.pattern(pat, &value_type), value, self.rhs(rest, ty).into())
            }
        }
    }

    /// The types of a constructor's fields, when it builds a `ty`.
    fn fields(&mut self, con: ConId, ty: &Type) -> Vec<Type> {
        let row = self.world.con(con);
        let fields: Vec<Type> = row.fields.iter().map(|_| self.types.fresh()).collect();
        self.types.instantiate(&row.scheme, &Type::curried(fields.clone(), ty.clone()));
        fields
    }

    fn pattern(&mut self, pat: &'a Pat, ty: &Type) -> Pattern {
        match pat {
            Pat::Wild => Pattern::Wild,
            Pat::At(node, inner) => {
                let own = self.type_of(*node).unwrap_or_else(|| ty.clone());
                self.types.unify(ty, &own);
                self.pattern(inner, &own)
            }
            Pat::Bang(inner) => self.pattern(inner, ty),
            Pat::Lit(value) => Pattern::Literal(constant(value)),
            Pat::Bind(local, inner) => {
                let var = self.bind(*local);
                self.types.unify(&self.variable_type(var), ty);
                Pattern::Bind(var, self.pattern(inner, ty).into())
            }
            Pat::Con(con, parts) => {
                let fields = self.fields(*con, ty);
                let parts = parts[parts.len() - fields.len()..].iter().zip(&fields);
                Pattern::Con(*con, parts.map(|(part, ty)| self.pattern(part, ty)).collect())
            }
            Pat::Lazy(inner, failure) => {
                let gap = match failure {
                    Failure::Crash { site, .. } => {
                        Some(Gap { span: self.span_of(*site), description: MISFIT })
                    }
                    Failure::Else(_) => None,
                };
                Pattern::Lazy(self.pattern(inner, ty).into(), gap)
            }
            Pat::View(view, _) if let Some(literal) = compared(view) => Pattern::Literal(literal),
            Pat::View(view, inner) => {
                let seen = self.types.fresh();
                let view = self.expr(view, &Type::function(ty.clone(), seen.clone()));
                Pattern::View(view.into(), self.pattern(inner, &seen).into())
            }
        }
    }

    /// A field's selector is spelt out at each use, where a missing field is then reported.
    pub(super) fn selector(&mut self, field: GlobalId, tycon: TyConId, ty: &Type) -> Expr {
        let (record, result) = self.types.split(ty);
        let value = self.temporary(&record);
        let mut cases = Vec::new();
        for con in self.world.tycon(tycon).constructors() {
            let row = self.world.con(con);
            let Some(index) = row.selectors().position(|it| it == field) else { continue };
            let field_type = self.fields(con, &record).swap_remove(index);
            let var = self.temporary(&field_type);
            let mut parts: Vec<Pattern> = row.fields.iter().map(|_| Pattern::Wild).collect();
            parts[index] = Pattern::Bind(var, Pattern::Wild.into());
            let body = Rhs::Body(self.mention(var, &result));
            cases.push(Rhs::Guard(
                Pattern::Con(con, parts),
                self.mention(value, &record),
                body.into(),
            ));
        }
        let gap = Gap { span: self.site.span, description: NO_SUCH_FIELD };
        self.lambda(vec![value], self.simplest(Rhs::First(cases), Some(gap), &result))
    }
}
