//! Strongly connected components.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

pub struct Component {
    pub members: Vec<usize>,
    pub cyclic: bool,
}

/// The components of a graph given by each node's successors, each after those that it leads to.
pub fn components(successors: &[Vec<usize>]) -> Vec<Component> {
    let mut graph = DiGraph::<(), (), usize>::default();
    successors.iter().for_each(|_| _ = graph.add_node(()));
    for (from, targets) in successors.iter().enumerate() {
        graph.extend_with_edges(targets.iter().map(|&to| (from, to)));
    }
    let component = |nodes: Vec<NodeIndex<usize>>| {
        let mut members: Vec<usize> = nodes.into_iter().map(NodeIndex::index).collect();
        members.sort_unstable();
        Component {
            cyclic: members.len() > 1 || successors[members[0]].contains(&members[0]),
            members,
        }
    };
    kosaraju_scc(&graph).into_iter().map(component).collect()
}
