//! The values that tests can be built from: each type that is needed, and the ways to make one.

mod builder;
mod library;
mod render;
mod scalars;
mod syntax;
mod term;
mod twin;

use std::ops::Index;

pub(crate) use builder::Builder;
use hfl_types::{Binding, ConId, GlobalId, Type, Value};
pub(crate) use library::homes;
pub(crate) use render::{Names, Renderer, quoted};
pub(crate) use scalars::{Constants, Scalar};
pub(crate) use syntax::Trees;
pub(crate) use term::{Choice, Term};
pub(crate) use twin::{Twin, home};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SortId(u32);

/// A type with no variables.
pub(crate) struct Sort {
    pub ty: Type,
    pub scalar: Option<Scalar>,
    pub makers: Vec<Maker>,
    /// Whether its values come only from the user's functions.
    pub is_abstract: bool,
    /// The least that a whole value costs, and the choice that starts it, if there is such a value.
    least: Option<(u32, Choice)>,
}

/// A way to make a value from others.
#[derive(Clone)]
pub(crate) struct Maker {
    /// How it runs in the module under test, and in the reference if there is one.
    pub forms: [Form; 2],
    pub arguments: Vec<SortId>,
    pub spelling: Spelling,
    pub purpose: Purpose,
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    /// A constructor with lazy fields and no dictionaries.
    Con(ConId),
    /// A newtype's constructor, which is not there at run time.
    Same,
    /// One of the space's helpers.
    Helper(GlobalId),
}

#[derive(Clone, PartialEq)]
pub(crate) enum Spelling {
    Name(Value),
    /// A call whose result is taken out of its `Just` or `Right`.
    Unwrapped(Value, Wrapper),
    /// A library's function, by a name that needs no import.
    Qualified(Value, String),
    /// A ready-made text, before its argument if it has one.
    Text(String),
    /// Its one argument, as an overloaded literal.
    Literal,
    /// `\_ -> value`
    Constant,
    /// `\x -> if x == point then value else rest x`
    Step,
    /// `\x -> x`
    Identity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wrapper {
    Just,
    Right,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// One of the makers that together give every value.
    Basic,
    /// A function that reaches in one step values that random constructors seldom would.
    Shortcut,
    /// Only for writing down a value that the type's own generator made.
    Description,
    /// Only for making a list go on for ever.
    Endless,
}

pub(crate) struct Space {
    sorts: Vec<Sort>,
    /// Functions at the instances where they are used. Their ids follow the program's.
    pub helpers: Vec<Binding>,
    pub constants: Constants,
}

impl Index<SortId> for Space {
    type Output = Sort;

    fn index(&self, id: SortId) -> &Sort {
        &self.sorts[id.0 as usize]
    }
}

impl Space {
    pub fn ids(&self) -> impl Iterator<Item = SortId> + use<> {
        (0..self.sorts.len() as u32).map(SortId)
    }

    /// The maker that a choice stands for, unless the sort is scalar.
    pub fn maker(&self, sort: SortId, choice: Choice) -> Option<&Maker> {
        self[sort].makers.get(usize::try_from(choice).ok()?)
    }

    /// A sort's makers for a purpose, with the choices that stand for them.
    pub fn makers(&self, sort: SortId, purpose: Purpose) -> impl Iterator<Item = (Choice, &Maker)> {
        (0..).zip(&self[sort].makers).filter(move |(_, maker)| maker.purpose == purpose)
    }

    pub fn arguments(&self, sort: SortId, choice: Choice) -> &[SortId] {
        self.maker(sort, choice).map_or(&[], |maker| &maker.arguments)
    }

    pub fn is_whole(&self, sort: SortId) -> bool {
        self[sort].scalar == Some(Scalar::Whole)
    }

    pub fn is_list(&self, sort: SortId) -> bool {
        self[sort].ty.head() == Some(hfl_types::known::LIST)
    }

    pub fn cost(&self, sort: SortId, choice: Choice) -> u32 {
        match self[sort].scalar {
            Some(scalar) => self.constants.cost(scalar, choice),
            None => self[sort].makers[choice as usize].cost,
        }
    }

    /// The choice that starts the cheapest whole value.
    pub fn plainest(&self, sort: SortId) -> Option<Choice> {
        self[sort].least.map(|(_, choice)| choice)
    }

    /// Whether every value of a sort can be read off by its constructors.
    pub fn is_transparent(&self, sort: SortId) -> bool {
        let mut reached = vec![sort];
        for index in 0.. {
            let Some(&sort) = reached.get(index) else { break };
            let makers = self.makers(sort, Purpose::Basic).map(|(_, maker)| maker);
            let is_constructor = |maker: &&Maker| {
                matches!(
                    maker.spelling,
                    Spelling::Name(Value::Con(_)) | Spelling::Qualified(Value::Con(_), _)
                )
            };
            let constructors: Vec<&Maker> = makers.filter(is_constructor).collect();
            if constructors.is_empty() && self[sort].scalar.is_none() {
                return false;
            }
            for &part in constructors.iter().flat_map(|maker| &maker.arguments) {
                if !reached.contains(&part) {
                    reached.push(part);
                }
            }
        }
        true
    }

    /// The least that a whole value from this maker costs. Every maker counts, so that none is its own part.
    fn least_from(&self, maker: &Maker) -> Option<u32> {
        let parts = maker.arguments.iter().map(|&part| Some(self[part].least?.0));
        Some(maker.cost + 1 + parts.sum::<Option<u32>>()?)
    }

    fn find_plainest_values(&mut self) {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for id in self.ids() {
                let least = match self[id].scalar {
                    Some(scalar) => Some((0, self.constants.plainest(scalar))),
                    None => self
                        .makers(id, Purpose::Basic)
                        .filter_map(|(choice, maker)| Some((self.least_from(maker)?, choice)))
                        .min(),
                };
                changed |= std::mem::replace(&mut self.sorts[id.0 as usize].least, least) != least;
            }
        }
    }
}
