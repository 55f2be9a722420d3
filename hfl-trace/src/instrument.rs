//! Rewrites a program to log its calls, through `Hfl.Trace`.
//!
//! Each function takes one more argument: the ticket of the call whose code names it. So does each
//! instance, which makes a method a child of the call that chose the instance.

use std::mem::take;
use std::ops::Range;

use hfl_eval::SITE_BITS;
use hfl_load::{Program, UserModule};
use hfl_syntax::with_stack;
use hfl_types::visit::VisitMut;
use hfl_types::{
    Binding, Clause, Expr, Failure, GlobalId, GlobalKind, Group, Literal, LocalId, Match, ModuleId,
    Pat, Rhs, Type, World, known,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::definitions::{DefinitionId, Definitions};

/// How many of a clause's guarded results are told apart. The next clause's numbers follow.
pub(crate) const CHOICES: usize = 64;

/// What the code of definitions has to do with other definitions.
#[derive(Default)]
pub(crate) struct Links {
    /// The constants that each names. `None` stands for the tests.
    pub constants: FxHashMap<Option<DefinitionId>, Vec<DefinitionId>>,
    /// The local definitions that can see a lambda's variables, which no call shows.
    pub open: FxHashSet<DefinitionId>,
}

/// What a name stands for.
#[derive(Clone, Copy)]
enum Meaning {
    /// Code that takes a ticket after this many dictionaries.
    Ticketed(usize),
    Constant(DefinitionId),
}

pub(crate) fn instrument(
    program: &Program,
    definitions: &Definitions,
    bindings: &mut [Binding],
) -> Links {
    let (world, mut links) = (program.world(), Links::default());
    let globals = meanings(world, definitions, bindings);
    for binding in bindings {
        let module = world.global(binding.global).module;
        let mut rewriter = Rewriter {
            world,
            definitions,
            globals: &globals,
            links: &mut links,
            module,
            source: program.module(module),
            locals: FxHashMap::default(),
            variables: binding.locals,
            current: None,
            ticket: number(0),
            site: 0,
            is_open: false,
        };
        rewriter.top_level(&mut binding.body, globals.get(&binding.global).copied());
        binding.locals = rewriter.variables;
    }
    links
}

fn meanings(
    world: &World,
    definitions: &Definitions,
    bindings: &[Binding],
) -> FxHashMap<GlobalId, Meaning> {
    let defined = |it: &Binding| definitions.recognise(world.global(it.global).module, &it.body);
    let has_methods = bindings.iter().any(|binding| {
        let kind = world.global(binding.global).kind;
        matches!(kind, GlobalKind::Member { .. } | GlobalKind::Default(_))
            && defined(binding).is_some()
    });
    let mut meanings = FxHashMap::default();
    for binding in bindings {
        let global = world.global(binding.global);
        let meaning = match (global.kind, defined(binding)) {
            (GlobalKind::Instance(instance) | GlobalKind::Member { instance, .. }, _)
                if has_methods =>
            {
                Meaning::Ticketed(world.instance(instance).context.len())
            }
            (GlobalKind::Default(_), _) if has_methods => Meaning::Ticketed(0),
            (_, Some(id)) if definitions[id].is_constant() => Meaning::Constant(id),
            (GlobalKind::Value, Some(_)) => Meaning::Ticketed(global.scheme.context.len()),
            _ => continue,
        };
        meanings.insert(binding.global, meaning);
    }
    // The variables of a pattern binding read from its tuple.
    for binding in bindings {
        if let Some(&Expr::Global(tuple)) = selects_from(&binding.body)
            && let Some(&meaning @ Meaning::Constant(_)) = meanings.get(&tuple)
        {
            meanings.entry(binding.global).or_insert(meaning);
        }
    }
    meanings
}

fn selects_from(code: &Expr) -> Option<&Expr> {
    let Expr::Match(matching) = code else { return None };
    matching.scrutinees.first()
}

struct Rewriter<'a> {
    world: &'a World,
    definitions: &'a Definitions,
    globals: &'a FxHashMap<GlobalId, Meaning>,
    links: &'a mut Links,
    module: ModuleId,
    source: Option<&'a UserModule>,
    locals: FxHashMap<LocalId, Meaning>,
    variables: u32,
    /// The innermost definition, and the ticket of its call.
    current: Option<DefinitionId>,
    ticket: Expr,
    /// Where the innermost expression starts.
    site: u32,
    /// Whether a lambda lies between the top-level definition and here.
    is_open: bool,
}

fn number(value: usize) -> Expr {
    Expr::Lit(Literal::Integer(value.into()))
}

fn lambda(parameters: Vec<LocalId>, body: Expr) -> Expr {
    if parameters.is_empty() { body } else { Expr::Lam(parameters, Box::new(body)) }
}

fn variables(locals: &[LocalId]) -> Vec<Expr> {
    locals.iter().copied().map(Expr::Local).collect()
}

impl Rewriter<'_> {
    fn fresh(&mut self, count: usize) -> Vec<LocalId> {
        self.variables += count as u32;
        (self.variables - count as u32..self.variables).map(LocalId).collect()
    }

    fn call<const N: usize>(&self, name: &str, arguments: [Expr; N]) -> Expr {
        let function = self.world.library_global("Hfl.Trace", name);
        Expr::call(function.expect("the libraries define it"), arguments)
    }

    fn top_level(&mut self, code: &mut Expr, meaning: Option<Meaning>) {
        let definition = self.definitions.recognise(self.module, code);
        let parameters = match meaning {
            Some(Meaning::Ticketed(dictionaries)) => self.fresh(dictionaries + 1),
            _ => Vec::new(),
        };
        let (parent, dictionaries) = parameters.split_last().unzip();
        self.ticket = parent.map_or(number(0), |&parent| Expr::Local(parent));
        match definition {
            Some(id) => self.definition(id, code, self.ticket.clone(), number(0), Vec::new()),
            // The ticket has a place in it already.
            None => {
                self.source = None;
                self.visit_expr(code);
            }
        }
        let applied = take(code).apply(variables(dictionaries.unwrap_or_default()));
        *code = lambda(parameters, applied);
    }

    /// Goes down through a definition's lambdas, whose variables are added to `parameters`.
    fn definition(
        &mut self,
        id: DefinitionId,
        code: &mut Expr,
        parent: Expr,
        owner: Expr,
        mut parameters: Vec<LocalId>,
    ) {
        match code {
            Expr::Lam(more, body) => {
                parameters.extend(more.iter());
                self.definition(id, body, parent, owner, parameters);
            }
            // Dictionaries that the clauses use.
            Expr::Let(group, body) => {
                let outer =
                    (std::mem::replace(&mut self.ticket, parent.clone()), self.source.take());
                self.walk_group(group);
                (self.ticket, self.source) = outer;
                self.definition(id, body, parent, owner, parameters);
            }
            Expr::Match(matching) => {
                let entered = self
                    .call("entered", [number(self.definitions.number(id) as usize), parent, owner]);
                let ticket = self.fresh(1)[0];
                let outer = (
                    self.current.replace(id),
                    std::mem::replace(&mut self.ticket, Expr::Local(ticket)),
                );
                self.walk_match(matching);
                self.note_clauses(id, matching);
                *code = self.logged(id, take(code), parameters, (ticket, entered));
                (self.current, self.ticket) = outer;
            }
            _ => unreachable!("it was recognised as a definition"),
        }
    }

    /// The code of a call: it gets a ticket, then has its values logged, and gives its result.
    fn logged(
        &mut self,
        id: DefinitionId,
        mut code: Expr,
        mut parameters: Vec<LocalId>,
        (ticket, entered): (LocalId, Expr),
    ) -> Expr {
        let definition = &self.definitions[id];
        let unnamed = self.fresh(definition.unnamed);
        parameters.extend(&unnamed);
        let mut observers = Vec::new();
        for (parameter, ty) in parameters.iter_mut().rev().zip(definition.arguments.iter().rev()) {
            if arity(self.world, ty.as_ref()) > 0 {
                let observer = self.fresh(1)[0];
                observers.push((observer, self.observed(Expr::Local(*parameter), ty.as_ref())));
                if let Expr::Match(matching) = &mut code {
                    let uses = matching.scrutinees.iter_mut();
                    uses.filter(|it| **it == Expr::Local(*parameter))
                        .for_each(|it| *it = Expr::Local(observer));
                }
                *parameter = observer;
            }
        }
        let result = code.apply(variables(&parameters[parameters.len() - unnamed.len()..]));
        let result = self.observed(result, definition.result.as_ref());
        let values = Expr::List(variables(&parameters));
        let body = self.call("returning", [self.ticket.clone(), values, result]);
        let body = Expr::Let(Group { recursive: false, bindings: observers }, Box::new(body));
        let pattern = Pat::Bang(Box::new(Pat::Bind(ticket, Box::new(Pat::Wild))));
        let clauses = vec![Clause { patterns: vec![pattern], rhs: Rhs::Body(body) }];
        let failure = Failure::Else(Expr::Global(known::NON_TERMINATION));
        lambda(
            unnamed,
            Expr::Match(Box::new(Match { scrutinees: vec![entered], clauses, failure })),
        )
    }

    fn observed(&self, value: Expr, ty: Option<&Type>) -> Expr {
        match arity(self.world, ty) {
            0 => value,
            arity => self.call("observed", [self.ticket.clone(), number(arity), value]),
        }
    }

    /// Has each result say which clause it is of, and a call that none takes say so.
    fn note_clauses(&self, id: DefinitionId, matching: &mut Match) {
        for (position, clause) in matching.clauses.iter_mut().enumerate() {
            self.note_results(&mut clause.rhs, &mut (position * CHOICES..(position + 1) * CHOICES));
        }
        if matches!(matching.failure, Failure::Crash { .. }) && !self.definitions[id].is_pattern {
            let count = number(matching.clauses.len() * CHOICES);
            let never = self.call("taking", [self.ticket.clone(), count, Expr::Con(known::FALSE)]);
            let unreached = Rhs::Body(Expr::Global(known::NON_TERMINATION));
            matching.clauses.push(Clause {
                patterns: vec![Pat::Wild; matching.scrutinees.len()],
                rhs: Rhs::Guard(Pat::Con(known::TRUE, Vec::new()), never, Box::new(unreached)),
            });
        }
    }

    fn note_results(&self, rhs: &mut Rhs, choices: &mut Range<usize>) {
        with_stack(|| match rhs {
            Rhs::Body(body) => {
                let choice = choices.next().unwrap_or(choices.end - 1);
                *body = self.call("taking", [self.ticket.clone(), number(choice), take(body)]);
            }
            Rhs::Let(_, rest) | Rhs::Guard(_, _, rest) | Rhs::At(_, rest) => {
                self.note_results(rest, choices)
            }
            Rhs::First(all) => all.iter_mut().for_each(|rhs| self.note_results(rhs, choices)),
        })
    }

    /// The current ticket, with a place in the source.
    fn ticket_at(&self, site: u32) -> Expr {
        if self.source.is_none() {
            return self.ticket.clone();
        }
        self.call("at", [self.ticket.clone(), number(site.min((1 << SITE_BITS) - 1) as usize)])
    }

    fn occurrence(&mut self, name: &mut Expr, meaning: Option<Meaning>) {
        match meaning {
            Some(Meaning::Ticketed(dictionaries)) => {
                let parameters = self.fresh(dictionaries);
                let arguments =
                    variables(&parameters).into_iter().chain([self.ticket_at(self.site)]);
                *name = lambda(parameters, take(name).apply(arguments));
            }
            Some(Meaning::Constant(id)) => {
                let named = self.links.constants.entry(self.current).or_default();
                if !named.contains(&id) {
                    named.push(id);
                }
            }
            None => {}
        }
    }
}

impl VisitMut for Rewriter<'_> {
    fn visit_expr(&mut self, expr: &mut Expr) {
        let outer = (self.site, self.is_open);
        match expr {
            Expr::Global(global) => {
                let meaning = self.globals.get(global).copied();
                return self.occurrence(expr, meaning);
            }
            Expr::Local(local) => {
                let meaning = self.locals.get(local).copied();
                return self.occurrence(expr, meaning);
            }
            Expr::At(node, _) => {
                self.site = self.source.and_then(|it| it.span(*node)).map_or(0, |span| span.start);
            }
            Expr::Lam(..) => self.is_open = true,
            _ => {}
        }
        self.walk_expr(expr);
        (self.site, self.is_open) = outer;
    }

    fn walk_group(&mut self, group: &mut Group) {
        let recognise = |(_, code): &(LocalId, Expr)| self.definitions.recognise(self.module, code);
        let defined: Vec<_> = group.bindings.iter().map(recognise).collect();
        for ((local, code), &id) in group.bindings.iter().zip(&defined) {
            let meaning = match (id, selects_from(code)) {
                (Some(id), _) if self.definitions[id].is_constant() => Some(Meaning::Constant(id)),
                (Some(_), _) => Some(Meaning::Ticketed(0)),
                (None, Some(Expr::Local(tuple))) => self.locals.get(tuple).copied(),
                _ => None,
            };
            self.locals.extend(meaning.map(|meaning| (*local, meaning)));
        }
        for ((_, code), id) in group.bindings.iter_mut().zip(defined) {
            let Some(id) = id else {
                self.visit_expr(code);
                continue;
            };
            self.links.open.extend(self.is_open.then_some(id));
            let definition = &self.definitions[id];
            let parent = self.fresh(usize::from(!definition.is_constant()));
            let ticket = parent.first().copied().map(Expr::Local);
            let ticket = ticket.unwrap_or_else(|| self.ticket_at(definition.place.span.start));
            self.definition(id, code, ticket, self.ticket.clone(), Vec::new());
            *code = lambda(parent, take(code));
        }
    }
}

/// How many arguments a value of some type takes at run time, unless it is an action.
fn arity(world: &World, ty: Option<&Type>) -> usize {
    let Some(ty) = ty else { return 0 };
    let (arguments, result) = ty.uncurried();
    arguments.len() + usize::from(wraps_function(world, result))
}

/// Whether a type is a newtype of a function, as parsers are, and not one of the primitive monads.
fn wraps_function(world: &World, ty: &Type) -> bool {
    let Some(tycon) = ty.head().map(|head| world.tycon(head)) else { return false };
    let only = tycon.constructors().next().map(|con| world.con(con)).filter(|con| con.newtype);
    let field = only.and_then(|con| con.scheme.ty.as_function());
    !is_action(world, ty) && field.is_some_and(|(field, _)| field.as_function().is_some())
}

/// Whether values of a type do their work only when they are performed.
pub(crate) fn is_action(world: &World, ty: &Type) -> bool {
    ty.head()
        .map(|head| world.tycon(head))
        .is_some_and(|tycon| world.is_library(tycon.module) && matches!(&*tycon.name, "IO" | "ST"))
}
