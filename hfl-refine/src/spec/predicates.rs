//! Written predicates, as terms.

use hfl_syntax::{Class, Span};
use hfl_types::{GlobalKind, Type, TypePrinter, Value, known};

use super::{Elaborated, Entry, Logical, Scope, Specs};
use crate::annotation::{Expr, ExprKind, Word};
use crate::core::Problem;
use crate::logic::{Fun, Op, Sort, Term};
use crate::shapes::{self, BOOL};

/// The operators of the logic that need no more than their arguments, with how many they take.
const OPERATORS: &[(&str, Op, usize)] = &[
    ("+", Op::Add, 2),
    ("-", Op::Sub, 2),
    ("*", Op::Mul, 2),
    ("ratio", Op::Divide, 2),
    ("div", Op::Div, 2),
    ("mod", Op::Mod, 2),
    ("quot", Op::Quot, 2),
    ("rem", Op::Rem, 2),
    ("=", Op::Eq, 2),
    ("==", Op::Eq, 2),
    ("~~", Op::Eq, 2),
    ("<=>", Op::Eq, 2),
    ("<", Op::Lt, 2),
    ("<=", Op::Le, 2),
    ("not", Op::Not, 1),
    ("&&", Op::And, 2),
    ("||", Op::Or, 2),
    ("=>", Op::Implies, 2),
    ("==>", Op::Implies, 2),
    ("if", Op::Ite, 3),
    ("Set_sng", Op::Singleton, 1),
    ("Set_cup", Op::Union, 2),
    ("Set_cap", Op::Intersection, 2),
    ("Set_dif", Op::Difference, 2),
    ("Set_mem", Op::Member, 2),
    ("Set_sub", Op::Subset, 2),
];

impl<'a> Specs<'a> {
    pub(super) fn formula(&mut self, scope: &Scope<'a>, expr: &'a Expr) -> Elaborated<Term> {
        let term = self.term(scope, expr)?;
        self.expect(scope, &term, &BOOL, expr.span)?;
        Ok(term)
    }

    pub(super) fn term(&mut self, scope: &Scope<'a>, expr: &'a Expr) -> Elaborated<Term> {
        let (word, written) = match &expr.kind {
            ExprKind::Hole => return Ok(Op::Hole.of([])),
            ExprKind::Literal(literal) => {
                return self
                    .vocabulary
                    .literal(literal, None)
                    .ok_or_else(|| scope.unsupported(expr.span, "a number of this size"));
            }
            ExprKind::Apply(word, written) => (word, written),
        };
        match scope.find(word).filter(|_| written.is_empty()) {
            Some(Entry::Value(value)) => return Ok(value.clone()),
            Some(Entry::Argument(argument, outer)) => {
                let value = argument.as_value.as_ref();
                return self.term(
                    outer,
                    value.ok_or_else(|| {
                        outer.error(
                            Class::Type,
                            argument.span,
                            "a value belongs here, not a type".into(),
                        )
                    })?,
                );
            }
            None => {}
        }
        let arguments: Vec<Term> =
            written.iter().map(|argument| self.term(scope, argument)).collect::<Elaborated<_>>()?;
        if word.base() != "&&" && arguments.iter().any(|argument| argument.uses(Op::Hole)) {
            return Err(scope.unsupported(expr.span, "a hole inside a predicate"));
        }
        match self.logic.get(scope.home, word.base()) {
            Some((_, Logical::Function(fun))) => self.call(scope, word, fun, arguments),
            Some((_, Logical::Inline(var))) => {
                let arguments =
                    self.spread(scope, word, arguments, self.core.variable(var).arity)?;
                self.inline(var, &arguments)
            }
            Some((home, Logical::Predicate(alias))) => {
                let arguments = self.spread(scope, word, arguments, alias.parameters.len())?;
                let inner = alias
                    .parameters
                    .iter()
                    .zip(arguments)
                    .fold(scope.expanding(home, word)?, |inner, (name, value)| {
                        inner.with(name, value)
                    });
                self.term(&inner, &alias.body).map_err(|problem| scope.blame(problem, expr.span))
            }
            None => match self.built_in(scope, word, &arguments)? {
                Some(term) => Ok(term),
                None => self.haskell(scope, word, arguments),
            },
        }
    }

    fn built_in(
        &mut self,
        scope: &Scope,
        word: &Word,
        arguments: &[Term],
    ) -> Elaborated<Option<Term>> {
        let is_integer =
            |term| self.vocabulary.type_of(term).map(|ty| self.vocabulary.sort(&ty) == Sort::Int);
        let pair = known::tuple_con(2);
        let (op, arguments) = match (word.base().as_str(), arguments) {
            ("true", []) => return Ok(Some(Term::TRUE)),
            ("false", []) => return Ok(Some(Term::FALSE)),
            ("/=" | "!=" | "!~", [_, _]) => {
                return Ok(Some(!self.operation(scope, word, Op::Eq, arguments.to_vec())?));
            }
            ("fst" | "snd" | "fromJust" | "head" | "tail", [value]) => {
                let (con, index) = match word.base().as_str() {
                    "fromJust" => (known::JUST, 0),
                    name @ ("fst" | "snd") => (pair, usize::from(name == "snd")),
                    name => (known::CONS, usize::from(name == "tail")),
                };
                let field = self.vocabulary.field(con, index);
                return self.call(scope, word, field, vec![value.clone()]).map(Some);
            }
            (">", [left, right]) => (Op::Lt, vec![right.clone(), left.clone()]),
            (">=", [left, right]) => (Op::Le, vec![right.clone(), left.clone()]),
            ("negate", [value]) => (Op::Sub, vec![Term::int(0), value.clone()]),
            ("/", [_, _]) => (
                if arguments.iter().filter_map(is_integer).min() == Some(true) {
                    Op::Div
                } else {
                    Op::Divide
                },
                arguments.to_vec(),
            ),
            ("Set_empty", _) => (Op::Empty, Vec::new()),
            ("Set_emp", [set]) => (Op::Eq, vec![set.clone(), Op::Empty.of([])]),
            (name, _) => match OPERATORS.iter().find(|entry| entry.0 == name) {
                Some(&(_, op, count)) => (op, self.spread(scope, word, arguments.to_vec(), count)?),
                None => return Ok(None),
            },
        };
        self.operation(scope, word, op, arguments).map(Some)
    }

    fn operation(
        &self,
        scope: &Scope,
        word: &Word,
        op: Op,
        arguments: Vec<Term>,
    ) -> Elaborated<Term> {
        let world = self.core.world;
        let is_numeric = |ty: &Type| shapes::is_number(world, ty) || ty.head() == Some(known::CHAR);
        let types: Vec<Option<Type>> = arguments
            .iter()
            .map(|it| {
                self.vocabulary.type_of(it).or(matches!(it, Term::Int(_)).then_some(shapes::INT))
            })
            .collect();
        match (op, &types[..]) {
            (Op::Not | Op::And | Op::Or | Op::Implies, _) => {
                arguments.iter().try_for_each(|it| self.expect(scope, it, &BOOL, word.span))?
            }
            (Op::Eq | Op::Lt | Op::Le, [Some(left), Some(right)])
                if !is_numeric(left) || !is_numeric(right) =>
            {
                self.expect(scope, &arguments[1], left, word.span)?
            }
            (Op::Add | Op::Sub | Op::Mul | Op::Divide | Op::Div | Op::Mod, _) => {
                if let Some(ty) = types.iter().flatten().find(|ty| !is_numeric(ty)) {
                    return Err(self.wrong_type(scope, word.span, &shapes::INT, ty));
                }
            }
            _ => {}
        }
        Ok(op.of(arguments))
    }

    /// A constructor, a field, a constant, or a library function that the logic can express.
    fn haskell(&mut self, scope: &Scope, word: &Word, arguments: Vec<Term>) -> Elaborated<Term> {
        let world = self.core.world;
        let global = match self.value(scope.home, &word.name).filter(|_| scope.find(word).is_none())
        {
            Some(Value::Con(con @ (known::TRUE | known::FALSE))) => {
                return Ok(Term::Bool(con == known::TRUE));
            }
            Some(Value::Con(con)) => {
                let fun = self.vocabulary.constructor(con);
                return self.call(scope, word, fun, arguments);
            }
            Some(Value::Global(global)) => global,
            None if scope.find(word).is_some() => {
                return Err(scope.unsupported(word.span, "applying an argument in a refinement"));
            }
            None if ["Map_", "Bag_", "Set_"]
                .iter()
                .any(|theory| word.base().starts_with(theory)) =>
            {
                return Err(
                    scope.unsupported(word.span, &format!("`{}` in a refinement", word.name))
                );
            }
            None => {
                return Err(scope.error(
                    Class::Scope,
                    word.span,
                    format!("`{}` is not defined", word.name),
                ));
            }
        };
        if let GlobalKind::Field(tycon) = world.global(global).kind {
            let place = |con| Some((con, world.con(con).selectors().position(|it| it == global)?));
            let (con, index) = world
                .tycon(tycon)
                .constructors()
                .find_map(place)
                .expect("a constructor has the field");
            let fun = self.vocabulary.field(con, index);
            return self.call(scope, word, fun, arguments);
        }
        if let Some(&constant) = self.core.defining(global).and_then(|var| self.constants.get(&var))
        {
            return self.spread(scope, word, arguments, 0).map(|_| constant.into());
        }
        let ty = &world.global(global).scheme.ty;
        let types = arguments
            .iter()
            .zip(ty.uncurried().0)
            .filter_map(|(it, parameter)| Some((parameter, self.vocabulary.type_of(it)?)));
        let mut found = hfl_types::Substitution::default();
        types.for_each(|(parameter, actual)| _ = found.extend(parameter, &actual));
        let defined = if scope.home.is_some() {
            self.library_term(global, &found.apply(ty), &arguments)?
        } else {
            None
        };
        defined.ok_or_else(|| {
            let mut problem =
                scope.unsupported(word.span, &format!("`{}` in a refinement", word.name));
            problem.diagnostic = problem
                .diagnostic
                .note("a function of your own needs `{-@ measure … @-}` or `{-@ inline … @-}`");
            problem
        })
    }

    fn call(
        &mut self,
        scope: &Scope,
        word: &Word,
        fun: Fun,
        arguments: Vec<Term>,
    ) -> Elaborated<Term> {
        let parameters = &self.vocabulary.function(fun).parameters;
        let arguments = self.spread(scope, word, arguments, parameters.len())?;
        for (argument, parameter) in
            arguments.iter().zip(parameters).filter(|it| !shapes::is_number(self.core.world, it.1))
        {
            self.expect(scope, argument, parameter, word.span)?;
        }
        Ok(fun.of(arguments))
    }

    /// Exactly `count` arguments, which may be written `f(x, y)`.
    fn spread(
        &self,
        scope: &Scope,
        word: &Word,
        arguments: Vec<Term>,
        count: usize,
    ) -> Elaborated<Vec<Term>> {
        match &arguments[..] {
            _ if arguments.len() == count => Ok(arguments),
            [tuple]
                if self.vocabulary.meaning(tuple)
                    == Some(crate::logic::Meaning::Constructor(known::tuple_con(count))) =>
            {
                Ok(tuple.arguments().to_vec())
            }
            _ => Err(scope.error(
                Class::Type,
                word.span,
                format!("`{}` takes {count} arguments, not {}", word.name, arguments.len()),
            )),
        }
    }

    /// Compares outermost type constructors, which catches the slips that people make.
    fn expect(&self, scope: &Scope, term: &Term, wanted: &Type, span: Span) -> Elaborated<()> {
        match self.vocabulary.type_of(term).or(matches!(term, Term::Int(_)).then_some(shapes::INT))
        {
            Some(actual) if actual.head().zip(wanted.head()).is_some_and(|(a, b)| a != b) => {
                Err(self.wrong_type(scope, span, wanted, &actual))
            }
            _ => Ok(()),
        }
    }

    fn wrong_type(&self, scope: &Scope, span: Span, wanted: &Type, actual: &Type) -> Problem {
        let mut printer = TypePrinter::new(self.core.world, &[]);
        scope.error(
            Class::Type,
            span,
            format!("this needs `{}`, but is given `{}`", printer.ty(wanted), printer.ty(actual)),
        )
    }
}
