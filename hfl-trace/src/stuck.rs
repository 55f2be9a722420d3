//! The chain of calls that led to a crash, or that go round in a loop.

use hfl_eval::{Focus, Machine, Value};
use hfl_syntax::Place;
use rustc_hash::FxHashMap;

use crate::definitions::holds;
use crate::subject::Tracer;
use crate::tree::{Node, ROOT, Tree};
use crate::{Call, Chain};

/// How many calls are shown from each end of a long chain.
const ENDS: usize = 5;
/// The last steps of a long run, in which the crash is looked for.
const LAST_STEPS: u64 = 200_000;
/// The most steps that logging adds to a call.
const STEPS_PER_CALL: u64 = 6;
/// How many unfinished calls, and how many parts of their arguments, are searched for a repeat.
const SEARCHED: usize = 2000;

pub(crate) fn chain(tracer: &mut Tracer, test: usize, tree: &Tree, parts: usize) -> Chain {
    let Some(crash) = &tracer.subject.results.tests[test].crash else { return Chain::default() };
    if crash.exhausted.is_some() {
        return unending(tree, tracer.machine(), parts);
    }
    let site = crash.place.as_ref();
    let mut links = leading_to_crash(tree, tracer.machine(), site, parts);
    let is_partial = tree.nodes().chain([ROOT]).any(|node| tree.lost(node) > 0);
    let start = tree.end.saturating_sub(LAST_STEPS + STEPS_PER_CALL * tree.calls.len() as u64);
    if is_partial && let Some(last) = tracer.run(test, Focus::After(start)) {
        let innermost = leading_to_crash(&last, tracer.machine(), site, parts);
        let is_same = |outer: &Option<Call>| {
            let inner = innermost.first().and_then(Option::as_ref);
            outer.as_ref().map(ToString::to_string) == inner.map(ToString::to_string)
        };
        match links.iter().position(is_same) {
            _ if innermost.is_empty() => {}
            Some(shared) => links.truncate(shared),
            None => links.push(None),
        }
        links.extend(innermost);
    }
    Chain { links: shortened(links), repeats: false }
}

/// A call may have returned, and left the crash inside its result for another to come upon.
fn leading_to_crash(
    tree: &Tree,
    machine: &mut Machine,
    site: Option<&Place>,
    parts: usize,
) -> Vec<Option<Call>> {
    let has_crashed = |&node: &Node| {
        let holds_site =
            site.is_some_and(|site| holds(&tree.definition(node).clause(tree.clause(node)), site));
        let result = tree.result(machine, node, if holds_site { SEARCHED } else { 1 });
        result == Value::Crashed
            || holds_site
                && result.parts().any(|it| matches!(it, Value::Crashed | Value::Opaque(_)))
    };
    let Some(innermost) = tree.nodes().rev().find(has_crashed) else { return Vec::new() };
    let mut nodes: Vec<Node> = tree.ancestors(innermost).collect();
    nodes.reverse();
    calls(tree, machine, nodes, parts)
}

fn unending(tree: &Tree, machine: &mut Machine, parts: usize) -> Chain {
    let is_running = |&node: &Node| tree.result(machine, node, 1) == Value::Running;
    let mut running: Vec<Node> = tree.nodes().filter(is_running).take(SEARCHED).collect();
    let mut seen = FxHashMap::default();
    let repeat = running.iter().position(|&node| {
        let call = tree.call(machine, node, SEARCHED);
        let key = (tree.id(node), tree.calls[node].owner, call.left_side().to_string());
        call.arguments.iter().all(Value::is_whole) && seen.insert(key, node).is_some()
    });
    let shown = repeat.map_or(2 * ENDS, |last| last + 1);
    let goes_on = repeat.is_none() && running.len() > shown;
    running.truncate(shown);
    let mut links = calls(tree, machine, running, parts);
    links.extend(goes_on.then_some(None));
    Chain { links, repeats: repeat.is_some() }
}

fn calls(tree: &Tree, machine: &mut Machine, nodes: Vec<Node>, parts: usize) -> Vec<Option<Call>> {
    let nodes = shortened(nodes.into_iter().map(Some).collect());
    nodes.into_iter().map(|node| Some(tree.call(machine, node?, parts))).collect()
}

fn shortened<T>(mut links: Vec<Option<T>>) -> Vec<Option<T>> {
    if links.len() > 2 * ENDS + 1 {
        links.splice(ENDS..links.len() - ENDS, [None]);
    }
    links.dedup_by(|later, earlier| later.is_none() && earlier.is_none());
    links
}
