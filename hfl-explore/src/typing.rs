//! Choosing types for polymorphic values.

use hfl_types::{ClassId, Expr, GlobalId, Scheme, Substitution, Type, World, known};

/// How many choices of types are tried.
const CHOICE_LIMIT: usize = 400;

/// A scheme at one type.
#[derive(Clone)]
pub(crate) struct Instantiation {
    pub ty: Type,
    pub dictionaries: Vec<Expr>,
}

impl Instantiation {
    pub fn of(&self, function: Expr) -> Expr {
        function.apply(self.dictionaries.clone())
    }
}

/// A global at the type whose parameter or result `part` picks is `ty`.
pub(crate) fn global_at(
    world: &World,
    global: GlobalId,
    part: impl Fn(&Type) -> Option<&Type>,
    ty: &Type,
) -> Option<Instantiation> {
    let scheme = &world.global(global).scheme;
    instantiations(world, scheme, Substitution::matching(part(&scheme.ty)?, ty)?).next()
}

/// Ways to give types to the variables that `fixed` leaves, plainest first.
///
/// The first choice is `Integer`, so that a call means the same when GHCi defaults its types.
pub(crate) fn instantiations(
    world: &World,
    scheme: &Scheme,
    fixed: Substitution,
) -> impl Iterator<Item = Instantiation> {
    let open = scheme.variables.iter().filter(|variable| fixed.get(variable.id).is_none());
    let choices: Vec<_> = open.map(|open| (open.id, candidates(world, scheme, open.id))).collect();
    let count =
        choices.iter().fold(1, |count: usize, (_, types)| count.saturating_mul(types.len()));
    (0..count.min(CHOICE_LIMIT)).filter_map(move |mut number| {
        let mut types = fixed.clone();
        for (id, candidates) in &choices {
            types.insert(*id, candidates[number % candidates.len()].clone());
            number /= candidates.len();
        }
        let dictionaries = world.dictionaries(&scheme.context, &types)?;
        Some(Instantiation { ty: types.apply(&scheme.ty), dictionaries })
    })
}

/// The types that a variable might stand for: the usual ones, and the user's instances of its classes.
fn candidates(world: &World, scheme: &Scheme, id: u32) -> Vec<Type> {
    let mut types: Vec<Type> = if is_applied(&scheme.ty, id) {
        [known::LIST, known::MAYBE, known::IO].map(Type::constant).into()
    } else {
        let scalars = [known::INTEGER, known::DOUBLE, known::CHAR, known::BOOL].map(Type::constant);
        scalars.into_iter().chain([Type::list(Type::constant(known::CHAR))]).collect()
    };
    let own = scheme.context.iter().filter(|predicate| predicate.arguments == [Type::variable(id)]);
    let classes: Vec<ClassId> = own.map(|predicate| predicate.class).collect();
    for &class in classes.iter().filter(|&&class| is_users(world, class)) {
        let mut instances: Vec<_> = world.instances_of(class).collect();
        instances.sort_unstable();
        types.extend(instances.iter().map(|&id| ground(&world.instance(id).head.arguments[0])));
    }
    types.retain(|ty| classes.iter().all(|&class| world.dictionary(class, ty).is_some()));
    if !classes.iter().any(|&class| is_users(world, class)) && scheme.context.len() == classes.len()
    {
        types.truncate(1);
    }
    types
}

pub(crate) fn is_users(world: &World, class: ClassId) -> bool {
    !world.module(world.tycon(world.class(class).tycon).module).library
}

fn is_applied(ty: &Type, id: u32) -> bool {
    ty.parts().any(
        |part| matches!(part, Type::Var(other, arguments) if *other == id && !arguments.is_empty()),
    )
}

/// A type with `Integer` for each of its variables.
pub(crate) fn ground(ty: &Type) -> Type {
    match ty {
        Type::Con(con, arguments) => Type::Con(*con, arguments.iter().map(ground).collect()),
        _ => Type::constant(known::INTEGER),
    }
}

/// Whether what `show` gives for a type is an expression of the Prelude's that equals the value.
pub(crate) fn is_literal(world: &World, ty: &Type) -> bool {
    let is_plain = |head| {
        let simple = [
            known::INT,
            known::INTEGER,
            known::CHAR,
            known::BOOL,
            known::ORDERING,
            known::MAYBE,
            known::LIST,
        ];
        let tycon = world.tycon(head);
        simple.contains(&head)
            || known::tuple_size(head).is_some()
            || (tycon.name == "Either" && world.module(tycon.module).library)
    };
    ty.head().is_some_and(is_plain) && ty.arguments().iter().all(|part| is_literal(world, part))
}
