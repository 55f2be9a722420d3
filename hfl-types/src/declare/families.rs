//! The equations of type families, and the instances of data families.

use hfl_syntax::Class;
use hfl_syntax::ast::{self, DeclKind, TypeKind};

use super::Declarer;
use crate::infer::Checker;
use crate::store::Pred;
use crate::{ClassId, Definition, Instance, TyConId};

impl Declarer<'_> {
    /// Adds the equations among some declarations, which stand in a class or an instance of `owner`.
    pub(super) fn equations(
        &mut self,
        decls: &[ast::Decl],
        owner: Option<ClassId>,
        are_defaults: bool,
    ) {
        for decl in decls {
            match &decl.kind {
                DeclKind::TypeInstance(left, right) => {
                    self.equation(left, right, owner, are_defaults)
                }
                DeclKind::Class(class) => self.equations(&class.body, None, true),
                DeclKind::Family(family) => {
                    let equations = family.equations.iter().flatten();
                    equations.for_each(|(left, right)| self.equation(left, right, None, false));
                }
                _ => {}
            }
        }
    }

    fn equation(
        &mut self,
        left: &ast::Type,
        right: &ast::Type,
        owner: Option<ClassId>,
        is_default: bool,
    ) {
        if let Some(equation) = self.read(left.span, |checker| checker.equation(left, right, owner))
        {
            self.world.add_instance(Instance { overlappable: is_default, ..equation });
        }
    }

    /// Makes a hidden type an instance of the family that `head` applies, and gives that.
    pub(super) fn data_family(&mut self, head: &ast::Type, instance: TyConId) -> Option<TyConId> {
        let family = self.read(head.span, |checker| checker.type_name(head.spine().0))?;
        if !matches!(self.world.tycon(family).definition, Definition::DataFamily(_)) {
            self.error(Class::Type, "instance-head", head.span, "this is not a `data family`");
        } else if let Definition::DataFamily(instances) =
            &mut self.world.tycons.get_mut(family.index()).definition
        {
            instances.push(instance);
        }
        Some(family)
    }
}

impl Checker<'_> {
    /// An instance of the family's hidden class. A class's own family need not be in scope.
    fn equation(
        &mut self,
        left: &ast::Type,
        right: &ast::Type,
        owner: Option<ClassId>,
    ) -> Option<Instance> {
        let (world, (head, arguments)) = (self.world, left.spine());
        let is_named = |it: &&TyConId| matches!(&head.kind, TypeKind::Con(name) if name.name == world.tycon(**it).name);
        let associated =
            owner.and_then(|class| world.class(class).associated.iter().find(is_named));
        let family = associated.copied().or_else(|| self.type_name(head)).map(|it| world.tycon(it));
        let family = family.filter(|family| family.parameters.len() == arguments.len());
        let Some(&Definition::Family { equations, .. }) = family.map(|it| &it.definition) else {
            self.type_error(
                "instance-head",
                left.span,
                "this is not a type family with its arguments",
            );
            return None;
        };
        let variables = self.bind_free_variables([left]);
        self.wildcards = true;
        let mut arguments = self.convert_all(&arguments);
        self.wildcards = false;
        arguments.insert(0, self.convert(right));
        Some(self.export_instance(&variables, &[], &Pred { class: equations, arguments }))
    }
}
