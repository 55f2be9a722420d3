//! Choosing the calls that a trace shows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hfl_eval::{Focus, Machine};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::tree::{Node, ROOT, Tree};
use crate::{Call, Subject, Trace, stuck};

/// Calls nest no deeper, so that walking them cannot overflow the stack.
const DEEPEST: usize = 100;

/// How much of a run a trace shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// Start from the calls of the functions with this name, wherever they are.
    pub function: Option<String>,
    /// The most levels of calls. There are never more than 100.
    pub depth: usize,
    /// The most calls. Those nearest the top are chosen, and the earlier of many alike.
    pub calls: usize,
    /// The most parts of one value: its constructors, numbers and characters.
    pub parts: usize,
}

impl Default for View {
    /// About a screenful.
    fn default() -> Self {
        Self { function: None, depth: 10, calls: 24, parts: 40 }
    }
}

impl Subject {
    /// Whether the code under test defines a function or a constant with this name.
    pub fn defines(&self, name: &str) -> bool {
        self.definitions.all.iter().any(|it| it.name == name)
    }

    /// The calls of the test at a position of [`run`](Self::run), unless it cannot be run.
    pub fn trace(&self, test: usize, view: &View) -> Option<Trace> {
        let focus = view.function.as_ref().map_or(Focus::Below(Vec::new()), |name| {
            let named =
                (0..self.definitions.all.len()).filter(|&id| self.definitions[id].name == *name);
            Focus::CallsOf(named.map(|id| self.definitions.number(id)).collect())
        });
        let mut tracer = self.tracer();
        let tree = tracer.run(test, focus)?;
        let selection = Selection::new(&tree, view);
        let (calls, omitted) = selection.below(ROOT, tracer.machine());
        let chain =
            view.function.is_none().then(|| stuck::chain(&mut tracer, test, &tree, view.parts));
        Some(Trace {
            test: self.run.tests[test].clone(),
            calls,
            omitted,
            chain: chain.unwrap_or_default(),
        })
    }
}

struct Selection<'a> {
    tree: &'a Tree<'a>,
    view: &'a View,
    /// Each chosen call, and the one that it stands under. A constant appears only once.
    parents: FxHashMap<Node, Node>,
}

impl<'a> Selection<'a> {
    fn new(tree: &'a Tree<'a>, view: &'a View) -> Self {
        let mut selection = Self { tree, view, parents: FxHashMap::default() };
        let mut nearest = BinaryHeap::from([Reverse((0, 0, ROOT, ROOT))]);
        while selection.parents.len() <= view.calls
            && let Some(Reverse((distance, depth, node, parent))) = nearest.pop()
        {
            if selection.parents.contains_key(&node) {
                continue;
            }
            selection.parents.insert(node, parent);
            // Many calls from one place say less than one from each of many.
            let mut alike = FxHashMap::<_, u32>::default();
            for child in
                selection.candidates(node).into_iter().filter(|_| depth < view.depth.min(DEEPEST))
            {
                let earlier = alike.entry((tree.id(child), tree.calls[child].site)).or_default();
                *earlier += 1;
                nearest.push(Reverse((distance + 1 + earlier.ilog2(), depth + 1, child, node)));
            }
        }
        selection
    }

    fn candidates(&self, node: Node) -> Vec<Node> {
        match (node, &self.view.function) {
            (ROOT, Some(_)) => self.tree.children(ROOT).to_vec(),
            _ => self.tree.dependencies(node),
        }
    }

    /// The chosen calls under one, and how many others there are.
    fn below(&self, node: Node, machine: &mut Machine) -> (Vec<Call>, usize) {
        let is_search = node == ROOT && self.view.function.is_some();
        let (mut calls, mut omitted) =
            (Vec::new(), if is_search { 0 } else { self.tree.lost(node) });
        let mut seen = FxHashSet::default();
        for child in self.candidates(node).into_iter().filter(|&child| seen.insert(child)) {
            match self.parents.get(&child) {
                Some(&parent) if parent == node => {
                    let (inner, omitted) = self.below(child, machine);
                    calls.push(Call {
                        calls: inner,
                        omitted,
                        ..self.tree.call(machine, child, self.view.parts)
                    });
                }
                Some(_) => {}
                None => omitted += 1,
            }
        }
        (calls, omitted)
    }
}
