//! Finishing code: dictionaries and literals are put in place, and variables numbered densely.

use std::mem::take;

use hfl_syntax::{ast, with_stack};
use rustc_hash::FxHashSet;

use super::environment::Note;
use super::literals::{constant, conversion};
use super::{Checker, Slot};
use crate::visit::VisitMut;
use crate::{
    Binding, Expr, GlobalId, GlobalKind, Instance, LocalId, Pat, TyConId, Value, World, known,
};

impl Checker<'_> {
    /// Finishes the output, once every constraint is solved.
    pub fn finish(&mut self) -> Vec<Binding> {
        if self.scope.options.probe {
            return Vec::new();
        }
        let erased = self.scope.options.erased;
        if erased {
            self.drop_dictionaries();
        } else {
            self.specialise_locals();
        }
        let has_context = |ty| self.store.poly(ty).is_some_and(|poly| !poly.context.is_empty());
        let overloaded = self
            .values
            .iter()
            .filter(|(_, bound)| !erased && has_context(bound.ty))
            .map(|(&value, _)| value)
            .collect();
        let mut finisher = Finisher {
            world: self.world,
            overloaded,
            slots: &self.slots,
            numbers: vec![LocalId(0); self.slots.len()],
            locals: 0,
            knot: None,
            erased,
        };
        let finished = |(global, body, definition)| {
            let stop = self.failed.get(&definition).copied().map(Expr::Local);
            finisher.binding(global, stop.unwrap_or(body))
        };
        take(&mut self.output).into_iter().map(finished).collect()
    }

    fn drop_dictionaries(&mut self) {
        for note in &self.notes {
            if let Note::Dictionary(local) = note {
                self.slots[local.index()] = Slot::Dropped;
            }
        }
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
    erased: bool,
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
        self.locals = if self.erased { self.slots.len() as u32 } else { 0 };
        match &mut body {
            Expr::Lam(dictionaries, value)
                if self.overloaded.contains(&Value::Global(global))
                    && !matches!(**value, Expr::Lam(..)) =>
            {
                dictionaries.iter_mut().for_each(|dictionary| self.visit_binder(dictionary));
                self.knot = Some(Knot {
                    recursion: Expr::Global(global).apply_to(dictionaries),
                    variable: None,
                });
                self.visit_expr(value);
                if let Some(variable) = self.knot.take().and_then(|knot| knot.variable) {
                    **value = Expr::recursive(variable, take(value), Expr::Local(variable));
                }
            }
            body => self.visit_expr(body),
        }
        Binding { global, body, locals: self.locals }
    }

    fn fresh(&mut self) -> LocalId {
        self.locals += 1;
        LocalId(self.locals - 1)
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
                self.visit_expr(&mut code);
                code
            }
            Slot::Literal(literal, dictionary) => self.literal(literal, *dictionary),
        }
    }

    fn literal(&mut self, literal: &ast::Literal, dictionary: LocalId) -> Expr {
        if self.erased {
            let (method, value) = conversion(literal);
            return Expr::call(method, [value]);
        }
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
}

impl VisitMut for Finisher<'_> {
    fn visit_binder(&mut self, local: &mut LocalId) {
        self.numbers[local.index()] = if self.erased { *local } else { self.fresh() };
        *local = self.numbers[local.index()];
    }

    fn visit_expr(&mut self, expr: &mut Expr) {
        let slot = |local: &LocalId| &self.slots[local.index()];
        match expr {
            Expr::Local(local) => return *expr = with_stack(|| self.variable(*local)),
            Expr::App(_, arguments) => arguments.retain(
                |it| !matches!(it, Expr::Local(local) if matches!(slot(local), Slot::Dropped)),
            ),
            Expr::Lam(parameters, _) => parameters.retain(|it| matches!(slot(it), Slot::Open)),
            _ => {}
        }
        self.walk_expr(expr);
        match expr {
            Expr::App(function, arguments) if arguments.is_empty() => *expr = take(function),
            Expr::Lam(parameters, body) if parameters.is_empty() => *expr = take(body),
            Expr::App(..) => self.tie_knot(expr),
            _ => {}
        }
    }

    /// A comparison with an overloaded literal that turns out to be a constant is a plain pattern.
    fn visit_pat(&mut self, pat: &mut Pat) {
        let is_literal = |local: LocalId| matches!(self.slots[local.index()], Slot::Literal(..));
        let compares = matches!(pat, Pat::View(Expr::App(equal, operands), _)
            if **equal == Expr::Global(known::EQUAL)
                && matches!(operands[..], [_, Expr::Local(value)] if is_literal(value)));
        self.walk_pat(pat);
        if let (true, Pat::View(Expr::App(_, operands), _)) = (compares, &pat)
            && let Some(Expr::Lit(constant)) = operands.last()
        {
            *pat = Pat::Lit(constant.clone());
        }
    }
}
