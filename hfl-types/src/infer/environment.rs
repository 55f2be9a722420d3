//! Local variables, the types of top-level values, and the notes that become [`Facts`].

use hfl_syntax::ast::{NodeId, QualifiedName};
use hfl_syntax::{Name, Span};

use super::Checker;
use crate::facts::NodeFacts;
use crate::scope::defined_twice;
use crate::store::{Assignment, Numbering, Ty};
use crate::{Expr, Facts, GlobalId, LocalId, LocalVariable, Resolution, Value};

/// How code refers to something.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Target {
    Local(LocalId),
    Value(Value),
}

impl Target {
    pub fn global(global: GlobalId) -> Target {
        Target::Value(Value::Global(global))
    }

    pub fn code(self) -> Expr {
        match self {
            Target::Local(local) => Expr::Local(local),
            Target::Value(Value::Global(global)) => Expr::Global(global),
            Target::Value(Value::Con(con)) => Expr::Con(con),
        }
    }
}

/// What a name is bound to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    pub ty: Ty,
    pub target: Target,
    /// Where to record the dictionaries of each use, for a local definition that takes some.
    pub overloaded: Option<usize>,
}

impl Bound {
    pub fn new(ty: Ty, target: Target) -> Bound {
        Bound { ty, target, overloaded: None }
    }
}

pub(super) struct Variable {
    name: Name,
    span: Span,
    binder: NodeId,
    bound: Bound,
    /// The variable that came into scope before it.
    outer: Option<u32>,
    /// The variable of the same name that it hides.
    shadowed: Option<u32>,
}

pub(super) enum Note {
    Type { node: NodeId, ty: Ty, scope: Option<u32> },
    Name(NodeId, Resolution),
    Dictionary(LocalId),
}

/// Everything that is in scope at some point, to return to with [`Checker::leave`].
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    innermost: Option<u32>,
    type_variables: usize,
    given: Option<u32>,
    level: u32,
}

impl Checker<'_> {
    pub fn mark(&self) -> Mark {
        Mark {
            innermost: self.innermost,
            type_variables: self.type_variables.len(),
            given: self.given,
            level: self.level,
        }
    }

    pub fn leave(&mut self, mark: Mark) {
        while let Some(index) = self.innermost.filter(|_| self.innermost != mark.innermost) {
            let variable = &self.variables[index as usize];
            match variable.shadowed {
                Some(shadowed) => self.names.insert(variable.name.clone(), shadowed),
                None => self.names.remove(&variable.name),
            };
            self.innermost = variable.outer;
        }
        self.type_variables.truncate(mark.type_variables);
        self.level = mark.level;
        self.enter_givens(mark.given);
    }

    /// Runs a step, then drops whatever it brought into scope.
    pub fn scoped<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.mark();
        let result = step(self);
        self.leave(mark);
        result
    }

    /// The number that the next variable will have.
    pub(super) fn next_variable(&self) -> u32 {
        self.variables.len() as u32
    }

    /// Brings a variable into scope. Those numbered from `siblings` are bound with it, so must differ from it.
    pub(super) fn bind(
        &mut self,
        name: &Name,
        span: Span,
        binder: NodeId,
        bound: Bound,
        siblings: u32,
    ) -> Resolution {
        let index = self.next_variable();
        let shadowed = self.names.insert(name.clone(), index);
        if let Some(sibling) = shadowed.filter(|&shadowed| shadowed >= siblings) {
            self.error(defined_twice(name, self.variables[sibling as usize].span, span));
        }
        let outer = self.innermost.replace(index);
        self.variables.push(Variable { name: name.clone(), span, binder, bound, outer, shadowed });
        Resolution::Local(index)
    }

    pub(super) fn find_local(&self, name: &QualifiedName) -> Option<Resolution> {
        self.names
            .get(&name.name)
            .filter(|_| name.qualifier.is_none())
            .map(|&index| Resolution::Local(index))
    }

    pub(super) fn local_names(&self) -> Vec<Name> {
        self.names.keys().cloned().collect()
    }

    pub(super) fn bound(&mut self, name: Resolution) -> &mut Bound {
        match name {
            Resolution::Local(index) => &mut self.variables[index as usize].bound,
            Resolution::Value(value) => self.values.entry(value).or_insert_with(|| {
                let scheme = match value {
                    Value::Global(global) => &self.world.global(global).scheme,
                    Value::Con(con) => &self.world.con(con).scheme,
                };
                Bound::new(
                    self.store.import_scheme(scheme, &mut Assignment::default(), 0),
                    Target::Value(value),
                )
            }),
        }
    }

    pub(super) fn type_of(&mut self, value: Value) -> Ty {
        self.bound(Resolution::Value(value)).ty
    }

    pub(super) fn note_type(&mut self, node: NodeId, ty: Ty) {
        if self.scope.options.record && !self.interactive {
            self.notes.push(Note::Type { node, ty, scope: self.innermost });
        }
    }

    pub(super) fn note_name(&mut self, node: NodeId, resolution: Resolution) {
        if self.scope.options.record && !self.interactive {
            self.notes.push(Note::Name(node, resolution));
        }
    }

    /// Notes variables that stand for dictionaries, which erased code leaves out.
    pub(super) fn note_dictionaries(&mut self, dictionaries: &[LocalId]) {
        if self.scope.options.erased {
            self.notes.extend(dictionaries.iter().copied().map(Note::Dictionary));
        }
    }

    /// What has been noted about the module's `nodes` nodes.
    pub fn facts(&self, nodes: usize) -> Facts {
        if !self.scope.options.record {
            return Facts::default();
        }
        let mut numbering = Numbering::default();
        let mut nodes = vec![NodeFacts::default(); nodes];
        for note in &self.notes {
            match *note {
                Note::Type { node, ty, scope } if let Some(facts) = nodes.get_mut(node.index()) => {
                    (facts.ty, facts.scope) = (Some(self.store.export(ty, &mut numbering)), scope);
                }
                Note::Name(node, name) if let Some(facts) = nodes.get_mut(node.index()) => {
                    facts.resolution = Some(name)
                }
                _ => {}
            }
        }
        let variable = |&Variable { ref name, span, binder, bound, outer, .. }: &Variable| {
            let scheme = self.store.export_scheme(bound.ty, &mut numbering);
            let local = if let Target::Local(local) = bound.target { local } else { LocalId(0) };
            LocalVariable { name: name.clone(), span, binder, local, scheme, outer }
        };
        let variables = self.variables.iter().map(variable).collect();
        Facts { nodes, variables, type_variables: numbering.names }
    }
}
