//! Searching and rebalancing the weight-balanced tree of `Hfl.Base.Tree`.
//!
//! A tree's weight is its size plus one. Neither child of a node weighs over three times the other.

use std::cmp::Ordering;

use hfl_compile::bytecode::Word;
use hfl_types::ConId;

use super::order::Structural;
use super::{Call, Native};
use crate::Fault;
use crate::heap::Heap;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "treeSeek" => seek,
        "treeInsert" => |call| {
            rebuild(call, |trees, [index, entry, tree]| trees.insert(rank(index)?, entry, tree))
        },
        "treeReplace" => |call| {
            rebuild(call, |trees, [index, entry, tree]| trees.edit(rank(index)?, Some(entry), tree))
        },
        "treeDelete" => {
            |call| rebuild(call, |trees, [index, tree]| trees.edit(rank(index)?, None, tree))
        }
        "treeJoin" => |call| {
            rebuild(call, |trees, [left, entry, right]| {
                let entry = trees.open(entry)?;
                trees.join(left, entry, right)
            })
        },
        "treeAppend" => |call| rebuild(call, |trees, [left, right]| trees.append(left, right)),
        _ => return None,
    })
}

/// The fields of `Node`, in order. `Leaf` has none.
const SIZE: usize = 0;
const KEY: usize = 1;
const VALUE: usize = 2;
const LEFT: usize = 3;
const RIGHT: usize = 4;
const FIELDS: usize = 5;

/// Bounds the recursion. An edit of the largest tree that fits in the heap opens fewer.
const MOST_NODES_OPENED: usize = 1024;

fn field(heap: &Heap, node: Word, index: usize) -> Word {
    heap.resolve(heap.get(node.address() + index))
}

fn is_node(tree: Word) -> bool {
    tree.is_con() && tree.width() == FIELDS
}

fn size(heap: &Heap, tree: Word) -> i64 {
    if is_node(tree) { field(heap, tree, SIZE).as_int() & i64::from(u32::MAX) } else { 0 }
}

fn rank(index: Word) -> Result<i64, Fault> {
    index.is_int().then(|| index.as_int()).ok_or(Fault::IllTyped)
}

/// Takes a key, a count and a tree. Descends while the order is known, and gives whether it arrived,
/// the count plus the entries passed on the left, and the subtree where it stopped.
fn seek(call: &mut Call) -> Result<Word, Fault> {
    let (key, mut before, mut tree) = (call.arg(0)?, rank(call.arg(1)?)?, call.arg(2)?);
    let heap = &*call.heap;
    let mut order = Structural { steps: 0 };
    let arrived = loop {
        if !is_node(tree) {
            break true;
        }
        match order.compare(heap, key, field(heap, tree, KEY)) {
            Some(Ordering::Less) => tree = field(heap, tree, LEFT),
            Some(Ordering::Greater) => {
                let right = field(heap, tree, RIGHT);
                before += size(heap, tree) - size(heap, right);
                tree = right;
            }
            verdict => break verdict.is_some(),
        }
    };
    call.charge(order.steps)?;
    Ok(call.heap.tuple(&[Word::bool(arrived), Word::small(before), tree]))
}

fn rebuild<const ARITY: usize>(
    call: &mut Call,
    build: impl FnOnce(&mut Trees, [Word; ARITY]) -> Result<Word, Fault>,
) -> Result<Word, Fault> {
    let arguments = call.args.try_into().map_err(|_| Fault::IllTyped)?;
    let mut trees = Trees { heap: call.heap, opened: 0 };
    let tree = build(&mut trees, arguments)?;
    let steps = trees.opened;
    call.charge(steps)?;
    Ok(tree)
}

#[derive(Clone, Copy)]
struct Node {
    con: ConId,
    key: Word,
    value: Word,
    left: Word,
    right: Word,
}

struct Trees<'a> {
    heap: &'a mut Heap,
    opened: usize,
}

impl Trees<'_> {
    #[inline(always)]
    fn open(&mut self, tree: Word) -> Result<Node, Fault> {
        self.opened += 1;
        if !is_node(tree) || self.opened > MOST_NODES_OPENED {
            return Err(Fault::IllTyped);
        }
        let [key, value, left, right] =
            [KEY, VALUE, LEFT, RIGHT].map(|index| field(self.heap, tree, index));
        Ok(Node { con: ConId(tree.id()), key, value, left, right })
    }

    #[inline(always)]
    fn weight(&self, tree: Word) -> i64 {
        size(self.heap, tree) + 1
    }

    /// Puts a node's entry between two trees that are in balance.
    #[inline(always)]
    fn node(&mut self, left: Word, entry: Node, right: Word) -> Word {
        let size = Word::small(self.weight(left) + self.weight(right) - 1);
        self.heap.con(entry.con, &[size, entry.key, entry.value, left, right])
    }

    fn outweighs(&self, tree: Word, sibling: Word) -> bool {
        self.weight(tree) > 3 * self.weight(sibling)
    }

    /// Puts an entry between two trees that one rotation can bring into balance.
    fn balance(&mut self, left: Word, entry: Node, right: Word) -> Result<Word, Fault> {
        if self.outweighs(right, left) {
            let heavy = self.open(right)?;
            if self.weight(heavy.left) < 2 * self.weight(heavy.right) {
                let left = self.node(left, entry, heavy.left);
                return Ok(self.node(left, heavy, heavy.right));
            }
            self.raise(left, entry, heavy.left, heavy, heavy.right)
        } else if self.outweighs(left, right) {
            let heavy = self.open(left)?;
            if self.weight(heavy.right) < 2 * self.weight(heavy.left) {
                let right = self.node(heavy.right, entry, right);
                return Ok(self.node(heavy.left, heavy, right));
            }
            self.raise(heavy.left, heavy, heavy.right, entry, right)
        } else {
            Ok(self.node(left, entry, right))
        }
    }

    /// A double rotation: of three trees and the entries between them, the middle tree's root goes on top.
    fn raise(
        &mut self,
        left: Word,
        first: Node,
        middle: Word,
        second: Node,
        right: Word,
    ) -> Result<Word, Fault> {
        let root = self.open(middle)?;
        let (left, right) =
            (self.node(left, first, root.left), self.node(root.right, second, right));
        Ok(self.node(left, root, right))
    }

    /// Puts an entry between two trees of any sizes.
    fn join(&mut self, left: Word, entry: Node, right: Word) -> Result<Word, Fault> {
        if self.outweighs(right, left) {
            let heavy = self.open(right)?;
            let left = self.join(left, entry, heavy.left)?;
            self.balance(left, heavy, heavy.right)
        } else if self.outweighs(left, right) {
            let heavy = self.open(left)?;
            let right = self.join(heavy.right, entry, right)?;
            self.balance(heavy.left, heavy, right)
        } else {
            Ok(self.node(left, entry, right))
        }
    }

    fn append(&mut self, left: Word, right: Word) -> Result<Word, Fault> {
        if !is_node(left) || !is_node(right) {
            return Ok(if is_node(left) { left } else { right });
        }
        let mut first = self.open(right)?;
        while is_node(first.left) {
            first = self.open(first.left)?;
        }
        let rest = self.edit(0, None, right)?;
        self.join(left, first, rest)
    }

    /// Adds a tree of one entry, so that `index` entries come before it.
    fn insert(&mut self, index: i64, entry: Word, tree: Word) -> Result<Word, Fault> {
        if !is_node(tree) {
            return Ok(entry);
        }
        let mut node = self.open(tree)?;
        let through_root = self.weight(node.left);
        if index < through_root {
            node.left = self.insert(index, entry, node.left)?;
        } else {
            node.right = self.insert(index - through_root, entry, node.right)?;
        }
        self.balance(node.left, node, node.right)
    }

    /// Replaces the entry at an index with the root of another tree, or deletes it.
    fn edit(&mut self, index: i64, entry: Option<Word>, tree: Word) -> Result<Word, Fault> {
        let mut node = self.open(tree)?;
        let through_root = self.weight(node.left);
        match ((index + 1).cmp(&through_root), entry) {
            (Ordering::Less, _) => node.left = self.edit(index, entry, node.left)?,
            (Ordering::Greater, _) => {
                node.right = self.edit(index - through_root, entry, node.right)?
            }
            (Ordering::Equal, Some(entry)) => {
                node = Node { left: node.left, right: node.right, ..self.open(entry)? }
            }
            (Ordering::Equal, None) => return self.append(node.left, node.right),
        }
        self.balance(node.left, node, node.right)
    }
}
