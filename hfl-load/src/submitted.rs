//! Loading a student's file on the terms of [`Submitted`].

use hfl_syntax::ast::{self, Ident, Import, Item, Members, QualifiedName, Reference};
use hfl_syntax::{Package, Span, Submitted};
use hfl_types::{Checked, Expr, GlobalKind, Literal, Type, World, known};

/// Gives a student's module the name that it should have, and keeps the tests' own names out of their imports of it.
pub(crate) fn prepare(syntax: &mut ast::Module, package: &Package, file: usize) {
    let terms = |file: usize| package.files()[file].submitted.as_ref();
    if let Some(name) = terms(file).and_then(|it| it.module.clone()) {
        if syntax.name() == "Main" {
            syntax.exports = None;
        }
        let span = syntax.name.as_ref().map_or(Span::default(), |written| written.span);
        syntax.name = Some(Ident { name, span });
    }
    let is_open = |import: &&mut Import| import.hiding || import.items.is_none();
    for import in syntax.imports.iter_mut().filter(|_| terms(file).is_none()).filter(is_open) {
        let Some(terms) = package.resolve(file, &import.module.name).and_then(terms) else {
            continue;
        };
        let items = terms.reserved.iter().map(|name| {
            let it = Reference { name: QualifiedName::plain(name.clone()), span: import.span };
            if it.name.is_constructor() { Item::Type(it, Members::None) } else { Item::Value(it) }
        });
        import.items.get_or_insert_default().extend(items);
        import.hiding = true;
    }
}

pub(crate) fn restrain(world: &mut World, checked: &mut Checked, terms: &Submitted) {
    let error = world.library_global("Prelude", "errorWithoutStackTrace");
    let error = error.expect("the libraries define it");
    for binding in &mut checked.bindings {
        let global = world.global(binding.global);
        if let GlobalKind::Instance(id) = global.kind {
            let instance = world.instance(id);
            let is_librarys = |tycon| world.is_library(world.tycon(tycon).module);
            let types = instance.head.arguments.iter().flat_map(Type::parts);
            let is_foreign = types.filter_map(Type::head).all(is_librarys);
            // How a list of its own values is printed may be part of the task, and decides no test.
            let is_harmless = instance.head.class == known::SHOW_CLASS && !is_foreign;
            if instance.overlapping
                && is_librarys(world.class(instance.head.class).tycon)
                && !is_harmless
            {
                world.withdraw_instance(id);
            }
        } else if let Some((_, reason)) =
            terms.withheld.iter().find(|(span, _)| *span == global.span)
        {
            let reason = Literal::String(reason.chars().map(u32::from).collect());
            binding.body = Expr::call(error, [Expr::Lit(reason)]);
        }
    }
}
