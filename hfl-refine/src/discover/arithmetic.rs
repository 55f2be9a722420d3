//! Formulas as linear arithmetic, which is what z3 interpolates well.
//!
//! What can be measured of a data value becomes a variable, an equation between two such values
//! becomes equations between their measures, and whatever else there is gets dropped.

use dashu_int::IBig;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Tree;
use crate::logic::{Meaning, Op, Sort, Sym, Term, Vocabulary};
use crate::shapes;

const LARGEST_DEFINITION: usize = 12;

pub struct Arithmetic {
    lemmas: usize,
    variables: FxHashMap<Term, Sym>,
    meanings: FxHashMap<Sym, Term>,
}

impl Arithmetic {
    pub fn new(lemmas: usize) -> Self {
        Self { lemmas, variables: FxHashMap::default(), meanings: FxHashMap::default() }
    }

    pub fn weaken_tree(&mut self, vocabulary: &mut Vocabulary, tree: &mut Tree, interface: &[Sym]) {
        let spread = spread(vocabulary, &tree.formula, true);
        let alternatives = if let Term::App(Op::Or, all) = &spread {
            &all[..]
        } else {
            std::slice::from_ref(&spread)
        };
        let formula = Op::Or.of(alternatives.iter().map(|alternative| {
            let axioms = self::spread(
                vocabulary,
                &vocabulary.axioms(alternative, self.lemmas, &mut FxHashSet::default()),
                true,
            );
            self.weaken(vocabulary, &alternative.clone().and(axioms), true)
        }));
        let shared: Vec<Sym> = tree
            .branches
            .iter()
            .flat_map(|branch| &branch.interface)
            .chain(interface)
            .copied()
            .collect();
        let is_shared = |sym: Sym| shared.contains(&sym) || vocabulary.symbol(sym).constant;
        let is_private =
            |sym: Sym| self.restore(&sym.into()).variables().map(is_shared).min() != Some(true);
        tree.formula = eliminate(&formula, &is_private);
        for branch in &mut tree.branches {
            self.weaken_tree(vocabulary, &mut branch.tree, &branch.interface);
        }
    }

    pub fn restore(&self, formula: &Term) -> Term {
        formula.rewrite(&mut |part| {
            if let Term::Var(sym) = part { self.meanings.get(sym).cloned() } else { None }
        })
    }

    /// A consequence of the formula if `positive`, and otherwise something that implies it.
    fn weaken(&mut self, vocabulary: &mut Vocabulary, formula: &Term, positive: bool) -> Term {
        under_connectives(formula, positive, &mut |atom, positive| {
            self.linear(vocabulary, atom).unwrap_or(Term::Bool(positive))
        })
    }

    fn linear(&mut self, vocabulary: &mut Vocabulary, term: &Term) -> Option<Term> {
        let is_constant = |term: &Term| term.variables().next().is_none();
        let is_scalar = |term| {
            vocabulary
                .type_of(term)
                .filter(|ty| !shapes::is_data(vocabulary.world, ty) && ty.arguments().is_empty())
        };
        match term {
            Term::Int(_) | Term::Bool(_) => Some(term.clone()),
            Term::Var(_) => is_scalar(term).map(|_| term.clone()),
            Term::App(Op::Fun(_), _) => {
                let ty = is_scalar(term)?;
                let variable =
                    *self.variables.entry(term.clone()).or_insert_with(|| vocabulary.fresh("", ty));
                self.meanings.insert(variable, term.clone());
                Some(variable.into())
            }
            Term::App(Op::Mul, sides) if !sides.iter().any(is_constant) => None,
            Term::App(Op::Divide | Op::Div | Op::Mod | Op::Quot | Op::Rem, sides)
                if !is_constant(&sides[1]) =>
            {
                None
            }
            Term::App(Op::Empty | Op::Singleton, _) => None,
            Term::App(op, arguments) => Some(
                op.of(arguments
                    .iter()
                    .map(|it| self.linear(vocabulary, it))
                    .collect::<Option<Vec<_>>>()?),
            ),
        }
    }
}

/// Substitutes away the private variables that an equation defines, which z3 would have to project out.
fn eliminate(formula: &Term, is_private: &dyn Fn(Sym) -> bool) -> Term {
    if let Term::App(Op::Or, alternatives) = formula {
        return Op::Or
            .of(alternatives.iter().map(|alternative| eliminate(alternative, is_private)));
    }
    let definition = |formula: &Term| {
        let equations = formula
            .conjuncts()
            .iter()
            .filter(|part| part.op() == Some(Op::Eq))
            .map(Term::arguments);
        equations.flat_map(|sides| [(&sides[0], &sides[1]), (&sides[1], &sides[0])]).find_map(
            |(side, value)| match side {
                Term::Var(sym)
                    if is_private(*sym)
                        && !value.mentions(*sym)
                        && value.parts().nth(LARGEST_DEFINITION).is_none() =>
                {
                    Some((*sym, value.clone()))
                }
                _ => None,
            },
        )
    };
    let mut formula = formula.clone();
    while let Some((sym, value)) = definition(&formula) {
        formula = formula.replace(sym, &value);
    }
    let parts = formula.conjuncts();
    let is_alone = |index: usize, sym: Sym| {
        parts.iter().enumerate().all(|(other, part)| other == index || !part.mentions(sym))
    };
    Op::And.of(parts.iter().enumerate().map(|(index, part)| match part.op() {
        Some(Op::Or) => eliminate(part, &|sym| is_private(sym) && is_alone(index, sym)),
        _ => part.clone(),
    }))
}

fn under_connectives(
    formula: &Term,
    positive: bool,
    atom: &mut impl FnMut(&Term, bool) -> Term,
) -> Term {
    let Term::App(op @ (Op::Not | Op::And | Op::Or | Op::Implies), parts) = formula else {
        return atom(formula, positive);
    };
    let is_negated = |index| *op == Op::Not || *op == Op::Implies && index == 0;
    op.of(parts
        .iter()
        .enumerate()
        .map(|(index, part)| under_connectives(part, positive != is_negated(index), atom)))
}

/// Turns each assumed equation between data values into equations between their features.
fn spread(vocabulary: &Vocabulary, formula: &Term, positive: bool) -> Term {
    under_connectives(formula, positive, &mut |atom, positive| {
        let Term::App(Op::Eq, sides) = atom else { return atom.clone() };
        let is_data = |side: &&Term| {
            vocabulary.type_of(side).is_some_and(|ty| shapes::is_data(vocabulary.world, &ty))
        };
        let Some(typed) = sides.iter().find(is_data).filter(|_| positive) else {
            return atom.clone();
        };
        let mut features: Vec<Term> =
            vocabulary.features(typed).into_iter().skip(1).map(|feature| feature.0).collect();
        // A list's length tells its constructor too, and reads better.
        if vocabulary.type_of(typed).and_then(|ty| ty.head()) != Some(hfl_types::known::LIST) {
            features.push(Vocabulary::TAG.of([typed.clone()]));
        }
        let at = |feature: &Term, side: &Term| {
            feature.rewrite(&mut |part| (part == typed).then(|| side.clone()))
        };
        Op::And.of(features
            .iter()
            .map(|feature| at(feature, &sides[0]).equals(at(feature, &sides[1]))))
    })
}

/// Adds `factor * term` to a sum of multiples, in which the constant is a multiple of 1.
fn collect(term: &Term, factor: &IBig, sum: &mut Vec<(Term, IBig)>) {
    let (part, factor) = match (term, term.op(), term.arguments()) {
        (_, Some(op @ (Op::Add | Op::Sub)), [left, right]) => {
            collect(left, factor, sum);
            return collect(right, &if op == Op::Sub { -factor } else { factor.clone() }, sum);
        }
        (_, Some(Op::Mul), [Term::Int(scale), other] | [other, Term::Int(scale)]) => {
            return collect(other, &(factor * scale), sum);
        }
        (Term::Int(value), ..) => (Term::int(1), factor * value),
        _ => (term.clone(), factor.clone()),
    };
    match sum.iter_mut().find(|entry| entry.0 == part) {
        Some(entry) => entry.1 += factor,
        None => sum.push((part, factor)),
    }
}

/// Rewrites comparisons as a person would: no negation, and no minus on either side.
pub fn tidy(formula: &Term, vocabulary: &Vocabulary) -> Term {
    let (op, left, right) = match (formula.op(), formula.arguments()) {
        (Some(Op::Not), [Term::App(Op::Le, sides)]) => (Op::Lt, &sides[1], &sides[0]),
        (Some(Op::Not), [Term::App(Op::Lt, sides)]) => (Op::Le, &sides[1], &sides[0]),
        (Some(Op::Not), [Term::App(op @ (Op::And | Op::Or), parts)]) => {
            return if *op == Op::And { Op::Or } else { Op::And }
                .of(parts.iter().map(|part| tidy(&!part.clone(), vocabulary)));
        }
        (Some(op @ (Op::Not | Op::And | Op::Or | Op::Implies)), parts) => {
            return op.of(parts.iter().map(|part| tidy(part, vocabulary)));
        }
        (Some(op @ (Op::Le | Op::Lt | Op::Eq)), [left, right]) => (op, left, right),
        _ => return formula.clone(),
    };
    let mut sum = Vec::new();
    collect(left, &IBig::ONE, &mut sum);
    collect(right, &IBig::NEG_ONE, &mut sum);
    let sort = |part: &Term| vocabulary.type_of(part).map_or(Sort::Int, |ty| vocabulary.sort(&ty));
    if sum.iter().any(|(part, _)| {
        sort(part) == Sort::Bool || vocabulary.meaning(part) == Some(Meaning::Internal)
    }) {
        return formula.clone();
    }
    // Among integers, `a < b + 1` is `a <= b`.
    let is_integral = sum.iter().all(|(part, _)| sort(part) == Sort::Int && !part.uses(Op::Divide));
    let op = match sum.iter_mut().find(|entry| entry.0 == Term::int(1)) {
        Some((_, constant)) if is_integral && op == Op::Lt && *constant < IBig::ZERO => {
            *constant += 1;
            Op::Le
        }
        _ => op,
    };
    sum.sort_by_key(|(part, _)| (*part == Term::int(1), part.variables().next()));
    let side = |sign: IBig| {
        let multiple = |(part, factor): &(Term, IBig)| match factor * &sign {
            factor if factor <= IBig::ZERO => None,
            factor if *part == Term::int(1) => Some(Term::Int(factor)),
            factor if factor == IBig::ONE => Some(part.clone()),
            factor => Some(Op::Mul.of([Term::Int(factor), part.clone()])),
        };
        sum.iter()
            .filter_map(multiple)
            .reduce(|left, right| Op::Add.of([left, right]))
            .unwrap_or(Term::int(0))
    };
    op.of([side(IBig::ONE), side(IBig::NEG_ONE)])
}
