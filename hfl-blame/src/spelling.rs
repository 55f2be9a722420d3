//! The checker's types as the syntax that a programmer would write.

use hfl_edit::build;
use hfl_syntax::ast::{self, Ident, QualifiedName, TypeBinder, TypeKind};
use hfl_syntax::{Name, Span, with_stack};
use hfl_types::{Scheme, Type, TypePrinter, World, known};

pub(crate) struct Speller<'w> {
    world: &'w World,
    /// Chooses the names.
    printer: TypePrinter<'w>,
}

impl<'w> Speller<'w> {
    pub fn new(world: &'w World, variables: &'w [Name]) -> Self {
        Self { world, printer: TypePrinter::new(world, variables) }
    }

    /// Without the outermost `forall`.
    pub fn scheme(&mut self, Scheme { context, ty, .. }: &Scheme) -> ast::Type {
        let constraints = context
            .iter()
            .map(|it| self.ty(&Type::Con(self.world.class(it.class).tycon, it.arguments.clone())));
        let (context, body) = (Vec::from_iter(constraints), self.ty(ty));
        if context.is_empty() { body } else { build::ty(TypeKind::Qualified(context, body.into())) }
    }

    pub fn ty(&mut self, ty: &Type) -> ast::Type {
        build::ty(with_stack(|| match (ty, ty.arguments()) {
            (Type::Forall(scheme), _) => {
                let binders = scheme.variables.iter().map(|it| TypeBinder {
                    name: Ident { name: self.name(&Type::variable(it.id)), span: Span::default() },
                    kind: None,
                });
                TypeKind::Forall(binders.collect(), self.scheme(scheme).into())
            }
            (&Type::Var(id, _), arguments) => {
                let head = TypeKind::Var(self.name(&Type::variable(id)));
                self.applied(head, arguments)
            }
            (Type::Con(known::LIST, _), [Type::Con(known::CHAR, _)]) => {
                TypeKind::Con(QualifiedName::plain("String"))
            }
            (Type::Con(known::LIST, _), [element]) => TypeKind::List(self.ty(element).into()),
            (Type::Con(known::FUNCTION, _), [from, to]) => {
                TypeKind::Function(self.ty(from).into(), self.ty(to).into())
            }
            (&Type::Con(con, _), parts @ [_, _, ..])
                if known::tuple_size(con) == Some(parts.len()) =>
            {
                TypeKind::Tuple(parts.iter().map(|it| self.ty(it)).collect())
            }
            (&Type::Con(con, _), arguments) => {
                let mut head = QualifiedName::plain(self.world.tycon(con).name.clone());
                if !head.is_operator() {
                    head.name = self.name(&Type::constant(con));
                }
                self.applied(TypeKind::Con(head), arguments)
            }
        }))
    }

    fn name(&mut self, atom: &Type) -> Name {
        self.printer.ty(atom).into()
    }

    fn applied(&mut self, head: TypeKind, arguments: &[Type]) -> TypeKind {
        let arguments: Vec<_> = arguments.iter().map(|it| self.ty(it)).collect();
        if arguments.is_empty() { head } else { TypeKind::App(build::ty(head).into(), arguments) }
    }
}
