//! Cases on known values, cases of cases, and join points.

use std::rc::Rc;

use super::{Argument, Arms, Context, ScopeId, Simplifier, Slot, Wrapper, sources, wrap};
use crate::core::{Arm, Case, Expr, Join, Pattern, Shape, Usage, Var};

/// A case with more arms is not copied into the branches of its scrutinee.
const FEW_ARMS: usize = 3;

impl<'a> Simplifier<'a> {
    /// Puts an atom other than a global in its context.
    pub(super) fn inspect(&mut self, atom: Expr, context: Context<'a>) -> Expr {
        let known = match &atom {
            Expr::Var(var) => self.known[var.index()]
                .as_ref()
                .map(|known| (Pattern::Con(known.0), known.1.clone())),
            Expr::Con(shape, _) => Some((Pattern::Con(*shape), Vec::new())),
            Expr::Lit(literal) if atom.is_atom() => {
                Some((literal.immediate().map_or(Pattern::Any, Pattern::Immediate), Vec::new()))
            }
            _ => None,
        };
        if let Some((pattern, fields)) = known {
            let fields = fields.into_iter().map(Argument::Atom).collect();
            if let Some(chosen) = self.choose(pattern, fields, Some(&atom), &context) {
                return chosen;
            }
        }
        self.rebuild(atom, context)
    }

    pub(super) fn constructor(
        &mut self,
        shape: Shape,
        fields: Vec<Argument<'a>>,
        context: Context<'a>,
    ) -> Expr {
        self.choose(Pattern::Con(shape), fields.clone(), None, &context).unwrap_or_else(|| {
            let value = Expr::Con(shape, self.arguments(&fields));
            self.rebuild(value, context)
        })
    }

    /// Takes a known value apart now, if that is what its context does.
    fn choose(
        &mut self,
        value: Pattern,
        mut fields: Vec<Argument<'a>>,
        whole: Option<&Expr>,
        context: &Context<'a>,
    ) -> Option<Expr> {
        let (case, scope, arms) = match context {
            Context::Select(index, _, rest) => {
                return Some(self.argument(fields.get(*index as usize)?.clone(), (**rest).clone()));
            }
            Context::Case(case, scope, arms) => (*case, *scope, arms),
            Context::Return | Context::Apply(_) => return None,
        };
        let index =
            case.arms.iter().position(|arm| arm.pattern == value || arm.pattern == Pattern::Any)?;
        let mut wrappers = Vec::new();
        if self.usage(case.binder, scope) != Usage::Never || matches!(**arms, Arms::Jump(_)) {
            let whole = match (whole, value) {
                (None, Pattern::Con(shape)) => {
                    self.name_constructor(shape, &mut fields, &mut wrappers)
                }
                _ => whole?.clone(),
            };
            if let Arms::Jump(label) = **arms {
                return Some(wrap(wrappers, Expr::Jump(label, vec![whole])));
            }
            *self.slot(case.binder, scope) = Slot::Value(Argument::Atom(whole));
        }
        for (&var, field) in case.arms[index].fields.iter().zip(fields) {
            self.bind(var, scope, self.usage(var, scope), field, &mut wrappers);
        }
        Some(wrap(wrappers, self.arm(case, index, scope, arms)))
    }

    fn name_constructor(
        &mut self,
        shape: Shape,
        fields: &mut [Argument<'a>],
        wrappers: &mut Vec<Wrapper>,
    ) -> Expr {
        let atoms: Vec<Expr> =
            fields.iter().map(|field| self.share(field.clone(), wrappers)).collect();
        fields
            .iter_mut()
            .zip(&atoms)
            .for_each(|(field, atom)| *field = Argument::Atom(atom.clone()));
        if atoms.is_empty() {
            return Expr::Con(shape, atoms);
        }
        let var = self.fresh();
        self.known[var.index()] = Some(Rc::new((shape, atoms.clone())));
        wrappers.push(Wrapper::Let(var, Expr::Con(shape, atoms)));
        Expr::Var(var)
    }

    /// The variables that an arm uses of those that its case binds.
    fn used_by(&self, case: &Case, index: usize, scope: ScopeId) -> Vec<Var> {
        let bound = case.arms[index].fields.iter().chain([&case.binder]).copied();
        bound.filter(|&var| self.usage(var, scope) != Usage::Never).collect()
    }

    /// The code for an arm whose variables have been bound.
    fn arm(&mut self, case: &'a Case, index: usize, scope: ScopeId, arms: &Arms<'a>) -> Expr {
        match arms {
            Arms::Then(context) => self.expr(&case.arms[index].body, scope, context.clone()),
            Arms::Jumps(labels) => {
                let values: Vec<_> = self
                    .used_by(case, index, scope)
                    .into_iter()
                    .map(|var| self.value(var, scope))
                    .collect();
                Expr::Jump(labels[index], self.arguments(&values))
            }
            Arms::Jump(_) => unreachable!("the arms are behind the label"),
        }
    }

    /// A case on a value that is not known.
    pub(super) fn case(
        &mut self,
        scrutinee: Expr,
        case: &'a Case,
        scope: ScopeId,
        arms: &Arms<'a>,
    ) -> Expr {
        let binder = self.fresh();
        let name = if let Expr::Var(var) = scrutinee { var } else { binder };
        let mut wrappers = Vec::new();
        let arms = match arms {
            Arms::Jump(label) => {
                return Expr::force(scrutinee, binder, Expr::Jump(*label, vec![Expr::Var(name)]));
            }
            Arms::Then(context) if case.arms.len() > 1 => {
                &Arms::Then(self.reusable(context, &mut wrappers))
            }
            _ => arms,
        };
        let mut rewritten = Vec::with_capacity(case.arms.len());
        for (index, Arm { pattern, fields, .. }) in case.arms.iter().enumerate() {
            *self.slot(case.binder, scope) = Slot::Value(Argument::Atom(Expr::Var(name)));
            let fields = self.rename_all(fields, scope);
            let before = self.known[name.index()].clone();
            if let Pattern::Con(shape) = pattern {
                self.known[name.index()] =
                    Some(Rc::new((*shape, fields.iter().copied().map(Expr::Var).collect())));
            }
            rewritten.push(Arm {
                pattern: *pattern,
                fields,
                body: self.arm(case, index, scope, arms),
            });
            self.known[name.index()] = before;
        }
        let returns_scrutinee = matches!(rewritten[..], [Arm { pattern: Pattern::Any, body: Expr::Var(result), .. }] if result == name);
        let is_lazy = matches!(&scrutinee, Expr::Prim(operation, _) if operation.is_lazy());
        wrap(
            wrappers,
            if returns_scrutinee && !is_lazy {
                scrutinee
            } else {
                Expr::case(scrutinee, binder, rewritten)
            },
        )
    }

    /// An equivalent context that is cheap to use many times, its bulk having gone into `wrappers`.
    fn reusable(&mut self, context: &Context<'a>, wrappers: &mut Vec<Wrapper>) -> Context<'a> {
        hfl_syntax::with_stack(|| match context {
            Context::Return => Context::Return,
            Context::Apply(call) => {
                let then = self.reusable(&call.1, wrappers);
                then.apply(
                    call.0
                        .iter()
                        .map(|argument| Argument::Atom(self.share(argument.clone(), wrappers)))
                        .collect(),
                )
            }
            Context::Select(index, blame, rest) => {
                Context::Select(*index, *blame, Rc::new(self.reusable(rest, wrappers)))
            }
            Context::Case(case, scope, arms) => match &**arms {
                Arms::Then(then) => Context::Case(
                    case,
                    *scope,
                    Rc::new(self.join_points(case, *scope, then, wrappers)),
                ),
                Arms::Jumps(_) | Arms::Jump(_) => context.clone(),
            },
        })
    }

    fn join_points(
        &mut self,
        case: &'a Case,
        scope: ScopeId,
        then: &Context<'a>,
        wrappers: &mut Vec<Wrapper>,
    ) -> Arms<'a> {
        if case.arms.len() > FEW_ARMS {
            let (label, param) = (self.fresh(), self.fresh());
            let code = self.case(Expr::Var(param), case, scope, &Arms::Then(then.clone()));
            wrappers.push(Wrapper::Join(label, vec![param], code));
            return Arms::Jump(label);
        }
        let then = if case.arms.len() > 1 { self.reusable(then, wrappers) } else { then.clone() };
        self.inlined = true;
        let labels = (0..case.arms.len()).map(|index| {
            let params = self.rename_all(&self.used_by(case, index, scope), scope);
            let (label, code) =
                (self.fresh(), self.expr(&case.arms[index].body, scope, then.clone()));
            wrappers.push(Wrapper::Join(label, params, code));
            label
        });
        Arms::Jumps(labels.collect())
    }

    pub(super) fn join(&mut self, join: &'a Join, scope: ScopeId, context: Context<'a>) -> Expr {
        let is_tiny = match &join.code {
            Expr::Jump(next, arguments) => {
                arguments.is_empty() && matches!(self.slot(*next, scope), Slot::Label(_))
            }
            code => matches!(code, Expr::Con(..) | Expr::Lit(_)) && code.is_atom(),
        };
        if is_tiny || self.usage(join.label, scope) != Usage::Many {
            *self.slot(join.label, scope) = Slot::Code(join);
            return self.expr(&join.body, scope, context);
        }
        let mut wrappers = Vec::new();
        let context = self.reusable(&context, &mut wrappers);
        let (label, params) = (self.fresh(), self.rename_all(&join.params, scope));
        wrappers.push(Wrapper::Join(label, params, self.expr(&join.code, scope, context.clone())));
        *self.slot(join.label, scope) = Slot::Label(label);
        wrap(wrappers, self.expr(&join.body, scope, context))
    }

    pub(super) fn jump(
        &mut self,
        label: Var,
        arguments: &'a [Expr],
        scope: ScopeId,
        context: Context<'a>,
    ) -> Expr {
        match *self.slot(label, scope) {
            // The label's code has the context in it already.
            Slot::Label(label) => Expr::Jump(label, self.alone(arguments, scope)),
            Slot::Code(join) => {
                let mut wrappers = Vec::new();
                for (&param, argument) in join.params.iter().zip(sources(arguments, scope)) {
                    self.bind(param, scope, self.usage(param, scope), argument, &mut wrappers);
                }
                wrap(wrappers, self.expr(&join.code, scope, context))
            }
            Slot::Unset | Slot::Value(_) => unreachable!("a label is bound before it is used"),
        }
    }
}
