//! Calls: of lambdas, of small library functions, and of overloaded functions at known instances.

use hfl_syntax::ast::NodeId;
use hfl_types::{GlobalKind, Instance};

use super::{Argument, Context, ScopeId, Simplifier, wrap};
use crate::bytecode::Symbol;
use crate::core::{Body, Expr, Usage, Var};
use crate::summary::Summary;

/// A function this small is always inlined.
const SMALL: usize = 10;
/// And one this small, where an argument is a function or a constructor.
const MODERATE: usize = 40;
/// Bounds the inlining of functions that reach themselves through a dictionary.
const MAX_DEPTH: u32 = 24;
/// Bounds specialisation under polymorphic recursion.
const MAX_DICTIONARIES: usize = 24;

/// How much code inlining may add to a body.
pub(super) fn allowance(body: &Body) -> usize {
    1000 + 50 * body.usage.len()
}

pub(super) fn dictionary_arguments<'a>(dictionaries: &[Symbol]) -> Vec<Argument<'a>> {
    dictionaries
        .iter()
        .map(|dictionary| Argument::Atom(Expr::Global(dictionary.clone(), None)))
        .collect()
}

fn size(symbol: &Symbol) -> usize {
    1 + symbol.dictionaries.iter().map(size).sum::<usize>()
}

impl<'a> Simplifier<'a> {
    pub(super) fn lambda(
        &mut self,
        params: &'a [Var],
        body: &'a Expr,
        scope: ScopeId,
        context: Context<'a>,
    ) -> Expr {
        let (arguments, then) = context.split();
        let (given, missing) = params.split_at(arguments.len().min(params.len()));
        let mut wrappers = Vec::new();
        for (&param, argument) in given.iter().zip(arguments) {
            let usage = match self.usage(param, scope) {
                Usage::Once if !missing.is_empty() => Usage::OnceInFunction,
                usage => usage,
            };
            self.bind(param, scope, usage, argument.clone(), &mut wrappers);
        }
        let result = if missing.is_empty() {
            self.expr(body, scope, then.clone().apply(arguments[given.len()..].to_vec()))
        } else {
            let params = self.rename_all(missing, scope);
            let function = Expr::lam(params, self.expr(body, scope, Context::Return));
            self.rebuild(function, then.clone())
        };
        wrap(wrappers, result)
    }

    pub(super) fn global(
        &mut self,
        mut symbol: Symbol,
        blame: Option<NodeId>,
        depth: u32,
        mut context: Context<'a>,
    ) -> Expr {
        let (arguments, then) = context.split();
        let before = symbol.dictionaries.len();
        for argument in arguments {
            match self.known_dictionary(argument) {
                Some(known) if size(&symbol) + size(&known) <= MAX_DICTIONARIES => {
                    symbol.dictionaries.push(known)
                }
                _ => break,
            }
        }
        if let absorbed @ 1.. = symbol.dictionaries.len() - before {
            context = then.clone().apply(arguments[absorbed..].to_vec());
        }
        let (arguments, then) = context.split();

        if let Context::Select(index, blame, rest) = then
            && let Some(instance) = self.instance(&symbol)
            && let Some(&member) = instance.members.get(*index as usize)
            && symbol.dictionaries.len() + arguments.len() == instance.context.len()
        {
            let member = Symbol { global: member, dictionaries: symbol.dictionaries };
            return self.global(
                member,
                *blame,
                depth + 1,
                (**rest).clone().apply(arguments.to_vec()),
            );
        }

        let Some(summary) = self.knowledge.summary(symbol.global) else {
            return self.rebuild(Expr::Global(symbol, None), context);
        };
        if let Some(cost) = summary.inline_cost
            && depth < MAX_DEPTH
            && cost < self.allowance
            && self.is_worth_inlining(&symbol, summary, cost, arguments)
        {
            self.allowance -= cost + 1;
            self.inlined = true;
            let body = self.knowledge.body(symbol.global);
            let scope = self.open(body, blame, depth + 1);
            return self.expr(
                &body.expr,
                scope,
                context.apply(dictionary_arguments(&symbol.dictionaries)),
            );
        }
        if summary.diverges && summary.is_saturated(&symbol, arguments.len()) {
            context = Context::Return.apply(arguments.to_vec());
        }
        // The blame stays even on a total function, which a later pass may yet inline.
        self.rebuild(Expr::Global(symbol, blame), context)
    }

    fn is_worth_inlining(
        &self,
        symbol: &Symbol,
        summary: &Summary,
        cost: usize,
        arguments: &[Argument<'a>],
    ) -> bool {
        let peeked = || arguments.iter().map(|argument| self.peek(argument));
        let takes_function = peeked().any(|argument| matches!(argument, Expr::Lam(..)));
        let limit = if takes_function || peeked().any(|argument| matches!(argument, Expr::Con(..)))
        {
            MODERATE
        } else {
            SMALL
        };
        // One argument short, a function becomes a closure that knows the others.
        let enough = summary.is_saturated(symbol, arguments.len() + usize::from(takes_function));
        let is_dictionary =
            self.instance(symbol).is_some_and(|instance| !instance.members.is_empty());
        cost <= limit && enough && !is_dictionary
    }

    fn instance(&self, symbol: &Symbol) -> Option<&'a Instance> {
        let world = self.knowledge.world();
        let GlobalKind::Instance(instance) = world.global(symbol.global).kind else { return None };
        Some(world.instance(instance))
    }

    /// The argument as a symbol, if it is the dictionary of a known instance.
    fn known_dictionary(&mut self, argument: &Argument<'a>) -> Option<Symbol> {
        let head = match self.peek(argument) {
            Expr::App(function, _) => function,
            head => head,
        };
        let is_evidence = match head {
            Expr::Global(symbol, _) => self.instance(symbol).is_some(),
            Expr::Select(..) => true,
            _ => false,
        };
        // Evidence binds nothing and is small, so rewriting it on trial does no harm.
        match is_evidence.then(|| self.argument(argument.clone(), Context::Return))? {
            Expr::Global(symbol, _)
                if self.instance(&symbol)?.context.len() == symbol.dictionaries.len() =>
            {
                Some(symbol)
            }
            _ => None,
        }
    }
}
