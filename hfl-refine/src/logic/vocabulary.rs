//! The variables and functions that terms are made of, with their Haskell types.
//!
//! The solver knows four sorts. Values of data types and of type variables are reals to it: any
//! Haskell type fits among them in order, so polymorphic facts need no copy for each instance.

use dashu_int::IBig;
use hfl_syntax::Name;
use hfl_syntax::ast::Literal;
use hfl_types::{ConId, GlobalId, Substitution, Type, World, known};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Fun, Op, Sym, Term};
use crate::shapes::{self, BOOL, INT};

/// Fractional literals past this power of ten are out of any `Double`'s range.
const LARGEST_EXPONENT: u32 = 400;
const AXIOM_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Bool,
    Int,
    Real,
    Set,
}

#[derive(Clone, Debug)]
pub struct Symbol {
    /// What messages call it; empty for a value with no name.
    pub name: Name,
    pub ty: Type,
    /// Whether it is a top-level constant, which has one value everywhere.
    pub constant: bool,
    /// The variable that it is a copy of, or itself.
    pub original: Sym,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A measure, and whether Haskell has a function of its name.
    Measure {
        runs: bool,
    },
    Constructor(ConId),
    Field(ConId, usize),
    /// A string literal.
    Text,
    /// One of the functions that only proofs use.
    Internal,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: Name,
    pub parameters: Vec<Type>,
    pub result: Type,
    pub meaning: Meaning,
    pub axioms: Vec<Axiom>,
}

/// What holds of every application of a function.
#[derive(Clone, Debug)]
pub struct Axiom {
    pub parameters: Vec<Sym>,
    pub fact: Term,
    /// How many lemmas must be proved before it may be used.
    pub rank: usize,
}

#[derive(Clone)]
pub struct Vocabulary<'w> {
    pub world: &'w World,
    symbols: Vec<Symbol>,
    pub functions: Vec<Function>,
    /// The type variables that only ever stand for integers.
    pub integral: FxHashSet<u32>,
    /// The type variables that stand for numbers.
    pub numeric: FxHashSet<u32>,
    constructors: FxHashMap<ConId, Fun>,
    pub fields: FxHashMap<(ConId, usize), Fun>,
    labels: FxHashMap<GlobalId, Fun>,
    texts: FxHashMap<Box<[u32]>, Fun>,
}

impl<'w> Vocabulary<'w> {
    /// The constructor that built a value.
    pub const TAG: Fun = Fun(0);
    /// How many constructors a value is made of.
    pub const SIZE: Fun = Fun(1);
    /// Tells string literals apart.
    const SPELLING: Fun = Fun(2);
    pub const LEN: Fun = Fun(3);

    pub fn new(world: &'w World) -> Self {
        let mut vocabulary = Self {
            world,
            symbols: Vec::new(),
            functions: Vec::new(),
            integral: FxHashSet::default(),
            numeric: FxHashSet::default(),
            constructors: FxHashMap::default(),
            fields: FxHashMap::default(),
            labels: FxHashMap::default(),
            texts: FxHashMap::default(),
        };
        let any = Type::variable(0);
        for name in ["tag", "size", "spelling"] {
            vocabulary.declare(name, vec![any.clone()], INT, Meaning::Internal);
        }
        vocabulary.declare(
            "len",
            vec![Type::list(any.clone())],
            INT,
            Meaning::Measure { runs: false },
        );
        let value = vocabulary.fresh("", any);
        for count in [Self::SIZE, Self::LEN] {
            vocabulary.add_axiom(
                count,
                vec![value],
                Term::int(0).at_most(count.of([value.into()])),
                0,
            );
        }
        vocabulary
    }

    pub fn fresh(&mut self, name: impl Into<Name>, ty: Type) -> Sym {
        let original = self.next();
        self.symbols.push(Symbol { name: name.into(), ty, constant: false, original });
        original
    }

    pub fn constant(&mut self, name: Name, ty: Type) -> Sym {
        let sym = self.fresh(name, ty);
        self.symbols[sym.0].constant = true;
        sym
    }

    pub fn copy(&mut self, sym: Sym) -> Sym {
        self.symbols.push(self.symbols[sym.0].clone());
        Sym(self.symbols.len() - 1)
    }

    /// The next variable to be made.
    pub fn next(&self) -> Sym {
        Sym(self.symbols.len())
    }

    pub fn symbol(&self, sym: Sym) -> &Symbol {
        &self.symbols[sym.0]
    }

    pub fn rename(&mut self, sym: Sym, name: &Name) {
        self.symbols[sym.0].name = name.clone();
    }

    pub fn declare(
        &mut self,
        name: impl Into<Name>,
        parameters: Vec<Type>,
        result: Type,
        meaning: Meaning,
    ) -> Fun {
        self.functions.push(Function {
            name: name.into(),
            parameters,
            result,
            meaning,
            axioms: Vec::new(),
        });
        Fun(self.functions.len() - 1)
    }

    pub fn function(&self, fun: Fun) -> &Function {
        &self.functions[fun.0]
    }

    pub fn meaning(&self, term: &Term) -> Option<Meaning> {
        if let Term::App(Op::Fun(fun), _) = term { Some(self.function(*fun).meaning) } else { None }
    }

    pub fn add_axiom(&mut self, fun: Fun, parameters: Vec<Sym>, fact: Term, rank: usize) {
        self.functions[fun.0].axioms.push(Axiom { parameters, fact, rank });
    }

    pub fn constructor(&mut self, con: ConId) -> Fun {
        if let Some(&fun) = self.constructors.get(&con) {
            return fun;
        }
        let row = self.world.con(con);
        let (types, result) = row.scheme.ty.uncurried();
        let types: Vec<Type> = types.into_iter().cloned().collect();
        let fields: Vec<Sym> = types.iter().map(|ty| self.fresh("", ty.clone())).collect();
        let fun = self.declare(row.name.clone(), types, result.clone(), Meaning::Constructor(con));
        self.constructors.insert(con, fun);
        let value = fun.of(fields.iter().map(|&field| field.into()));
        let mut facts = vec![Self::TAG.of([value.clone()]).equals(Term::int(con.0))];
        for (index, &field) in fields.iter().enumerate() {
            facts.push(self.field(con, index).of([value.clone()]).equals(field.into()));
        }
        self.add_axiom(fun, fields, Op::And.of(facts), 0);
        fun
    }

    pub fn construct(&mut self, con: ConId, fields: impl IntoIterator<Item = Term>) -> Term {
        match con {
            known::TRUE | known::FALSE => Term::Bool(con == known::TRUE),
            _ => self.constructor(con).of(fields),
        }
    }

    /// The function that reads a field. Constructors share it when they share its label.
    pub fn field(&mut self, con: ConId, index: usize) -> Fun {
        let row = self.world.con(con);
        let label = row.fields[index].label.as_ref();
        if let Some(&fun) = self.fields.get(&(con, index)).or_else(|| self.labels.get(&label?.1)) {
            return fun;
        }
        let name = match (label, con) {
            (Some((name, _)), _) => name.clone(),
            (_, known::CONS) => ["head", "tail"][index].into(),
            (_, known::JUST) => "fromJust".into(),
            _ if con == known::tuple_con(2) => ["fst", "snd"][index].into(),
            _ => Name::default(),
        };
        let (fields, result) = row.scheme.ty.uncurried();
        let fun = self.declare(
            name,
            vec![result.clone()],
            fields[index].clone(),
            Meaning::Field(con, index),
        );
        self.fields.insert((con, index), fun);
        self.labels.extend(label.map(|label| (label.1, fun)));
        fun
    }

    pub fn select(&mut self, con: ConId, index: usize, value: &Term) -> Term {
        if self.meaning(value) == Some(Meaning::Constructor(con)) {
            return value.arguments()[index].clone();
        }
        self.field(con, index).of([value.clone()])
    }

    /// That `con` built the value.
    pub fn built_by(&self, con: ConId, value: &Term) -> Term {
        match (con, self.meaning(value)) {
            (known::TRUE, _) => value.clone(),
            (known::FALSE, _) => !value.clone(),
            (_, Some(Meaning::Constructor(actual))) => Term::Bool(actual == con),
            _ if self.world.con(con).siblings == 1 => Term::TRUE,
            _ => Self::TAG.of([value.clone()]).equals(Term::int(con.0)),
        }
    }

    /// A literal's value, unless a user's instance decides it.
    pub fn literal(&mut self, literal: &Literal, ty: Option<&Type>) -> Option<Term> {
        let numeric = ty.is_none_or(|ty| shapes::is_number(self.world, ty));
        match literal {
            Literal::Integer(value) if numeric => {
                let bounds = ty.and_then(|ty| shapes::bounds(self.world, ty));
                let fits =
                    bounds.is_none_or(|it| i128::try_from(value).is_ok_and(|n| it.contains(&n)));
                fits.then(|| Term::Int(value.clone()))
            }
            Literal::Fractional { mantissa, exponent }
                if numeric && exponent.unsigned_abs() < LARGEST_EXPONENT =>
            {
                let power = |exponent: i32| IBig::from(10).pow(exponent.max(0) as usize);
                Some(
                    Op::Divide
                        .of([Term::Int(mantissa * power(*exponent)), Term::Int(power(-exponent))]),
                )
            }
            Literal::Char(code) => Some(Term::int(*code)),
            Literal::String(text) if ty.is_none_or(|ty| ty.head() == Some(known::LIST)) => {
                Some(self.text(text))
            }
            _ => None,
        }
    }

    fn text(&mut self, text: &[u32]) -> Term {
        if text.is_empty() {
            return self.construct(known::NIL, []);
        }
        if let Some(fun) = self.texts.get(text) {
            return fun.of([]);
        }
        let name =
            format!("{:?}", text.iter().copied().filter_map(char::from_u32).collect::<String>());
        let fun =
            self.declare(name, Vec::new(), Type::list(Type::constant(known::CHAR)), Meaning::Text);
        self.texts.insert(text.into(), fun);
        let facts =
            [(Self::LEN, text.len()), (Self::SPELLING, fun.0), (Self::TAG, known::CONS.index())];
        let facts = facts.map(|(of, value)| of.of([fun.of([])]).equals(Term::int(value)));
        self.add_axiom(fun, Vec::new(), Op::And.of(facts), 0);
        fun.of([])
    }

    /// That a number is among the values of its type.
    pub fn is_within(&self, ty: &Type, number: &Term) -> Term {
        match shapes::bounds(self.world, ty) {
            Some(bounds) => {
                let above = Term::int(*bounds.start()).at_most(number.clone());
                above.and(number.clone().at_most(Term::int(*bounds.end())))
            }
            None if shapes::is_natural(self.world, ty) => Term::int(0).at_most(number.clone()),
            None => Term::TRUE,
        }
    }

    /// The sort of a type whose variables may stand for anything.
    pub fn general_sort(&self, ty: &Type) -> Sort {
        match ty.head() {
            Some(known::BOOL) => Sort::Bool,
            Some(known::CHAR | known::INT) => Sort::Int,
            _ if shapes::is_integer(self.world, ty) => Sort::Int,
            _ if shapes::is_set(self.world, ty) => Sort::Set,
            _ => Sort::Real,
        }
    }

    pub fn sort(&self, ty: &Type) -> Sort {
        match ty {
            Type::Var(id, _) if self.integral.contains(id) => Sort::Int,
            _ => self.general_sort(ty),
        }
    }

    /// A term's Haskell type, where its variables decide it.
    pub fn type_of(&self, term: &Term) -> Option<Type> {
        let (op, arguments) = match term {
            Term::Var(sym) => return Some(self.symbol(*sym).ty.clone()),
            Term::Bool(_) => return Some(BOOL),
            Term::Int(_) => return None,
            Term::App(op, arguments) => (op, arguments),
        };
        match op {
            Op::Fun(fun) => {
                let (function, mut found) = (self.function(*fun), Substitution::default());
                for (parameter, argument) in function.parameters.iter().zip(&**arguments) {
                    self.type_of(argument).map(|ty| found.extend(parameter, &ty));
                }
                Some(found.apply(&function.result))
            }
            Op::Empty | Op::Singleton => None,
            Op::Ite => arguments[1..].iter().find_map(|argument| self.type_of(argument)),
            Op::Add
            | Op::Sub
            | Op::Mul
            | Op::Divide
            | Op::Div
            | Op::Mod
            | Op::Quot
            | Op::Rem
            | Op::Union
            | Op::Intersection
            | Op::Difference => arguments.iter().find_map(|argument| self.type_of(argument)),
            _ => Some(BOOL),
        }
    }

    pub fn is_number(&self, ty: &Type) -> bool {
        match ty {
            Type::Var(id, _) => self.numeric.contains(id),
            _ => shapes::is_number(self.world, ty),
        }
    }

    /// The axioms of the applications in `term` that `seen` lacks, given so many lemmas.
    pub fn axioms(&self, term: &Term, lemmas: usize, seen: &mut FxHashSet<Term>) -> Term {
        let mut facts = vec![term.clone()];
        let mut done = 0;
        // An axiom may apply its own function again, so there must be a last round.
        for _ in 0..AXIOM_ROUNDS {
            let round = facts[done..].to_vec();
            done = facts.len();
            for part in round.iter().flat_map(Term::parts) {
                let Term::App(Op::Fun(fun), arguments) = part else { continue };
                // A lemma speaks of values that were built within their type's rules.
                let is_unchecked = |it: &Term| {
                    matches!(self.meaning(it), Some(Meaning::Constructor(_)))
                        && !it.arguments().is_empty()
                };
                let usable = |axiom: &&Axiom| {
                    axiom.rank == 0 || axiom.rank <= lemmas && !arguments.iter().any(is_unchecked)
                };
                let axioms = &self.function(*fun).axioms;
                if !axioms.is_empty() && seen.insert(part.clone()) {
                    facts.extend(
                        axioms
                            .iter()
                            .filter(usable)
                            .map(|axiom| axiom.fact.substitute(&axiom.parameters, arguments)),
                    );
                }
            }
        }
        Op::And.of(facts.into_iter().skip(1))
    }

    /// The value itself, and what measures and the fields of tuples and records make of it.
    pub fn features(&self, value: &Term) -> Vec<(Term, Type)> {
        let Some(ty) = self.type_of(value) else { return Vec::new() };
        let mut features = vec![(value.clone(), ty.clone())];
        for (index, function) in self.functions.iter().enumerate() {
            let is_total_field = matches!(function.meaning, Meaning::Field(con, _) if self.world.con(con).siblings == 1);
            let mut found = Substitution::default();
            if let [parameter] = &function.parameters[..]
                && (is_total_field || matches!(function.meaning, Meaning::Measure { .. }))
                && found.extend(parameter, &ty)
            {
                let (feature, result) =
                    (Fun(index).of([value.clone()]), found.apply(&function.result));
                if is_total_field && result.head() == Some(known::LIST) {
                    features.push((Self::LEN.of([feature.clone()]), INT));
                }
                features.push((feature, result));
            }
        }
        features
    }
}
