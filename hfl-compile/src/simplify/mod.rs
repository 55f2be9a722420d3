//! The optimiser: inlining, specialisation to known instances, and cases on known values.
//!
//! One pass rewrites each source expression once, in the [`Context`] that will consume its value.
//! It never moves an evaluation past a tick or another evaluation, so optimised code throws the
//! same exceptions and covers the same expressions.

mod calls;
mod cases;
mod fold;

use std::rc::Rc;

use hfl_syntax::ast::NodeId;
use hfl_syntax::with_stack;

use crate::bytecode::{Prim, Symbol};
use crate::core::{Arm, Body, Case, Expr, Join, Operation, Shape, Usage, Var};
use crate::summary::Knowledge;

/// How many enclosing ticks are searched for a repeat.
const TICK_MEMORY: usize = 32;

/// Optimises `body` applied to some dictionaries.
pub(crate) fn simplify(
    body: &Body,
    dictionaries: &[Symbol],
    knowledge: &dyn Knowledge,
) -> (Body, bool) {
    let mut simplifier = Simplifier {
        knowledge,
        scopes: Vec::new(),
        slots: Vec::new(),
        known: Vec::new(),
        ticked: Vec::new(),
        allowance: calls::allowance(body),
        inlined: false,
    };
    let scope = simplifier.open(body, None, 0);
    let expr = simplifier.expr(
        &body.expr,
        scope,
        Context::Return.apply(calls::dictionary_arguments(dictionaries)),
    );
    (Body::new(expr, simplifier.known.len() as u32), simplifier.inlined)
}

struct Simplifier<'a> {
    knowledge: &'a dyn Knowledge,
    scopes: Vec<Scope<'a>>,
    slots: Vec<Slot<'a>>,
    /// For each variable of the output, its constructor and fields where those are known.
    known: Vec<Option<Known>>,
    /// The ticks that the code being written has certainly passed.
    ticked: Vec<NodeId>,
    /// How much more code inlining may copy.
    allowance: usize,
    /// Whether anything was inlined, which may leave work for another pass.
    inlined: bool,
}

type Known = Rc<(Shape, Vec<Expr>)>;

/// One copy of a body: the source, or an inlined function.
struct Scope<'a> {
    first_slot: usize,
    usage: &'a [Usage],
    /// The user's call that this is the inlining of.
    blame: Option<NodeId>,
    depth: u32,
}

#[derive(Clone, Copy)]
struct ScopeId(usize);

/// What a source variable or label has become.
#[derive(Clone)]
enum Slot<'a> {
    Unset,
    Value(Argument<'a>),
    Label(Var),
    /// A join point whose code goes where it is jumped to.
    Code(&'a Join),
}

#[derive(Clone)]
enum Argument<'a> {
    /// Not rewritten yet. It must end up in at most one place.
    Source(&'a Expr, ScopeId),
    /// An atom of the output, perhaps behind ticks.
    Atom(Expr),
}

/// What happens to a value.
#[derive(Clone)]
enum Context<'a> {
    Return,
    Apply(Rc<(Vec<Argument<'a>>, Context<'a>)>),
    Select(u32, Option<NodeId>, Rc<Context<'a>>),
    Case(&'a Case, ScopeId, Rc<Arms<'a>>),
}

/// Where the arms of a [`Context::Case`] go on.
enum Arms<'a> {
    /// Each arm is rewritten in this context.
    Then(Context<'a>),
    /// Each arm has become a join point, so the context can be used many times.
    Jumps(Vec<Var>),
    /// The whole case has become one.
    Jump(Var),
}

/// Something to put round an expression.
enum Wrapper {
    Let(Var, Expr),
    Join(Var, Vec<Var>, Expr),
}

fn wrap(wrappers: Vec<Wrapper>, body: Expr) -> Expr {
    wrappers.into_iter().rfold(body, |body, wrapper| match wrapper {
        Wrapper::Let(var, value) => Expr::let_(var, value, body),
        Wrapper::Join(label, params, code) => Expr::join(label, params, code, body),
    })
}

impl<'a> Context<'a> {
    fn apply(self, mut arguments: Vec<Argument<'a>>) -> Context<'a> {
        match self {
            _ if arguments.is_empty() => self,
            Context::Apply(outer) => {
                arguments.extend(outer.0.iter().cloned());
                Context::Apply(Rc::new((arguments, outer.1.clone())))
            }
            _ => Context::Apply(Rc::new((arguments, self))),
        }
    }

    /// The arguments that the value is applied to, if any, and what happens then.
    fn split(&self) -> (&[Argument<'a>], &Context<'a>) {
        if let Context::Apply(call) = self { (&call.0, &call.1) } else { (&[], self) }
    }
}

fn sources<'a>(exprs: &'a [Expr], scope: ScopeId) -> Vec<Argument<'a>> {
    exprs.iter().map(|expr| Argument::Source(expr, scope)).collect()
}

impl<'a> Simplifier<'a> {
    fn open(&mut self, body: &'a Body, blame: Option<NodeId>, depth: u32) -> ScopeId {
        self.scopes.push(Scope { first_slot: self.slots.len(), usage: &body.usage, blame, depth });
        self.slots.resize(self.slots.len() + body.usage.len(), Slot::Unset);
        ScopeId(self.scopes.len() - 1)
    }

    fn slot(&mut self, var: Var, scope: ScopeId) -> &mut Slot<'a> {
        &mut self.slots[self.scopes[scope.0].first_slot + var.index()]
    }

    fn usage(&self, var: Var, scope: ScopeId) -> Usage {
        self.scopes[scope.0].usage[var.index()]
    }

    fn value(&mut self, var: Var, scope: ScopeId) -> Argument<'a> {
        match self.slot(var, scope) {
            Slot::Value(value) => value.clone(),
            _ => unreachable!("a variable is bound before it is used"),
        }
    }

    fn fresh(&mut self) -> Var {
        self.known.push(None);
        Var(self.known.len() as u32 - 1)
    }

    /// Gives a source variable a new name in the output.
    fn rename(&mut self, var: Var, scope: ScopeId) -> Var {
        let renamed = self.fresh();
        *self.slot(var, scope) = Slot::Value(Argument::Atom(Expr::Var(renamed)));
        renamed
    }

    fn rename_all(&mut self, vars: &[Var], scope: ScopeId) -> Vec<Var> {
        vars.iter().map(|&var| self.rename(var, scope)).collect()
    }

    fn expr(&mut self, expr: &'a Expr, scope: ScopeId, context: Context<'a>) -> Expr {
        with_stack(|| match expr {
            Expr::Var(var) => {
                let value = self.value(*var, scope);
                self.argument(value, context)
            }
            Expr::Global(symbol, blame) => {
                let Scope { blame: inherited, depth, .. } = self.scopes[scope.0];
                self.global(symbol.clone(), blame.or(inherited), depth, context)
            }
            Expr::Lit(_) => self.atom(expr.clone(), context),
            Expr::Con(shape, fields) => self.constructor(*shape, sources(fields, scope), context),
            Expr::List(elements) => {
                let elements = self.alone(elements, scope);
                self.rebuild(Expr::List(elements), context)
            }
            Expr::App(function, arguments) => {
                self.expr(function, scope, context.apply(sources(arguments, scope)))
            }
            Expr::Lam(params, body) => self.lambda(params, body, scope, context),
            Expr::Let(var, value, body) => {
                let mut wrappers = Vec::new();
                let usage = match self.usage(*var, scope) {
                    // Moved to its use, a selection would keep the record's other fields alive until then.
                    Usage::Once if self.selects_from_shared(value, scope) => Usage::Many,
                    usage => usage,
                };
                self.bind(*var, scope, usage, Argument::Source(value, scope), &mut wrappers);
                wrap(wrappers, self.expr(body, scope, context))
            }
            Expr::LetRec(bindings, body) => {
                let vars: Vec<Var> =
                    bindings.iter().map(|&(var, _)| self.rename(var, scope)).collect();
                let values =
                    bindings.iter().map(|(_, value)| self.expr(value, scope, Context::Return));
                let bindings = vars.into_iter().zip(values).collect();
                Expr::LetRec(bindings, Box::new(self.expr(body, scope, context)))
            }
            Expr::Case(case) => self.expr(
                &case.scrutinee,
                scope,
                Context::Case(case, scope, Rc::new(Arms::Then(context))),
            ),
            Expr::Select(index, record) => self.expr(
                record,
                scope,
                Context::Select(*index, self.scopes[scope.0].blame, Rc::new(context)),
            ),
            Expr::Prim(operation, operands) => {
                let operands = self.alone(operands, scope);
                self.operation(operation, operands, context)
            }
            Expr::Join(join) => self.join(join, scope, context),
            Expr::Jump(label, arguments) => self.jump(*label, arguments, scope, context),
            Expr::Tick(node, rest) => self.tick(*node, |this| this.expr(rest, scope, context)),
        })
    }

    /// Whether an expression only picks a field of a variable that has other uses.
    fn selects_from_shared(&self, expr: &Expr, scope: ScopeId) -> bool {
        let record = match expr {
            Expr::Join(join) => return self.selects_from_shared(&join.body, scope),
            Expr::Select(_, record) => record,
            Expr::Case(case) => match &case.arms[..] {
                [Arm { fields, body: Expr::Var(field), .. }] if fields.contains(field) => {
                    &case.scrutinee
                }
                _ => return false,
            },
            _ => return false,
        };
        matches!(*record, Expr::Var(var) if self.usage(var, scope) == Usage::Many)
    }

    /// Rewrites expressions whose uses are not known.
    fn alone(&mut self, exprs: &'a [Expr], scope: ScopeId) -> Vec<Expr> {
        exprs.iter().map(|expr| self.expr(expr, scope, Context::Return)).collect()
    }

    fn argument(&mut self, argument: Argument<'a>, context: Context<'a>) -> Expr {
        match argument {
            Argument::Source(expr, scope) => self.expr(expr, scope, context),
            Argument::Atom(atom) => self.atom(atom, context),
        }
    }

    fn arguments(&mut self, arguments: &[Argument<'a>]) -> Vec<Expr> {
        arguments.iter().map(|argument| self.argument(argument.clone(), Context::Return)).collect()
    }

    /// Copying an atom copies its ticks, and only the first copy to run has anything to count.
    fn tick(&mut self, node: NodeId, rest: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if self.ticked.iter().rev().take(TICK_MEMORY).any(|&passed| passed == node) {
            return rest(self);
        }
        self.ticked.push(node);
        let rest = rest(self);
        self.ticked.pop();
        Expr::Tick(node, Box::new(rest))
    }

    fn atom(&mut self, atom: Expr, context: Context<'a>) -> Expr {
        match atom {
            Expr::Tick(node, rest) => self.tick(node, |this| this.atom(*rest, context)),
            _ if matches!(context, Context::Return) => atom,
            Expr::Global(symbol, blame) => self.global(symbol, blame, 0, context),
            _ => self.inspect(atom, context),
        }
    }

    /// Makes a source variable stand for a value, sharing its evaluation if need be.
    fn bind(
        &mut self,
        var: Var,
        scope: ScopeId,
        usage: Usage,
        value: Argument<'a>,
        wrappers: &mut Vec<Wrapper>,
    ) {
        let value = match usage {
            Usage::Never => return,
            Usage::Once => value,
            Usage::OnceInFunction if self.is_function(&value) => value,
            _ => Argument::Atom(self.share(value, wrappers)),
        };
        *self.slot(var, scope) = Slot::Value(value);
    }

    /// An atom for a value.
    fn share(&mut self, value: Argument<'a>, wrappers: &mut Vec<Wrapper>) -> Expr {
        let value = self.argument(value, Context::Return);
        if value.ticked_atom().is_some() {
            return value;
        }
        let var = self.fresh();
        if let Expr::Con(shape, fields) = &value
            && fields.iter().all(|field| field.ticked_atom().is_some())
        {
            self.known[var.index()] = Some(Rc::new((*shape, fields.clone())));
        }
        wrappers.push(Wrapper::Let(var, value));
        Expr::Var(var)
    }

    /// The expression that an argument will be, as far as that shows without rewriting it.
    fn peek<'b>(&'b self, argument: &'b Argument<'a>) -> &'b Expr {
        match argument {
            Argument::Atom(atom) => atom.without_ticks(),
            Argument::Source(expr, scope) => match expr.without_ticks() {
                unresolved @ Expr::Var(var) => {
                    match &self.slots[self.scopes[scope.0].first_slot + var.index()] {
                        Slot::Value(value) => with_stack(|| self.peek(value)),
                        _ => unresolved,
                    }
                }
                expr => expr,
            },
        }
    }

    fn is_function(&self, argument: &Argument<'a>) -> bool {
        matches!(self.peek(argument), Expr::Lam(..))
    }

    /// Puts a finished expression in its context.
    fn rebuild(&mut self, expr: Expr, context: Context<'a>) -> Expr {
        match context {
            Context::Return => expr,
            _ if matches!(expr, Expr::Prim(Operation::Prim(Prim::Raise), _)) => expr,
            Context::Apply(call) => {
                let arguments = self.arguments(&call.0);
                self.rebuild(Expr::app(expr, arguments), call.1.clone())
            }
            Context::Select(index, _, rest) => {
                self.rebuild(Expr::Select(index, Box::new(expr)), (*rest).clone())
            }
            Context::Case(case, scope, arms) => self.case(expr, case, scope, &arms),
        }
    }
}
