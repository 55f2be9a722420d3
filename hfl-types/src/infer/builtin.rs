//! The classes whose instances the checker makes, and constraints that are computed or quantified.

use dashu_int::IBig;

use super::polymorphism::Signature;
use super::{Cause, Checker, Origin, Wanted};
use crate::store::{Node, Pred, Ty};
use crate::{Definition, Expr, LocalId, Type, Value, known};

impl Checker<'_> {
    /// Solves such a constraint, or hands it back.
    pub(super) fn solve_built_in(&mut self, wanted: Wanted) -> Option<Wanted> {
        let dictionary = match (wanted.pred.class, &wanted.pred.arguments[..]) {
            (known::HOLDS, &[constraint]) => self.evidence(&wanted, constraint),
            (known::COERCIBLE, &[from, to]) => self.coercion(&wanted, from, to),
            (known::TYPEABLE, &[ty]) => self.type_representation(&wanted, ty).map(only_method),
            (known::HAS_FIELD, &[name, record, field]) => {
                self.selector(name, record, field).map(only_method)
            }
            (known::KNOWN_NAT | known::KNOWN_SYMBOL, &[ty]) => {
                self.literal_value(ty).map(only_method)
            }
            _ => None,
        };
        let Some(dictionary) = dictionary else { return Some(wanted) };
        self.define(wanted.dictionary, dictionary);
        None
    }

    /// Gives a function that the user's code calls the stack with that call on it.
    pub(super) fn extend_call_stack(&mut self, wanted: &Wanted) -> bool {
        let (Origin { span, cause }, source) = (wanted.origin, self.source);
        let outer = self.assumed(known::HAS_CALL_STACK).next().map(|&(_, it)| Expr::Local(it));
        let outer = outer
            .or_else(|| self.world.dictionary(known::HAS_CALL_STACK, &Type::constant(known::UNIT)));
        let is_call = cause == Cause::Use && wanted.parent.is_none() && !self.scope.options.library;
        let (Some(outer), Some(text), true) = (outer, source.text().get(span.range()), is_call)
        else {
            return false;
        };
        let word = text.trim_matches('`');
        let function = word
            .rsplit_once('.')
            .filter(|_| word.starts_with(char::is_uppercase))
            .map_or(word, |(_, it)| it);
        let names = [function, &self.scope.name, &source.path().to_string_lossy()].map(Expr::text);
        let place =
            [span.start, span.end].map(|at| source.position(at)).map(|it| [it.line, it.column]);
        let arguments =
            [outer].into_iter().chain(names).chain(place.concat().into_iter().map(Expr::integer));
        self.define(wanted.dictionary, only_method(Expr::call(known::ENTERED_CALL, arguments)));
        true
    }

    fn type_representation(&mut self, wanted: &Wanted, ty: Ty) -> Option<Expr> {
        let constructor = |number: u32, name: &str| {
            Expr::call(known::TYPE_CONSTRUCTOR, [Expr::integer(number), Expr::text(name)])
        };
        Some(match self.store.node(ty) {
            Node::Con(con) => constructor(con.0, self.world.type_name(con)),
            Node::App(function, argument) => {
                let parts = [function, argument].map(|part| Pred::unary(known::TYPEABLE, part));
                let parts = self.reduce(wanted.clone(), parts.into());
                Expr::call(
                    known::TYPE_APPLICATION,
                    parts.into_iter().map(|it| Expr::select(0, 1, it)),
                )
            }
            _ => return None,
        })
    }

    fn literal_value(&self, ty: Ty) -> Option<Expr> {
        let text = self.store.literal(ty)?;
        text.strip_prefix('"')
            .map(Expr::text)
            .or_else(|| text.parse::<IBig>().ok().map(Expr::integer))
    }

    fn selector(&mut self, name: Ty, record: Ty, field: Ty) -> Option<Expr> {
        let (name, world) = (self.store.literal(name)?, self.world);
        let Node::Con(tycon) = self.store.head(record) else { return None };
        let fields = world.tycon(tycon).constructors().flat_map(|con| &world.con(con).fields);
        let &(_, selector) =
            fields.flat_map(|it| &it.label).find(|(label, _)| *label == name[1..])?;
        let ty = self.type_of(Value::Global(selector));
        let actual = self.with_new_unknowns(ty).body;
        let expected = self.store.function(record, field);
        self.try_improvement(actual, expected).ok().map(|()| Expr::Global(selector))
    }

    /// The constraint that a type stands for: a class's if it applies one.
    pub(super) fn as_pred(&self, constraint: Ty) -> Pred {
        if let Node::Con(con) = self.store.head(constraint)
            && let Definition::Class(class) = self.world.tycon(con).definition
            && let (_, arguments) = self.store.spine(constraint)
            && arguments.len() == self.world.tycon(con).parameters.len()
        {
            return Pred { class, arguments };
        }
        Pred::unary(known::HOLDS, constraint)
    }

    /// The parts of a tuple of constraints, whose dictionary holds theirs.
    fn tuple_parts(&self, constraint: Ty) -> Option<Vec<Pred>> {
        let Node::Con(con) = self.store.head(constraint) else { return None };
        known::tuple_size(con)?;
        Some(self.store.spine(constraint).1.into_iter().map(|part| self.as_pred(part)).collect())
    }

    /// What follows from a computed constraint that is assumed.
    pub(super) fn conjuncts(
        &mut self,
        constraint: Ty,
        dictionary: LocalId,
    ) -> Vec<(Pred, LocalId)> {
        let constraint = self.store.normalise(constraint);
        let Some(parts) = self.tuple_parts(constraint) else {
            let pred = self.as_pred(constraint);
            return Vec::from_iter((pred.class != known::HOLDS).then_some((pred, dictionary)));
        };
        let selected = self.locals(parts.len());
        for (index, &part) in selected.iter().enumerate() {
            self.define(part, Expr::select(index, parts.len() as u32, dictionary));
        }
        parts.into_iter().zip(selected).collect()
    }

    /// The dictionary of a quantified constraint is a function from those of its context.
    fn evidence(&mut self, wanted: &Wanted, constraint: Ty) -> Option<Expr> {
        if self.store.poly(constraint).is_some() {
            return Some(self.under(Signature::unscoped(constraint.into()), |checker, body| {
                let inner = Wanted { given: checker.given, ..wanted.clone() };
                Expr::Local(checker.reduce(inner, vec![checker.as_pred(body.ty)])[0])
            }));
        }
        if let Some(parts) = self.tuple_parts(constraint) {
            let parts = self.reduce(wanted.clone(), parts);
            return Some(Expr::Dictionary(parts.into_iter().map(Expr::Local).collect()));
        }
        let pred = Some(self.as_pred(constraint)).filter(|pred| pred.class != known::HOLDS)?;
        Some(Expr::Local(self.reduce(wanted.clone(), vec![pred])[0]))
    }

    /// Uses an assumed quantified constraint as an instance, or hands the constraint back.
    pub(super) fn solve_by_quantified(&mut self, wanted: Wanted) -> Option<Wanted> {
        let assumed = self.assumed(known::HOLDS).map(|(pred, it)| (pred.arguments[0], *it));
        let quantified: Vec<_> = assumed.filter(|&(ty, _)| self.store.poly(ty).is_some()).collect();
        let is_open = |&ty: &Ty| matches!(self.store.head(ty), Node::Meta { .. });
        if quantified.is_empty() || wanted.pred.arguments.iter().any(is_open) {
            return Some(wanted);
        }
        for (ty, function) in quantified {
            let (poly, applied) = (self.with_new_unknowns(ty), self.local());
            let offered = self.with_superclasses(vec![(self.as_pred(poly.body), applied)]);
            for (pred, dictionary) in
                offered.into_iter().filter(|(it, _)| it.class == wanted.pred.class)
            {
                let mut pairs = pred.arguments.iter().zip(&wanted.pred.arguments);
                if pairs.clone().all(|(&a, &b)| self.store.may_unify(a, b))
                    && pairs.all(|(&a, &b)| self.try_improvement(a, b).is_ok())
                {
                    self.define(wanted.dictionary, Expr::Local(dictionary));
                    let needed = self.reduce(wanted, poly.context);
                    self.define(applied, Expr::Local(function).apply_to(&needed));
                    return None;
                }
            }
        }
        Some(wanted)
    }
}

fn only_method(code: Expr) -> Expr {
    Expr::Dictionary(vec![code])
}
