//! The logged calls of one run, with the edges between them.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hfl_eval::{Handle, Logged, Machine, Value};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::definitions::{Definition, DefinitionId, Definitions};
use crate::instrument::CHOICES;
use crate::{Call, Subject};

/// A position in a [`Tree`].
pub(crate) type Node = usize;
/// The test itself.
pub(crate) const ROOT: Node = 0;

pub(crate) struct Tree<'s> {
    pub subject: &'s Subject,
    pub calls: Vec<Logged>,
    /// The step at which the run ended.
    pub end: u64,
    /// In the order of the source.
    children: Vec<Vec<Node>>,
    /// The evaluations of each constant, by the call that holds it.
    constants: FxHashMap<(DefinitionId, Node), Vec<Node>>,
}

impl<'s> Tree<'s> {
    pub fn new(subject: &'s Subject, calls: Vec<Logged>, end: u64) -> Self {
        let children = vec![Vec::new(); calls.len()];
        let mut tree = Self { subject, calls, end, children, constants: FxHashMap::default() };
        for node in Vec::from_iter(tree.nodes()) {
            let Logged { parent, owner, .. } = tree.calls[node];
            tree.children[parent].push(node);
            if tree.definition(node).is_constant() {
                tree.constants.entry((tree.id(node), owner)).or_default().push(node);
            }
        }
        let Self { calls, children, .. } = &mut tree;
        children.iter_mut().for_each(|nodes| nodes.sort_by_key(|&node| calls[node].site));
        tree
    }

    /// Every call that was kept, in the order that they began.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> {
        (1..self.calls.len()).filter(|&node| self.calls[node].values.is_some())
    }

    pub fn id(&self, node: Node) -> DefinitionId {
        Definitions::numbered(self.calls[node].definition)
    }

    pub fn definition(&self, node: Node) -> &'s Definition {
        &self.subject.definitions[self.id(node)]
    }

    /// The position of the clause that a call took. If none would, it is one past the last.
    pub fn clause(&self, node: Node) -> Option<usize> {
        self.calls[node].choice.map(|choice| choice as usize / CHOICES)
    }

    /// A number that calls share if they and their children went the same ways.
    pub fn course(&self, node: Node) -> u64 {
        let way = |node: Node| (self.calls[node].definition, self.calls[node].choice);
        let below: BTreeSet<_> = self.children[node].iter().copied().map(way).collect();
        FxBuildHasher.hash_one((way(node), below))
    }

    /// How many children of a call were not kept.
    pub fn lost(&self, node: Node) -> usize {
        (self.calls[node].children as usize).saturating_sub(self.children[node].len())
    }

    /// A call, and the calls that hold its definition, innermost first.
    pub fn owners(&self, node: Node) -> impl Iterator<Item = Node> {
        let all = std::iter::successors(Some(node), |&node| Some(self.calls[node].owner));
        all.take_while(|&node| node != ROOT)
    }

    /// A call and those that led to it, innermost first.
    pub fn ancestors(&self, node: Node) -> impl Iterator<Item = Node> {
        let all = std::iter::successors(Some(node), |&node| Some(self.calls[node].parent));
        all.take_while(|&node| node != ROOT)
    }

    /// What names a call in any run of the same test.
    pub fn path(&self, node: Node) -> Vec<u32> {
        let mut path: Vec<u32> = self.ancestors(node).map(|it| self.calls[it].ordinal).collect();
        path.reverse();
        path
    }

    pub fn find(&self, path: &[u32]) -> Option<Node> {
        path.iter().try_fold(ROOT, |node, &ordinal| {
            self.children[node].iter().copied().find(|&it| self.calls[it].ordinal == ordinal)
        })
    }

    /// The calls whose parent a call is. The test's include every top-level constant.
    pub fn children(&self, node: Node) -> &[Node] {
        &self.children[node]
    }

    /// All that a call's result depends on: its children, and the constants that it names.
    pub fn dependencies(&self, node: Node) -> Vec<Node> {
        let named_by = |id| self.subject.links.constants.get(&id).into_iter().flatten();
        let mut nodes = self.children[node].clone();
        if node == ROOT {
            // A constant belongs under the code that names it, if that is not the test's.
            let is_named_by_code = |constant| {
                let mut users = self.subject.links.constants.iter();
                users.any(|(user, named)| {
                    user.is_some_and(|it| it != constant) && named.contains(&constant)
                })
            };
            nodes.retain(|&it| {
                !self.definition(it).is_constant()
                    || named_by(None).any(|&named| named == self.id(it))
                    || !is_named_by_code(self.id(it))
            });
            return nodes;
        }
        for &constant in named_by(Some(self.id(node))) {
            let mut owners = self.owners(node).chain([ROOT]);
            let found = owners.find_map(|owner| self.constants.get(&(constant, owner)));
            nodes.extend(found.into_iter().flatten().filter(|&&it| self.calls[it].parent != node));
        }
        nodes
    }

    /// A call's result, and its parameters from its dictionaries on.
    pub fn values(&self, machine: &mut Machine, node: Node) -> Option<(Handle, Vec<Handle>)> {
        let mut values = machine.peek_list(self.calls[node].values?);
        (!values.is_empty()).then(|| (values.remove(0), values))
    }

    /// Some `room` parts of a call's result.
    pub fn result(&self, machine: &mut Machine, node: Node, room: usize) -> Value {
        let ty = self.definition(node).result.as_ref();
        self.values(machine, node).map_or(Value::Omitted, |(it, _)| machine.snapshot(it, ty, room))
    }

    /// A call without its children, with some `room` parts of each value.
    pub fn call(&self, machine: &mut Machine, node: Node, room: usize) -> Call {
        let definition = self.definition(node);
        let (_, parameters) = self.values(machine, node).unzip();
        let parameters = parameters.unwrap_or_default();
        let written = &parameters[parameters.len().saturating_sub(definition.arguments.len())..];
        let typed = written.iter().zip(&definition.arguments);
        let lacks_case = self.clause(node) == Some(definition.clauses.len());
        Call {
            function: definition.name.clone(),
            arguments: typed.map(|(&it, ty)| machine.snapshot(it, ty.as_ref(), room)).collect(),
            result: self.result(machine, node, room),
            place: definition.clause(self.clause(node)),
            clause: self.clause(node).filter(|_| !lacks_case),
            lacks_case,
            calls: Vec::new(),
            omitted: 0,
        }
    }
}
