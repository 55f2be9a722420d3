//! Finding the predicates that a proof lacks.
//!
//! A failing clause is unrolled into a tree of alternatives, each occurrence of an unknown with
//! variables of its own. If no path through that tree breaks the clause, an interpolant between
//! each subtree and the rest says why, in terms of that occurrence's parameters. Its atoms
//! become candidates. They are only guesses: the ordinary solver decides which hold.

mod arithmetic;

use crate::horn::{Clause, Domain, Prover};
use crate::logic::{Op, Sym, Term, Unknown};
use crate::smt::{Answer, SolverError};
use crate::spec::Qualifier;
use arithmetic::Arithmetic;

/// How many occurrences one tree may have.
const LARGEST_TREE: usize = 48;
/// How many interpolants are drawn from one tree, in each direction.
const MOST_INTERPOLANTS: usize = 12;
/// An interpolant up to this size is a candidate as a whole.
const LARGEST_CANDIDATE: usize = 40;

/// One way to look for predicates.
#[derive(Clone, Copy)]
pub struct Round {
    depth: usize,
    /// z3 draws an interpolant from its first formula. One drawn from the rest of the tree says
    /// what a branch must do, and one from the branch says what it does.
    backwards: bool,
}

/// The rounds up to a depth, cheapest first.
pub fn rounds(deepest: usize) -> impl Iterator<Item = Round> {
    (1..=deepest).flat_map(|depth| [true, false].map(|backwards| Round { depth, backwards }))
}

/// A formula in which `Unknown(i)`, with no arguments, stands for the `i`th branch.
pub struct Tree {
    formula: Term,
    branches: Vec<Branch>,
}

struct Branch {
    unknown: Unknown,
    /// Its only variables that the rest of the tree also has.
    interface: Vec<Sym>,
    tree: Tree,
}

impl Tree {
    /// A clause's failure, with each unknown unfolded until it lies within itself `depth` times.
    pub fn new(prover: &mut Prover, clause: &Clause, depth: usize) -> Result<Self, SolverError> {
        let failure = clause.body.clone().and(!clause.head.clone());
        Unrolling { prover, depth, path: Vec::new(), budget: LARGEST_TREE }.unroll(&failure)
    }

    /// The one formula that the whole tree makes.
    pub fn whole(&self) -> Term {
        self.with(&self.branches.iter().map(|branch| branch.tree.whole()).collect::<Vec<_>>())
    }

    fn with(&self, branches: &[Term]) -> Term {
        self.formula.rewrite(&mut |part| {
            if let Some(Op::Unknown(index)) = part.op() {
                Some(branches[index.0].clone())
            } else {
                None
            }
        })
    }
}

struct Unrolling<'u, 'p, 'a> {
    prover: &'u mut Prover<'p, 'a>,
    depth: usize,
    path: Vec<Unknown>,
    budget: usize,
}

impl Unrolling<'_, '_, '_> {
    fn unroll(&mut self, formula: &Term) -> Result<Tree, SolverError> {
        let mut occurrences = Vec::new();
        let formula = formula.rewrite(&mut |part| {
            let Term::App(Op::Unknown(unknown), arguments) = part else { return None };
            if self.budget == 0
                || self.path.iter().filter(|&outer| outer == unknown).count() > self.depth
            {
                return Some(Term::FALSE);
            }
            self.budget -= 1;
            let interface: Vec<Sym> = self
                .prover
                .parameters(*unknown)
                .into_iter()
                .map(|sym| self.own_copy(sym))
                .collect();
            let passed = equations(&interface, arguments);
            occurrences.push((*unknown, interface));
            Some(passed.and(Op::Unknown(Unknown(occurrences.len() - 1)).of([])))
        });
        let mut branches = Vec::new();
        for (unknown, interface) in occurrences {
            let alternatives: Vec<Term> = self
                .prover
                .definitions(unknown)
                .iter()
                .map(|clause| self.instance(clause, &interface))
                .collect();
            self.path.push(unknown);
            branches.push(Branch {
                unknown,
                interface,
                tree: self.unroll(&Op::Or.of(alternatives))?,
            });
            self.path.pop();
        }
        Ok(Tree { formula, branches })
    }

    fn own_copy(&mut self, sym: Sym) -> Sym {
        if self.prover.vocabulary.symbol(sym).constant {
            sym
        } else {
            self.prover.vocabulary.copy(sym)
        }
    }

    /// That a copy of the clause derives its head at `interface`.
    fn instance(&mut self, clause: &Clause, interface: &[Sym]) -> Term {
        let mut copies = rustc_hash::FxHashMap::default();
        let mut copy = |term: &Term| {
            term.rewrite(&mut |part| {
                if let Term::Var(sym) = part {
                    Some((*copies.entry(*sym).or_insert_with(|| self.own_copy(*sym))).into())
                } else {
                    None
                }
            })
        };
        copy(&clause.body).and(equations(interface, copy(&clause.head).arguments()))
    }
}

fn equations(variables: &[Sym], values: &[Term]) -> Term {
    Op::And.of(variables
        .iter()
        .zip(values)
        .map(|(&variable, value)| Term::from(variable).equals(value.clone())))
}

/// Whether some predicate might prove a constraint. None can if a real path breaks it.
pub fn is_promising(
    prover: &mut Prover,
    constraint: usize,
    depth: usize,
) -> Result<bool, SolverError> {
    let clause = prover.clause(constraint);
    if depth == 0 || clause.body.unknowns().next().is_none() {
        return Ok(false);
    }
    let paths = Tree::new(prover, &clause, depth)?.whole();
    Ok(prover.solver.satisfy(&prover.vocabulary, &paths, clause.lemmas)? == Answer::Unsat)
}

/// Adds the predicates that explain why no short path breaks a constraint. Tells whether any is new.
pub fn discover(
    prover: &mut Prover,
    constraint: usize,
    Round { depth, backwards }: Round,
    domain: &mut Domain,
) -> Result<bool, SolverError> {
    let clause = prover.clause(constraint);
    let mut arithmetic = Arithmetic::new(clause.lemmas);
    let mut tree = Tree::new(prover, &clause, depth)?;
    arithmetic.weaken_tree(&mut prover.vocabulary, &mut tree, &[]);
    if prover.solver.satisfy(&prover.vocabulary, &tree.whole(), 0)? != Answer::Unsat {
        return Ok(false);
    }
    let before = domain.discovered.values().map(Vec::len).sum::<usize>();
    Interpolation { prover, arithmetic: &arithmetic, domain, backwards, budget: MOST_INTERPOLANTS }
        .visit(&tree, &Term::TRUE)?;
    Ok(domain.discovered.values().map(Vec::len).sum::<usize>() > before)
}

struct Interpolation<'i, 'p, 'a> {
    prover: &'i mut Prover<'p, 'a>,
    arithmetic: &'i Arithmetic,
    domain: &'i mut Domain,
    backwards: bool,
    budget: usize,
}

impl Interpolation<'_, '_, '_> {
    /// `tree` contradicts `context`. Replaces one branch at a time by its interpolant, which keeps it so.
    fn visit(&mut self, tree: &Tree, context: &Term) -> Result<(), SolverError> {
        let mut parts: Vec<Term> = tree.branches.iter().map(|branch| branch.tree.whole()).collect();
        for (index, branch) in tree.branches.iter().enumerate() {
            let Some(budget) = self.budget.checked_sub(1) else { break };
            // The formula is monotone in the branch, so `true` there also covers the paths round it.
            let inside = std::mem::replace(&mut parts[index], Term::TRUE);
            // A branch that suffices by itself gets the credit, even if another would do as well.
            let alone = context.clone().and(tree.with(&vec![Term::TRUE; parts.len()]));
            let suffices = parts.len() > 1
                && self.prover.solver.satisfy(
                    &self.prover.vocabulary,
                    &alone.clone().and(inside.clone()),
                    0,
                )? == Answer::Unsat;
            let outside = if suffices { alone } else { context.clone().and(tree.with(&parts)) };
            let (solver, vocabulary) = (&mut *self.prover.solver, &self.prover.vocabulary);
            let found = if self.backwards {
                solver.interpolant(vocabulary, &outside, &inside)?.map(|it| !it)
            } else {
                solver.interpolant(vocabulary, &inside, &outside)?
            };
            // An attempt that runs out of work costs as much as many that do not.
            self.budget = if found.is_some() { budget } else { budget / 4 };
            parts[index] = found.clone().unwrap_or(inside);
            if let Some(interpolant) = found.filter(|it| !it.is_true()) {
                self.propose(branch, &self.arithmetic.restore(&interpolant));
                self.visit(&branch.tree, &!interpolant)?;
            }
        }
        Ok(())
    }

    fn propose(&mut self, branch: &Branch, interpolant: &Term) {
        let parameters: Vec<Term> =
            self.prover.parameters(branch.unknown).into_iter().map(Term::from).collect();
        let vocabulary = &self.prover.vocabulary;
        let own =
            &branch.interface[..self.prover.system.unknowns[branch.unknown.0].parameters.len()];
        let features = own.iter().flat_map(|&sym| vocabulary.features(&sym.into()));
        let numbers: Vec<Term> =
            features.filter(|it| vocabulary.is_number(&it.1)).map(|it| it.0).collect();
        let mut formulas = Vec::new();
        for atom in interpolant.atoms() {
            formulas.extend([atom.clone(), !atom.clone()]);
            let Term::App(Op::Eq | Op::Le | Op::Lt, sides) = atom else { continue };
            for (left, right) in [(&sides[0], &sides[1]), (&sides[1], &sides[0])] {
                formulas.extend([Op::Le, Op::Lt].map(|op| op.of([left.clone(), right.clone()])));
                // An accumulator that starts at zero leaves no trace in a short unrolling.
                let absent = numbers
                    .iter()
                    .filter(|&number| !self.backwards && atom.parts().all(|part| part != number));
                formulas.extend(absent.map(|number| {
                    left.clone().equals(Op::Add.of([right.clone(), number.clone()]))
                }));
            }
        }
        formulas.extend(
            interpolant
                .conjuncts()
                .iter()
                .filter(|part| part.parts().nth(LARGEST_CANDIDATE).is_none())
                .cloned(),
        );
        let is_shared =
            |sym: Sym| branch.interface.contains(&sym) || vocabulary.symbol(sym).constant;
        for formula in formulas.into_iter().filter(|formula| formula.variables().all(is_shared)) {
            let candidate =
                arithmetic::tidy(&formula.substitute(&branch.interface, &parameters), vocabulary);
            let known = self.domain.discovered.entry(branch.unknown).or_default();
            if !known.contains(&candidate) {
                known.push(candidate.clone());
                self.domain.qualifiers.push(Qualifier::new(candidate, vocabulary));
            }
        }
    }
}
