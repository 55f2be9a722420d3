//! Copying types between a [`Store`] and the trees that the world keeps.

use hfl_syntax::{Name, with_stack};
use rustc_hash::FxHashMap;

use super::{DEEPEST_TYPE, Node, Poly, Pred, Store, Ty};
use crate::{Predicate, Scheme, Type, Variable};

/// The type that each variable of a tree stands for, by id.
#[derive(Clone, Debug, Default)]
pub(crate) struct Assignment(Vec<Option<Ty>>);

impl Assignment {
    /// Gives these types to the variables numbered from zero.
    pub fn of(types: &[Ty]) -> Assignment {
        Assignment(types.iter().copied().map(Some).collect())
    }

    pub fn entry(&mut self, id: u32) -> &mut Option<Ty> {
        if self.0.len() <= id as usize {
            self.0.resize(id as usize + 1, None);
        }
        &mut self.0[id as usize]
    }
}

/// The id that each variable of a store has in some trees.
#[derive(Default)]
pub(crate) struct Numbering {
    ids: FxHashMap<Ty, u32>,
    /// By id; empty for unknowns.
    pub names: Vec<Name>,
}

impl Store<'_> {
    /// Copies a tree in. A variable with no type assigned becomes an unknown of `level`.
    pub fn import(&mut self, ty: &Type, assignment: &mut Assignment, level: u32) -> Ty {
        let import = |argument| with_stack(|| self.import(argument, assignment, level));
        let arguments: Vec<Ty> = ty.arguments().iter().map(import).collect();
        match ty {
            Type::Con(con, _) => self.construct(*con, &arguments),
            Type::Var(id, _) => {
                let head = *assignment.entry(*id).get_or_insert_with(|| self.meta(level));
                self.apply(head, &arguments)
            }
            Type::Forall(scheme) => self.import_scheme(scheme, assignment, level),
        }
    }

    pub fn import_pred(
        &mut self,
        predicate: &Predicate,
        assignment: &mut Assignment,
        level: u32,
    ) -> Pred {
        let arguments =
            predicate.arguments.iter().map(|ty| self.import(ty, assignment, level)).collect();
        Pred { class: predicate.class, arguments }
    }

    pub fn import_scheme(
        &mut self,
        scheme: &Scheme,
        assignment: &mut Assignment,
        level: u32,
    ) -> Ty {
        let bind = |variable: &Variable| {
            *assignment.entry(variable.id).insert(self.bound_variable(variable.name.clone()))
        };
        let variables = scheme.variables.iter().map(bind).collect();
        let context = scheme
            .context
            .iter()
            .map(|predicate| self.import_pred(predicate, assignment, level))
            .collect();
        let body = self.import(&scheme.ty, assignment, level);
        self.forall(Poly { variables, context, body })
    }

    /// A numbering that starts with these variables.
    pub fn numbering(&self, first: &[Ty]) -> Numbering {
        let mut numbering = Numbering::default();
        self.export_variables(first, &mut numbering);
        numbering
    }

    fn number(&self, variable: Ty, numbering: &mut Numbering) -> u32 {
        *numbering.ids.entry(self.view(variable).0).or_insert_with(|| {
            numbering.names.push(self.name(variable));
            numbering.names.len() as u32 - 1
        })
    }

    pub fn export_variables(&self, variables: &[Ty], numbering: &mut Numbering) -> Vec<Variable> {
        variables
            .iter()
            .map(|&ty| Variable { id: self.number(ty, numbering), name: self.name(ty) })
            .collect()
    }

    pub fn export(&self, ty: Ty, numbering: &mut Numbering) -> Type {
        self.start_walk();
        self.tree(ty, 0, numbering)
    }

    pub fn export_pred(&self, pred: &Pred, numbering: &mut Numbering) -> Predicate {
        Predicate {
            class: pred.class,
            arguments: pred.arguments.iter().map(|&ty| self.export(ty, numbering)).collect(),
        }
    }

    pub fn export_scheme(&self, ty: Ty, numbering: &mut Numbering) -> Scheme {
        match self.export(ty, numbering) {
            Type::Forall(scheme) => *scheme,
            plain => plain.into(),
        }
    }

    fn tree(&self, ty: Ty, depth: u32, numbering: &mut Numbering) -> Type {
        let (head, arguments) = self.spine(ty);
        if depth > DEEPEST_TYPE {
            self.overflow();
        }
        if !(0..=arguments.len()).all(|_| self.step()) {
            return Scheme::default().ty;
        }
        let trees = |types: &[Ty], numbering: &mut Numbering| -> Vec<Type> {
            types.iter().map(|&ty| with_stack(|| self.tree(ty, depth + 1, numbering))).collect()
        };
        match self.node(head) {
            Node::Con(con) => Type::Con(con, trees(&arguments, numbering)),
            Node::Family(index) => {
                let (family, own) = &self.families[index as usize];
                Type::Con(*family, trees(&[&own[..], &arguments].concat(), numbering))
            }
            Node::Forall(index) => {
                let poly = &self.polys[index as usize];
                let variables = self.export_variables(&poly.variables, numbering);
                let predicate = |pred: &Pred| Predicate {
                    class: pred.class,
                    arguments: trees(&pred.arguments, numbering),
                };
                let context = poly.context.iter().map(predicate).collect();
                Type::Forall(Box::new(Scheme {
                    variables,
                    context,
                    ty: self.tree(poly.body, depth + 1, numbering),
                }))
            }
            _ => Type::Var(self.number(head, numbering), trees(&arguments, numbering)),
        }
    }
}
