//! The small typed language that refinements are checked on.
//!
//! It is the checker's code without dictionaries, and with the type and the place of every
//! expression. So it knows nothing of Haskell's syntax.

mod expressions;
mod lowering;
mod matches;
mod placement;
mod tree;
mod unifier;

use hfl_load::{Loader, UserModule};
use hfl_syntax::{Diagnostic, Name, Place, Span};
use hfl_types::{Component, GlobalId, Predicate, Type, World, components};
use rustc_hash::FxHashMap;

use crate::annotation::{Annotation, Signature};
pub use tree::{Definition, Expr, Gap, Group, Kind, Pattern, Rhs};

/// A place in one of the program's modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site {
    pub module: usize,
    pub span: Span,
}

/// Why a module cannot be verified.
#[derive(Clone, Debug)]
pub struct Problem {
    pub module: usize,
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub usize);

pub struct Variable<'a> {
    /// Empty if the lowering made it up.
    pub name: Name,
    pub site: Site,
    pub ty: Type,
    /// The variables of `ty` that each use may choose, and the constraints on them.
    pub generic: Vec<u32>,
    pub context: Vec<Predicate>,
    pub top_level: bool,
    /// Whether unknown code may use it.
    pub exported: bool,
    pub recursive: bool,
    /// How many parameters its definition names.
    pub arity: usize,
    pub notes: Notes<'a>,
}

/// What annotations say of one variable.
#[derive(Clone, Copy, Default)]
pub struct Notes<'a> {
    pub signature: Option<&'a Signature>,
    pub lazy: bool,
    pub ignored: bool,
    pub measure: bool,
    pub inline: bool,
}

/// All of a program's own modules.
pub struct Core<'a> {
    pub world: &'a World,
    pub modules: &'a [UserModule],
    /// The annotations of each module.
    pub annotations: &'a [Vec<Annotation>],
    pub variables: Vec<Variable<'a>>,
    /// Each after those that it uses.
    pub groups: Vec<Group>,
    /// The top-level variables, methods aside.
    pub globals: FxHashMap<GlobalId, Var>,
}

impl<'a> Core<'a> {
    /// The loader must have recorded facts and erased dictionaries.
    pub fn new(loader: &'a Loader, annotations: &'a [Vec<Annotation>]) -> Result<Self, Problem> {
        let mut core = Self {
            world: loader.world(),
            modules: loader.modules(),
            annotations,
            variables: Vec::new(),
            groups: Vec::new(),
            globals: FxHashMap::default(),
        };
        let mut definitions = Vec::new();
        for module in 0..core.modules.len() {
            let lowered = lowering::lower(&mut core, module);
            definitions.extend(lowered.map_err(|diagnostic| Problem { module, diagnostic })?);
        }
        let groups = core.group(definitions);
        core.groups = core.measures_first(groups);
        core.expose_unused();
        Ok(core)
    }

    pub fn variable(&self, var: Var) -> &Variable<'a> {
        &self.variables[var.0]
    }

    /// The variable for a global that one of these modules defines by an equation.
    pub fn defining(&self, global: GlobalId) -> Option<Var> {
        self.globals.get(&global).copied()
    }

    pub fn definitions(&self) -> impl Iterator<Item = (&Group, &Definition)> {
        self.groups.iter().flat_map(|group| group.members.iter().map(move |member| (group, member)))
    }

    pub fn text(&self, site: Site) -> &'a str {
        self.modules[site.module].source.slice(site.span)
    }

    /// What a message calls the function that is written at a site.
    pub fn describe(&self, site: Site) -> String {
        let text = self.text(site).trim_matches('`');
        if text.contains(char::is_whitespace) { "the function".into() } else { format!("`{text}`") }
    }

    pub fn place(&self, site: Site) -> Place {
        Place::new(&self.modules[site.module].source, site.span)
    }

    /// Sorts definitions so that each group follows those that it uses.
    fn group(&mut self, definitions: Vec<Definition>) -> Vec<Group> {
        let positions: FxHashMap<Var, usize> =
            definitions.iter().enumerate().map(|(at, it)| (it.var, at)).collect();
        let uses = |definition: &Definition| {
            definition.mentions.iter().filter_map(|var| positions.get(var).copied()).collect()
        };
        let components = components(&definitions.iter().map(uses).collect::<Vec<_>>());
        let mut definitions: Vec<Option<Definition>> = definitions.into_iter().map(Some).collect();
        let group = |component: Component| {
            let members: Vec<Definition> =
                component.members.iter().filter_map(|&at| definitions[at].take()).collect();
            members
                .iter()
                .for_each(|member| self.variables[member.var.0].recursive = component.recursive);
            Group { recursive: component.recursive, members }
        };
        components.into_iter().map(group).collect()
    }

    /// Of a function that nothing calls, anything could be proved. It is checked as if exported.
    fn expose_unused(&mut self) {
        let mut is_used = vec![false; self.variables.len()];
        for group in self.groups.iter().rev() {
            let is_unused = !group.members.iter().any(|member| is_used[member.var.0]);
            for member in &group.members {
                self.variables[member.var.0].exported |= is_unused;
                member.mentions.iter().for_each(|var| is_used[var.0] = true);
            }
        }
    }

    /// A measure's type is a lemma for all that follows it, so it is proved as early as it can be.
    fn measures_first(&self, groups: Vec<Group>) -> Vec<Group> {
        let mut early: Vec<bool> =
            self.variables.iter().map(|variable| variable.notes.measure).collect();
        let is_early =
            |group: &Group, early: &[bool]| group.members.iter().any(|member| early[member.var.0]);
        for group in groups.iter().rev() {
            if is_early(group, &early) {
                group
                    .members
                    .iter()
                    .flat_map(|member| &member.mentions)
                    .for_each(|var| early[var.0] = true);
            }
        }
        let (mut first, rest): (Vec<_>, Vec<_>) =
            groups.into_iter().partition(|group| is_early(group, &early));
        first.extend(rest);
        first
    }
}
