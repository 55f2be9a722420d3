//! Finds types at which a polymorphic function can be called and its result printed.

use std::hash::BuildHasher;

use hfl_types::{InstanceId, Predicate, TyConId, Type, World, known};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// What a variable stands for if nothing speaks against it.
const FAVOURITES: [TyConId; 4] = [known::INT, known::DOUBLE, known::LIST, known::MAYBE];

/// More than any scheme has variables.
const VARIABLES: u32 = 256;

/// A search through the instances, as Prolog would do it.
pub struct Solver<'a> {
    world: &'a World,
    bound: FxHashMap<u32, Type>,
    trail: Vec<u32>,
    fuel: u32,
    /// Shuffles the instances.
    seed: u64,
    /// Whether the function's own constraints pass over the favourites.
    adventurous: bool,
}

/// A constraint, and how many instances led to it.
pub type Goal = (Predicate, u32);

impl<'a> Solver<'a> {
    pub fn new(world: &'a World, seed: u64, adventurous: bool) -> Self {
        Self { world, bound: FxHashMap::default(), trail: Vec::new(), fuel: 150, seed, adventurous }
    }

    /// The type with all that is known of its variables filled in.
    pub fn resolve(&self, ty: &Type) -> Type {
        let arguments = ty.arguments().iter().map(|argument| self.resolve(argument));
        match ty {
            Type::Con(con, _) => Type::Con(*con, arguments.collect()),
            Type::Var(id, _) => match self.bound.get(id).map(|known| self.resolve(known)) {
                Some(head) => with_arguments(
                    &head,
                    head.arguments().iter().cloned().chain(arguments).collect(),
                ),
                None => Type::Var(*id, arguments.collect()),
            },
            Type::Forall(_) => ty.clone(),
        }
    }

    /// Meets every goal, taking the one with the fewest choices first.
    pub fn solve(&mut self, mut goals: Vec<Goal>) -> bool {
        goals.retain(|(goal, _)| goal.class != known::TYPEABLE);
        if let Some(index) = goals.iter().position(|(goal, _)| goal.class == known::EQUALITY) {
            let sides = goals.remove(index).0.arguments;
            return self.unify(&sides[0], &sides[1]) && self.solve(goals);
        }
        let Some(index) = (0..goals.len()).min_by_key(|&index| self.freedom(&goals[index].0))
        else {
            return true;
        };
        let goal = goals.remove(index);
        self.choices(&goal).into_iter().any(|instance| self.solve_with(&goal, instance, &goals))
    }

    /// Meets a goal by this instance, and then the others.
    pub fn solve_with(
        &mut self,
        (goal, depth): &Goal,
        instance: InstanceId,
        others: &[Goal],
    ) -> bool {
        if self.fuel == 0 || *depth > 12 {
            return false;
        }
        let (offset, mark) = (self.fuel * VARIABLES, self.trail.len());
        let instance = self.world.instance(instance);
        if self.unify_all(&goal.arguments, &renamed(&instance.head, offset).arguments) {
            self.fuel -= 1;
            let context =
                instance.context.iter().map(|needed| (renamed(needed, offset), depth + 1));
            if self.solve(context.chain(others.iter().cloned()).collect()) {
                return true;
            }
        }
        self.undo(mark);
        false
    }

    fn subject(&self, goal: &Predicate) -> Option<Type> {
        goal.arguments.last().map(|last| self.resolve(last))
    }

    /// Roughly how many instances could meet a goal. One that any type meets has the most.
    fn freedom(&self, goal: &Predicate) -> usize {
        match self.subject(goal) {
            Some(Type::Var(_, arguments))
                if arguments.is_empty()
                    && !self.world.instances_at(goal.class, None).is_empty() =>
            {
                usize::MAX
            }
            Some(Type::Var(..)) => self.world.instances_of(goal.class).count(),
            _ => goal.arguments.len(),
        }
    }

    /// The instances to try, the most wanted first.
    fn choices(&self, (goal, depth): &Goal) -> Vec<InstanceId> {
        let world = self.world;
        let general = world.instances_at(goal.class, None);
        let mut instances = match self.subject(goal) {
            Some(Type::Con(con, _)) => world.instances_at(goal.class, Some(con)).to_vec(),
            _ if self.freedom(goal) == usize::MAX => Vec::new(),
            _ => world.instances_of(goal.class).collect(),
        };
        if instances.is_empty() {
            instances = general.to_vec();
        }
        instances.sort_by_cached_key(|&instance| {
            let head = world.instance(instance).head.arguments.last().and_then(Type::head);
            let favourite = FAVOURITES
                .iter()
                .position(|&con| Some(con) == head)
                .filter(|_| *depth > 0 || !self.adventurous);
            let name = head.map(|con| &world.tycon(con).name);
            (
                favourite.unwrap_or(FAVOURITES.len()),
                FxBuildHasher.hash_one((name, self.seed)),
                instance,
            )
        });
        instances
    }

    fn undo(&mut self, mark: usize) {
        for id in self.trail.drain(mark..) {
            self.bound.remove(&id);
        }
    }

    fn unify_all(&mut self, left: &[Type], right: &[Type]) -> bool {
        left.len() == right.len() && left.iter().zip(right).all(|(a, b)| self.unify(a, b))
    }

    fn unify(&mut self, left: &Type, right: &Type) -> bool {
        let (left, right) = (self.resolve(left), self.resolve(right));
        let binds = |one: &Type, other: &Type| matches!(one, Type::Var(_, given) if given.len() <= other.arguments().len());
        match (&left, &right) {
            (Type::Forall(_), _) | (_, Type::Forall(_)) => false,
            (Type::Con(a, xs), Type::Con(b, ys)) => a == b && self.unify_all(xs, ys),
            (Type::Var(a, xs), Type::Var(b, ys)) if a == b => self.unify_all(xs, ys),
            (Type::Var(id, given), other) if binds(&left, other) => {
                let (kept, matched) =
                    other.arguments().split_at(other.arguments().len() - given.len());
                if kept.iter().any(|argument| mentions(argument, *id)) {
                    return false;
                }
                self.bound.insert(*id, with_arguments(other, kept.to_vec()));
                self.trail.push(*id);
                self.unify_all(given, matched)
            }
            _ => binds(&right, &left) && self.unify(&right, &left),
        }
    }
}

fn with_arguments(head: &Type, arguments: Vec<Type>) -> Type {
    match head {
        Type::Con(con, _) => Type::Con(*con, arguments),
        Type::Var(id, _) => Type::Var(*id, arguments),
        Type::Forall(_) => head.clone(),
    }
}

fn mentions(ty: &Type, variable: u32) -> bool {
    matches!(ty, Type::Var(id, _) if *id == variable)
        || ty.arguments().iter().any(|argument| mentions(argument, variable))
}

fn renamed(predicate: &Predicate, offset: u32) -> Predicate {
    fn rename(ty: &Type, offset: u32) -> Type {
        let arguments = ty.arguments().iter().map(|argument| rename(argument, offset)).collect();
        match ty {
            Type::Var(id, _) => Type::Var(id + offset, arguments),
            _ => with_arguments(ty, arguments),
        }
    }
    Predicate {
        class: predicate.class,
        arguments: predicate.arguments.iter().map(|ty| rename(ty, offset)).collect(),
    }
}
