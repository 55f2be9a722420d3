//! The order in which declarations of types are read; synonyms, and kinds.

use hfl_syntax::ast::{self, DeclKind, TypeKind};
use hfl_syntax::{Class, Diagnostic};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Declarer;
use crate::graph::components;

use crate::{Definition, TyConId};

type TypeDecl<'d> = (TyConId, &'d ast::Decl);

/// The types written in the declaration of a data type, synonym or class.
fn written_types(decl: &ast::Decl) -> Vec<&ast::Type> {
    match &decl.kind {
        DeclKind::Synonym(synonym) => vec![&synonym.ty],
        DeclKind::Signature(signature) => vec![&signature.ty],
        DeclKind::Class(class) => {
            class.context.iter().chain(class.body.iter().flat_map(written_types)).collect()
        }
        DeclKind::Data(data) => {
            let constructors = data.constructors.iter();
            constructors
                .flat_map(|con| {
                    con.fields.iter().map(|field| &field.ty).chain(&con.context).chain(&con.result)
                })
                .collect()
        }
        _ => Vec::new(),
    }
}

impl Declarer<'_> {
    pub(super) fn types(
        &mut self,
        types: &[TypeDecl],
        decls: &[ast::Decl],
    ) -> Result<(), Vec<Diagnostic>> {
        self.synonyms(types);
        self.stop_on_errors()?;
        for &(tycon, decl) in types {
            match &decl.kind {
                DeclKind::Data(data) => self.constructors(tycon, data),
                DeclKind::Class(class) => self.class_head(tycon, class),
                _ => {}
            }
        }
        self.forbid_superclass_cycles(types);
        self.stop_on_errors()?;
        self.roles(decls);
        self.kinds(types, decls);
        self.stop_on_errors()?;
        for &(tycon, decl) in types {
            if let DeclKind::Class(class) = &decl.kind {
                self.methods(tycon, class);
            }
        }
        self.stop_on_errors()
    }

    /// Groups declarations so that each group comes after those that it mentions, and says if it is recursive.
    pub(super) fn in_order<'d>(&self, types: &[TypeDecl<'d>]) -> Vec<(Vec<TypeDecl<'d>>, bool)> {
        let positions: FxHashMap<TyConId, usize> =
            types.iter().enumerate().map(|(position, &(tycon, _))| (tycon, position)).collect();
        let mentions = |&(_, decl): &TypeDecl| {
            let (mut pending, mut found) = (written_types(decl), Vec::new());
            while let Some(ty) = pending.pop() {
                if let TypeKind::Con(name) = &ty.kind {
                    found.extend(
                        self.scope
                            .find(self.world, name)
                            .ok()
                            .and_then(|tycon| positions.get(&tycon)),
                    );
                }
                pending.extend(ty.parts());
            }
            found
        };
        let groups = components(&types.iter().map(mentions).collect::<Vec<_>>()).into_iter();
        groups
            .map(|group| {
                (group.members.iter().map(|&position| types[position]).collect(), group.recursive)
            })
            .collect()
    }

    fn synonyms(&mut self, types: &[TypeDecl]) {
        let synonyms: Vec<TypeDecl> = types
            .iter()
            .copied()
            .filter(|(_, decl)| matches!(decl.kind, DeclKind::Synonym(_)))
            .collect();
        for (group, recursive) in self.in_order(&synonyms) {
            let (tycon, decl) = group[0];
            let DeclKind::Synonym(synonym) = &decl.kind else { continue };
            if recursive {
                let message = format!(
                    "the type synonym `{}` is defined in terms of itself",
                    synonym.name.name
                );
                let error = Diagnostic::new(Class::Type, "recursive-synonym", decl.span, message);
                self.errors.push(error.note("A recursive type needs `data` or `newtype`."));
                continue;
            }
            let definition = self.read(decl.span, |checker| {
                let parameters = checker.bind_type_variables(&synonym.parameters);
                let mut numbering = checker.store.numbering(&parameters);
                if checker.is_constraint(&synonym.ty) {
                    let context = checker.constraints(&synonym.ty, None);
                    Definition::Constraints(
                        context
                            .iter()
                            .map(|pred| checker.store.export_pred(pred, &mut numbering))
                            .collect(),
                    )
                } else {
                    let ty = checker.convert(&synonym.ty);
                    Definition::Synonym(checker.store.export(ty, &mut numbering))
                }
            });
            self.world.tycons.get_mut(tycon.index()).definition = definition;
            if self.errors.last().is_some_and(|error| error.class == Class::Limit) {
                return;
            }
        }
    }

    fn roles(&mut self, decls: &[ast::Decl]) {
        for decl in decls {
            if let DeclKind::Roles(name, roles) = &decl.kind
                && let Some(tycon) = self.scope.own.types.get(&name.name)
            {
                let nominal = (0..roles.len()).filter(|&position| roles[position] == "nominal");
                self.world.tycons.get_mut(tycon.index()).nominal = nominal.collect();
            }
        }
    }

    /// A type with a kind signature may use itself at any kind, so its uses are left unchecked.
    fn kinds(&mut self, types: &[TypeDecl], decls: &[ast::Decl]) {
        let signed = decls.iter().filter_map(|decl| match &decl.kind {
            DeclKind::KindSignature(name, _) => self.scope.own.types.get(&name.name),
            _ => None,
        });
        let signed: FxHashSet<&TyConId> = signed.collect();
        let types = &Vec::from_iter(types.iter().copied().filter(|(it, _)| !signed.contains(it)));
        let Some((_, first)) = types.first() else { return };
        let groups = self.in_order(types);
        let kinds: Vec<_> = self.read(first.span, |checker| {
            groups.iter().flat_map(|(group, _)| checker.infer_kinds(group)).collect()
        });
        for (&(tycon, _), kind) in groups.iter().flat_map(|(group, _)| group).zip(kinds) {
            self.world.tycons.get_mut(tycon.index()).kind = kind;
        }
    }
}
