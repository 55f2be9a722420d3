//! Types as the program uses them.
//!
//! A local function without a signature gets a type as general as its code allows, and code that
//! lacks a step often allows anything. Its callers say what it was written for.

use hfl_syntax::Span;
use hfl_syntax::ast::NodeId;
use hfl_types::{Facts, LocalVariable, Resolution, Scheme, Type};
use rustc_hash::FxHashMap;

/// How many local functions deep a type is followed, since it may double at each.
const DEEPEST: usize = 4;

/// The types that differ from the checker's.
#[derive(Default)]
pub(crate) struct Narrowed {
    pub nodes: FxHashMap<NodeId, Type>,
    pub variables: FxHashMap<Span, Scheme>,
}

/// What each type variable stands for in the calls of its function, unless they disagree.
type Uses<'f> = FxHashMap<u32, Option<&'f Type>>;

impl Narrowed {
    pub fn of(facts: &Facts, nodes: impl Iterator<Item = NodeId> + Clone) -> Self {
        let mut uses = Uses::default();
        for node in nodes.clone() {
            if let (Some(Resolution::Local(index)), Some(ty)) =
                (facts.resolution(node), facts.type_of(node))
            {
                let scheme = &facts.variables()[index as usize].scheme;
                note(scheme, &scheme.ty, ty, &mut uses);
            }
        }
        uses.retain(|&id, _| {
            facts.type_variables().get(id as usize).is_none_or(|it| it.is_empty())
        });
        if uses.is_empty() {
            return Self::default();
        }
        let narrowed = |ty: &Type| Some(narrow(ty, &uses, DEEPEST)).filter(|new| new != ty);
        let variable = |LocalVariable { span, scheme, .. }: &LocalVariable| {
            Some((*span, Scheme { ty: narrowed(&scheme.ty)?, ..scheme.clone() }))
        };
        Self {
            nodes: nodes.filter_map(|id| Some((id, narrowed(facts.type_of(id)?)?))).collect(),
            variables: facts.variables().iter().filter_map(variable).collect(),
        }
    }
}

fn note<'f>(scheme: &Scheme, general: &Type, used: &'f Type, uses: &mut Uses<'f>) {
    match general {
        _ if general == used => {}
        Type::Var(id, applied) if applied.is_empty() => {
            if scheme.variables.iter().any(|bound| bound.id == *id) {
                uses.entry(*id).or_insert(Some(used)).take_if(|earlier| *earlier != used);
            }
        }
        _ => {
            for (general, used) in
                general.arguments().iter().rev().zip(used.arguments().iter().rev())
            {
                note(scheme, general, used, uses);
            }
        }
    }
}

fn narrow(ty: &Type, uses: &Uses, depth: usize) -> Type {
    let parts = || ty.arguments().iter().map(|part| narrow(part, uses, depth)).collect();
    match ty {
        Type::Var(id, _) => match uses.get(id) {
            Some(Some(used)) if depth > 0 => narrow(used, uses, depth - 1),
            _ => Type::Var(*id, parts()),
        },
        Type::Con(con, _) => Type::Con(*con, parts()),
        Type::Forall(_) => ty.clone(),
    }
}
