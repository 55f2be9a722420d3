//! Control flow and data flow. Code is traced by rewriting it to call `Hfl.Flow`, so untraced code pays nothing.

use hfl_syntax::ast::NodeId;
use hfl_syntax::with_stack;
use hfl_types::{
    Binding, ConId, Expr, Failure, GlobalId, Group, Literal, LocalId, Match, ModuleId, Pat, Rhs,
    World, known,
};
use rustc_hash::FxHashMap;

/// Which flows are traced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flows {
    /// From a call to the equation that it uses.
    pub control: bool,
    /// From a constructor to a pattern that matches it.
    pub data: bool,
}

fn support(world: &World, name: &str) -> GlobalId {
    world.library_global("Hfl.Flow", name).expect("the libraries define it")
}

/// Makes these bindings record their flows.
pub(crate) fn trace(world: &World, bindings: Vec<&mut Binding>, flows: Flows) {
    let defined =
        bindings.iter().filter_map(|binding| Some((binding.global, arity(&binding.body)?)));
    let globals: FxHashMap<GlobalId, usize> = defined.collect();
    for binding in bindings {
        let module = world.global(binding.global).module;
        let locals = FxHashMap::default();
        let mut tracer =
            Tracer { world, flows, module, globals: &globals, locals, count: binding.locals };
        tracer.definition(&mut binding.body);
        binding.locals = tracer.count;
    }
}

/// How many patterns a function's equations have, if it is defined by equations.
fn arity(definition: &Expr) -> Option<usize> {
    let Expr::Lam(_, body) = definition else { return None };
    match &**body {
        Expr::Match(inner) if matches!(inner.clauses.first()?.rhs, Rhs::At(..)) => {
            Some(inner.scrutinees.len()).filter(|&count| count > 0)
        }
        other => arity(other),
    }
}

struct Tracer<'a> {
    world: &'a World,
    flows: Flows,
    module: ModuleId,
    /// The arities of the functions that are defined by equations.
    globals: &'a FxHashMap<GlobalId, usize>,
    locals: FxHashMap<LocalId, usize>,
    count: u32,
}

fn apply(function: Expr, arguments: Vec<Expr>) -> Expr {
    if arguments.is_empty() { function } else { Expr::App(Box::new(function), arguments) }
}

fn number(value: u64) -> Expr {
    Expr::Lit(Literal::Integer(value.into()))
}

impl Tracer<'_> {
    fn fresh(&mut self) -> LocalId {
        self.count += 1;
        LocalId(self.count - 1)
    }

    fn site(&self, node: NodeId) -> Expr {
        number(u64::from(self.module.0) << 32 | u64::from(node.0))
    }

    fn call(&self, name: &str, arguments: Vec<Expr>) -> Expr {
        apply(Expr::Global(support(self.world, name)), arguments)
    }

    fn flows_from(&self, con: ConId) -> bool {
        let con = self.world.con(con);
        self.flows.data && !con.newtype && con.tycon != known::BOOL && con.tycon != known::UNIT
    }

    fn definition(&mut self, definition: &mut Expr) {
        let is_function = self.flows.control && arity(definition).is_some();
        self.expr(definition);
        if !is_function {
            return;
        }
        let mut body = definition;
        while let Expr::Lam(_, inner) = body {
            body = inner;
        }
        let (call, Expr::Match(equations)) = (self.fresh(), &mut *body) else { return };
        for clause in &mut equations.clauses {
            if let Rhs::At(equation, rhs) = &mut clause.rhs {
                self.results(rhs, call, *equation);
            }
        }
        *body = self.call("entered", vec![Expr::Lam(vec![call], Box::new(std::mem::take(body)))]);
    }

    /// An equation is used once one of its guards holds.
    fn results(&self, rhs: &mut Rhs, call: LocalId, equation: NodeId) {
        match rhs {
            Rhs::Body(body) => {
                *body = self.call(
                    "using",
                    vec![Expr::Local(call), self.site(equation), std::mem::take(body)],
                )
            }
            Rhs::Let(_, rest) | Rhs::Guard(_, _, rest) | Rhs::At(_, rest) => {
                with_stack(|| self.results(rest, call, equation))
            }
            Rhs::First(alternatives) => {
                alternatives.iter_mut().for_each(|rhs| self.results(rhs, call, equation))
            }
        }
    }

    /// Has a name report its site to `report` when it gets its last argument.
    fn occurrence(&mut self, node: NodeId, expr: &mut Expr) {
        let (name, given) = match &*expr {
            Expr::App(function, arguments) => (&**function, arguments.len()),
            name => (name, 0),
        };
        let (report, arity) = match name {
            Expr::Global(global) if self.flows.control => {
                ("calling", self.globals.get(global).copied())
            }
            Expr::Local(local) if self.flows.control => {
                ("calling", self.locals.get(local).copied())
            }
            &Expr::Con(con) => (
                "built",
                self.flows_from(con).then(|| self.world.con(con).arity().saturating_sub(given)),
            ),
            _ => return self.list(node, expr),
        };
        let Some(arity) = arity else { return };
        let parameters: Vec<LocalId> = (0..arity).map(|_| self.fresh()).collect();
        let saturated =
            apply(std::mem::take(expr), parameters.iter().copied().map(Expr::Local).collect());
        let reported = self.call(report, vec![self.site(node), saturated]);
        *expr = if arity == 0 { reported } else { Expr::Lam(parameters, Box::new(reported)) };
    }

    /// The first few cells of a list literal are built at its site.
    fn list(&mut self, node: NodeId, expr: &mut Expr) {
        let (true, Expr::List(elements)) = (self.flows.data, &mut *expr) else { return };
        let built = |value| self.call("built", vec![self.site(node), value]);
        let rest = built(Expr::List(elements.split_off(elements.len().min(16))));
        let cells = std::mem::take(elements).into_iter();
        *expr =
            cells.rfold(rest, |tail, head| built(apply(Expr::Con(known::CONS), vec![head, tail])));
    }

    fn expr(&mut self, expr: &mut Expr) {
        with_stack(|| match expr {
            Expr::At(node, inner) => {
                self.expr(inner);
                self.occurrence(*node, inner);
            }
            Expr::App(function, arguments) => {
                self.expr(function);
                arguments.iter_mut().for_each(|argument| self.expr(argument));
            }
            Expr::Lam(_, body) => self.expr(body),
            Expr::List(parts) => parts.iter_mut().for_each(|part| self.expr(part)),
            Expr::If(parts) => parts.iter_mut().for_each(|part| self.expr(part)),
            Expr::Let(group, body) => {
                self.group(group);
                self.expr(body);
            }
            Expr::Match(matching) => self.matching(matching),
            _ => {}
        })
    }

    fn group(&mut self, group: &mut Group) {
        self.locals.extend(
            group.bindings.iter().filter_map(|(local, value)| Some((*local, arity(value)?))),
        );
        group.bindings.iter_mut().for_each(|(_, value)| self.definition(value));
    }

    fn matching(&mut self, Match { scrutinees, clauses, failure }: &mut Match) {
        scrutinees.iter_mut().for_each(|scrutinee| self.expr(scrutinee));
        for clause in clauses {
            clause.patterns.iter_mut().for_each(|pattern| self.pattern(pattern));
            self.rhs(&mut clause.rhs);
        }
        if let Failure::Else(otherwise) = failure {
            self.expr(otherwise);
        }
    }

    fn rhs(&mut self, rhs: &mut Rhs) {
        with_stack(|| match rhs {
            Rhs::Body(body) => self.expr(body),
            Rhs::Let(group, rest) => {
                self.group(group);
                self.rhs(rest);
            }
            Rhs::Guard(pattern, guard, rest) => {
                self.pattern(pattern);
                self.expr(guard);
                self.rhs(rest);
            }
            Rhs::At(_, rest) => self.rhs(rest),
            Rhs::First(alternatives) => alternatives.iter_mut().for_each(|rhs| self.rhs(rhs)),
        })
    }

    fn pattern(&mut self, pattern: &mut Pat) {
        with_stack(|| match pattern {
            Pat::At(node, inner) => {
                self.pattern(inner);
                if let Pat::Con(con, _) = **inner
                    && self.flows_from(con)
                {
                    let report = self.call("matched", vec![self.site(*node), number(con.0.into())]);
                    **inner = Pat::View(report, Box::new(std::mem::replace(inner, Pat::Wild)));
                }
            }
            Pat::Con(_, fields) => fields.iter_mut().for_each(|field| self.pattern(field)),
            Pat::Bind(_, inner) | Pat::Bang(inner) | Pat::Lazy(inner, _) => self.pattern(inner),
            Pat::View(function, inner) => {
                self.expr(function);
                self.pattern(inner);
            }
            Pat::Wild | Pat::Lit(_) => {}
        })
    }
}
