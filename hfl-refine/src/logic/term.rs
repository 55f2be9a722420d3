//! Terms, with constructors that simplify what is obvious.

use std::ops::Not;
use std::sync::Arc;

use dashu_int::IBig;

/// A variable. Later ones have larger numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sym(pub usize);

/// An uninterpreted function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fun(pub usize);

/// A refinement that is to be inferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unknown(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Var(Sym),
    Int(IBig),
    Bool(bool),
    App(Op, Arc<[Term]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Add,
    Sub,
    Mul,
    /// Division of reals. The next four are Haskell's functions of those names.
    Divide,
    Div,
    Mod,
    Quot,
    Rem,
    Eq,
    Lt,
    Le,
    Not,
    And,
    Or,
    Implies,
    Ite,
    Empty,
    Singleton,
    Union,
    Intersection,
    Difference,
    Member,
    Subset,
    Fun(Fun),
    /// It never stands under a negation.
    Unknown(Unknown),
    /// A refinement that has no unknown yet.
    Hole,
    /// A fact about sizes, which only a proof of termination needs.
    Ghost,
}

impl Op {
    pub fn of(self, arguments: impl IntoIterator<Item = Term>) -> Term {
        let arguments: Vec<Term> = arguments.into_iter().collect();
        match (self, &arguments[..]) {
            (Op::And, _) => connect(Op::And, true, arguments),
            (Op::Or, _) => connect(Op::Or, false, arguments),
            (Op::Not, [Term::Bool(value)]) => Term::Bool(!value),
            (Op::Not, [Term::App(Op::Not, inner)]) => inner[0].clone(),
            (Op::Implies, [Term::Bool(false), _] | [_, Term::Bool(true)]) => Term::TRUE,
            (Op::Implies, [Term::Bool(true), only]) => only.clone(),
            (Op::Ite, [Term::Bool(true), only, _] | [Term::Bool(false), _, only]) => only.clone(),
            (Op::Ite, [test, other, Term::Bool(false)]) => test.clone().and(other.clone()),
            (Op::Ite, [test, Term::Bool(true), other]) => test.clone().or(other.clone()),
            (Op::Eq | Op::Le, [left, right]) if left == right => Term::TRUE,
            (Op::Sub, [Term::Int(left), Term::Int(right)]) => Term::Int(left - right),
            _ => Term::App(self, arguments.into()),
        }
    }
}

fn connect(op: Op, unit: bool, parts: Vec<Term>) -> Term {
    let mut kept = Vec::with_capacity(parts.len());
    for part in parts {
        match part {
            Term::Bool(value) if value == unit => {}
            Term::Bool(_) => return part,
            Term::App(inner, parts) if inner == op => kept.extend_from_slice(&parts),
            _ => kept.push(part),
        }
    }
    if kept.len() > 1 { Term::App(op, kept.into()) } else { kept.pop().unwrap_or(Term::Bool(unit)) }
}

impl Fun {
    pub fn of(self, arguments: impl IntoIterator<Item = Term>) -> Term {
        Op::Fun(self).of(arguments)
    }
}

impl From<Sym> for Term {
    fn from(sym: Sym) -> Term {
        Term::Var(sym)
    }
}

impl Not for Term {
    type Output = Term;

    fn not(self) -> Term {
        Op::Not.of([self])
    }
}

impl Term {
    pub const TRUE: Term = Term::Bool(true);
    pub const FALSE: Term = Term::Bool(false);

    pub fn int(value: impl Into<IBig>) -> Term {
        Term::Int(value.into())
    }

    pub fn and(self, other: Term) -> Term {
        Op::And.of([self, other])
    }

    pub fn or(self, other: Term) -> Term {
        Op::Or.of([self, other])
    }

    pub fn implies(self, other: Term) -> Term {
        Op::Implies.of([self, other])
    }

    pub fn equals(self, other: Term) -> Term {
        Op::Eq.of([self, other])
    }

    pub fn at_most(self, other: Term) -> Term {
        Op::Le.of([self, other])
    }

    pub fn is_true(&self) -> bool {
        *self == Term::TRUE
    }

    pub fn op(&self) -> Option<Op> {
        if let Term::App(op, _) = self { Some(*op) } else { None }
    }

    pub fn arguments(&self) -> &[Term] {
        if let Term::App(_, arguments) = self { arguments } else { &[] }
    }

    pub fn conjuncts(&self) -> &[Term] {
        match self {
            Term::Bool(true) => &[],
            Term::App(Op::And, parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// Itself and all that is in it, outermost first.
    pub fn parts(&self) -> impl Iterator<Item = &Term> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|term| waiting.extend(term.arguments().iter().rev()))
        })
    }

    /// Its variables, with repeats.
    pub fn variables(&self) -> impl Iterator<Item = Sym> {
        self.parts().filter_map(|part| if let Term::Var(sym) = part { Some(*sym) } else { None })
    }

    /// Its unknowns, with repeats.
    pub fn unknowns(&self) -> impl Iterator<Item = Unknown> {
        self.parts().filter_map(|part| {
            if let Term::App(Op::Unknown(id), _) = part { Some(*id) } else { None }
        })
    }

    pub fn mentions(&self, sym: Sym) -> bool {
        self.variables().any(|variable| variable == sym)
    }

    pub fn uses(&self, op: Op) -> bool {
        self.parts().any(|part| part.op() == Some(op))
    }

    /// Replaces the outermost parts for which `by` has a term.
    pub fn rewrite(&self, by: &mut impl FnMut(&Term) -> Option<Term>) -> Term {
        by(self).unwrap_or_else(|| match self {
            Term::App(op, arguments) => {
                op.of(arguments.iter().map(|argument| argument.rewrite(by)))
            }
            _ => self.clone(),
        })
    }

    pub fn substitute(&self, variables: &[Sym], values: &[Term]) -> Term {
        self.rewrite(&mut |part| {
            let Term::Var(sym) = part else { return None };
            values.get(variables.iter().position(|variable| variable == sym)?).cloned()
        })
    }

    pub fn replace(&self, variable: Sym, value: &Term) -> Term {
        self.substitute(&[variable], std::slice::from_ref(value))
    }

    /// The term that this formula says `variable` equals, if that is all it says.
    pub fn defines(&self, variable: Sym) -> Option<&Term> {
        match self {
            Term::App(Op::Eq, sides)
                if sides[0] == Term::Var(variable) && !sides[1].mentions(variable) =>
            {
                Some(&sides[1])
            }
            _ => None,
        }
    }

    /// The conjuncts that `keep` accepts.
    pub fn keeping(&self, mut keep: impl FnMut(&Term) -> bool) -> Term {
        Op::And.of(self.conjuncts().iter().filter(|part| keep(part)).cloned())
    }

    /// The smallest formulas that its connectives join.
    pub fn atoms(&self) -> Vec<&Term> {
        match self {
            Term::Bool(_) => Vec::new(),
            Term::App(Op::Not | Op::And | Op::Or | Op::Implies | Op::Ite, parts) => {
                parts.iter().flat_map(Term::atoms).collect()
            }
            _ => vec![self],
        }
    }
}
