//! Which definitions and constructors of two versions of a module stand for each other.

use hfl_types::visit::VisitMut;
use hfl_types::{Con, ConId, Expr, GlobalKind, ModuleId, Pat, TyConId, Type, TypePrinter, World};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::definitions::{Definition, DefinitionId, Definitions};

/// A type as text. An `Int` and an `Integer` are alike at run time.
fn spelling(world: &World, ty: &Type) -> String {
    TypePrinter::new(world, &[]).ty(ty).replace("Integer", "Int")
}

/// For each definition of a module, a text that its namesake in another version shares.
pub(super) fn identities(
    world: &World,
    definitions: &Definitions,
    module: ModuleId,
) -> Vec<(String, DefinitionId)> {
    let mut identities = FxHashMap::<_, String>::default();
    let mut counts = FxHashMap::<_, u32>::default();
    for (id, definition) in definitions.all.iter().enumerate().filter(|(_, it)| it.module == module)
    {
        let context = match (definition.owner, definition.global.map(|it| world.global(it).kind)) {
            (Some(owner), _) => identities[&owner].clone(),
            (_, Some(GlobalKind::Member { instance, .. })) => {
                TypePrinter::new(world, &[]).predicate(&world.instance(instance).head)
            }
            _ => String::new(),
        };
        let identity = format!("{context} {}", definition.name);
        let earlier = counts.entry(identity.clone()).and_modify(|count| *count += 1).or_default();
        identities.insert(id, format!("{identity} #{earlier}"));
    }
    identities.into_iter().map(|(id, identity)| (identity, id)).collect()
}

/// How many of a call's first parameters its namesake does without, if that can stand in for it.
///
/// A fault may leave a function more general than it should be, and so with more dictionaries.
pub(super) fn surplus(world: &World, original: &Definition, correct: &Definition) -> Option<usize> {
    let classes = |it: &Definition| -> Vec<_> {
        let context = it.global.iter().flat_map(|&global| &world.global(global).scheme.context);
        context.map(|predicate| world.class_name(predicate.class)).collect()
    };
    let whole = |it: &Definition| {
        let arguments: Option<Vec<Type>> = it.arguments.iter().cloned().collect();
        Some(Type::curried(arguments?, it.result.clone()?))
    };
    let types = whole(original).zip(whole(correct));
    types.is_none_or(|(left, right)| may_agree(world, &left, &right)).then_some(())?;
    match (classes(original), classes(correct)) {
        (given, wanted) if given == wanted => Some(0),
        (given, wanted) => wanted.is_empty().then_some(given.len()),
    }
}

fn may_agree(world: &World, left: &Type, right: &Type) -> bool {
    let name = |head| world.tycon(head).name.replace("Integer", "Int");
    let mut arguments = left.arguments().iter().zip(right.arguments());
    left.head().zip(right.head()).is_none_or(|(left, right)| {
        name(left) == name(right) && arguments.all(|(left, right)| may_agree(world, left, right))
    })
}

/// The original's constructor for each of the reference's, and the types that are not the same in both.
pub(super) fn shared_constructors(
    world: &World,
    original: ModuleId,
    correct: ModuleId,
) -> (FxHashMap<ConId, ConId>, FxHashSet<TyConId>) {
    let declared_in = |module| {
        let all = (0..world.con_count() as u32).rev().map(|id| (ConId(id), world.con(ConId(id))));
        all.filter(move |(_, con)| world.tycon(con.tycon).module == module)
    };
    let shape =
        |con: &Con| (con.name.clone(), con.newtype, con.siblings, spelling(world, &con.scheme.ty));
    let place = |id: ConId, con: &Con| (shape(con), id.0 - con.first.0);
    let originals: FxHashMap<_, _> =
        declared_in(original).map(|(id, con)| (place(id, con), id)).collect();
    let own: Vec<_> = declared_in(correct).collect();
    let mut unlike = FxHashSet::default();
    // A type is unlike the original's if a constructor is, or holds a type that is.
    while let Some((_, con)) = own.iter().find(|(id, con)| {
        let holds_unlike =
            con.scheme.ty.parts().filter_map(Type::head).any(|it| unlike.contains(&it));
        !unlike.contains(&con.tycon) && (holds_unlike || !originals.contains_key(&place(*id, con)))
    }) {
        unlike.insert(con.tycon);
    }
    let alike = own.into_iter().filter(|(_, con)| !unlike.contains(&con.tycon));
    (alike.map(|(id, con)| (id, originals[&place(id, con)])).collect(), unlike)
}

/// Puts one constructor for another.
pub(super) struct Sharer<'a>(pub &'a FxHashMap<ConId, ConId>);

impl VisitMut for Sharer<'_> {
    fn visit_expr(&mut self, expr: &mut Expr) {
        if let Expr::Con(con) = expr {
            *con = *self.0.get(con).unwrap_or(con);
        }
        self.walk_expr(expr);
    }

    fn visit_pat(&mut self, pat: &mut Pat) {
        if let Pat::Con(con, _) = pat {
            *con = *self.0.get(con).unwrap_or(con);
        }
        self.walk_pat(pat);
    }
}
