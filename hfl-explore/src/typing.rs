//! Choosing types for polymorphic values, and finding the dictionaries that they then need.

use hfl_types::{ClassId, Expr, GlobalId, Predicate, Scheme, Type, World, known};
use rustc_hash::FxHashMap;

/// How deep instances may nest, and how many choices of types are tried.
const DEPTH_LIMIT: usize = 16;
const CHOICE_LIMIT: usize = 400;

/// Types for some variables.
#[derive(Clone, Default)]
pub(crate) struct Substitution(FxHashMap<u32, Type>);

impl Substitution {
    /// The least one that turns `pattern` into `ty`.
    pub fn matching(pattern: &Type, ty: &Type) -> Option<Self> {
        let mut substitution = Self::default();
        substitution.extend(pattern, ty).then_some(substitution)
    }

    pub fn extend(&mut self, pattern: &Type, ty: &Type) -> bool {
        let (Type::Con(con, arguments), patterns) = (ty, pattern.arguments()) else { return false };
        let Some(extra) = arguments.len().checked_sub(patterns.len()) else { return false };
        let same_head = match pattern {
            Type::Con(other, _) => other == con && extra == 0,
            Type::Var(id, _) => {
                let head = Type::Con(*con, arguments[..extra].to_vec());
                *self.0.entry(*id).or_insert_with(|| head.clone()) == head
            }
            Type::Forall(_) => false,
        };
        same_head && patterns.iter().zip(&arguments[extra..]).all(|(a, b)| self.extend(a, b))
    }

    pub fn apply(&self, ty: &Type) -> Type {
        let arguments = ty.arguments().iter().map(|argument| self.apply(argument));
        match ty {
            Type::Con(con, _) => Type::Con(*con, arguments.collect()),
            Type::Var(id, _) => match self.0.get(id) {
                Some(Type::Con(con, first)) => {
                    Type::Con(*con, first.iter().cloned().chain(arguments).collect())
                }
                _ => Type::Var(*id, arguments.collect()),
            },
            Type::Forall(_) => ty.clone(),
        }
    }

    fn predicate(&self, Predicate { class, arguments }: &Predicate) -> Predicate {
        Predicate { class: *class, arguments: arguments.iter().map(|ty| self.apply(ty)).collect() }
    }

    fn dictionaries(
        &self,
        world: &World,
        context: &[Predicate],
        depth: usize,
    ) -> Option<Vec<Expr>> {
        context.iter().map(|predicate| solve(world, &self.predicate(predicate), depth)).collect()
    }
}

/// A scheme at one type.
#[derive(Clone)]
pub(crate) struct Instantiation {
    pub ty: Type,
    pub dictionaries: Vec<Expr>,
}

impl Instantiation {
    pub fn of(&self, function: Expr) -> Expr {
        call(function, self.dictionaries.clone())
    }
}

pub(crate) fn call(function: Expr, arguments: Vec<Expr>) -> Expr {
    if arguments.is_empty() { function } else { Expr::App(Box::new(function), arguments) }
}

/// The dictionary of a class at one type.
pub(crate) fn dictionary(world: &World, class: ClassId, ty: &Type) -> Option<Expr> {
    solve(world, &Predicate { class, arguments: vec![ty.clone()] }, 0)
}

fn solve(world: &World, wanted: &Predicate, depth: usize) -> Option<Expr> {
    let heads = [wanted.arguments.last().and_then(Type::head), None];
    let candidates =
        heads.into_iter().flat_map(|head| world.instances_at(wanted.class, head).iter().rev());
    candidates.filter(|_| depth < DEPTH_LIMIT).find_map(|&id| {
        let (instance, mut types) = (world.instance(id), Substitution::default());
        let mut pairs = instance.head.arguments.iter().zip(&wanted.arguments);
        pairs.all(|(pattern, ty)| types.extend(pattern, ty)).then_some(())?;
        let context = types.dictionaries(world, &instance.context, depth + 1)?;
        Some(call(Expr::Global(instance.dictionary), context))
    })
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
    let open = scheme.variables.iter().filter(|variable| !fixed.0.contains_key(&variable.id));
    let choices: Vec<_> = open.map(|open| (open.id, candidates(world, scheme, open.id))).collect();
    let count =
        choices.iter().fold(1, |count: usize, (_, types)| count.saturating_mul(types.len()));
    (0..count.min(CHOICE_LIMIT)).filter_map(move |mut number| {
        let mut types = fixed.clone();
        for (id, candidates) in &choices {
            types.0.insert(*id, candidates[number % candidates.len()].clone());
            number /= candidates.len();
        }
        let dictionaries = types.dictionaries(world, &scheme.context, 0)?;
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
    types.retain(|ty| classes.iter().all(|&class| dictionary(world, class, ty).is_some()));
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
    matches!(ty, Type::Var(other, arguments) if *other == id && !arguments.is_empty())
        || ty.arguments().iter().any(|argument| is_applied(argument, id))
}

/// A type with `Integer` for each of its variables.
pub(crate) fn ground(ty: &Type) -> Type {
    match ty {
        Type::Con(con, arguments) => Type::Con(*con, arguments.iter().map(ground).collect()),
        _ => Type::constant(known::INTEGER),
    }
}

pub(crate) fn size(ty: &Type) -> usize {
    1 + ty.arguments().iter().map(size).sum::<usize>()
}
