//! Finishing code: dictionaries and literals are put in place, and variables numbered densely.

use std::mem::take;

use hfl_syntax::{ast, with_stack};
use rustc_hash::FxHashSet;

use super::literals::{constant, conversion};
use super::{Checker, Slot};
use crate::{
    Binding, Expr, Failure, GlobalId, GlobalKind, Group, Instance, LocalId, Pat, Rhs, TyConId,
    Value, World, known,
};

impl Checker<'_> {
    /// Finishes the output, once every constraint is solved.
    pub fn finish(&mut self) -> Vec<Binding> {
        if self.scope.options.probe {
            return Vec::new();
        }
        self.specialise_locals();
        let has_context = |ty| self.store.poly(ty).is_some_and(|poly| !poly.context.is_empty());
        let overloaded = self
            .values
            .iter()
            .filter(|(_, bound)| has_context(bound.ty))
            .map(|(&value, _)| value)
            .collect();
        let mut finisher = Finisher {
            world: self.world,
            overloaded,
            slots: &self.slots,
            numbers: vec![LocalId(0); self.slots.len()],
            locals: 0,
            knot: None,
        };
        take(&mut self.output)
            .into_iter()
            .map(|mut binding| finisher.binding(binding.global, take(&mut binding.body)))
            .collect()
    }
}

struct Finisher<'a> {
    world: &'a World,
    slots: &'a [Slot],
    /// The values whose first parameters are dictionaries.
    overloaded: FxHashSet<Value>,
    /// The new number of each variable in scope.
    numbers: Vec<LocalId>,
    locals: u32,
    knot: Option<Knot>,
}

/// An overloaded value that is no function, such as `fibs :: Num a => [a]`. Where it uses
/// itself at the same type it must share its result, as it would with no context.
struct Knot {
    /// The value applied to its own dictionaries.
    recursion: Expr,
    variable: Option<LocalId>,
}

impl Finisher<'_> {
    fn binding(&mut self, global: GlobalId, mut body: Expr) -> Binding {
        self.locals = 0;
        match &mut body {
            Expr::Lam(dictionaries, value)
                if self.overloaded.contains(&Value::Global(global))
                    && !matches!(**value, Expr::Lam(..)) =>
            {
                dictionaries.iter_mut().for_each(|dictionary| self.bind(dictionary));
                self.knot = Some(Knot {
                    recursion: Expr::Global(global).apply_to(dictionaries),
                    variable: None,
                });
                self.expr(value);
                if let Some(variable) = self.knot.take().and_then(|knot| knot.variable) {
                    **value = Expr::recursive(variable, take(value), Expr::Local(variable));
                }
            }
            body => self.expr(body),
        }
        Binding { global, body, locals: self.locals }
    }

    fn fresh(&mut self) -> LocalId {
        self.locals += 1;
        LocalId(self.locals - 1)
    }

    fn bind(&mut self, local: &mut LocalId) {
        self.numbers[local.index()] = self.fresh();
        *local = self.numbers[local.index()];
    }

    fn expr(&mut self, expr: &mut Expr) {
        with_stack(|| match expr {
            Expr::Local(local) => *expr = self.variable(*local),
            Expr::Global(_) | Expr::Con(_) | Expr::Lit(_) | Expr::Foreign { .. } => {}
            Expr::App(function, arguments) => {
                arguments.retain(|argument| !matches!(argument, Expr::Local(local) if matches!(self.slots[local.index()], Slot::Dropped)));
                self.expr(function);
                self.exprs(arguments);
                if arguments.is_empty() {
                    *expr = take(function);
                } else {
                    self.tie_knot(expr);
                }
            }
            Expr::Lam(parameters, body) => {
                parameters.retain(|parameter| matches!(self.slots[parameter.index()], Slot::Open));
                parameters.iter_mut().for_each(|parameter| self.bind(parameter));
                self.expr(body);
                if parameters.is_empty() {
                    *expr = take(body);
                }
            }
            Expr::List(parts) | Expr::Dictionary(parts) => self.exprs(parts),
            Expr::If(parts) => self.exprs(&mut **parts),
            Expr::Let(group, body) => {
                self.group(group);
                self.expr(body);
            }
            Expr::Match(inner) => {
                self.exprs(&mut inner.scrutinees);
                for clause in &mut inner.clauses {
                    clause.patterns.iter_mut().for_each(|pat| self.pat(pat));
                    self.rhs(&mut clause.rhs);
                }
                self.failure(&mut inner.failure);
            }
            Expr::At(_, inner) | Expr::Select { dictionary: inner, .. } => self.expr(inner),
        });
    }

    fn exprs(&mut self, exprs: &mut [Expr]) {
        exprs.iter_mut().for_each(|expr| self.expr(expr));
    }

    fn tie_knot(&mut self, application: &mut Expr) {
        if let Some(variable) = self
            .knot
            .as_ref()
            .filter(|knot| knot.recursion == *application)
            .map(|knot| knot.variable)
        {
            let variable = variable.unwrap_or_else(|| self.fresh());
            self.knot = Some(Knot {
                recursion: std::mem::replace(application, Expr::Local(variable)),
                variable: Some(variable),
            });
        }
    }

    fn variable(&mut self, local: LocalId) -> Expr {
        match &self.slots[local.index()] {
            Slot::Open | Slot::Dropped => Expr::Local(self.numbers[local.index()]),
            Slot::Code(code) => {
                let mut code = code.clone();
                self.expr(&mut code);
                code
            }
            Slot::Literal(literal, dictionary) => self.literal(literal, *dictionary),
        }
    }

    fn literal(&mut self, literal: &ast::Literal, dictionary: LocalId) -> Expr {
        let dictionary = self.variable(dictionary);
        self.instance_type(&dictionary)
            .and_then(|ty| constant(literal, ty))
            .map(Expr::Lit)
            .unwrap_or_else(|| {
                let (method, value) = conversion(literal);
                Expr::call(method, [dictionary, value])
            })
    }

    /// The type that a dictionary is for, if it comes from a library's instance of a known class.
    /// The superclasses of such a class are over the same type.
    fn instance_type(&self, dictionary: &Expr) -> Option<TyConId> {
        match dictionary {
            Expr::App(inner, _) | Expr::Select { dictionary: inner, .. } => {
                self.instance_type(inner)
            }
            &Expr::Global(global)
                if let GlobalKind::Instance(instance) = self.world.global(global).kind =>
            {
                let Instance { module, head, .. } = self.world.instance(instance);
                head.arguments
                    .first()
                    .filter(|_| self.world.is_library(*module) && known::is_class(head.class))?
                    .head()
            }
            _ => None,
        }
    }

    fn group(&mut self, group: &mut Group) {
        group.bindings.iter_mut().for_each(|(local, _)| self.bind(local));
        group.bindings.iter_mut().for_each(|(_, body)| self.expr(body));
    }

    fn failure(&mut self, failure: &mut Failure) {
        if let Failure::Else(otherwise) = failure {
            self.expr(otherwise);
        }
    }

    fn rhs(&mut self, mut rhs: &mut Rhs) {
        loop {
            rhs = match rhs {
                Rhs::Body(body) => return self.expr(body),
                Rhs::First(alternatives) => {
                    return alternatives.iter_mut().for_each(|alternative| self.rhs(alternative));
                }
                Rhs::At(_, rest) => rest,
                Rhs::Let(group, rest) => {
                    self.group(group);
                    rest
                }
                Rhs::Guard(pat, value, rest) => {
                    self.expr(value);
                    self.pat(pat);
                    rest
                }
            };
        }
    }

    fn pat(&mut self, pat: &mut Pat) {
        with_stack(|| match pat {
            Pat::Wild | Pat::Lit(_) => {}
            Pat::Bind(local, inner) => {
                self.bind(local);
                self.pat(inner);
            }
            Pat::Con(_, parts) => parts.iter_mut().for_each(|part| self.pat(part)),
            Pat::Bang(inner) | Pat::At(_, inner) => self.pat(inner),
            Pat::Lazy(inner, failure) => {
                self.pat(inner);
                self.failure(failure);
            }
            Pat::View(view, inner) => {
                let overloaded_literal = matches!(view, Expr::App(equal, operands) if **equal == Expr::Global(known::EQUAL)
                    && matches!(operands[..], [_, Expr::Local(value)] if matches!(self.slots[value.index()], Slot::Literal(..))));
                self.expr(view);
                self.pat(inner);
                if let (true, Expr::App(_, operands)) = (overloaded_literal, view)
                    && let Expr::Lit(constant) = &operands[1]
                {
                    *pat = Pat::Lit(constant.clone());
                }
            }
        });
    }
}
