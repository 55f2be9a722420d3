//! Inferred types, as annotations to paste.

use std::sync::Mutex;

use hfl_delta::{Outcome, Search};
use hfl_syntax::ast::QualifiedName;
use hfl_types::{Type, TypePrinter, known};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::core::{Core, Var};
use crate::generate::Generated;
use crate::horn::{Domain, Prover};
use crate::logic::{Dialect, Op, Sym, Term, Unknown, Vocabulary};
use crate::refined::Refined;
use crate::smt::{Answer, SolverError};

/// An annotation for each named function whose type has a discovered predicate.
pub fn discovered(
    core: &Core,
    generated: &Generated,
    prover: &mut Prover,
) -> Result<Vec<String>, SolverError> {
    let mut functions: Vec<(&Var, &Refined)> =
        generated.types.iter().filter(|it| it.1.as_function().is_some()).collect();
    functions.retain(|(var, ty)| {
        let mut unknowns = ty.levels().into_iter().flat_map(|level| level.fact.unknowns());
        !core.variable(**var).name.is_empty()
            && unknowns.any(|unknown| prover.domain().discovered.contains_key(&unknown))
    });
    functions.sort_by_key(|it| core.variable(*it.0).site);
    if !functions.is_empty() {
        keep_only_needed(prover)?;
    }
    let mut annotations = Vec::new();
    for (&var, ty) in functions {
        let (mut solved, mut said) = (FxHashMap::default(), FxHashSet::default());
        for part in ty.levels().into_iter().flat_map(|level| level.fact.conjuncts()) {
            if let Term::App(Op::Unknown(unknown), arguments) = part {
                let is_cut = prover.cuts.neighbours.contains_key(unknown);
                let fact = if is_cut {
                    Op::And.of(prover.summary(*unknown, arguments, 0)?)
                } else {
                    Op::Hole.of([])
                };
                // A result need not repeat what the parameters say.
                solved.insert(part.clone(), fact.keeping(|it| !is_cut || said.insert(it.clone())));
            }
        }
        let ty = ty.map(&|fact| fact.rewrite(&mut |part| solved.get(part).cloned()));
        let name = QualifiedName::plain(core.variable(var).name.clone());
        let name = if name.is_operator() { format!("({name})") } else { name.to_string() };
        let mut writer = Writer {
            vocabulary: &prover.vocabulary,
            printer: TypePrinter::new(core.world, &[]),
            names: FxHashMap::default(),
        };
        annotations.push(format!("{{-@ {name} :: {} @-}}", writer.ty(&ty, false)));
    }
    Ok(annotations)
}

/// Leaves the prover with no more predicates than the proof needs.
fn keep_only_needed(prover: &mut Prover) -> Result<(), SolverError> {
    let mut facts = Vec::new();
    for unknown in prover.solved_unknowns() {
        let parameters: Vec<Term> =
            prover.parameters(unknown).into_iter().map(Term::from).collect();
        facts.extend(
            prover
                .solved(&Op::Unknown(unknown).of(parameters))?
                .conjuncts()
                .iter()
                .map(|fact| (unknown, fact.clone())),
        );
    }
    // What comes first goes first.
    facts.sort_by_key(|(_, fact)| std::cmp::Reverse(fact.parts().count()));
    let domain = |kept: &[&(Unknown, Term)]| {
        let mut domain = Domain::default();
        kept.iter().for_each(|(unknown, fact)| {
            domain.discovered.entry(*unknown).or_default().push(fact.clone())
        });
        domain
    };
    let shared = Mutex::new(&mut *prover);
    let oracle = |kept: &[&(Unknown, Term)]| {
        let mut prover = shared.lock().expect("no probe panics");
        prover.set_domain(domain(kept));
        for obligation in prover.system.obligations() {
            if prover.refute(obligation)? != Answer::Unsat {
                return Ok(Outcome::Pass);
            }
        }
        Ok(Outcome::Fail)
    };
    let kept = Search::new(&facts, oracle).minimise()?;
    prover.set_domain(domain(&kept.into_iter().map(|index| &facts[index]).collect::<Vec<_>>()));
    Ok(())
}

struct Writer<'w> {
    vocabulary: &'w Vocabulary<'w>,
    printer: TypePrinter<'w>,
    /// The parameters so far.
    names: FxHashMap<Sym, String>,
}

impl Writer<'_> {
    fn ty(&mut self, ty: &Refined, is_argument: bool) -> String {
        let bracket = |text: String| if is_argument { format!("({text})") } else { text };
        if let Some((from, to)) = ty.as_function() {
            let parameter = self.ty(from, from.as_function().is_some());
            let own = &self.vocabulary.symbol(from.this).name;
            let is_free = !own.is_empty()
                && own != "v"
                && !self.names.values().any(|name| name == own.as_str());
            let name =
                if is_free { own.to_string() } else { format!("arg{}", self.names.len() + 1) };
            self.names.insert(from.this, name.clone());
            return bracket(format!("{name}:{parameter} -> {}", self.ty(to, false)));
        }
        if ty.levels().iter().all(|level| level.fact.op() == Some(Op::Hole)) {
            return "_".into();
        }
        let is_refined = !ty.fact.is_true();
        let is_tuple = ty.head.head().and_then(known::tuple_size).is_some();
        let is_enclosed = is_tuple || ty.head.head() == Some(known::LIST);
        let arguments: Vec<String> =
            ty.arguments.iter().map(|argument| self.ty(argument, !is_enclosed)).collect();
        let base = match &ty.head {
            _ if is_tuple => format!("({})", arguments.join(", ")),
            Type::Con(known::LIST, _) => format!("[{}]", arguments.concat()),
            head if arguments.is_empty() => self.printer.ty(head),
            head if is_refined => format!("{} {}", self.printer.ty(head), arguments.join(" ")),
            head => bracket(format!("{} {}", self.printer.ty(head), arguments.join(" "))),
        };
        let name = |sym: Sym| {
            let outer = || {
                Some(self.vocabulary.symbol(sym).name.to_string()).filter(|name| !name.is_empty())
            };
            if sym == ty.this {
                Some("v".into())
            } else {
                self.names.get(&sym).cloned().or_else(outer)
            }
        };
        let dialect = Dialect { vocabulary: self.vocabulary, haskell: false, name: &name };
        let fact = ty.fact.keeping(|part| dialect.write(part).is_some());
        match dialect.write(&fact) {
            _ if ty.fact.op() == Some(Op::Hole) => format!("{{v:{base} | _}}"),
            Some(fact) if fact != "true" => format!("{{v:{base} | {fact}}}"),
            _ => base,
        }
    }
}
