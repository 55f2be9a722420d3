//! Expressions, statements and right-hand sides.

use dashu_int::IBig;

use super::{Decl, Ident, NodeId, Pattern, QualifiedName, Reference, Type};
use crate::{Name, Span};

/// An expression.
#[derive(Debug, Default)]
pub struct Expr {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// Its form.
    pub kind: ExprKind,
}

/// The forms of an [`Expr`].
#[derive(Clone, Debug, Default)]
pub enum ExprKind {
    /// `x`, `Map.insert`, `(+)`
    Var(QualifiedName),
    /// `Just`, `(:)`, `()`, `(,)`
    Con(QualifiedName),
    /// `1`, `'a'`, `"text"`
    Literal(Literal),
    /// `_`
    #[default]
    Hole,
    /// `f x y`, with at least one argument.
    App(Box<Expr>, Vec<Expr>),
    /// `f @Int`
    TypeApp(Box<Expr>, Box<Type>),
    /// `a + b * c`, before fixities are resolved.
    Chain(Vec<ChainItem>),
    /// `a + b`
    Binary(Box<Binary>),
    /// `-x`
    Negate(Box<Expr>),
    /// `(x +)`: the operand, then the operator.
    LeftSection(Box<Expr>, Box<Expr>),
    /// `(+ x)`: the operator, then the operand.
    RightSection(Box<Expr>, Box<Expr>),
    /// `(x)`
    Paren(Box<Expr>),
    /// `(a, b)`, with at least two parts.
    Tuple(Vec<Expr>),
    /// `(, b)`, with at least one part missing.
    TupleSection(Vec<Option<Expr>>),
    /// `[a, b]`, and `[]`.
    List(Vec<Expr>),
    /// `[from, then .. to]`
    Range {
        /// The first element.
        from: Box<Expr>,
        /// The second element.
        then: Option<Box<Expr>>,
        /// The limit.
        to: Option<Box<Expr>>,
    },
    /// `[e | x <- xs, p x]`
    Comprehension(Box<Expr>, Vec<Statement>),
    /// `\x y -> e`
    Lambda(Vec<Pattern>, Box<Expr>),
    /// `\case p -> e`, or `\cases p q -> e`, whose clauses may have several patterns.
    LambdaCase(Vec<Clause>),
    /// `let x = 1 in e`
    Let(Vec<Decl>, Box<Expr>),
    /// `if a then b else c`
    If(Box<[Expr; 3]>),
    /// `if | a -> b | c -> d`
    MultiWayIf(Vec<Guarded>),
    /// `case e of p -> x`; each clause has one pattern.
    Case(Box<Expr>, Vec<Clause>),
    /// `do a; b`. The last statement is an expression.
    Do(Vec<Statement>),
    /// `C { x = 1, .. }`: the constructor, a [`Con`](Self::Con), and the fields.
    Record(Box<Expr>, Box<Fields<Expr>>),
    /// `r { x = 1 }`
    Update(Box<Expr>, Vec<Field<Expr>>),
    /// `e :: t`
    Typed(Box<Expr>, Box<Type>),
    /// `r.x`
    Select(Box<Expr>, Ident),
    /// `(.x.y)`
    Projection(Vec<Ident>),
    /// `M.do a; b`
    QualifiedDo(Name, Vec<Statement>),
    /// `mdo a; b`
    RecursiveDo(Vec<Statement>),
    /// A quotation or a splice, whose inside is not kept, unless it is a splice of this one name.
    Template(Option<QualifiedName>),
}

impl Expr {
    /// The expression inside any brackets.
    pub fn unparenthesised(&self) -> &Expr {
        let mut expr = self;
        while let ExprKind::Paren(inner) = &expr.kind {
            expr = inner;
        }
        expr
    }
}

/// One element of an unresolved operator chain.
#[derive(Clone, Debug)]
pub enum ChainItem {
    /// An operand.
    Operand(Expr),
    /// An operator, and the id kept for the node that will apply it.
    Operator(Expr, NodeId),
    /// A prefix minus, and the id kept for the negation.
    Minus(Span, NodeId),
}

/// An operator between its operands.
///
/// A long chain makes a deep tree of these, so a walk that recurses through them
/// should do so under [`with_stack`](crate::with_stack).
#[derive(Clone, Debug)]
pub struct Binary {
    /// The left operand.
    pub left: Expr,
    /// A [`Var`](ExprKind::Var) or [`Con`](ExprKind::Con); its span includes any backticks.
    pub operator: Expr,
    /// The right operand.
    pub right: Expr,
}

/// A literal. Only a pattern's can be negative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// `42`; with `NumDecimals`, also `1e6`.
    Integer(IBig),
    /// `2.5e3`, which is exactly `mantissa * 10 ^ exponent`.
    Fractional {
        /// The digits, without the point.
        mantissa: IBig,
        /// The power of ten.
        exponent: i32,
    },
    /// `'a'`, as a code point, which may be a surrogate.
    Char(u32),
    /// `"text"`, as code points.
    String(Box<[u32]>),
}

/// The braces of a record construction or pattern.
#[derive(Clone, Debug)]
pub struct Fields<T> {
    /// The fields that are named.
    pub named: Vec<Field<T>>,
    /// The final `..`, if there is one.
    pub wildcard: Option<Span>,
}

/// `x = value`. The pun `C { x }` is read as `C { x = x }`.
#[derive(Clone, Debug)]
pub struct Field<T> {
    /// The field.
    pub name: Reference,
    /// Its expression or pattern.
    pub value: T,
}

/// A step of a `do` block or a comprehension, or a condition of a guard.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// Its form.
    pub kind: StatementKind,
}

/// The forms of a [`Statement`].
#[derive(Clone, Debug)]
pub enum StatementKind {
    /// `p <- e`
    Bind(Box<Pattern>, Expr),
    /// `let x = 1`
    Let(Vec<Decl>),
    /// `e`
    Expr(Expr),
    /// `rec a; b`
    Rec(Vec<Statement>),
}

/// One equation of a function, or one alternative of a `case`.
#[derive(Clone, Debug)]
pub struct Clause {
    /// Its identity.
    pub id: NodeId,
    /// Its text, from the function's name to the end of any `where`.
    pub span: Span,
    /// The arguments it matches.
    pub patterns: Vec<Pattern>,
    /// What it gives.
    pub rhs: Rhs,
}

impl Clause {
    /// A clause with no guards and no `where`, which takes the span of its body.
    pub fn plain(id: NodeId, patterns: Vec<Pattern>, body: Expr) -> Clause {
        let span = body.span;
        Clause { id, span, patterns, rhs: Rhs { body: Body::Plain(body), bindings: Vec::new() } }
    }
}

/// What follows the patterns of a clause or pattern binding.
#[derive(Debug)]
pub struct Rhs {
    /// The result.
    pub body: Body,
    /// The declarations after `where`.
    pub bindings: Vec<Decl>,
}

/// A result, with or without guards.
#[derive(Clone, Debug)]
pub enum Body {
    /// `= e`
    Plain(Expr),
    /// `| a = x | b = y`
    Guarded(Vec<Guarded>),
}

/// `| a, b = e`
#[derive(Clone, Debug)]
pub struct Guarded {
    /// Its identity.
    pub id: NodeId,
    /// Its text, from the bar to the end of the result.
    pub span: Span,
    /// The conditions, which must all hold.
    pub guards: Vec<Statement>,
    /// The result.
    pub body: Expr,
}
