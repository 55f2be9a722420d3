//! The superclasses, dependencies and methods of classes.

use hfl_syntax::Class as ErrorClass;
use hfl_syntax::ast::{self, DeclKind, Ident};

use super::Declarer;
use crate::graph::components;
use crate::infer::Checker;
use crate::store::{Numbering, Pred};
use crate::{ClassId, Definition, Dependency, Expr, GlobalKind, LocalId, Scheme, TyConId};

impl Declarer<'_> {
    fn class_of(&self, tycon: TyConId) -> Option<ClassId> {
        if let Definition::Class(class) = self.world.tycon(tycon).definition {
            Some(class)
        } else {
            None
        }
    }

    pub(super) fn class_head(&mut self, tycon: TyConId, written: &ast::Class) {
        let Some(class) = self.class_of(tycon) else { return };
        let superclasses = self.read(written.name.span, |checker| {
            let parameters = checker.bind_type_variables(&written.parameters);
            let mut numbering = checker.store.numbering(&parameters);
            checker
                .context(&written.context)
                .iter()
                .map(|pred| checker.store.export_pred(pred, &mut numbering))
                .collect()
        });
        let dependency = |ast::Dependency { from, to }: &ast::Dependency| Dependency {
            from: self.positions(from, written),
            to: self.positions(to, written),
        };
        let dependencies = written.dependencies.iter().map(dependency).collect();
        let row = self.world.classes.get_mut(class.index());
        (row.superclasses, row.dependencies) = (superclasses, dependencies);
    }

    fn positions(&mut self, variables: &[Ident], class: &ast::Class) -> Vec<usize> {
        let position = |Ident { name, span }: &Ident| {
            let position =
                class.parameters.iter().position(|parameter| parameter.name.name == *name);
            if position.is_none() {
                self.error(
                    ErrorClass::Scope,
                    "not-in-scope",
                    *span,
                    format!("the type variable `{name}` is not in scope"),
                );
            }
            position
        };
        variables.iter().filter_map(position).collect()
    }

    pub(super) fn forbid_superclass_cycles(&mut self, types: &[(TyConId, &ast::Decl)]) {
        let classes: Vec<(ClassId, &ast::Decl)> =
            types.iter().filter_map(|&(tycon, decl)| Some((self.class_of(tycon)?, decl))).collect();
        let positions: rustc_hash::FxHashMap<ClassId, usize> =
            classes.iter().enumerate().map(|(position, &(class, _))| (class, position)).collect();
        let superclasses = |&(class, _): &(ClassId, _)| {
            self.world
                .class(class)
                .superclasses
                .iter()
                .filter_map(|superclass| positions.get(&superclass.class).copied())
                .collect()
        };
        for cycle in components(&classes.iter().map(superclasses).collect::<Vec<_>>())
            .iter()
            .filter(|group| group.recursive)
        {
            let (class, decl) = classes[cycle.members[0]];
            let message =
                format!("`{}` is among its own superclasses", self.world.class_name(class));
            self.error(ErrorClass::Type, "superclass-cycle", decl.span, message);
        }
    }

    /// Gives each method its type and its selector.
    pub(super) fn methods(&mut self, tycon: TyConId, written: &ast::Class) {
        let Some(class) = self.class_of(tycon) else { return };
        let row = self.world.class(class).clone();
        let declared = |wanted: &str, default: bool| {
            written.body.iter().find_map(|decl| match (&decl.kind, default) {
                (DeclKind::Signature(signature), false)
                | (DeclKind::DefaultSignature(signature), true) => {
                    signature.names.iter().any(|name| name.name == wanted).then_some(&signature.ty)
                }
                _ => None,
            })
        };
        for (index, method) in (row.superclasses.len()..).zip(&row.methods) {
            let [scheme, default_scheme] = [false, true].map(|default| {
                declared(&method.name, default).map(|ty| {
                    self.read(ty.span, |checker| {
                        checker.method_scheme(class, &written.parameters, ty)
                    })
                })
            });
            let scheme = scheme.unwrap_or_default();
            if let Some(default) = method.default {
                self.world.globals.get_mut(default.index()).scheme =
                    default_scheme.unwrap_or_else(|| scheme.clone());
            }
            let selector = self.world.globals.get_mut(method.selector.index());
            (selector.scheme, selector.kind) =
                (scheme, GlobalKind::Method { class, index: index as u32 });
            self.define(
                method.selector,
                1,
                Expr::lambda([LocalId(0)], Expr::select(index, row.size(), LocalId(0))),
            );
        }
    }
}

impl Checker<'_> {
    /// A method's signature, with the class's parameters and the class itself put first.
    fn method_scheme(
        &mut self,
        class: ClassId,
        parameters: &[ast::TypeBinder],
        written: &ast::Type,
    ) -> Scheme {
        let parameters = self.bind_type_variables(parameters);
        let ty = self.signature(written).ty;
        let mut poly = self.store.opened(ty);
        poly.variables.splice(..0, parameters.iter().copied());
        poly.context.insert(0, Pred { class, arguments: parameters });
        self.check_unambiguous(&poly, written.span);
        let ty = self.store.forall(poly);
        self.store.export_scheme(ty, &mut Numbering::default())
    }
}
