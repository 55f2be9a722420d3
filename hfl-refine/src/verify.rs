//! From a package to its verdict.

use hfl_eval::Progress;
use hfl_load::{Loader, Typing, UserModule};
use hfl_syntax::ast::CommentKind;
use hfl_syntax::{Class, Diagnostic, Package, Role};
use rustc_hash::FxHashSet;

use crate::annotation::{self, Annotation};
use crate::core::{Core, Problem, Site, Var};
use crate::discover::{discover, is_promising, rounds};
use crate::explain::{self, Explainer};
use crate::generate::{Flags, Generated, generate};
use crate::horn::{Cuts, Demand, Domain, Origin, Prover};
use crate::options::Options;
use crate::outcome::{Error, Verification};
use crate::smt::{Answer, Solver, SolverError};

/// Walks recurse as deep as expressions nest. Untouched stack costs no memory.
const STACK_BYTES: usize = 256 << 20;
/// Discovery looks at this many failures in each round.
const MOST_DISCOVERIES: usize = 4;

/// Verifies a package's files together; of a folder, those that are not tests.
pub fn verify(package: &Package, options: &Options) -> Result<Verification, Error> {
    // The solver starts up while the program loads.
    let mut solver = Solver::start(options)?;
    let mut files = package.files().to_vec();
    files.retain(|file| file.role == Role::Code || !package.is_folder());
    files.iter_mut().for_each(|file| file.role = Role::Code);
    let package = Package::from_files(None, files);
    let mut loader = Loader::new(&package, Typing::Checked);
    loader.record_facts();
    loader.erase_dictionaries();
    loader.load_all()?;
    let outcome = stacker::grow(STACK_BYTES, || verify_loaded(&loader, options, &mut solver));
    outcome.map_err(|stop| match stop {
        Stop::Problem(Problem { module, diagnostic }) => Error::Refinement {
            file: loader.modules()[module].source.clone(),
            diagnostic: diagnostic.into(),
        },
        Stop::Solver(error) => error.into(),
    })
}

enum Stop {
    Problem(Problem),
    Solver(SolverError),
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<SolverError> for Stop {
    fn from(error: SolverError) -> Self {
        Self::Solver(error)
    }
}

fn flags(module: &UserModule, annotations: &[Annotation]) -> Flags {
    let pragmas =
        module.syntax.comments.iter().filter(|comment| comment.kind == CommentKind::Pragma);
    let options =
        pragmas.flat_map(|pragma| module.source.slice(pragma.span).split("LiquidHaskell:").skip(1));
    let written = annotations
        .iter()
        .filter_map(|it| if let Annotation::Flags(text) = it { Some(text.as_str()) } else { None });
    let words: Vec<String> = options
        .chain(written)
        .flat_map(str::split_whitespace)
        .map(|word| word.replace('-', ""))
        .collect();
    let has = |flag: &str| words.iter().any(|word| word.starts_with(flag));
    Flags { no_totality: has("nototality"), no_termination: has("notermination") }
}

fn verify_loaded(
    loader: &Loader,
    options: &Options,
    solver: &mut Solver,
) -> Result<Verification, Stop> {
    let (mut annotations, mut all_flags) = (Vec::new(), Vec::new());
    for (index, module) in loader.modules().iter().enumerate() {
        let own = annotation::of_module(&module.source, &module.syntax);
        annotations.push(own.map_err(|diagnostic| Problem { module: index, diagnostic })?);
        all_flags.push(flags(module, &annotations[index]));
    }
    let core = Core::new(loader, &annotations)?;

    // All recursion is taken to end. Any that is not shown to is distrusted in the next round.
    let mut looping = FxHashSet::<Var>::default();
    loop {
        let generated = generate(&core, &all_flags, &looping)?;
        let Generated { system, vocabulary, .. } = &generated;
        let cuts = Cuts::new(system, vocabulary);
        let mut prover =
            Prover::new(system, &cuts, vocabulary.clone(), domain(&generated, options), solver);
        let obligations: Vec<usize> = system.obligations().collect();
        let unproved = prove(&mut prover, &obligations, options)?;
        let mut verification = Verification {
            obligations: obligations.len(),
            unproved: unproved.len(),
            ..basis(&core, &generated, &all_flags, &looping)
        };

        if let Some(&(first, _)) = unproved.first() {
            let refuted = unproved.iter().filter(|it| it.1 == Answer::Sat).map(|it| it.0).collect();
            let package = loader.package();
            let explainer =
                Explainer { core: &core, generated: &generated, prover, package, options };
            verification.failures = explainer.failures(refuted)?;
            if verification.failures.is_empty() {
                return Err(undecided(&core, system.constraints[first].origin).into());
            }
            return Ok(verification);
        }
        if let Some(caveat) = generated.caveat.clone().filter(|_| !obligations.is_empty()) {
            return Err(caveat.into());
        }
        let before = looping.len();
        for cycle in &generated.cycles {
            if !cycle.ends(&mut prover)? {
                looping.extend(cycle.members.iter().map(|member| member.var));
            }
        }
        if looping.len() == before {
            verification.discovered = explain::discovered(&core, &generated, &mut prover)?;
            return Ok(verification);
        }
    }
}

/// A verdict that has only what it rests on.
fn basis(
    core: &Core,
    generated: &Generated,
    flags: &[Flags],
    looping: &FxHashSet<Var>,
) -> Verification {
    let places = |mut sites: Vec<Site>| {
        sites.sort_unstable();
        sites.dedup();
        sites.into_iter().map(|site| core.place(site)).collect()
    };
    let exported = core.variables.iter().filter(|it| it.exported && !it.name.is_empty());
    let overloaded = exported.filter(|variable| !variable.context.is_empty());
    let waivers = [
        flags.iter().any(|it| it.no_totality).then_some("--no-totality"),
        flags.iter().any(|it| it.no_termination).then_some("--no-termination"),
    ];
    Verification {
        may_diverge: places(looping.iter().map(|&var| core.variable(var).site).collect()),
        trusted: places(generated.trusted.clone()),
        overloaded: places(overloaded.map(|variable| variable.site).collect()),
        waivers: waivers.into_iter().flatten().collect(),
        ..Verification::default()
    }
}

fn domain(generated: &Generated, options: &Options) -> Domain {
    let guessed = if options.guess_qualifiers { &generated.guessed[..] } else { &[] };
    Domain {
        guess: options.guess_qualifiers,
        qualifiers: [&generated.declared[..], guessed].concat(),
        ..Domain::default()
    }
}

/// The obligations that are not proved, even with the predicates that can be discovered.
fn prove(
    prover: &mut Prover,
    obligations: &[usize],
    &Options { unroll, ref monitor, .. }: &Options,
) -> Result<Vec<(usize, Answer)>, SolverError> {
    let mut unproved: Vec<(usize, Answer)> =
        obligations.iter().map(|&index| (index, Answer::Unknown)).collect();
    // More candidates only strengthen the solution, so what is proved stays proved.
    let mut rounds = rounds(unroll).peekable();
    let (mut proved, mut tried) = (0, 0);
    loop {
        for (index, answer) in &mut unproved {
            *answer = prover.refute(*index)?;
            (proved, tried) = (proved + u32::from(*answer == Answer::Unsat), tried + 1);
            monitor.report(Progress::new(f64::from(proved) / obligations.len() as f64, tried));
        }
        unproved.retain(|it| it.1 != Answer::Unsat);
        let (mut domain, mut is_new) = (prover.domain().clone(), false);
        let mut promising = Vec::new();
        for &(index, _) in
            unproved.iter().take(if rounds.peek().is_none() { 0 } else { MOST_DISCOVERIES })
        {
            promising.extend(is_promising(prover, index, unroll)?.then_some(index));
        }
        while !is_new && let Some(round) = rounds.next() {
            for &index in &promising {
                is_new |= discover(prover, index, round, &mut domain)?;
            }
        }
        if !is_new {
            return Ok(unproved);
        }
        prover.set_domain(domain);
    }
}

/// Why an obligation that is not proved is no failure either.
fn undecided(core: &Core, Origin { site, demand, .. }: Origin) -> Problem {
    let error = |code, message| Diagnostic::new(Class::Unsupported, code, site.span, message);
    let diagnostic = if demand == Demand::Partial {
        let name = core.describe(site);
        error("may-crash", format!("hfl cannot tell whether {name} may crash here"))
            .here("this is not known to be total at this type, and no input was seen to break it")
            .note("Use a total function such as `readMaybe` or `lookup`, or take one on trust with `{-@ assume name :: type @-}`.")
    } else {
        error("undecided", "the solver can neither prove nor refute what this requires".into())
            .note("products of variables are the usual cause; an `assume` can state what is needed of one")
    };
    Problem { module: site.module, diagnostic }
}
