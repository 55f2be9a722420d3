//! Every exported function, at the types at which it is tried.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hfl_types::{
    ClassId, Definition, GlobalId, GlobalKind, InstanceId, Predicate, TyConId, Type, Value, World,
    known,
};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::solve::{Goal, Solver};
use crate::ghc::{Oracle, VARYING, listed};

/// Functions that are not compared, each group under its reason.
const SKIPPED: &str = include_str!("skipped.txt");

/// Classes whose methods take no longer on large numbers.
const ARITHMETIC: &str =
    "Eq Ord Show Enum Num Real Integral Fractional Floating RealFrac RealFloat FiniteBits";

/// The starts of the names of modules that pass on names which are at home elsewhere.
const REEXPORTING: [&str; 4] = ["GHC.", "Foreign", "Text.Megaparsec", "Data.Map.Internal"];

/// A function at a type without constraints.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Call {
    /// Such as `(Data.List.take) :: Int -> [Int] -> [Int]`.
    pub expression: String,
    pub extreme_numbers: bool,
}

pub struct Catalogue<'a> {
    world: &'a World,
    oracle: Oracle,
    shaped: ClassId,
    type_names: FxHashMap<TyConId, String>,
}

impl<'a> Catalogue<'a> {
    /// The world must hold the module `Sample` and its instances.
    pub fn new(world: &'a World, oracle: Oracle) -> Self {
        let sample = world.module(world.find_module("Sample").unwrap());
        let Definition::Class(shaped) = world.tycon(sample.exports.types["Shaped"]).definition
        else {
            panic!("Shaped is a class");
        };
        let mut type_names = FxHashMap::default();
        for module in plainest_first(oracle) {
            let varying = listed(VARYING, module);
            let types = &world.module(world.library_module(module).unwrap()).exports.types;
            for (name, tycon) in types.iter().filter(|(name, _)| !varying.contains(name.as_str())) {
                let qualifier =
                    if module == "Prelude" { String::new() } else { format!("{module}.") };
                let written = if name.starts_with(':') {
                    format!("({qualifier}{name})")
                } else {
                    format!("{qualifier}{name}")
                };
                type_names.entry(*tycon).or_insert(written);
            }
        }
        Self { world, oracle, shaped, type_names }
    }

    /// The oldest release is asked about the names that all have, and the newer about those that it added.
    pub fn calls(&self) -> BTreeSet<Call> {
        let (mut seen, mut calls) = (FxHashSet::default(), BTreeSet::new());
        for module in plainest_first(self.oracle) {
            let varying = listed(VARYING, module);
            for (name, value) in
                &self.world.module(self.world.library_module(module).unwrap()).exports.values
            {
                if let Value::Global(global) = *value
                    && varying.contains(name.as_str()) == (self.oracle == Oracle::Newer)
                    && seen.insert(global)
                {
                    calls.extend(self.calls_of(&format!("{module}.{name}"), global));
                }
            }
        }
        calls
    }

    /// A method is tried at each instance of its class, any other function at up to three types.
    fn calls_of(&self, name: &str, global: GlobalId) -> Vec<Call> {
        let (types, extreme_numbers): (Vec<_>, _) = match self.world.global(global).kind {
            GlobalKind::Method { class, .. } => {
                let at = |instance| self.instantiate(name, global, 0, Some(instance));
                let arithmetic =
                    ARITHMETIC.split(' ').any(|listed| listed == self.world.class_name(class));
                (self.world.instances_of(class).filter_map(at).collect(), arithmetic)
            }
            GlobalKind::Matcher { .. } => return Vec::new(),
            _ => (
                (0..3)
                    .filter_map(|variant| self.instantiate(name, global, variant, None))
                    .collect(),
                false,
            ),
        };
        let calls =
            types.iter().filter_map(|ty| Some(format!("({name}) :: {}", self.write(ty, 0)?)));
        calls
            .filter(|call| !is_listed(SKIPPED, call))
            .map(|expression| Call { expression, extreme_numbers })
            .collect()
    }

    fn instantiate(
        &self,
        name: &str,
        global: GlobalId,
        variant: u32,
        instance: Option<InstanceId>,
    ) -> Option<Type> {
        let scheme = &self.world.global(global).scheme;
        let mut goals: Vec<Goal> = scheme
            .context
            .iter()
            .map(|needed| (needed.clone(), u32::from(instance.is_some())))
            .collect();
        goals.push((Predicate { class: self.shaped, arguments: vec![scheme.ty.clone()] }, 1));
        let mut solver =
            Solver::new(self.world, FxBuildHasher.hash_one((name, variant)), variant > 0);
        let solved = match instance {
            Some(instance) => solver.solve_with(&goals[0], instance, &goals[1..]),
            None => solver.solve(goals),
        };
        solved.then(|| solver.resolve(&scheme.ty))
    }

    /// The type in Haskell, unless users cannot name it. Precedence is 1 before an arrow and 2 as an argument.
    fn write(&self, ty: &Type, precedence: u8) -> Option<String> {
        let each = |precedence| {
            ty.arguments()
                .iter()
                .map(|argument| self.write(argument, precedence))
                .collect::<Option<Vec<_>>>()
        };
        let bracket = |needed: bool, text: String| if needed { format!("({text})") } else { text };
        let head = match ty {
            Type::Con(known::LIST, element) if element.len() == 1 => {
                return Some(format!("[{}]", each(0)?[0]));
            }
            Type::Con(known::FUNCTION, sides) if sides.len() == 2 => {
                return Some(bracket(
                    precedence > 0,
                    format!("{} -> {}", self.write(&sides[0], 1)?, self.write(&sides[1], 0)?),
                ));
            }
            Type::Con(con, components) if known::tuple_size(*con) == Some(components.len()) => {
                return Some(format!("({})", each(0)?.join(", ")));
            }
            Type::Con(known::FUNCTION, _) => "(->)".to_owned(),
            Type::Con(con, _) if self.world.tycon(*con).module == known::WIRED => {
                self.world.tycon(*con).name.to_string()
            }
            Type::Con(con, _) => self.type_names.get(con)?.clone(),
            Type::Var(id, _) => format!("t{id}"),
            Type::Forall(_) => return None,
        };
        Some(bracket(
            precedence > 1 && !ty.arguments().is_empty(),
            [vec![head], each(2)?].concat().join(" "),
        ))
    }
}

/// A name that several modules export is tried once, from the first of them.
fn plainest_first(oracle: Oracle) -> Vec<&'static str> {
    let mut modules = oracle.modules();
    modules.sort_by_key(|module| {
        (
            *module != "Prelude",
            REEXPORTING.iter().any(|start| module.starts_with(start)),
            module.len(),
        )
    });
    modules
}

/// Whether a call starts like one of a list's patterns, in which `*` stands for any text.
pub fn is_listed(list: &str, call: &str) -> bool {
    fn matches(pattern: &str, text: &str) -> bool {
        let mut pieces = pattern.split('*');
        let rest = text.strip_prefix(pieces.next().unwrap_or_default());
        rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
            .is_some()
    }
    list.lines().filter(|line| line.starts_with('(')).any(|pattern| matches(pattern, call))
}
