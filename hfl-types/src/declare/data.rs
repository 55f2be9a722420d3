//! The types of constructors, and the selectors of their fields.

use hfl_syntax::ast;
use rustc_hash::FxHashMap;

use super::Declarer;
use crate::infer::Checker;
use crate::store::{Node, Numbering, Poly, Ty};
use crate::{Clause, ConId, Expr, Failure, GlobalId, LocalId, Pat, Scheme, TyConId, known};

/// A constructor's type, in its parts.
struct Parts {
    poly: Poly,
    fields: Vec<Ty>,
}

impl Declarer<'_> {
    pub(super) fn constructors(&mut self, tycon: TyConId, data: &ast::Data) {
        let cons = self.world.tycon(tycon).constructors();
        let family = data.instance.as_ref().and_then(|head| self.data_family(head, tycon));
        let built = family.unwrap_or(tycon);
        let mut selectors = FxHashMap::default();
        let schemes: Vec<Scheme> = self.read(data.name.span, |checker| {
            let scheme = |(con, written)| {
                checker.scoped(|checker| {
                    checker.constructor_scheme(con, built, data, written, &mut selectors)
                })
            };
            cons.clone().zip(&data.constructors).map(scheme).collect()
        });
        for (con, scheme) in cons.clone().zip(schemes) {
            self.world.cons.get_mut(con.index()).scheme = scheme;
        }
        for (selector, scheme) in selectors {
            self.world.globals.get_mut(selector.index()).scheme = scheme;
        }
        if self.errors.is_empty() {
            self.selectors(cons);
        }
    }

    fn selectors(&mut self, cons: impl Iterator<Item = ConId>) {
        let (record, field) = (LocalId(0), |clause: usize| LocalId(1 + clause as u32));
        let mut selectors: FxHashMap<GlobalId, Vec<Clause>> = FxHashMap::default();
        for id in cons {
            let con = self.world.con(id);
            for (position, label) in con
                .fields
                .iter()
                .enumerate()
                .filter_map(|(position, field)| Some((position, field.label.as_ref()?)))
            {
                let clauses = selectors.entry(label.1).or_default();
                let pattern = Pat::pick(
                    id,
                    con.arity(),
                    con.dictionaries() + position,
                    Pat::variable(field(clauses.len())),
                );
                clauses.push(Clause::plain([pattern], Expr::Local(field(clauses.len()))));
            }
        }
        for (selector, clauses) in selectors {
            let message =
                format!("No match in record selector {}", self.world.global(selector).name);
            let failure = Failure::Else(Expr::call(known::NO_SUCH_FIELD, [Expr::text(&message)]));
            self.define(
                selector,
                field(clauses.len()).0,
                Expr::lambda([record], Expr::matching([Expr::Local(record)], clauses, failure)),
            );
        }
    }
}

impl Checker<'_> {
    /// Reads a constructor's type, and adds those of its selectors.
    fn constructor_scheme(
        &mut self,
        con: ConId,
        built: TyConId,
        data: &ast::Data,
        written: &ast::Constructor,
        selectors: &mut FxHashMap<GlobalId, Scheme>,
    ) -> Scheme {
        self.begin_definition();
        let Parts { mut poly, fields } = self.constructor_parts(built, data, written);
        for ((field, &ty), written) in
            self.world.con(con).fields.iter().zip(&fields).zip(&written.fields)
        {
            let Some((name, selector)) = &field.label else { continue };
            let scheme = self.selector_scheme(&poly, ty);
            if selectors.entry(*selector).or_insert_with(|| scheme.clone()).ty != scheme.ty {
                self.type_error(
                    "field-types-differ",
                    written.ty.span,
                    format!("the field `{name}` has another type in an earlier constructor"),
                );
            }
        }
        poly.body = self.store.curried(&fields, poly.body);
        let ty = self.store.forall(poly);
        let scheme = self.store.export_scheme(ty, &mut Numbering::default());
        self.end_definition(written.span);
        scheme
    }

    /// The body of the result is the type that the constructor builds.
    fn constructor_parts(
        &mut self,
        tycon: TyConId,
        data: &ast::Data,
        written: &ast::Constructor,
    ) -> Parts {
        let field_types = written.fields.iter().map(|field| &field.ty);
        let mut variables = if written.result.is_some() {
            Vec::new()
        } else {
            self.bind_type_variables(&data.parameters)
        };
        let head = self.store.con(tycon);
        let mut body = self.store.apply(head, &variables);
        variables.extend(self.bind_type_variables(&written.forall));
        if let Some(result) = &written.result {
            variables.extend(self.bind_free_variables(
                written.context.iter().chain(field_types.clone()).chain([result]),
            ));
            body = self.convert(result);
            if self.store.head(body) != Node::Con(tycon) {
                self.type_error(
                    "constructor-result",
                    result.span,
                    format!("a constructor of `{0}` must build a `{0}`", data.name.name),
                );
            }
        }
        let poly = Poly { variables, context: self.context(&written.context), body };
        Parts { poly, fields: field_types.map(|ty| self.convert(ty)).collect() }
    }

    /// A field whose type the constructor hides has no selector function; its scheme is no function's.
    fn selector_scheme(&mut self, constructor: &Poly, field: Ty) -> Scheme {
        let (variables, hidden): (Vec<Ty>, Vec<Ty>) = constructor
            .variables
            .iter()
            .partition(|&&variable| self.store.mentions(constructor.body, variable));
        if hidden.into_iter().any(|variable| self.store.mentions(field, variable)) {
            return Scheme::default();
        }
        let body = self.store.function(constructor.body, field);
        let ty = self.store.forall(Poly { variables, context: Vec::new(), body });
        self.store.export_scheme(ty, &mut Numbering::default())
    }
}
