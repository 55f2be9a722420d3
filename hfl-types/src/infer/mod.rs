//! Bidirectional inference with levels, which elaborates code as it checks it.
//!
//! A constraint's dictionary is a local variable whose definition the solver supplies
//! later. [`finish`] puts those definitions in place once everything is known.

mod applications;
mod bindings;
mod builtin;
mod clauses;
mod coercions;
mod constraints;
mod defaulting;
mod derive;
mod do_extensions;
mod extensions;

mod environment;
mod expressions;
mod finish;
mod generalise;
mod givens;
mod kinds;
mod literals;
mod local_bindings;
mod matching;
mod members;
mod patterns;
mod polymorphism;
mod problems;
mod records;
mod recovery;
mod signatures;
mod solve;
mod statements;
mod top_level;
mod untyped;

use hfl_syntax::ast::{self, NodeId, QualifiedName};
use hfl_syntax::{Diagnostic, Name, SourceFile, Span};
use rustc_hash::FxHashMap;

pub(crate) use self::derive::{balanced, is_stock};
use self::environment::{Bound, Note, Variable};
use self::generalise::Overloaded;
use self::givens::Givens;
pub(crate) use self::members::{Body, InstancePlan};
pub(crate) use self::patterns::Opened;
pub(crate) use self::problems::{Cause, Origin, Problem, Reason, Subject};
pub(crate) use self::recovery::Reported;
pub(crate) use self::signatures::plural;
pub(crate) use self::solve::{DEEPEST_INSTANCE, MOST_INSTANCES, Wanted};
pub(crate) use self::top_level::{Defined, Role, TopLevel};
pub(crate) use self::untyped::{Eraser, forgives};
use crate::scope::{Entity, Scope, Unresolved};
use crate::store::{Clash, Poly, Pred, Store, Ty};
use crate::{Expr, GlobalId, LocalId, TyConId, Value, World, known};

pub(crate) struct Checker<'w> {
    pub world: &'w World,
    pub scope: &'w Scope,
    pub source: &'w SourceFile,
    pub store: Store<'w>,
    /// A module's full name reaches its exports with no import.
    interactive: bool,
    /// How many generalising or polymorphic constructs enclose the code being checked.
    pub level: u32,

    /// Every local variable so far, and those in scope by name.
    variables: Vec<Variable>,
    names: FxHashMap<Name, u32>,
    innermost: Option<u32>,
    /// Top-level values that have been used, or that are being defined.
    values: FxHashMap<Value, Bound>,
    type_variables: Vec<(Name, Ty)>,
    /// Whether `_` may stand in the type being read.
    pub wildcards: bool,
    /// The kinds of the module's types, until the world has them.
    kinds: FxHashMap<TyConId, Ty>,

    /// Every set of assumptions so far, and the one in force.
    givens: Vec<Givens>,
    given: Option<u32>,
    wanted: Vec<Wanted>,
    /// The constraints that instances have reduced to others.
    reduced: Vec<Wanted>,
    /// For the dictionary of each constraint that the code asked for, how many were reduced for it.
    reductions: FxHashMap<LocalId, usize>,
    /// Nothing more will be learnt, so an assumption that only might apply no longer holds back an instance.
    settling: bool,
    /// One for each [`LocalId`].
    slots: Vec<Slot>,
    overloaded: Vec<Overloaded>,

    /// Counts top-level definitions; after one error in a definition, the rest would be noise.
    definition: u32,
    /// For each definition with an error, the stand-in for the code that stops with it.
    failed: FxHashMap<u32, LocalId>,
    pub problems: Vec<Reported>,
    /// The stand-in for the innermost expression, if a problem is to break only that.
    trap: Option<LocalId>,
    /// The type and the code of each use of something broken.
    broken: Vec<(Ty, Expr)>,
    /// Whether a limit was passed, so that nothing else found since can be trusted.
    gave_up: bool,
    notes: Vec<Note>,
    /// The code of each global so far, not yet finished, with the definition that it is part of.
    output: Vec<(GlobalId, Expr, u32)>,
    pub defined: FxHashMap<NodeId, Defined>,
}

/// What a [`LocalId`] stands for before the code is finished.
#[derive(Clone, Debug)]
enum Slot {
    /// A variable that the code binds, or a dictionary not yet found.
    Open,
    Code(Expr),
    /// An overloaded literal and its dictionary.
    Literal(ast::Literal, LocalId),
    /// A dictionary argument that its function no longer takes.
    Dropped,
}

/// A type that an expression or pattern must have, and why.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expect {
    pub ty: Ty,
    pub reason: Reason,
}

impl Expect {
    pub fn new(ty: Ty, reason: Reason) -> Expect {
        Expect { ty, reason }
    }
}

impl From<Ty> for Expect {
    fn from(ty: Ty) -> Expect {
        Expect { ty, reason: Reason::Context }
    }
}

impl<'w> Checker<'w> {
    pub fn new(world: &'w World, scope: &'w Scope, source: &'w SourceFile) -> Self {
        Checker {
            world,
            scope,
            source,
            store: Store::new(world),
            interactive: false,
            level: 0,
            variables: Vec::new(),
            names: FxHashMap::default(),
            innermost: None,
            values: FxHashMap::default(),
            type_variables: Vec::new(),

            wildcards: false,
            kinds: FxHashMap::default(),
            givens: Vec::new(),
            given: None,
            wanted: Vec::new(),
            reduced: Vec::new(),
            reductions: FxHashMap::default(),
            settling: false,
            slots: Vec::new(),
            overloaded: Vec::new(),
            definition: 0,
            failed: FxHashMap::default(),
            trap: None,
            broken: Vec::new(),
            problems: Vec::new(),
            gave_up: false,
            notes: Vec::new(),
            output: Vec::new(),
            defined: FxHashMap::default(),
        }
    }

    /// A checker for more code in the scope of a module that has been checked.
    pub fn interactive(world: &'w World, scope: &'w Scope, source: &'w SourceFile) -> Self {
        Checker { interactive: true, ..Checker::new(world, scope, source) }
    }

    pub fn fresh(&mut self) -> Ty {
        self.store.meta(self.level)
    }

    fn fresh_types(&mut self, count: usize) -> Vec<Ty> {
        (0..count).map(|_| self.fresh()).collect()
    }

    pub fn local(&mut self) -> LocalId {
        self.slot(Slot::Open)
    }

    pub fn locals(&mut self, count: usize) -> Vec<LocalId> {
        (0..count).map(|_| self.local()).collect()
    }

    fn slot(&mut self, slot: Slot) -> LocalId {
        self.slots.push(slot);
        LocalId(self.slots.len() as u32 - 1)
    }

    /// Has every use of a variable replaced by some code.
    fn define(&mut self, local: LocalId, code: Expr) {
        self.slots[local.index()] = Slot::Code(code);
    }

    /// Adds a global's code to the output.
    pub fn emit(&mut self, global: GlobalId, body: Expr) {
        self.output.push((global, body, self.definition));
    }

    /// Whether code is marked with its source nodes. Nothing is counted in a library.
    fn marks_nodes(&self) -> bool {
        !self.scope.options.library && !self.scope.options.probe
    }

    fn at(&self, node: NodeId, code: Expr) -> Expr {
        if self.marks_nodes() { Expr::At(node, Box::new(code)) } else { code }
    }

    /// Makes the type that something has the one that it needs.
    fn expect(&mut self, subject: Subject, span: Span, actual: Ty, expected: Expect) {
        if let Err(clash) = self.unify(actual, expected.ty, span) {
            self.report(Problem::Mismatch { subject, span, actual, expected, clash });
        }
    }

    /// Makes two types equal. What waits on a family becomes a constraint that arises at `span`.
    fn unify(&mut self, left: Ty, right: Ty, span: Span) -> Result<(), Clash> {
        self.store.unify(left, right)?;
        for (family, other) in std::mem::take(&mut self.store.postponed) {
            let pred = Pred { class: known::EQUALITY, arguments: vec![family, other] };
            self.want(pred, Origin { span, cause: Cause::Use });
        }
        Ok(())
    }

    /// The two sides of a type that must be a function's, if it can be.
    fn split_function(&mut self, ty: Ty, span: Span) -> Option<(Ty, Ty)> {
        self.store.as_function(ty).or_else(|| {
            let (from, to) = (self.fresh(), self.fresh());
            let function = self.store.function(from, to);
            self.unify(function, ty, span).ok().map(|()| (from, to))
        })
    }

    fn find<E: Entity>(&self, name: &QualifiedName) -> Result<E, Unresolved> {
        if self.interactive {
            self.scope.find_anywhere(self.world, name)
        } else {
            self.scope.find(self.world, name)
        }
    }

    /// What a top-level name means; if nothing, that is reported.
    pub fn resolve<E: Entity>(&mut self, name: &QualifiedName, span: Span) -> Option<E> {
        if self.is_full() {
            return self.find(name).ok();
        }
        let unresolved =
            |why| self.scope.unresolved::<E>(self.world, name, span, why, &self.local_names());
        let found: Result<E, Diagnostic> = self.find(name).map_err(unresolved);
        found.map_err(|error| self.error(error)).ok()
    }
}
