//! From a package to its verdict.

use std::path::PathBuf;
use std::time::Duration;

use hfl_eval::{Monitor, Progress};
use hfl_load::{Loader, Program, Typing, UserModule};
use hfl_syntax::ast::CommentKind;
use hfl_syntax::{Class, Diagnostic, Package, Role, SourceFile, Span};
use rustc_hash::FxHashSet;

use crate::annotation::{self, Annotation};
use crate::core::{Core, Problem, Var};
use crate::discover::{discover, is_promising, rounds};
use crate::explain::{self, Explainer};
use crate::generate::{Flags, Generated, generate};
use crate::horn::{Cuts, Domain, Prover};
use crate::smt::{Answer, Solver, SolverError};
use crate::{Error, Verification};

/// Walks recurse as deep as expressions nest. Untouched stack costs no memory.
const STACK_BYTES: usize = 256 << 20;
/// Discovery looks at this many failures in each round.
const MOST_DISCOVERIES: usize = 4;

/// How to verify.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// z3's name on the `PATH`, or its path.
    pub solver: PathBuf,
    /// How long the solver may spend on one query.
    pub timeout: Duration,
    /// How often predicate discovery unrolls each recursion. 0 turns it off.
    pub unroll: usize,
    /// Whether to guess qualifiers: the usual comparisons, and the atoms of the annotations.
    pub guess_qualifiers: bool,
    /// Whether to look for each failure's cause and witness, which takes longer than the verdict.
    pub localise: bool,
    /// Hears of the obligations that have been tried. Interrupted, it ends the call after the current query.
    pub monitor: Monitor,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            solver: "z3".into(),
            timeout: Duration::from_secs(5),
            unroll: 2,
            guess_qualifiers: true,
            localise: true,
            monitor: Monitor::default(),
        }
    }
}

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
    loader.load_all()?;
    let program = loader.clone().finish_uncounted();
    stacker::grow(STACK_BYTES, || verify_loaded(&program, &loader, options, &mut solver)).map_err(
        |stop| match stop {
            Stop::Problem(Problem { module, diagnostic }) => Error::Refinement {
                file: program.modules()[module].source.clone(),
                diagnostic: diagnostic.into(),
            },
            Stop::Solver(error) => error.into(),
        },
    )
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

fn annotations(index: usize, module: &UserModule) -> Result<Vec<Annotation>, Problem> {
    // An annotation of several lines in a literate file has the margin inside it.
    let (code, mut all) = (SourceFile::new("", module.source.code()), Vec::new());
    for comment in
        module.syntax.comments.iter().filter(|comment| comment.kind == CommentKind::Annotation)
    {
        let text = module.source.slice(comment.span);
        let closing = if text.len() >= "{-@@-}".len() && text.ends_with("@-}") { 3 } else { 2 };
        let inside = Span { start: comment.span.start + 3, end: comment.span.end - closing };
        all.extend(
            annotation::parse(&code, inside)
                .map_err(|diagnostic| Problem { module: index, diagnostic })?,
        );
    }
    Ok(all)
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
    program: &Program,
    loader: &Loader,
    options: &Options,
    solver: &mut Solver,
) -> Result<Verification, Stop> {
    let modules = program.modules().iter();
    let annotations: Vec<_> = modules
        .clone()
        .enumerate()
        .map(|(index, module)| annotations(index, module))
        .collect::<Result<_, _>>()?;
    let flags: Vec<Flags> =
        modules.zip(&annotations).map(|(module, annotations)| flags(module, annotations)).collect();
    let core = Core::new(program, &annotations)?;

    // All recursion is taken to end. Any that is not shown to is distrusted in the next round.
    let mut looping = FxHashSet::<Var>::default();
    loop {
        let generated = generate(&core, &flags, &looping)?;
        let cuts = Cuts::new(&generated.system, &generated.vocabulary);
        let mut prover = Prover::new(
            &generated.system,
            &cuts,
            generated.vocabulary.clone(),
            domain(&generated, options),
            solver,
        );
        let obligations: Vec<usize> = generated.system.obligations().collect();
        let unproved = prove(&mut prover, &obligations, options)?;
        let failed: Vec<usize> =
            unproved.iter().filter(|it| it.1 == Answer::Sat).map(|it| it.0).collect();

        if failed.is_empty() && !obligations.is_empty() {
            if let Some(&(undecided, _)) = unproved.first() {
                return Err(undecided_problem(&generated, undecided).into());
            }
            generated.caveat.clone().map_or(Ok(()), Err)?;
            let before = looping.len();
            for cycle in &generated.cycles {
                if !cycle.ends(&mut prover)? {
                    looping.extend(cycle.members.iter().map(|member| member.var));
                }
            }
            if looping.len() > before {
                continue;
            }
        }

        let mut may_diverge: Vec<_> = looping.iter().map(|&var| core.variable(var).site).collect();
        may_diverge.sort_unstable();
        let waivers = [
            ("--no-totality", flags.iter().any(|it| it.no_totality)),
            ("--no-termination", flags.iter().any(|it| it.no_termination)),
        ];
        return Ok(Verification {
            obligations: obligations.len(),
            unproved: unproved.len(),
            discovered: if failed.is_empty() {
                explain::discovered(&core, &generated, &mut prover)?
            } else {
                Vec::new()
            },
            failures: Explainer { core: &core, generated: &generated, prover, loader, options }
                .failures(failed)?,
            may_diverge: may_diverge.into_iter().map(|site| core.place(site)).collect(),
            trusted: generated.trusted.iter().map(|&site| core.place(site)).collect(),
            waivers: waivers
                .into_iter()
                .filter_map(|(flag, is_set)| is_set.then_some(flag))
                .collect(),
        });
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

fn undecided_problem(generated: &Generated, constraint: usize) -> Problem {
    let site = generated.system.constraints[constraint].origin.site;
    let diagnostic = Diagnostic::new(
        Class::Unsupported,
        "undecided",
        site.span,
        "the solver can neither prove nor refute what this requires",
    )
    .note("products of variables are the usual cause; an `assume` can state what is needed of one");
    Problem { module: site.module, diagnostic }
}
