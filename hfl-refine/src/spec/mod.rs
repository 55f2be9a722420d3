//! What annotations mean: refined types, and the functions of the logic.

mod library;
mod lifting;
mod measures;
mod predicates;
mod totality;
mod types;

use std::rc::Rc;

use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{Class, Diagnostic, Name, Span};
use hfl_types::{ConId, GlobalId, TyConId, Type, Value};
use rustc_hash::FxHashMap;

use crate::annotation::{self, Alias, Annotation, Argument, Signature, Word};
use crate::core::{Core, Problem, Site, Var};
use crate::logic::{Fun, Sym, Term, Vocabulary};
use crate::refined::Refined;
use crate::shapes;
use measures::Equation;
pub use totality::{has_total_instances, is_total};

pub type Elaborated<T> = Result<T, Problem>;

/// A formula whose variables may stand for any of the same types.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Qualifier {
    pub parameters: Vec<Sym>,
    pub body: Term,
}

impl Qualifier {
    pub fn new(body: Term, vocabulary: &Vocabulary) -> Self {
        let mut parameters: Vec<Sym> =
            body.variables().filter(|&sym| !vocabulary.symbol(sym).constant).collect();
        parameters.sort_unstable();
        parameters.dedup();
        Self { parameters, body }
    }
}

/// What holds of every value of some type.
#[derive(Clone)]
pub struct Invariant {
    pub ty: Refined,
    pub site: Site,
}

/// The module that an annotation is in; none for the libraries' own.
type Home = Option<usize>;

/// Definitions by name. A module sees its own, or else the last before it.
struct Named<T>(FxHashMap<Name, Vec<(Home, T)>>);

impl<T: Copy> Named<T> {
    fn new() -> Self {
        Self(FxHashMap::default())
    }

    fn add(&mut self, home: Home, name: &Name, definition: T) {
        self.0.entry(name.clone()).or_default().push((home, definition));
    }

    fn get(&self, home: Home, name: &str) -> Option<(Home, T)> {
        self.0
            .get(name)?
            .iter()
            .filter(|entry| entry.0 <= home)
            .max_by_key(|entry| entry.0)
            .copied()
    }
}

#[derive(Clone, Copy)]
enum Logical<'a> {
    Function(Fun),
    Inline(Var),
    Predicate(&'a Alias<annotation::Expr>),
}

/// The names that an annotation can see, besides the top-level ones.
#[derive(Clone)]
pub struct Scope<'a> {
    home: Home,
    innermost: Option<Rc<(Name, Entry<'a>, Scope<'a>)>>,
    /// How many aliases are being expanded.
    depth: u32,
}

#[derive(Clone)]
enum Entry<'a> {
    Value(Term),
    /// An alias's argument, and where it was written.
    Argument(&'a Argument, Scope<'a>),
}

impl<'a> Scope<'a> {
    const MOST_ALIASES: u32 = 24;

    pub fn of(home: Home) -> Self {
        Self { home, innermost: None, depth: 0 }
    }

    pub fn with(&self, name: &Name, value: Term) -> Self {
        self.with_entry(name, Entry::Value(value))
    }

    fn with_entry(&self, name: &Name, entry: Entry<'a>) -> Self {
        Self { innermost: Some(Rc::new((name.clone(), entry, self.clone()))), ..*self }
    }

    fn find(&self, word: &Word) -> Option<&Entry<'a>> {
        let mut entries =
            std::iter::successors(self.innermost.as_deref(), |entry| entry.2.innermost.as_deref());
        entries
            .find(|entry| entry.0 == *word.base() && word.name.qualifier.is_none())
            .map(|entry| &entry.1)
    }

    /// The scope for the body of an alias from `home`, which also sees the names around its use.
    fn expanding(&self, home: Home, alias: &Word) -> Elaborated<Self> {
        if self.depth == Self::MOST_ALIASES {
            return Err(self.error(
                Class::Scope,
                alias.span,
                format!("`{}` is defined in terms of itself", alias.name),
            ));
        }
        Ok(Self { home, innermost: self.innermost.clone(), depth: self.depth + 1 })
    }

    /// Moves a problem from the library's text to the user's.
    fn blame(&self, mut problem: Problem, span: Span) -> Problem {
        if problem.module == usize::MAX {
            problem.diagnostic.labels[0].span = span;
            problem = self.problem(problem.diagnostic);
        }
        problem
    }

    fn problem(&self, diagnostic: Diagnostic) -> Problem {
        Problem { module: self.home.unwrap_or(usize::MAX), diagnostic }
    }

    fn error(&self, class: Class, span: Span, message: String) -> Problem {
        self.problem(Diagnostic::new(class, "bad-refinement", span, message))
    }

    fn unsupported(&self, span: Span, feature: &str) -> Problem {
        self.problem(Diagnostic::unsupported(span, feature))
    }
}

pub struct Specs<'a> {
    core: &'a Core<'a>,
    pub vocabulary: Vocabulary<'a>,
    aliases: Named<&'a Alias<annotation::Type>>,
    logic: Named<Logical<'a>>,
    /// The library's signatures by name, and those that the user assumes.
    library: FxHashMap<&'a str, Vec<(&'a Word, &'a Signature)>>,
    assumed: FxHashMap<GlobalId, (Home, &'a Signature)>,
    constructors: FxHashMap<ConId, Refined>,
    equations: FxHashMap<ConId, Vec<Equation>>,
    /// The measures that are Haskell functions.
    pub lifted: FxHashMap<Var, Fun>,
    /// `listElts`, if the program has no use for sets, which would slow each query.
    unwanted: Option<Fun>,
    pub constants: FxHashMap<Var, Sym>,
    pub invariants: Vec<Invariant>,
    /// The user's own qualifiers, and those taken from their other annotations.
    pub declared: Vec<Qualifier>,
    pub guessed: Vec<Qualifier>,
    /// The names in the user's annotations that state what nothing checks.
    pub trusted: Vec<Site>,
}

impl<'a> Specs<'a> {
    pub fn new(core: &'a Core<'a>) -> Elaborated<Self> {
        let mut specs = Self {
            core,
            vocabulary: Vocabulary::new(core.world),
            aliases: Named::new(),
            logic: Named::new(),
            library: FxHashMap::default(),
            assumed: FxHashMap::default(),
            constructors: FxHashMap::default(),
            equations: FxHashMap::default(),
            lifted: FxHashMap::default(),
            unwanted: None,
            constants: FxHashMap::default(),
            invariants: Vec::new(),
            declared: Vec::new(),
            guessed: Vec::new(),
            trusted: Vec::new(),
        };
        let own = core
            .annotations
            .iter()
            .enumerate()
            .flat_map(|(module, all)| all.iter().map(move |it| (Some(module), it)));
        let all: Vec<(Home, &Annotation)> =
            library::annotations().iter().map(|it| (None, it)).chain(own).collect();
        all.iter().for_each(|&(home, annotation)| specs.register(home, annotation));
        specs.declare_haskell()?;
        all.iter()
            .try_for_each(|&(home, annotation)| specs.declare(&Scope::of(home), annotation))?;
        specs.unwanted = specs.unwanted_sets();
        all.iter()
            .try_for_each(|&(home, annotation)| specs.define(&Scope::of(home), annotation))?;
        specs.lift_measures()?;
        Ok(specs)
    }

    fn trust(&mut self, home: Home, name: &Word) {
        self.trusted.extend(home.map(|module| Site { module, span: name.span }));
    }

    fn register(&mut self, home: Home, annotation: &'a Annotation) {
        match annotation {
            Annotation::TypeAlias(name, alias) => self.aliases.add(home, name.base(), alias),
            Annotation::Predicate(name, alias) => {
                self.logic.add(home, name.base(), Logical::Predicate(alias))
            }
            Annotation::Signature(names, signature) if home.is_none() => {
                names.iter().for_each(|name| {
                    self.library.entry(name.base()).or_default().push((name, signature))
                });
            }
            // One for a function that the module cannot use does no harm.
            Annotation::Signature(names, signature) if signature.assumed => {
                for name in names {
                    if let Some(Value::Global(global)) = self.value(home, &name.name) {
                        self.assumed.insert(global, (home, signature));
                        if self.core.defining(global).is_none() {
                            self.trust(home, name);
                        }
                    }
                }
            }
            _ => {}
        }
    }

    fn declare(&mut self, scope: &Scope<'a>, annotation: &'a Annotation) -> Elaborated<()> {
        match annotation {
            Annotation::Measure(name, ty, _) => self.declare_measure(scope, name, ty),
            Annotation::Data(constructors) => {
                constructors.iter().try_for_each(|it| self.declare_fields(scope, it))
            }
            _ => Ok(()),
        }
    }

    fn define(&mut self, scope: &Scope<'a>, annotation: &'a Annotation) -> Elaborated<()> {
        match annotation {
            Annotation::Measure(name, ty, equations) => {
                self.define_measure(scope, name, ty, equations)?
            }
            Annotation::Data(constructors) => {
                constructors.iter().try_for_each(|it| self.define_constructor(scope, it))?
            }
            Annotation::Invariant(written) => {
                let plain = self.plain(scope, written, &mut Vec::new())?;
                if !shapes::is_data(self.core.world, &plain) {
                    return Err(
                        scope.unsupported(written.span, "an invariant of anything but a data type")
                    );
                }
                let ty = self.refined(scope, written, &plain)?.without_holes();
                let site = Site { module: scope.home.unwrap_or_default(), span: written.span };
                self.invariants.push(Invariant { ty, site });
            }
            Annotation::Qualifier(parameters, body) => {
                let (mut scope, mut variables) = (scope.clone(), Vec::new());
                for (name, written) in parameters {
                    let ty = self.plain(&scope, written, &mut variables)?;
                    scope = scope.with(name, self.vocabulary.fresh(name.clone(), ty).into());
                }
                // A qualifier is only a hint, so one that makes no sense is merely no help.
                if let Ok(body) = self.formula(&scope, body) {
                    self.declared.push(Qualifier::new(body, &self.vocabulary));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes each conjunct and atom of a user's type as a qualifier.
    fn scrape(&mut self, ty: &Refined) {
        for conjunct in ty.levels().into_iter().flat_map(|level| level.fact.conjuncts()) {
            let bodies =
                conjunct.atoms().into_iter().filter(|&atom| atom != conjunct).chain([conjunct]);
            self.guessed.extend(bodies.map(|body| Qualifier::new(body.clone(), &self.vocabulary)));
        }
    }

    /// What its type's bounds and the user's invariants say of a value.
    pub fn invariant(&self, ty: &Type, value: &Term) -> Term {
        let stated = self.invariants.iter().map(|it| &it.ty);
        let fitting = stated.filter(|it| shapes::is_instance(&it.erased(), ty));
        fitting.fold(self.vocabulary.is_within(ty, value), |all, it| all.and(it.of(value).fact))
    }

    /// A name as the module's code would read it. Failing that, as an annotation may use names
    /// that are not imported, or qualify them by the module that defines them in GHC's libraries.
    fn value(&self, home: Home, name: &QualifiedName) -> Option<Value> {
        let (world, plain) = (self.core.world, QualifiedName::plain(name.name.clone()));
        let module = home.map(|home| &self.core.modules[home]);
        let exported = |module: &str| {
            world.module(world.find_module(module)?).exports.values.get(&name.name).copied()
        };
        let own =
            QualifiedName { qualifier: module.map(|it| it.syntax.name().into()), ..plain.clone() };
        let in_scope = |name: &QualifiedName| module?.checked.lookup(world, name);
        (in_scope(name).or_else(|| exported(name.qualifier.as_ref()?)))
            .or_else(|| in_scope(&own).or_else(|| in_scope(&plain)))
            .or_else(|| library::wired(&name.name))
            .or_else(|| library::AT_HAND.iter().find_map(|module| exported(module)))
    }

    fn tycon(&self, home: Home, name: &QualifiedName) -> Option<TyConId> {
        let (world, plain) = (self.core.world, QualifiedName::plain(name.name.clone()));
        let in_scope =
            |name: &QualifiedName| self.core.modules[home?].checked.lookup_type(world, name);
        let exported = |module: &str| {
            let id = if home.is_some() {
                world.find_module(module)
            } else {
                world.library_module(module)
            };
            world.module(id?).exports.types.get(&name.name).copied()
        };
        let wired = || {
            if let Some(Value::Con(con)) = library::wired(&name.name) {
                Some(world.con(con).tycon)
            } else {
                None
            }
        };
        (wired().or_else(|| in_scope(name)).or_else(|| exported(name.qualifier.as_ref()?)))
            .or_else(|| in_scope(&plain))
            .or_else(|| library::AT_HAND.iter().find_map(|module| exported(module)))
    }
}
