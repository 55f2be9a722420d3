//! Building, matching and updating records.

use hfl_syntax::ast::{self, ExprKind, Fields, QualifiedName, Reference};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span};
use rustc_hash::FxHashSet;

use super::clauses::Construct;
use super::patterns::{Binds, Opened};
use super::polymorphism::Signature;
use super::{Checker, Expect, Reason, Subject};
use crate::code::place;
use crate::scope::{closest, defined_twice};
use crate::store::{Node, Ty};
use crate::{Clause, Con, ConId, Expr, GlobalKind, LocalId, Pat, TyConId, Value, known};

fn position(con: &Con, name: &Reference) -> Option<usize> {
    con.labels().find(|(_, label)| **label == name.name.name).map(|(position, _)| position)
}

impl Checker<'_> {
    /// For each field of a constructor, the entry that names it.
    fn arrange<'f, T>(
        &mut self,
        con: ConId,
        named: &'f [ast::Field<T>],
    ) -> Vec<Option<&'f ast::Field<T>>> {
        let con = self.world.con(con);
        let mut arranged = vec![None; con.fields.len()];
        for field in named {
            let Reference { name, span } = &field.name;
            let Some(position) = position(con, &field.name) else {
                let error = Diagnostic::new(
                    Class::Scope,
                    "no-such-field",
                    *span,
                    format!("`{}` has no field `{name}`", con.name),
                );
                let similar = closest(&name.name, con.labels().map(|(_, label)| label));
                self.error(similar.into_iter().fold(error, |error, similar| {
                    error.note(format!("Did you mean `{similar}`?"))
                }));
                continue;
            };
            if let Some(first) = arranged[position].replace(field) {
                self.error(defined_twice(&name.name, first.name.span, *span));
            }
        }
        arranged
    }

    pub(super) fn record_pattern(
        &mut self,
        pattern: &ast::Pattern,
        name: &Reference,
        written: &Fields<ast::Pattern>,
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        let Some(con) = self.constructor(pattern.id, &name.name, name.span) else {
            return self.unchecked(written.named.iter().map(|field| &field.value), binds);
        };
        let Opened { dictionaries, fields } = self.open_constructor(con, pattern.span, expected);
        let arranged = self.arrange(con, &written.named);
        let mut parts = vec![Pat::Wild; fields.len()];
        for field in &written.named {
            match position(self.world.con(con), &field.name) {
                Some(at) => {
                    parts[at] = self.pattern(
                        &field.value,
                        Expect::new(fields[at], Reason::Field(field.name.span)),
                        binds,
                    )
                }
                None => drop(self.unchecked([&field.value], binds)),
            }
        }
        if let Some(span) = written.wildcard {
            for (at, label) in
                self.world.con(con).labels().filter(|&(at, _)| arranged[at].is_none())
            {
                parts[at] = Pat::variable(self.pattern_variable(
                    label,
                    span,
                    pattern.id,
                    fields[at].into(),
                    binds,
                ));
            }
            self.constructor(pattern.id, &name.name, name.span);
        }
        Pat::Con(con, dictionaries.into_iter().map(Pat::variable).chain(parts).collect())
    }

    /// The constructor with its dictionaries, and the types of its fields, when it builds the expected type.
    fn instantiate_constructor(
        &mut self,
        con: ConId,
        span: Span,
        expected: Expect,
    ) -> (Expr, Vec<Ty>) {
        let (ty, mut dictionaries) = (self.type_of(Value::Con(con)), Vec::new());
        let ty = self.instantiate(ty, span, &mut dictionaries);
        let (fields, result) = self.fields_and_result(con, ty);
        self.expect(Subject::Expression, span, result, expected);
        (Expr::Con(con).apply_to(&dictionaries), fields)
    }

    pub(super) fn construction(
        &mut self,
        head: &ast::Expr,
        written: &Fields<ast::Expr>,
        span: Span,
        expected: Expect,
    ) -> Expr {
        let ExprKind::Con(name) = &head.kind else { return Expr::default() };
        let Some(con) = self.constructor(head.id, name, head.span) else { return Expr::default() };
        let (function, types) = self.instantiate_constructor(con, span, expected);
        let ty = self.store.curried(&types, expected.ty);
        self.note_type(head.id, ty);
        let mut arguments = Vec::new();
        for ((entry, ty), field) in self
            .arrange(con, &written.named)
            .into_iter()
            .zip(types)
            .zip(&self.world.con(con).fields)
        {
            let label = field.label.as_ref().map_or_else(Name::default, |(label, _)| label.clone());
            let in_scope =
                written.wildcard.zip(self.find_local(&QualifiedName::plain(label.clone())));
            arguments.push(match (entry, in_scope) {
                (Some(entry), _) => self.check_polymorphic(
                    &entry.value,
                    Expect::new(ty, Reason::Field(entry.name.span)),
                ),
                (None, Some((span, variable))) => {
                    let bound = *self.bound(variable);
                    self.under(Signature::unscoped(ty.into()), |checker, expected| {
                        let (code, actual) = checker.instantiate_bound(bound, span);
                        checker.expect(Subject::Expression, span, actual, expected);
                        code
                    })
                }
                (None, None) => {
                    if field.strict {
                        self.type_error(
                            "missing-strict-field",
                            span,
                            format!("`{name}` needs a value for its strict field `{label}`"),
                        );
                    }
                    let message = format!(
                        "{}: Missing field in record construction {label}\n",
                        place(self.source, span)
                    );
                    Expr::call(known::MISSING_FIELD, [Expr::text(&message)])
                }
            });
        }
        self.at(head.id, function).apply(arguments)
    }

    /// Where fields may share their names, or have none in scope: the one type in scope that has
    /// them all, or else the one that the context gives.
    fn owner_by_labels(
        &self,
        fields: &[ast::Field<ast::Expr>],
        known: [Option<TyConId>; 2],
    ) -> Option<TyConId> {
        let world = self.world;
        let is_field = |value| matches!(value, Value::Global(it) if matches!(world.global(it).kind, GlobalKind::Field(_)));
        if !self.scope.has(Extension::DuplicateRecordFields)
            && fields.iter().all(|it| self.find(&it.name.name).is_ok_and(is_field))
        {
            return None;
        }
        let owner = |(_, value)| {
            let Value::Con(con) = value else { return None };
            Some(world.con(con))
                .filter(|con| fields.iter().all(|it| position(con, &it.name).is_some()))
                .map(|con| con.tycon)
        };
        let owners: FxHashSet<TyConId> =
            self.scope.entries(world).into_iter().filter_map(owner).collect();
        let only = owners.iter().copied().filter(|_| owners.len() == 1);
        known.into_iter().flatten().filter(|it| owners.contains(it)).chain(only).next()
    }

    /// The constructors that have all the fields of an update.
    fn updated_constructors(
        &mut self,
        fields: &[ast::Field<ast::Expr>],
        span: Span,
        known: [Option<TyConId>; 2],
    ) -> Option<Vec<ConId>> {
        let world = self.world;
        let mut owner = self.owner_by_labels(fields, known);
        let unresolved = if owner.is_none() { fields } else { &[] };
        for ast::Field { name: Reference { name, span }, .. } in unresolved {
            match self.resolve(name, *span)? {
                Value::Global(global)
                    if let GlobalKind::Field(tycon) = world.global(global).kind =>
                {
                    owner = owner.or(Some(tycon))
                }
                _ => {
                    self.scope_error(
                        "no-such-field",
                        *span,
                        format!("`{name}` is not a record field"),
                    );
                    return None;
                }
            }
        }
        let has_all = |&con: &ConId| {
            fields.iter().all(|field| position(world.con(con), &field.name).is_some())
        };
        let cons: Vec<ConId> = owner
            .into_iter()
            .flat_map(|owner| world.tycon(owner).constructors())
            .filter(has_all)
            .collect();
        if cons.is_empty() {
            self.type_error("no-such-constructor", span, "no constructor has all of these fields");
        }
        Some(cons).filter(|cons| !cons.is_empty())
    }

    /// Rebuilds the record, whose type may change wherever only the new fields decide it.
    pub(super) fn update(
        &mut self,
        expr: &ast::Expr,
        record: &ast::Expr,
        fields: &[ast::Field<ast::Expr>],
        expected: Expect,
    ) -> Expr {
        let annotated = match &record.unparenthesised().kind {
            ExprKind::Typed(_, ty) if let ast::TypeKind::Con(name) = &ty.spine().0.kind => {
                self.find(name).ok()
            }
            _ => None,
        };
        let result =
            if let Node::Con(con) = self.store.head(expected.ty) { Some(con) } else { None };
        let Some(cons) = self.updated_constructors(fields, expr.span, [result, annotated]) else {
            return Expr::default();
        };
        let (old, values, mut types) =
            (self.fresh(), self.locals(fields.len()), vec![None; fields.len()]);
        let clauses: Vec<Clause> = cons
            .iter()
            .map(|&con| self.rebuild(con, expr.span, (old, expected), fields, &values, &mut types))
            .collect();
        self.arrange(cons[0], fields);
        let record = self.check(record, Expect::new(old, Reason::Field(fields[0].name.span)));
        let check = |(field, ty): (&ast::Field<ast::Expr>, Ty)| {
            self.check_polymorphic(&field.value, Expect::new(ty, Reason::Field(field.name.span)))
        };
        let definitions: Vec<Expr> =
            fields.iter().zip(types.into_iter().flatten()).map(check).collect();
        let failure = self.failure(Construct::Update.at(expr.id, expr.span));
        Expr::sharing(
            values.into_iter().zip(definitions),
            Expr::matching([record], clauses, failure),
        )
    }

    /// One constructor's clause of an update. The first one settles the `types` of the new values.
    fn rebuild(
        &mut self,
        con: ConId,
        span: Span,
        (old, new): (Ty, Expect),
        fields: &[ast::Field<ast::Expr>],
        values: &[LocalId],
        types: &mut [Option<Ty>],
    ) -> Clause {
        self.scoped(|checker| {
            let opened = checker.open_constructor(con, span, old.into());
            let (function, new_types) = checker.instantiate_constructor(con, span, new);
            let kept = checker.locals(new_types.len());
            let mut arguments = kept.clone();
            for ((field, &value), ty) in fields.iter().zip(values).zip(types) {
                if let Some(at) = position(checker.world.con(con), &field.name) {
                    arguments[at] = value;
                    checker.expect(
                        Subject::Expression,
                        span,
                        new_types[at],
                        (*ty.get_or_insert(new_types[at])).into(),
                    );
                }
            }
            for at in (0..kept.len()).filter(|&at| arguments[at] == kept[at]) {
                checker.expect(Subject::Expression, span, opened.fields[at], new_types[at].into());
            }
            Clause::plain(
                [Pat::unpack(con, &[opened.dictionaries, kept].concat())],
                function.apply_to(&arguments),
            )
        })
    }
}
