//! A quick guess at whether a name can have a type, which spares the checker most bad mutants.

use hfl_types::{ClassId, Scheme, Type, World, known};

/// The types that a scheme's variables have been found to stand for.
struct Instantiation<'s> {
    scheme: &'s Scheme,
    found: Vec<(u32, Type)>,
}

impl<'s> Instantiation<'s> {
    fn new(scheme: &'s Scheme) -> Self {
        Self { scheme, found: Vec::new() }
    }

    fn is_bound(&self, variable: u32) -> bool {
        self.scheme.variables.iter().any(|bound| bound.id == variable)
    }

    fn value_of(&self, variable: u32) -> Option<&Type> {
        self.found.iter().find(|(id, _)| *id == variable).map(|(_, ty)| ty)
    }

    fn matches_all(&mut self, patterns: &[Type], types: &[Type]) -> bool {
        patterns.len() == types.len() && patterns.iter().zip(types).all(|(p, t)| self.matches(p, t))
    }

    fn matches(&mut self, pattern: &Type, ty: &Type) -> bool {
        match (pattern, ty) {
            (Type::Var(id, applied), _) if self.is_bound(*id) => {
                let Some(kept) = ty.arguments().len().checked_sub(applied.len()) else {
                    return false;
                };
                let (inner, outer) = ty.arguments().split_at(kept);
                let head = with_arguments(ty, inner.to_vec());
                match self.value_of(*id) {
                    Some(earlier) if *earlier != head => return false,
                    Some(_) => {}
                    None => self.found.push((*id, head)),
                }
                self.matches_all(applied, outer)
            }
            (Type::Var(a, left), Type::Var(b, right)) => a == b && self.matches_all(left, right),
            (Type::Con(a, left), Type::Con(b, right)) => a == b && self.matches_all(left, right),
            _ => false,
        }
    }

    fn substituted(&self, ty: &Type) -> Option<Type> {
        let arguments =
            ty.arguments().iter().map(|it| self.substituted(it)).collect::<Option<Vec<_>>>()?;
        match ty {
            Type::Var(id, _) if self.is_bound(*id) => {
                let head = self.value_of(*id)?;
                Some(with_arguments(head, [head.arguments(), &arguments].concat()))
            }
            _ => Some(with_arguments(ty, arguments)),
        }
    }

    fn meets_constraints(&self, world: &World) -> bool {
        self.scheme.context.iter().all(|predicate| {
            let subject = predicate.arguments.last().and_then(|it| self.substituted(it));
            subject.is_none_or(|ty| may_be_in(world, predicate.class, &ty))
        })
    }
}

fn with_arguments(head: &Type, arguments: Vec<Type>) -> Type {
    match head {
        Type::Con(con, _) => Type::Con(*con, arguments),
        Type::Var(id, _) => Type::Var(*id, arguments),
        Type::Forall(_) => head.clone(),
    }
}

/// Whether a class has an instance for a type's constructor. A variable may be in any class.
pub fn may_be_in(world: &World, class: ClassId, ty: &Type) -> bool {
    let has = |head| !world.instances_at(class, head).is_empty();
    ty.head().is_none() || has(ty.head()) || has(None)
}

/// Whether a name can have a type. Anything can have a type that is not known.
pub fn fits(world: &World, scheme: &Scheme, wanted: Option<&Type>) -> bool {
    let mut instance = Instantiation::new(scheme);
    wanted.is_none_or(|ty| instance.matches(&scheme.ty, ty) && instance.meets_constraints(world))
}

/// The type of a name applied to arguments, if they determine it.
pub fn applied(world: &World, scheme: &Scheme, arguments: &[&Type]) -> Option<Type> {
    let mut instance = Instantiation::new(scheme);
    let mut rest = &scheme.ty;
    for argument in arguments {
        let (parameter, result) = rest.as_function()?;
        instance.matches(parameter, argument).then_some(())?;
        rest = result;
    }
    instance.meets_constraints(world).then(|| instance.substituted(rest))?
}

pub fn element(ty: &Type) -> Option<&Type> {
    ty.arguments().first().filter(|_| ty.head() == Some(known::LIST))
}

pub fn is_string(ty: &Type) -> bool {
    element(ty).and_then(Type::head) == Some(known::CHAR)
}

pub fn is_bool(ty: &Type) -> bool {
    ty.head() == Some(known::BOOL)
}
