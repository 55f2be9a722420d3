//! Horn constraints, and their strongest solution over a set of qualifiers.
//!
//! Most unknowns lie on no cycle. Each of those is replaced by the disjunction of all that flows
//! into it, which loses nothing. The rest are *cut*: solved as conjunctions of qualifiers.

mod cuts;
mod flatten;
mod prover;
mod qualifiers;

use crate::core::{Site, Var};
use crate::logic::{Op, Sym, Term, Unknown};
pub use cuts::Cuts;
pub use flatten::Clause;
pub use prover::Prover;
pub use qualifiers::Domain;

/// What is known at one point of the program: a path to the root of a tree of facts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Env(usize);

pub struct Node {
    parent: Env,
    pub fact: Term,
    /// A variable that inferred refinements may mention from here on.
    pub names: Option<Sym>,
    /// The function whose precondition this is.
    premise_of: Option<Var>,
    /// The condition or definition that makes it so.
    pub source: Option<Site>,
}

/// What an unknown describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Parameter(Var),
    Result(Var),
    /// What a type variable stands for at one use.
    Instance,
    /// The value of an expression with branches.
    Join,
}

pub struct Signature {
    /// The earlier parameters of its function, and last the value itself.
    pub parameters: Vec<Sym>,
    pub role: Role,
    env: Env,
    /// The nodes and variables from these on were made after it. Earlier ones mean the same
    /// wherever it is defined or used, so it need not pass them.
    first_node: Env,
    first_variable: Sym,
}

/// Who asks for a refinement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The type of the definition that the expression is the result of.
    Result(Var),
    /// The function, written here, that the expression is passed to.
    Argument(Site),
    /// A match, which would crash as described.
    Totality(&'static str),
    /// A function that is not known to be total, and has no precondition to check.
    Partial,
    /// The termination metric that is written for this function.
    Metric(Var),
    Invariant,
    /// The expression around it.
    Flow,
}

#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub site: Site,
    pub demand: Demand,
    /// Whether the expression makes a value, and does not merely pass one on.
    pub computes: bool,
    /// The top-level definition that it is in.
    pub owner: Var,
    /// How many lemmas it may use.
    pub lemmas: usize,
}

/// That `env` implies `goal`, which is one unknown or has none.
pub struct Constraint {
    pub env: Env,
    pub goal: Term,
    pub origin: Origin,
}

impl Constraint {
    pub fn defines(&self) -> Option<Unknown> {
        if let Some(Op::Unknown(unknown)) = self.goal.op() { Some(unknown) } else { None }
    }
}

#[derive(Default)]
pub struct System {
    nodes: Vec<Node>,
    pub unknowns: Vec<Signature>,
    pub constraints: Vec<Constraint>,
}

impl System {
    fn add(&mut self, node: Node) -> Env {
        if node.fact.is_true() && node.names.is_none() {
            return node.parent;
        }
        self.nodes.push(node);
        Env(self.nodes.len())
    }

    pub fn assuming(&mut self, env: Env, fact: Term) -> Env {
        self.given(env, fact, None)
    }

    pub fn given(&mut self, parent: Env, fact: Term, premise_of: Option<Var>) -> Env {
        self.add(Node { parent, fact, names: None, premise_of, source: None })
    }

    pub fn deciding(&mut self, parent: Env, fact: Term, source: Site) -> Env {
        self.add(Node { parent, fact, names: None, premise_of: None, source: Some(source) })
    }

    pub fn naming(&mut self, env: Env, value: &Term) -> Env {
        self.defining(env, value, None)
    }

    pub fn defining(&mut self, parent: Env, value: &Term, source: Option<Site>) -> Env {
        let names = if let Term::Var(sym) = value { Some(*sym) } else { None };
        self.add(Node { parent, fact: Term::TRUE, names, premise_of: None, source })
    }

    /// The nodes of `env` that are later than `start`, innermost first.
    fn after(&self, start: Env, env: Env) -> impl Iterator<Item = &Node> {
        let node = move |env: Env| (env > start).then(|| &self.nodes[env.0 - 1]);
        std::iter::successors(node(env), move |inner| node(inner.parent))
    }

    pub fn path(&self, env: Env) -> impl Iterator<Item = &Node> {
        self.after(Env::default(), env)
    }

    /// What `env` knows that its ancestor `start` does not.
    pub fn between(&self, start: Env, env: Env) -> Term {
        let facts: Vec<Term> = self.after(start, env).map(|node| node.fact.clone()).collect();
        Op::And.of(facts.into_iter().rev())
    }

    /// The named variables, innermost first.
    pub fn names(&self, env: Env) -> impl Iterator<Item = Sym> {
        self.path(env).filter_map(|node| node.names)
    }

    pub fn is_named(&self, env: Env, sym: Sym) -> bool {
        self.names(env).any(|name| name == sym)
    }

    /// A new unknown, applied to its parameters.
    pub fn unknown(
        &mut self,
        env: Env,
        parameters: Vec<Sym>,
        first_variable: Sym,
        role: Role,
    ) -> Term {
        let applied =
            Op::Unknown(Unknown(self.unknowns.len())).of(parameters.iter().map(|&sym| sym.into()));
        self.unknowns.push(Signature {
            parameters,
            role,
            env,
            first_node: Env(self.nodes.len()),
            first_variable,
        });
        applied
    }

    /// The facts of a definition of an unknown that its uses do not have already. A function's
    /// result needs no precondition either, since each call proves that.
    fn own_facts(&self, unknown: Unknown, definition: usize) -> impl Iterator<Item = &Term> {
        let Signature { role, first_node, .. } = self.unknowns[unknown.0];
        let nodes = self.after(first_node, self.constraints[definition].env);
        nodes
            .filter(move |node| node.premise_of.is_none_or(|var| role != Role::Result(var)))
            .map(|node| &node.fact)
    }

    /// The constraints that state something, and so can fail.
    pub fn obligations(&self) -> impl Iterator<Item = usize> {
        (0..self.constraints.len()).filter(|&index| self.constraints[index].defines().is_none())
    }
}
