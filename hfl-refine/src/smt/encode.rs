//! Terms as SMT-LIB, with conversions wherever two sorts meet.

use dashu_int::IBig;
use rustc_hash::FxHashSet;

use crate::logic::{Fun, Op, Sort, Sym, Term, Vocabulary};

const SET: &str = "(Array Real Bool)";

/// The commands of one query, which start by forgetting the last.
pub struct Script<'s, 'a> {
    vocabulary: &'s Vocabulary<'a>,
    lemmas: usize,
    text: String,
    variables: FxHashSet<Sym>,
    functions: FxHashSet<Fun>,
    /// The applications whose axioms are asserted.
    explained: FxHashSet<Term>,
    boxes: bool,
}

fn sort_name(sort: Sort) -> &'static str {
    match sort {
        Sort::Bool => "Bool",
        Sort::Int => "Int",
        Sort::Real => "Real",
        Sort::Set => SET,
    }
}

fn empty_set() -> String {
    format!("((as const {SET}) false)")
}

impl<'s, 'a> Script<'s, 'a> {
    pub fn new(vocabulary: &'s Vocabulary<'a>, lemmas: usize) -> Self {
        let (variables, functions, explained) = Default::default();
        Self {
            vocabulary,
            lemmas,
            text: "(pop)(push)".into(),
            variables,
            functions,
            explained,
            boxes: false,
        }
    }

    /// The commands that have not been sent.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn command(&mut self, command: &str) {
        self.text += command;
    }

    pub fn knows(&self, sym: Sym) -> bool {
        self.variables.contains(&sym)
    }

    pub fn assert(&mut self, formula: &Term) {
        let text = self.explained(formula);
        self.command(&format!("(assert {text})"));
    }

    /// Names a formula.
    pub fn define(&mut self, number: usize, formula: &Term) -> String {
        let text = self.explained(formula);
        self.command(&format!("(declare-const g{number} Bool)(assert (= g{number} {text}))"));
        format!("g{number}")
    }

    fn explained(&mut self, formula: &Term) -> String {
        let axioms = self.vocabulary.axioms(formula, self.lemmas, &mut self.explained);
        if !axioms.is_true() {
            let axioms = self.formula(&axioms);
            self.command(&format!("(assert {axioms})"));
        }
        self.formula(formula)
    }

    pub fn formula(&mut self, formula: &Term) -> String {
        self.at(Sort::Bool, formula)
    }

    pub fn declare_all_functions(&mut self) {
        (0..self.vocabulary.functions.len()).for_each(|index| self.declare(Fun(index)));
    }

    fn declare(&mut self, fun: Fun) {
        if self.functions.insert(fun) {
            let (function, name) =
                (self.vocabulary.function(fun), |ty| sort_name(self.vocabulary.general_sort(ty)));
            let parameters: Vec<&str> = function.parameters.iter().map(name).collect();
            self.command(&format!(
                "(declare-fun f{} ({}) {})",
                fun.0,
                parameters.join(" "),
                name(&function.result)
            ));
        }
    }

    fn at(&mut self, sort: Sort, term: &Term) -> String {
        let encoded = self.term(term);
        self.convert(encoded, sort)
    }

    /// Booleans, integers and sets each have their place among the reals.
    fn convert(&mut self, (text, from): (String, Sort), to: Sort) -> String {
        if from != to
            && [from, to].contains(&Sort::Set)
            && !std::mem::replace(&mut self.boxes, true)
        {
            self.command(&format!(
                "(declare-fun box ({SET}) Real)(declare-fun unbox (Real) {SET})"
            ));
        }
        match (from, to) {
            _ if from == to => text,
            (Sort::Bool, Sort::Real) => format!("(ite {text} 1.0 0.0)"),
            (Sort::Int, Sort::Real) => format!("(to_real {text})"),
            (Sort::Set, Sort::Real) => format!("(box {text})"),
            (Sort::Real, Sort::Bool) => format!("(= {text} 1.0)"),
            (Sort::Real, Sort::Int) => format!("(to_int {text})"),
            (Sort::Real, Sort::Set) => format!("(unbox {text})"),
            _ => {
                let real = self.convert((text, from), Sort::Real);
                self.convert((real, Sort::Real), to)
            }
        }
    }

    fn all(&mut self, sort: Sort, terms: &[Term]) -> String {
        terms.iter().map(|term| self.at(sort, term)).collect::<Vec<_>>().join(" ")
    }

    /// Two terms at a sort that holds both: a number's, if `numeric`.
    fn alike(&mut self, terms: &[Term], numeric: bool) -> (String, Sort) {
        let (left, right) = (self.term(&terms[0]), self.term(&terms[1]));
        let sort = match (left.1, right.1) {
            (Sort::Int, Sort::Int) => Sort::Int,
            (Sort::Bool, Sort::Bool) if !numeric => Sort::Bool,
            (Sort::Set, _) | (_, Sort::Set) if !numeric => Sort::Set,
            _ => Sort::Real,
        };
        (format!("{} {}", self.convert(left, sort), self.convert(right, sort)), sort)
    }

    pub fn term(&mut self, term: &Term) -> (String, Sort) {
        match term {
            Term::Bool(value) => (value.to_string(), Sort::Bool),
            Term::Int(value) if *value < IBig::ZERO => (format!("(- {})", -value), Sort::Int),
            Term::Int(value) => (value.to_string(), Sort::Int),
            Term::Var(sym) => {
                let sort = self.vocabulary.sort(&self.vocabulary.symbol(*sym).ty);
                if self.variables.insert(*sym) {
                    self.command(&format!("(declare-const x{} {})", sym.0, sort_name(sort)));
                }
                (format!("x{}", sym.0), sort)
            }
            Term::App(op, arguments) => self.application(*op, arguments),
        }
    }

    fn arithmetic(&mut self, operator: char, operands: &[Term]) -> (String, Sort) {
        let (both, sort) = self.alike(operands, true);
        (format!("({operator} {both})"), sort)
    }

    fn application(&mut self, op: Op, arguments: &[Term]) -> (String, Sort) {
        let mut uniform = |name: &str, from: Sort, to: Sort| {
            (format!("({name} {})", self.all(from, arguments)), to)
        };
        match op {
            Op::Not => uniform("not", Sort::Bool, Sort::Bool),
            Op::And => uniform("and", Sort::Bool, Sort::Bool),
            Op::Or => uniform("or", Sort::Bool, Sort::Bool),
            Op::Implies => uniform("=>", Sort::Bool, Sort::Bool),
            Op::Divide => uniform("/", Sort::Real, Sort::Real),
            Op::Union => uniform("union", Sort::Set, Sort::Set),
            Op::Intersection => uniform("intersection", Sort::Set, Sort::Set),
            Op::Difference => uniform("setminus", Sort::Set, Sort::Set),
            Op::Subset => uniform("subset", Sort::Set, Sort::Bool),
            Op::Empty => (empty_set(), Sort::Set),
            Op::Singleton => (
                format!("(store {} {} true)", empty_set(), self.at(Sort::Real, &arguments[0])),
                Sort::Set,
            ),
            Op::Member => (
                format!(
                    "(select {} {})",
                    self.at(Sort::Set, &arguments[1]),
                    self.at(Sort::Real, &arguments[0])
                ),
                Sort::Bool,
            ),
            Op::Add => self.arithmetic('+', arguments),
            Op::Sub => self.arithmetic('-', arguments),
            Op::Mul => self.arithmetic('*', arguments),
            Op::Eq => (format!("(= {})", self.alike(arguments, false).0), Sort::Bool),
            Op::Lt => (format!("(< {})", self.alike(arguments, true).0), Sort::Bool),
            Op::Le => (format!("(<= {})", self.alike(arguments, true).0), Sort::Bool),
            Op::Ite => {
                let (both, sort) = self.alike(&arguments[1..], false);
                (format!("(ite {} {both})", self.formula(&arguments[0])), sort)
            }
            Op::Div | Op::Mod | Op::Quot | Op::Rem => {
                // The solver's remainder is never negative; Haskell's has the sign of an operand.
                let name = if matches!(op, Op::Div | Op::Quot) { "div" } else { "mod" };
                let body = match op {
                    Op::Div | Op::Mod if matches!(&arguments[1], Term::Int(divisor) if *divisor > IBig::ZERO) =>
                    {
                        return uniform(name, Sort::Int, Sort::Int);
                    }
                    Op::Div => "(ite (< d 0) (div (- n) (- d)) (div n d))".into(),
                    Op::Mod => "(ite (< d 0) (- (mod (- n) (- d))) (mod n d))".into(),
                    _ => format!("(ite (< n 0) (- ({name} (- n) d)) ({name} n d))"),
                };
                (
                    format!(
                        "(let ((n {}) (d {})) {body})",
                        self.at(Sort::Int, &arguments[0]),
                        self.at(Sort::Int, &arguments[1])
                    ),
                    Sort::Int,
                )
            }
            Op::Fun(fun) => {
                self.declare(fun);
                let (vocabulary, function) = (self.vocabulary, self.vocabulary.function(fun));
                let given: Vec<String> = function
                    .parameters
                    .iter()
                    .zip(arguments)
                    .map(|(ty, it)| self.at(vocabulary.general_sort(ty), it))
                    .collect();
                let text = if given.is_empty() {
                    format!("f{}", fun.0)
                } else {
                    format!("(f{} {})", fun.0, given.join(" "))
                };
                (text, vocabulary.general_sort(&function.result))
            }
            Op::Unknown(_) | Op::Hole | Op::Ghost => {
                unreachable!("{op:?} is replaced before the solver is asked")
            }
        }
    }
}
