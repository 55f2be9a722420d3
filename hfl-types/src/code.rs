//! Shorthand for building elaborated code.

use dashu_int::IBig;
use hfl_syntax::{SourceFile, Span, with_stack};

use crate::{
    Clause, ConId, Expr, Failure, GlobalId, Group, Literal, LocalId, Match, Pat, Rhs, World, known,
};

impl Expr {
    /// The function applied to any number of arguments.
    pub fn apply(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments = Vec::from_iter(arguments);
        if arguments.is_empty() { self } else { Expr::App(Box::new(self), arguments) }
    }

    pub(crate) fn apply_to(self, variables: &[LocalId]) -> Expr {
        self.apply(variables.iter().copied().map(Expr::Local))
    }

    /// A top-level function applied to any number of arguments.
    pub fn call(function: GlobalId, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        Expr::Global(function).apply(arguments)
    }

    /// A method taken from a dictionary and applied.
    pub(crate) fn method(
        method: GlobalId,
        dictionary: LocalId,
        arguments: impl IntoIterator<Item = Expr>,
    ) -> Expr {
        Expr::call(method, [Expr::Local(dictionary)].into_iter().chain(arguments))
    }

    pub(crate) fn lambda(parameters: impl Into<Vec<LocalId>>, body: Expr) -> Expr {
        let parameters = parameters.into();
        if parameters.is_empty() { body } else { Expr::Lam(parameters, Box::new(body)) }
    }

    /// Non-recursive definitions, which are shared by all their uses in `body`.
    pub(crate) fn sharing(
        definitions: impl IntoIterator<Item = (LocalId, Expr), IntoIter: DoubleEndedIterator>,
        body: Expr,
    ) -> Expr {
        let define = |body, binding| {
            Expr::Let(Group { recursive: false, bindings: vec![binding] }, Box::new(body))
        };
        definitions.into_iter().rfold(body, define)
    }

    pub(crate) fn recursive(name: LocalId, definition: Expr, body: Expr) -> Expr {
        Expr::Let(Group { recursive: true, bindings: vec![(name, definition)] }, Box::new(body))
    }

    pub(crate) fn matching(
        scrutinees: impl Into<Vec<Expr>>,
        clauses: impl Into<Vec<Clause>>,
        failure: Failure,
    ) -> Expr {
        Expr::Match(Box::new(Match {
            scrutinees: scrutinees.into(),
            clauses: clauses.into(),
            failure,
        }))
    }

    pub(crate) fn tuple(parts: Vec<Expr>) -> Expr {
        Expr::Con(known::tuple_con(parts.len())).apply(parts)
    }

    pub(crate) fn select(index: usize, size: u32, dictionary: LocalId) -> Expr {
        Expr::Select { index: index as u32, size, dictionary: Box::new(Expr::Local(dictionary)) }
    }

    pub(crate) fn text(text: &str) -> Expr {
        Expr::Lit(Literal::String(text.chars().map(u32::from).collect()))
    }

    pub(crate) fn integer(value: impl Into<IBig>) -> Expr {
        Expr::Lit(Literal::Integer(value.into()))
    }
}

impl Clause {
    pub(crate) fn plain(patterns: impl Into<Vec<Pat>>, body: Expr) -> Clause {
        Clause { patterns: patterns.into(), rhs: Rhs::Body(body) }
    }
}

impl Failure {
    /// For a match that covers every case.
    pub(crate) fn impossible() -> Failure {
        Failure::Else(Expr::Global(known::NON_TERMINATION))
    }
}

impl Pat {
    pub(crate) fn variable(local: LocalId) -> Pat {
        Pat::Bind(local, Box::new(Pat::Wild))
    }

    pub(crate) fn constant(con: ConId) -> Pat {
        Pat::Con(con, Vec::new())
    }

    /// A constructor whose arguments are all named.
    pub(crate) fn unpack(con: ConId, arguments: &[LocalId]) -> Pat {
        Pat::Con(con, arguments.iter().copied().map(Pat::variable).collect())
    }

    /// A constructor of `arity` arguments, of which only one is looked at.
    pub(crate) fn pick(con: ConId, arity: usize, index: usize, inner: Pat) -> Pat {
        let mut arguments = vec![Pat::Wild; arity];
        arguments[index] = inner;
        Pat::Con(con, arguments)
    }

    /// Whether some value does not match.
    pub(crate) fn can_fail(&self, world: &World) -> bool {
        with_stack(|| match self {
            Pat::Wild | Pat::Lazy(..) => false,
            Pat::Lit(_) => true,
            Pat::Bind(_, inner) | Pat::View(_, inner) | Pat::Bang(inner) | Pat::At(_, inner) => {
                inner.can_fail(world)
            }
            Pat::Con(con, parts) => {
                world.con(*con).siblings != 1 || parts.iter().any(|part| part.can_fail(world))
            }
        })
    }
}

impl Rhs {
    /// Whether it may fall through to the next clause.
    pub(crate) fn can_fail(&self) -> bool {
        let mut rhs = self;
        while let Rhs::Let(_, rest) | Rhs::At(_, rest) = rhs {
            rhs = rest;
        }
        !matches!(rhs, Rhs::Body(_))
    }
}

/// A place as GHC writes it in the messages of a running program.
pub(crate) fn place(source: &SourceFile, span: Span) -> String {
    let (path, start, end) =
        (source.path().display(), source.position(span.start), source.position(span.end));
    let last = end.column.saturating_sub(1);
    if start.line != end.line {
        format!("{path}:({},{})-({},{last})", start.line, start.column, end.line)
    } else if last > start.column {
        format!("{path}:{}:{}-{last}", start.line, start.column)
    } else {
        format!("{path}:{}:{}", start.line, start.column)
    }
}
