//! Plain Haskell types, and what the logic makes of them.

use std::ops::RangeInclusive;

use hfl_types::{ClassId, Predicate, Substitution, TyConId, Type, World, known};
use rustc_hash::{FxHashMap, FxHashSet};

pub const BOOL: Type = Type::constant(known::BOOL);
pub const INT: Type = Type::constant(known::INT);

/// The integers that are taken to be unbounded above.
const INTEGERS: &[&str] = &["Int", "Integer", "Int64", "Natural"];

/// What the variables of `pattern` stand for in `actual`, as far as the two agree.
pub fn bindings(pattern: &Type, actual: &Type) -> Substitution {
    let mut found = Substitution::default();
    found.extend(pattern, actual);
    found
}

pub fn is_instance(pattern: &Type, actual: &Type) -> bool {
    Substitution::matching(pattern, actual).is_some()
}

/// The values of a type of integers that wraps round within the reach of everyday programs.
pub fn bounds(world: &World, ty: &Type) -> Option<RangeInclusive<i128>> {
    let tycon = world.tycon(ty.head()?);
    let range = match tycon.name.as_str() {
        "Word" | "Word64" => 0..=u64::MAX.into(),
        "Word32" => 0..=u32::MAX.into(),
        "Word16" => 0..=u16::MAX.into(),
        "Word8" => 0..=u8::MAX.into(),
        "Int32" => i32::MIN.into()..=i32::MAX.into(),
        "Int16" => i16::MIN.into()..=i16::MAX.into(),
        "Int8" => i8::MIN.into()..=i8::MAX.into(),
        _ => return None,
    };
    world.is_library(tycon.module).then_some(range)
}

pub fn is_natural(world: &World, ty: &Type) -> bool {
    is_library_type(world, ty, &["Natural"])
}

pub fn is_library_type(world: &World, ty: &Type, names: &[&str]) -> bool {
    ty.head()
        .map(|con| world.tycon(con))
        .is_some_and(|con| world.is_library(con.module) && names.contains(&con.name.as_str()))
}

pub fn is_integer(world: &World, ty: &Type) -> bool {
    is_library_type(world, ty, INTEGERS) || bounds(world, ty).is_some()
}

/// Whether arithmetic at this type is the logic's. A variable's instance is taken to be lawful.
pub fn is_number(world: &World, ty: &Type) -> bool {
    match ty {
        Type::Var(_, arguments) => arguments.is_empty(),
        Type::Con(known::RATIO, parts) => parts.iter().all(|it| {
            is_number(world, it) && !is_natural(world, it) && bounds(world, it).is_none()
        }),
        _ => is_integer(world, ty) || is_library_type(world, ty, &["Double", "Float"]),
    }
}

pub fn is_set(world: &World, ty: &Type) -> bool {
    is_library_type(world, ty, &["Set"])
}

/// Whether the logic sees values of this type as built from constructors.
pub fn is_data(world: &World, ty: &Type) -> bool {
    ty.head().is_some_and(|con| ![known::BOOL, known::CHAR, known::FUNCTION].contains(&con))
        && !is_number(world, ty)
        && !is_set(world, ty)
}

/// A constraint whose methods, at these types, need not mean what the logic's operators do.
pub fn unlawful(world: &World, context: &[Predicate], types: &Substitution) -> Option<ClassId> {
    let holds =
        |it: &Predicate| it.arguments.iter().all(|ty| is_lawful(world, it.class, &types.apply(ty)));
    context.iter().find(|predicate| !holds(predicate)).map(|predicate| predicate.class)
}

fn is_lawful(world: &World, class: ClassId, ty: &Type) -> bool {
    use known::{FLOATING, FRACTIONAL, INTEGRAL, NUM, REAL, REAL_FLOAT, REAL_FRAC};
    match class {
        known::EQ_CLASS => is_derived(world, class, ty, &mut FxHashSet::default()),
        known::ORD => [known::EQ_CLASS, class]
            .iter()
            .all(|&it| is_derived(world, it, ty, &mut FxHashSet::default())),
        NUM | REAL | INTEGRAL | FRACTIONAL | FLOATING | REAL_FRAC | REAL_FLOAT => {
            is_number(world, ty)
        }
        _ => true,
    }
}

fn is_derived(world: &World, class: ClassId, ty: &Type, seen: &mut FxHashSet<TyConId>) -> bool {
    if !ty.arguments().iter().all(|argument| is_derived(world, class, argument, seen)) {
        return false;
    }
    let Some(con) = ty.head().filter(|&con| seen.insert(con)) else { return true };
    let by_hand =
        world.instances_at(class, Some(con)).iter().map(|&id| world.instance(id)).any(|instance| {
            !world.is_library(instance.module)
                && instance.members.iter().any(|&member| !world.global(member).generated)
        });
    let tycon = world.tycon(con);
    if world.is_library(tycon.module) {
        // `Arg` compares only its first field.
        return !by_hand && tycon.name != "Arg";
    }
    let mut fields = tycon.constructors().flat_map(|con| world.con(con).scheme.ty.uncurried().0);
    !by_hand && fields.all(|field| is_derived(world, class, field, seen))
}

/// Whether a function that is polymorphic in `variable` can only pass such values along, so that
/// whatever holds of those going in holds of those coming out.
pub fn is_parametric(variable: u32, context: &[Predicate], ty: &Type) -> bool {
    fn hidden(ty: &Type, variable: u32) -> bool {
        match ty {
            Type::Forall(_) => ty.mentions(variable),
            Type::Var(id, arguments) if *id == variable => !arguments.is_empty(),
            _ => ty.arguments().iter().any(|argument| hidden(argument, variable)),
        }
    }
    let makes_values = |predicate: &Predicate| {
        ![known::EQ_CLASS, known::ORD, known::SHOW_CLASS].contains(&predicate.class)
            && predicate.arguments.iter().any(|argument| argument.mentions(variable))
    };
    !hidden(ty, variable) && !context.iter().any(makes_values)
}

/// How a type uses one of its parameters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variance {
    pub gives: bool,
    pub takes: bool,
}

impl Variance {
    pub const GIVES: Self = Self { gives: true, takes: false };
    pub const TAKES: Self = Self { gives: false, takes: true };
    pub const BOTH: Self = Self { gives: true, takes: true };

    /// The variance of something that stands at `inner` within a place of this variance.
    pub fn then(self, inner: Self) -> Self {
        Self {
            gives: self.gives && inner.gives || self.takes && inner.takes,
            takes: self.gives && inner.takes || self.takes && inner.gives,
        }
    }

    fn or(self, other: Self) -> Self {
        Self { gives: self.gives || other.gives, takes: self.takes || other.takes }
    }
}

/// The variances of type constructors, worked out as they are asked for.
#[derive(Default)]
pub struct Variances(FxHashMap<(TyConId, usize), Variance>);

impl Variances {
    pub fn of(&mut self, world: &World, con: TyConId, parameter: usize) -> Variance {
        let mut open = Vec::new();
        self.current(con, parameter, &mut open);
        let mut changed = !open.is_empty();
        while std::mem::take(&mut changed) {
            let mut next = 0;
            while let Some(&key) = open.get(next) {
                let variance = self.declared(world, key, &mut open);
                changed |= self.0.insert(key, variance) != Some(variance);
                next += 1;
            }
        }
        self.0[&(con, parameter)]
    }

    fn current(
        &mut self,
        con: TyConId,
        parameter: usize,
        open: &mut Vec<(TyConId, usize)>,
    ) -> Variance {
        *self.0.entry((con, parameter)).or_insert_with(|| {
            open.push((con, parameter));
            Variance::default()
        })
    }

    fn declared(
        &mut self,
        world: &World,
        (con, parameter): (TyConId, usize),
        open: &mut Vec<(TyConId, usize)>,
    ) -> Variance {
        if con == known::FUNCTION {
            return if parameter == 0 { Variance::TAKES } else { Variance::GIVES };
        }
        let constructors = world.tycon(con).constructors();
        let mut variance =
            if constructors.len() == 0 { Variance::BOTH } else { Variance::default() };
        for scheme in constructors.map(|con| &world.con(con).scheme) {
            let (fields, result) = scheme.ty.uncurried();
            let is_plain = |id| {
                result.arguments().iter().filter(|it| it.mentions(id)).count() == 1
                    && is_parametric(id, &scheme.context, &scheme.ty)
            };
            match result.arguments().get(parameter) {
                Some(&Type::Var(id, _)) if is_plain(id) => {
                    variance = fields
                        .iter()
                        .fold(variance, |all, field| all.or(self.within(field, id, open)));
                }
                _ => return Variance::BOTH,
            }
        }
        variance
    }

    fn within(&mut self, ty: &Type, variable: u32, open: &mut Vec<(TyConId, usize)>) -> Variance {
        match ty {
            Type::Var(id, _) if *id == variable => Variance::GIVES,
            Type::Con(con, arguments) => {
                arguments.iter().enumerate().fold(Variance::default(), |all, (index, argument)| {
                    all.or(self
                        .current(*con, index, open)
                        .then(self.within(argument, variable, open)))
                })
            }
            _ if ty.mentions(variable) => Variance::BOTH,
            _ => Variance::default(),
        }
    }
}
