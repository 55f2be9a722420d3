//! Dependency order.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

/// Some items that all depend on one another.
pub struct Component {
    /// In their original order.
    pub members: Vec<usize>,
    /// Whether some member uses itself, directly or not.
    pub recursive: bool,
}

/// Groups the items that `uses` numbers, so that each group comes after those it uses.
pub fn components(uses: &[Vec<usize>]) -> Vec<Component> {
    let component = |members: Vec<usize>| {
        let recursive = members.len() > 1 || uses[members[0]].contains(&members[0]);
        Component { members, recursive }
    };
    if uses.iter().enumerate().all(|(item, used)| used.iter().all(|&used| used <= item)) {
        return (0..uses.len()).map(|item| component(vec![item])).collect();
    }
    let mut graph = DiGraph::<(), ()>::with_capacity(uses.len(), 0);
    let nodes: Vec<NodeIndex> = uses.iter().map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(
        nodes
            .iter()
            .zip(uses)
            .flat_map(|(&from, used)| used.iter().map(move |&to| (from, NodeIndex::new(to)))),
    );
    let sorted = |mut members: Vec<NodeIndex>| {
        members.sort_unstable();
        members.into_iter().map(NodeIndex::index).collect()
    };
    kosaraju_scc(&graph).into_iter().map(sorted).map(component).collect()
}
