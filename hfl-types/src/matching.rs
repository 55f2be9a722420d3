//! Matching one type against another, and finding instances, for types that have left the checker.

use rustc_hash::FxHashMap;

use crate::{
    ClassId, Definition, Expr, Instance, InstanceId, Predicate, Scheme, TyConId, Type, Variable,
    World,
};

/// How deeply the instances behind one dictionary may nest.
const DEEPEST_DICTIONARY: usize = 16;

/// Types for some variables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Substitution(FxHashMap<u32, Type>);

impl Substitution {
    /// The least one that turns `pattern` into `ty`.
    pub fn matching(pattern: &Type, ty: &Type) -> Option<Self> {
        Self::matching_all([pattern], [ty])
    }

    /// The least one that turns each pattern into its partner.
    pub fn matching_all<'t>(
        patterns: impl IntoIterator<Item = &'t Type>,
        types: impl IntoIterator<Item = &'t Type>,
    ) -> Option<Self> {
        let mut found = Self::default();
        let mut pairs = patterns.into_iter().zip(types);
        pairs.all(|(pattern, ty)| found.extend(pattern, ty)).then_some(found)
    }

    /// Binds the variables of `pattern` as far as it can, and says whether that makes it `ty`.
    pub fn extend(&mut self, pattern: &Type, ty: &Type) -> bool {
        self.extend_where(&|_| true, pattern, ty)
    }

    /// As [`extend`](Self::extend), but any other variable than these stands only for itself.
    pub fn extend_for(&mut self, variables: &[Variable], pattern: &Type, ty: &Type) -> bool {
        self.extend_where(&|id| variables.iter().any(|open| open.id == id), pattern, ty)
    }

    fn extend_where(&mut self, is_open: &impl Fn(u32) -> bool, pattern: &Type, ty: &Type) -> bool {
        let (wanted, given) = (pattern.arguments(), ty.arguments());
        let Some(extra) = given.len().checked_sub(wanted.len()) else { return false };
        let mut agrees = match (pattern, ty) {
            (&Type::Var(id, _), _) if is_open(id) => {
                let head = ty.with_arguments(given[..extra].to_vec());
                *self.0.entry(id).or_insert_with(|| head.clone()) == head
            }
            (Type::Var(one, _), Type::Var(other, _)) => one == other && extra == 0,
            (Type::Con(one, _), Type::Con(other, _)) => one == other && extra == 0,
            (Type::Forall(_), Type::Forall(_)) => true,
            _ => false,
        };
        for (pattern, ty) in wanted.iter().zip(&given[extra..]) {
            agrees &= self.extend_where(is_open, pattern, ty);
        }
        agrees
    }

    /// The type that a variable stands for.
    pub fn get(&self, variable: u32) -> Option<&Type> {
        self.0.get(&variable)
    }

    /// Makes a variable stand for a type.
    pub fn insert(&mut self, variable: u32, ty: Type) {
        self.0.insert(variable, ty);
    }

    /// Each variable and its type, in no order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Type)> {
        self.0.iter().map(|(&variable, ty)| (variable, ty))
    }

    /// The type with its variables replaced.
    pub fn apply(&self, ty: &Type) -> Type {
        ty.replace(&|variable| self.get(variable).cloned())
    }

    /// The constraint with its variables replaced.
    pub fn apply_to_predicate(&self, predicate: &Predicate) -> Predicate {
        predicate.replace(&|variable| self.get(variable).cloned())
    }

    /// The type with its variables replaced, unless one of `variables` would be left.
    fn apply_fully(&self, variables: &[Variable], ty: &Type) -> Option<Type> {
        let is_left = |open: &Variable| self.get(open.id).is_none() && ty.mentions(open.id);
        (!variables.iter().any(is_left)).then(|| self.apply(ty))
    }
}

impl FromIterator<(u32, Type)> for Substitution {
    fn from_iter<I: IntoIterator<Item = (u32, Type)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl Scheme {
    /// A quick guess at whether a value of this scheme can have a type, by [`World::may_be_in`].
    pub fn may_have(&self, world: &World, ty: &Type) -> bool {
        let mut types = Substitution::default();
        types.extend_for(&self.variables, &self.ty, ty) && self.may_hold(world, &types)
    }

    /// The type of such a value applied to arguments, if they suit it and decide that.
    pub fn applied(&self, world: &World, arguments: &[&Type]) -> Option<Type> {
        let (mut types, mut rest) = (Substitution::default(), &self.ty);
        for argument in arguments {
            let (parameter, result) = rest.as_function()?;
            rest = types.extend_for(&self.variables, parameter, argument).then_some(result)?;
        }
        types.apply_fully(&self.variables, rest).filter(|_| self.may_hold(world, &types))
    }

    fn may_hold(&self, world: &World, types: &Substitution) -> bool {
        self.context.iter().all(|Predicate { class, arguments }| {
            let subject = arguments.last().and_then(|ty| types.apply_fully(&self.variables, ty));
            subject.is_none_or(|ty| world.may_be_in(*class, &ty))
        })
    }
}

impl Instance {
    /// The types for its variables that make it an instance at these types.
    pub fn at(&self, arguments: &[Type]) -> Option<Substitution> {
        Substitution::matching_all(&self.head.arguments, arguments)
    }

    /// Whether every constraint that this instance fits is fitted by `general` too.
    pub fn is_covered_by(&self, general: &Instance) -> bool {
        general.at(&self.head.arguments).is_some()
    }
}

impl World {
    /// Whether a class has an instance for a type's constructor. A variable may be in any class.
    pub fn may_be_in(&self, class: ClassId, ty: &Type) -> bool {
        let has = |head| !self.instances_at(class, head).is_empty();
        ty.head().is_none() || has(ty.head()) || has(None)
    }

    /// The data type that a type applies, or for a family of them, the instance that it is of.
    pub fn data_type(&self, ty: &Type) -> Option<TyConId> {
        let Definition::DataFamily(instances) = &self.tycon(ty.head()?).definition else {
            return ty.head();
        };
        let builds = |con| {
            let result = self.con(con).scheme.ty.uncurried().1;
            Substitution::matching_all(result.arguments(), ty.arguments()).is_some()
        };
        instances.iter().copied().find(|&it| self.tycon(it).constructors().any(builds))
    }

    /// Whether a class is `ancestor`, or has it among its superclasses.
    pub fn implies(&self, class: ClassId, ancestor: ClassId) -> bool {
        let mut superclasses = self.class(class).superclasses.iter();
        class == ancestor || superclasses.any(|it| self.implies(it.class, ancestor))
    }

    /// The instances whose heads fit a constraint, whatever imports they need: first those for its
    /// last constructor, and of those the latest.
    pub fn instances_for(
        &self,
        wanted: &Predicate,
    ) -> impl Iterator<Item = (InstanceId, Substitution)> {
        let heads = wanted.arguments.last().and_then(Type::head).map(Some).into_iter();
        let ids =
            heads.chain([None]).flat_map(|head| self.instances_at(wanted.class, head).iter().rev());
        ids.filter_map(|&id| Some((id, self.instance(id).at(&wanted.arguments)?)))
    }

    /// The code of a class's dictionary at a type that has no variables.
    pub fn dictionary(&self, class: ClassId, ty: &Type) -> Option<Expr> {
        let context = [Predicate { class, arguments: vec![ty.clone()] }];
        self.dictionaries(&context, &Substitution::default())?.pop()
    }

    /// The code of the dictionaries of a context, once `types` has replaced its variables.
    pub fn dictionaries(&self, context: &[Predicate], types: &Substitution) -> Option<Vec<Expr>> {
        self.dictionaries_within(DEEPEST_DICTIONARY, context, types)
    }

    fn dictionaries_within(
        &self,
        depth: usize,
        context: &[Predicate],
        types: &Substitution,
    ) -> Option<Vec<Expr>> {
        let through = |(id, types): (InstanceId, Substitution)| {
            let Instance { context, dictionary, .. } = self.instance(id);
            let needed = self.dictionaries_within(depth.checked_sub(1)?, context, &types)?;
            Some(Expr::call(*dictionary, needed))
        };
        let solve =
            |wanted| self.instances_for(&types.apply_to_predicate(wanted)).find_map(through);
        context.iter().map(solve).collect()
    }
}
