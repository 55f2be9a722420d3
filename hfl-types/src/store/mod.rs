//! Types during inference: a graph whose unknowns are filled in place.

mod families;
mod fit;
mod transfer;
mod unify;

use std::cell::Cell;

use hfl_syntax::{Name, Span, with_stack};

pub(crate) use fit::Fit;
pub(crate) use transfer::{Assignment, Numbering};
pub(crate) use unify::{Clash, Unknowns};

use crate::{ClassId, TyConId, World, known};

/// The most nodes that one type may have when written out in full.
pub(crate) const LARGEST_TYPE: u32 = 30_000;
/// How deeply a type may nest once it leaves the store, where plain recursion walks it.
pub(crate) const DEEPEST_TYPE: u32 = 1000;
/// The most constraints in one context, with its synonyms expanded and its superclasses added.
pub(crate) const LARGEST_CONTEXT: usize = 1000;

/// A type in a [`Store`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Ty(u32);

impl Ty {
    /// A known type constructor. Every store starts with these.
    pub const fn known(con: TyConId) -> Ty {
        Ty(con.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Node {
    Con(TyConId),
    App(Ty, Ty),
    /// An unknown. Only a definition nested deeper than `level` may not generalise it.
    Meta {
        level: u32,
    },
    /// A variable that stands for every type, or for one that is hidden.
    Rigid(u32),
    Forall(u32),
    /// A family with all its arguments.
    Family(u32),
    /// An unknown that has been found. [`Store::view`] never shows one.
    Link(Ty),
}

#[derive(Clone, Debug)]
pub(crate) struct Rigid {
    pub name: Name,
    /// No unknown from a lower level may mention it.
    pub level: u32,
    /// The signature or pattern that introduced it.
    pub span: Option<Span>,
    /// What a match on a GADT has shown it to be, within that branch.
    refined: Option<Ty>,
}

/// `forall variables. context => body`.
#[derive(Clone, Debug)]
pub(crate) struct Poly {
    pub variables: Vec<Ty>,
    pub context: Vec<Pred>,
    pub body: Ty,
}

#[derive(Clone, Debug)]
pub(crate) struct Pred {
    pub class: ClassId,
    pub arguments: Vec<Ty>,
}

impl Pred {
    pub fn unary(class: ClassId, argument: Ty) -> Pred {
        Pred { class, arguments: vec![argument] }
    }
}

pub(crate) struct Store<'w> {
    world: &'w World,
    nodes: Vec<Cell<Node>>,
    rigids: Vec<Rigid>,
    polys: Vec<Poly>,
    families: Vec<(TyConId, Vec<Ty>)>,
    /// How many equations have been used on the type in hand.
    rewrites: u32,
    /// The pairs that the last unification left, because a family in them could not be rewritten.
    pub postponed: Vec<(Ty, Ty)>,
    /// Each rigid variable or applied family that is refined now, and to what.
    refinements: Vec<(Ty, Ty)>,
    /// How many unknowns have been found; a change means progress.
    pub found: u32,
    /// How many more nodes the walk under way may visit.
    fuel: Cell<u32>,
    overflowed: Cell<bool>,
}

impl<'w> Store<'w> {
    pub fn new(world: &'w World) -> Self {
        Store {
            world,
            families: Vec::new(),
            rewrites: 0,
            postponed: Vec::new(),
            nodes: (0..=known::UNTYPED.0).map(|con| Cell::new(Node::Con(TyConId(con)))).collect(),
            rigids: Vec::new(),
            polys: Vec::new(),
            refinements: Vec::new(),
            found: 0,
            fuel: Cell::new(0),
            overflowed: Cell::new(false),
        }
    }

    fn add(&mut self, node: Node) -> Ty {
        self.nodes.push(Cell::new(node));
        Ty(self.nodes.len() as u32 - 1)
    }

    fn cell(&self, ty: Ty) -> &Cell<Node> {
        &self.nodes[ty.0 as usize]
    }

    pub fn con(&mut self, con: TyConId) -> Ty {
        if con <= known::UNTYPED { Ty::known(con) } else { self.add(Node::Con(con)) }
    }

    pub fn app(&mut self, function: Ty, argument: Ty) -> Ty {
        self.add(Node::App(function, argument))
    }

    pub fn apply(&mut self, head: Ty, arguments: &[Ty]) -> Ty {
        arguments.iter().fold(head, |function, &argument| self.app(function, argument))
    }

    pub fn function(&mut self, from: Ty, to: Ty) -> Ty {
        self.apply(Ty::known(known::FUNCTION), &[from, to])
    }

    pub fn curried(&mut self, parameters: &[Ty], result: Ty) -> Ty {
        parameters.iter().rfold(result, |to, &from| self.function(from, to))
    }

    pub fn list(&mut self, element: Ty) -> Ty {
        self.app(Ty::known(known::LIST), element)
    }

    pub fn meta(&mut self, level: u32) -> Ty {
        self.add(Node::Meta { level })
    }

    pub fn new_rigid(&mut self, name: Name, level: u32, span: Option<Span>) -> Ty {
        self.rigids.push(Rigid { name, level, span, refined: None });
        self.add(Node::Rigid(self.rigids.len() as u32 - 1))
    }

    /// A variable for a `forall` to bind.
    pub fn bound_variable(&mut self, name: Name) -> Ty {
        self.new_rigid(name, 0, None)
    }

    /// The polymorphic type, or just its body if it binds and needs nothing.
    pub fn forall(&mut self, poly: Poly) -> Ty {
        if poly.variables.is_empty() && poly.context.is_empty() {
            return poly.body;
        }
        self.polys.push(poly);
        self.add(Node::Forall(self.polys.len() as u32 - 1))
    }

    /// What the type is, through every link and refinement.
    pub fn view(&self, ty: Ty) -> (Ty, Node) {
        let mut root = ty;
        while let Node::Link(next) = self.cell(root).get() {
            root = next;
        }
        let mut on_path = ty;
        while let Node::Link(next) = self.cell(on_path).get() {
            self.cell(on_path).set(Node::Link(root));
            on_path = next;
        }
        match self.cell(root).get() {
            Node::Rigid(index) if let Some(refined) = self.rigids[index as usize].refined => {
                self.view(refined)
            }
            node => (root, node),
        }
    }

    pub fn node(&self, ty: Ty) -> Node {
        self.view(ty).1
    }

    pub fn is_meta(&self, ty: Ty) -> bool {
        matches!(self.node(ty), Node::Meta { .. })
    }

    pub fn rigid(&self, ty: Ty) -> Option<&Rigid> {
        match self.node(ty) {
            Node::Rigid(index) => Some(&self.rigids[index as usize]),
            _ => None,
        }
    }

    /// The name of a rigid variable.
    pub fn name(&self, ty: Ty) -> Name {
        self.rigid(ty).map(|rigid| rigid.name.clone()).unwrap_or_default()
    }

    pub fn poly(&self, ty: Ty) -> Option<&Poly> {
        match self.node(ty) {
            Node::Forall(index) => Some(&self.polys[index as usize]),
            _ => None,
        }
    }

    pub fn as_function(&self, ty: Ty) -> Option<(Ty, Ty)> {
        let Node::App(partial, to) = self.node(ty) else { return None };
        let Node::App(arrow, from) = self.node(partial) else { return None };
        (self.node(arrow) == Node::Con(known::FUNCTION)).then_some((from, to))
    }

    /// What is left of the type without its arguments.
    pub fn head(&self, mut ty: Ty) -> Node {
        loop {
            match self.node(ty) {
                Node::App(function, _) => ty = function,
                node => return node,
            }
        }
    }

    /// The type's head and its arguments.
    pub fn spine(&self, mut ty: Ty) -> (Ty, Vec<Ty>) {
        let mut arguments = Vec::new();
        while let Node::App(function, argument) = self.node(ty) {
            arguments.push(argument);
            ty = function;
        }
        arguments.reverse();
        (self.view(ty).0, arguments)
    }

    /// Whether some type was past a limit. From then on, walks do nothing.
    pub fn overflowed(&self) -> bool {
        self.overflowed.get()
    }

    /// Notes that a type is past a limit.
    pub fn overflow(&self) {
        self.fuel.set(0);
        self.overflowed.set(true);
    }

    fn start_walk(&self) {
        self.fuel.set(if self.overflowed() { 0 } else { LARGEST_TYPE });
    }

    /// Pays for one node of a walk, unless the walk must end.
    fn step(&self) -> bool {
        let left = self.fuel.get().checked_sub(1);
        self.fuel.set(left.unwrap_or(0));
        self.overflowed.set(left.is_none());
        left.is_some()
    }

    /// Calls `visit` on each constructor and variable of the type, from left to right.
    pub fn leaves(&self, ty: Ty, visit: &mut impl FnMut(Ty, Node)) {
        self.start_walk();
        self.walk_leaves(ty, visit);
    }

    fn walk_leaves(&self, ty: Ty, visit: &mut impl FnMut(Ty, Node)) {
        if !self.step() {
            return;
        }
        match self.view(ty) {
            (_, Node::App(function, argument)) => with_stack(|| {
                self.walk_leaves(function, visit);
                self.walk_leaves(argument, visit);
            }),
            (_, Node::Forall(index)) => {
                let poly = &self.polys[index as usize];
                let context = poly.context.iter().flat_map(|pred| &pred.arguments);
                context.chain([&poly.body]).for_each(|&part| self.walk_leaves(part, visit));
            }
            (_, Node::Family(index)) => with_stack(|| {
                self.families[index as usize]
                    .1
                    .iter()
                    .for_each(|&part| self.walk_leaves(part, visit));
            }),
            (leaf, node) => visit(leaf, node),
        }
    }

    /// The unknowns and rigid variables in some types, in order and with repeats.
    pub fn variables(&self, types: &[Ty]) -> Vec<Ty> {
        let mut found = Vec::new();
        for &ty in types {
            self.leaves(ty, &mut |leaf, node| {
                found.extend((!matches!(node, Node::Con(_))).then_some(leaf))
            });
        }
        found
    }

    pub fn has_unknowns(&self, types: &[Ty]) -> bool {
        self.variables(types).into_iter().any(|ty| self.is_meta(ty))
    }

    /// Its variables, constraints and body, of which a plain type has only the last.
    pub fn opened(&self, ty: Ty) -> Poly {
        self.poly(ty).cloned().unwrap_or(Poly {
            variables: Vec::new(),
            context: Vec::new(),
            body: ty,
        })
    }

    pub fn mentions(&self, ty: Ty, variable: Ty) -> bool {
        self.variables(&[ty]).contains(&variable)
    }

    /// The level of an unknown or a rigid variable.
    pub fn level(&self, variable: Ty) -> u32 {
        match self.node(variable) {
            Node::Meta { level } => level,
            _ => self.rigid(variable).map_or(0, |rigid| rigid.level),
        }
    }

    /// Keeps definitions nested deeper than `level` from generalising the type's unknowns.
    pub fn lower(&self, ty: Ty, level: u32) {
        self.leaves(ty, &mut |leaf, node| {
            if matches!(node, Node::Meta { level: own } if own > level) {
                self.cell(leaf).set(Node::Meta { level });
            }
        });
    }

    /// Settles an unknown without any check.
    pub fn link(&mut self, meta: Ty, ty: Ty) {
        self.found += 1;
        self.cell(meta).set(Node::Link(ty));
    }

    /// A copy of the type with each variable replaced by its partner.
    pub fn substitute(&mut self, ty: Ty, variables: &[Ty], replacements: &[Ty]) -> Ty {
        self.start_walk();
        self.replace(ty, variables, replacements)
    }

    pub fn substitute_pred(&mut self, pred: &Pred, variables: &[Ty], replacements: &[Ty]) -> Pred {
        self.start_walk();
        self.replace_in_pred(pred, variables, replacements)
    }

    fn replace_in_pred(&mut self, pred: &Pred, variables: &[Ty], replacements: &[Ty]) -> Pred {
        let arguments =
            pred.arguments.iter().map(|&ty| self.replace(ty, variables, replacements)).collect();
        Pred { class: pred.class, arguments }
    }

    fn replace(&mut self, ty: Ty, variables: &[Ty], replacements: &[Ty]) -> Ty {
        if !self.step() {
            return ty;
        }
        match self.view(ty) {
            (rigid, Node::Rigid(_)) => variables
                .iter()
                .position(|&variable| variable == rigid)
                .map_or(ty, |index| replacements[index]),
            (_, Node::App(function, argument)) => with_stack(|| {
                let parts =
                    [function, argument].map(|part| self.replace(part, variables, replacements));
                if parts == [function, argument] { ty } else { self.app(parts[0], parts[1]) }
            }),
            (_, Node::Forall(index)) => {
                let mut poly = self.polys[index as usize].clone();
                for pred in &mut poly.context {
                    *pred = self.replace_in_pred(pred, variables, replacements);
                }
                poly.body = self.replace(poly.body, variables, replacements);
                self.forall(poly)
            }
            (_, Node::Family(index)) => with_stack(|| {
                let (family, mut arguments) = self.families[index as usize].clone();
                arguments
                    .iter_mut()
                    .for_each(|ty| *ty = self.replace(*ty, variables, replacements));
                self.construct(family, &arguments)
            }),
            _ => ty,
        }
    }

    /// Fills the first variables of a polymorphic type, which keeps the rest and its context.
    pub fn specialise(&mut self, poly: &Poly, arguments: &[Ty]) -> Poly {
        let (filled, rest) = poly.variables.split_at(arguments.len());
        Poly {
            variables: rest.to_vec(),
            context: poly
                .context
                .iter()
                .map(|pred| self.substitute_pred(pred, filled, arguments))
                .collect(),
            body: self.substitute(poly.body, filled, arguments),
        }
    }
}
