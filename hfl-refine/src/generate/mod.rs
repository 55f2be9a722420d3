//! From a program to the Horn constraints that make it safe.
//!
//! Every value is named by a term, and an [`Env`] gathers what is known of those terms on the
//! way to each obligation, as if evaluation were strict. That is sound for expressions that have
//! a value. Those that may not are kept apart: see [`laziness`].

mod bindings;
mod calls;
mod expressions;
mod invariants;
mod laziness;
mod matching;
mod subtyping;

use hfl_syntax::{Diagnostic, Name, Span};
use hfl_types::Type;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::{Core, Problem, Site, Var};
use crate::horn::{Constraint, Demand, Env, Origin, Role, System};
use crate::logic::{Meaning, Op, Sym, Term, Vocabulary};
use crate::refined::Refined;
use crate::shapes::{Variance, Variances};
use crate::spec::{Qualifier, Specs};
use crate::termination::Cycle;
use laziness::Doubt;

/// A value whose term would be larger than this gets a variable.
const LARGEST_TERM: usize = 24;
/// A value is named by its source text, up to this length.
const LONGEST_NAME: usize = 30;

/// What a module's pragmas ask for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flags {
    pub no_totality: bool,
    pub no_termination: bool,
}

pub struct Generated<'a> {
    pub system: System,
    pub vocabulary: Vocabulary<'a>,
    pub declared: Vec<Qualifier>,
    pub guessed: Vec<Qualifier>,
    /// The recursion that was taken to end.
    pub cycles: Vec<Cycle>,
    pub types: FxHashMap<Var, Refined>,
    /// The parameters of each top-level function, as its body knows them.
    pub inputs: FxHashMap<Var, Vec<Sym>>,
    /// What stands in the way of calling the program safe, even if every constraint holds.
    pub caveat: Option<Problem>,
    /// The uses of `undefined` and the like.
    pub trusted: Vec<Site>,
    /// The types whose values an annotation restricts.
    pub restricted: Vec<Type>,
}

/// A term, and a type whose own fact is already in the environment.
#[derive(Clone)]
struct Value {
    term: Term,
    ty: Refined,
}

#[derive(Clone)]
struct Bound {
    ty: Refined,
    /// Its term, if all uses have the same value.
    term: Option<Term>,
    /// Whether its fact is still to be assumed, at each use that evaluates it.
    on_use: bool,
    doubt: Doubt,
}

/// Why a type is asked of an expression, and where that is.
#[derive(Clone, Copy)]
struct Blame {
    demand: Demand,
    span: Span,
    computes: bool,
}

struct Generator<'a> {
    core: &'a Core<'a>,
    flags: &'a [Flags],
    looping: FxHashSet<Var>,
    specs: Specs<'a>,
    system: System,
    variances: Variances,
    bound: FxHashMap<Var, Bound>,
    /// The top-level definition at hand.
    owner: Var,
    /// Whether the innermost definition is only `undefined`, and stands for code to come.
    is_unwritten: bool,
    /// The named local variables that annotations may mention, innermost last.
    visible: Vec<Var>,
    lemmas: usize,
    /// The recursive functions being checked, with their cycles and parameters.
    frames: Vec<(Var, usize, Vec<Term>)>,
    cycles: Vec<Cycle>,
    inputs: FxHashMap<Var, Vec<Sym>>,
    /// The types that each type variable of the user's stands for.
    instances: Vec<(u32, Type)>,
    /// The type variables that stand for functors, which only give their argument.
    functors: FxHashSet<u32>,
    trusted: Vec<Site>,
    problem: Option<Problem>,
    caveat: Option<Problem>,
}

/// The constraints of a program, if all recursion but that in `looping` ends.
pub fn generate<'a>(
    core: &'a Core<'a>,
    flags: &'a [Flags],
    looping: &FxHashSet<Var>,
) -> Result<Generated<'a>, Problem> {
    let mut generator = Generator {
        core,
        flags,
        looping: looping.clone(),
        specs: Specs::new(core)?,
        system: System::default(),
        variances: Variances::default(),
        bound: FxHashMap::default(),
        owner: Var(0),
        is_unwritten: false,
        visible: Vec::new(),
        lemmas: 0,
        frames: Vec::new(),
        cycles: Vec::new(),
        inputs: FxHashMap::default(),
        instances: Vec::new(),
        functors: FxHashSet::default(),
        trusted: Vec::new(),
        problem: None,
        caveat: None,
    };
    generator.classify_type_variables();
    core.groups.iter().for_each(|group| generator.top_level(group));
    generator.find_integral_variables();
    generator.check_invariants();
    generator.check_deriving();
    let Generator { specs, system, cycles, bound, inputs, problem, caveat, mut trusted, .. } =
        generator;
    problem.map_or(Ok(()), Err)?;
    trusted.extend(&specs.trusted);
    Ok(Generated {
        restricted: specs.restricted(),
        vocabulary: specs.vocabulary,
        declared: specs.declared,
        guessed: specs.guessed,
        types: bound.into_iter().map(|(var, bound)| (var, bound.ty)).collect(),
        system,
        cycles,
        inputs,
        caveat,
        trusted,
    })
}

impl<'a> Generator<'a> {
    fn vocabulary(&mut self) -> &mut Vocabulary<'a> {
        &mut self.specs.vocabulary
    }

    fn site(&self, span: Span) -> Site {
        Site { module: self.core.variable(self.owner).site.module, span }
    }

    fn flags(&self) -> Flags {
        self.flags[self.core.variable(self.owner).site.module]
    }

    /// Keeps the first problem. Generation goes on, but its result is not used.
    fn or_note<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| _ = self.problem.get_or_insert(problem)).ok()
    }

    fn note_caveat(&mut self, site: Site, feature: &str) {
        self.caveat.get_or_insert_with(|| Problem {
            module: site.module,
            diagnostic: Diagnostic::unsupported(site.span, feature),
        });
    }

    fn assume(&mut self, env: &mut Env, fact: Term) {
        *env = self.system.assuming(*env, fact);
    }

    fn require(&mut self, env: Env, goal: &Term, blame: Blame) {
        self.require_at(self.site(blame.span), env, goal, blame);
    }

    fn require_at(&mut self, site: Site, env: Env, goal: &Term, blame: Blame) {
        let Blame { demand, computes, .. } = blame;
        let origin = Origin { site, demand, computes, owner: self.owner, lemmas: self.lemmas };
        let (inferred, stated): (Vec<_>, Vec<_>) = goal
            .conjuncts()
            .iter()
            .cloned()
            .partition(|it| matches!(it.op(), Some(Op::Unknown(_))));
        let goals = inferred.into_iter().chain([Op::And.of(stated)]).filter(|goal| !goal.is_true());
        self.system.constraints.extend(goals.map(|goal| Constraint { env, goal, origin }));
    }

    /// A new variable of a type, and what holds of it.
    fn arbitrary(&mut self, ty: &Refined, name: Name) -> (Value, Term) {
        let term: Term = self.specs.vocabulary.fresh(name, ty.erased()).into();
        let ty = ty.of(&term);
        let fact = ty.fact.clone().and(self.specs.invariant(&ty.erased(), &term));
        (Value { term, ty }, fact)
    }

    fn fresh(&mut self, env: &mut Env, ty: &Refined, name: Name) -> Value {
        let (value, fact) = self.arbitrary(ty, name);
        self.assume(env, fact);
        value
    }

    /// The value of an expression of this type: the term that the type gives, or a new variable.
    fn result(&mut self, env: &mut Env, ty: &Refined, span: Span) -> Value {
        // The variable for a function's result carries its exact sort.
        let is_plain = |term: &&Term| {
            let is_simple = |part: &Term| {
                self.specs
                    .vocabulary
                    .meaning(part)
                    .is_none_or(|it| part.arguments().is_empty() || it == Meaning::Internal)
            };
            term.parts().nth(LARGEST_TERM).is_none() && term.parts().all(is_simple)
        };
        let Some(term) = ty
            .fact
            .conjuncts()
            .iter()
            .filter_map(|part| part.defines(ty.this))
            .find(is_plain)
            .cloned()
        else {
            return self.fresh(env, ty, self.describe(span));
        };
        let ty = ty.of(&term);
        self.assume(env, ty.fact.clone());
        Value { term, ty }
    }

    fn describe(&self, span: Span) -> Name {
        let text = self.core.text(self.site(span));
        if text.len() <= LONGEST_NAME && !text.contains('\n') {
            text.into()
        } else {
            Name::default()
        }
    }

    fn trivial(&mut self, ty: &Type) -> Refined {
        Refined::trivial(self.vocabulary(), ty)
    }

    /// A type of which everything is to be inferred.
    fn template(&mut self, env: Env, ty: &Type, role: Role) -> Refined {
        let mut template = Refined::holes(self.vocabulary(), ty);
        self.fill(env, &mut template, role, false);
        template
    }

    /// Puts an unknown in each hole, except where unknown code supplies the value.
    fn fill(&mut self, env: Env, ty: &mut Refined, role: Role, exported: bool) {
        self.fill_within(env, ty, role, exported.then_some(Variance::GIVES), &mut Vec::new());
    }

    fn fill_within(
        &mut self,
        env: Env,
        ty: &mut Refined,
        role: Role,
        exposure: Option<Variance>,
        parameters: &mut Vec<Sym>,
    ) {
        if ty.fact.uses(Op::Hole) {
            ty.fact = ty.fact.keeping(|part| part.op() != Some(Op::Hole));
            if exposure.is_none_or(|variance| !variance.takes) {
                let parameters = parameters.iter().copied().chain([ty.this]).collect();
                ty.fact = ty.fact.clone().and(self.system.unknown(
                    env,
                    parameters,
                    self.specs.vocabulary.next(),
                    role,
                ));
            }
        }
        let (outer, is_function) = (parameters.len(), ty.as_function().is_some());
        for index in 0..ty.arguments.len() {
            let exposure = exposure.map(|outer| outer.then(self.variance(&ty.head, index)));
            let argument = &mut ty.arguments[index];
            let role = if let (Role::Result(var), true, 0) = (role, is_function, index) {
                Role::Parameter(var)
            } else {
                role
            };
            self.fill_within(env, argument, role, exposure, parameters);
            if is_function && argument.as_function().is_none() {
                parameters.push(argument.this);
            }
        }
        parameters.truncate(outer);
    }

    fn variance(&mut self, head: &Type, index: usize) -> Variance {
        match head {
            Type::Con(con, _) => self.variances.of(self.core.world, *con, index),
            Type::Var(id, _) if self.functors.contains(id) => Variance::GIVES,
            _ => Variance::BOTH,
        }
    }

    fn classify_type_variables(&mut self) {
        use hfl_types::known::{FOLDABLE, FUNCTOR, INTEGRAL, NUM};
        for predicate in self.core.variables.iter().flat_map(|variable| &variable.context) {
            let Some(Type::Var(id, arguments)) = predicate.arguments.last() else { continue };
            let has =
                |class| arguments.is_empty() && self.core.world.implies(predicate.class, class);
            self.specs.vocabulary.numeric.extend(has(NUM).then_some(id));
            self.specs.vocabulary.integral.extend(has(INTEGRAL).then_some(id));
            self.functors.extend((has(FUNCTOR) || has(FOLDABLE)).then_some(id));
        }
    }

    /// A helper with no signature is often polymorphic by accident. If all its uses are at
    /// integers, then `0 < x` gives it `1 <= x`.
    fn find_integral_variables(&mut self) {
        let open = self
            .core
            .variables
            .iter()
            .filter(|it| it.exported || it.notes.measure || it.notes.inline);
        let open: FxHashSet<u32> =
            open.flat_map(|variable| variable.generic.iter().copied()).collect();
        let vocabulary = &mut self.specs.vocabulary;
        let uses: Vec<&(u32, Type)> =
            self.instances.iter().filter(|(id, ty)| *ty != Type::variable(*id)).collect();
        let mut guessed: FxHashSet<u32> = uses
            .iter()
            .map(|it| it.0)
            .filter(|id| vocabulary.numeric.contains(id) && !open.contains(id))
            .collect();
        loop {
            let is_integer = |ty: &Type| {
                vocabulary.sort(ty) == crate::logic::Sort::Int
                    || matches!(ty, Type::Var(id, _) if guessed.contains(id))
            };
            let wrong: Vec<u32> = uses
                .iter()
                .filter(|(id, ty)| guessed.contains(id) && !is_integer(ty))
                .map(|it| it.0)
                .collect();
            if wrong.is_empty() {
                return vocabulary.integral.extend(guessed);
            }
            wrong.iter().for_each(|id| _ = guessed.remove(id));
        }
    }
}
