//! The core language: lazy, untyped, and with each variable bound once.

mod demand;
mod free;
mod usage;

use dashu_int::IBig;
use hfl_syntax::Name;
use hfl_syntax::ast::NodeId;
use hfl_types::{Con, ConId, known};
use serde::{Deserialize, Serialize};

pub(crate) use demand::{Demand, demands};
pub(crate) use free::FreeVariables;
pub(crate) use usage::Usage;

use crate::bytecode::{ANONYMOUS, Arithmetic, Prim, Symbol, Word};

/// A variable or a label, numbered within its [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Var(pub u32);

impl Var {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Expr {
    Var(Var),
    /// With the user's expression to blame if it throws.
    Global(Symbol, Option<NodeId>),
    Lit(Literal),
    /// Strict fields have been evaluated already.
    Con(Shape, Vec<Expr>),
    List(Vec<Expr>),
    App(Box<Expr>, Vec<Expr>),
    Lam(Vec<Var>, Box<Expr>),
    Let(Var, Box<Expr>, Box<Expr>),
    LetRec(Vec<(Var, Expr)>, Box<Expr>),
    Case(Box<Case>),
    /// A field of a dictionary, or of another value with one constructor.
    Select(u32, Box<Expr>),
    /// Evaluates its strict operands from left to right.
    Prim(Operation, Vec<Expr>),
    Join(Box<Join>),
    /// Stands only in tail position of the body of its [`Join`].
    Jump(Var, Vec<Expr>),
    /// Counts a source expression, then goes on.
    Tick(NodeId, Box<Expr>),
}

/// A constant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// An `Int` or an `Integer`.
    Integer(IBig),
    /// A `Double`.
    Double(f64),
    /// A code point.
    Char(u32),
    /// A list of code points.
    String(std::sync::Arc<[u32]>),
}

/// What the compiler needs to know of a constructor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Shape {
    pub id: ConId,
    /// One bit for each of its first fields, set if the field is strict.
    pub strict: u32,
}

/// Evaluates an expression, names its value and chooses an arm.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub scrutinee: Expr,
    pub binder: Var,
    /// They cover the type, or end with [`Pattern::Any`].
    pub arms: Vec<Arm>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Arm {
    pub pattern: Pattern,
    pub fields: Vec<Var>,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Pattern {
    Con(Shape),
    /// A character or a small integer, as a word of 32 bits.
    Immediate(i32),
    Any,
}

/// Code that `body` can jump to. It is not recursive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Join {
    pub label: Var,
    pub params: Vec<Var>,
    pub code: Expr,
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Operation {
    Integer { operation: Arithmetic, wrap: bool },
    Real(Arithmetic),
    Compare(Comparison),
    Prim(Prim),
    Native(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Comparison {
    Equal,
    Less,
    LessEqual,
}

/// A closed expression, with how it uses each of its variables.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    pub expr: Expr,
    pub usage: Vec<Usage>,
}

impl Literal {
    /// The word for a constant that needs no memory.
    pub(crate) fn word(&self) -> Option<Word> {
        match self {
            Literal::Integer(value) => Word::int(value.try_into().ok()?),
            Literal::Char(code) => Some(Word::char(*code)),
            Literal::Double(_) | Literal::String(_) => None,
        }
    }

    /// That word, if an instruction can hold it.
    pub(crate) fn immediate(&self) -> Option<i32> {
        (self.word()?.0 as i64).try_into().ok()
    }
}

impl Shape {
    pub const RECORD: Shape = Shape::lazy(ANONYMOUS);

    pub const fn lazy(id: ConId) -> Shape {
        Shape { id, strict: 0 }
    }

    pub fn of(id: ConId, con: &Con) -> Shape {
        let fields = 0..con.arity().min(u32::BITS as usize);
        Shape { id, strict: fields.map(|field| u32::from(con.is_strict(field)) << field).sum() }
    }

    pub fn is_strict(self, field: usize) -> bool {
        self.strict.checked_shr(field as u32).is_some_and(|bits| bits & 1 == 1)
    }
}

impl Operation {
    /// How many of these operands it evaluates.
    pub fn strict_operands(&self, operands: usize) -> usize {
        if let Operation::Prim(prim) = self { prim.strict_operands() } else { operands }
    }

    /// Whether its result may be a thunk. Only a [`Case`] with one arm uses it, and leaves it so.
    pub fn is_lazy(&self) -> bool {
        matches!(self, Operation::Prim(Prim::Read) | Operation::Native(_))
    }

    /// Whether it has no effect and cannot fail, once these operands are evaluated.
    pub fn is_harmless(&self, operands: &[Expr]) -> bool {
        match self {
            Operation::Integer { operation, .. } if operation.divides() => {
                matches!(operands[1].without_ticks(), Expr::Lit(Literal::Integer(divisor)) if !divisor.is_zero())
            }
            Operation::Integer { .. } | Operation::Real(_) | Operation::Compare(_) => true,
            Operation::Prim(prim) => prim.is_harmless(),
            Operation::Native(_) => false,
        }
    }
}

impl Expr {
    pub fn bool(value: bool) -> Expr {
        Expr::Con(Shape::lazy(if value { known::TRUE } else { known::FALSE }), Vec::new())
    }

    pub fn app(function: Expr, arguments: Vec<Expr>) -> Expr {
        match function {
            _ if arguments.is_empty() => function,
            Expr::App(function, mut first) => {
                first.extend(arguments);
                Expr::App(function, first)
            }
            _ => Expr::App(Box::new(function), arguments),
        }
    }

    pub fn lam(mut params: Vec<Var>, body: Expr) -> Expr {
        match body {
            _ if params.is_empty() => body,
            Expr::Lam(more, body) => {
                params.extend(more);
                Expr::Lam(params, body)
            }
            _ => Expr::Lam(params, Box::new(body)),
        }
    }

    pub fn let_(var: Var, value: Expr, body: Expr) -> Expr {
        Expr::Let(var, Box::new(value), Box::new(body))
    }

    pub fn case(scrutinee: Expr, binder: Var, arms: Vec<Arm>) -> Expr {
        Expr::Case(Box::new(Case { scrutinee, binder, arms }))
    }

    /// Evaluates `scrutinee`, names it, and goes on.
    pub fn force(scrutinee: Expr, binder: Var, body: Expr) -> Expr {
        Expr::case(scrutinee, binder, vec![Arm { pattern: Pattern::Any, fields: Vec::new(), body }])
    }

    pub fn branch(condition: Expr, binder: Var, yes: Expr, no: Expr) -> Expr {
        let arm =
            |id, body| Arm { pattern: Pattern::Con(Shape::lazy(id)), fields: Vec::new(), body };
        Expr::case(condition, binder, vec![arm(known::TRUE, yes), arm(known::FALSE, no)])
    }

    pub fn join(label: Var, params: Vec<Var>, code: Expr, body: Expr) -> Expr {
        Expr::Join(Box::new(Join { label, params, code, body }))
    }

    pub fn without_ticks(&self) -> &Expr {
        let mut expr = self;
        while let Expr::Tick(_, inner) = expr {
            expr = inner;
        }
        expr
    }

    /// Whether it can be copied freely.
    pub fn is_atom(&self) -> bool {
        match self {
            Expr::Var(_) | Expr::Global(..) => true,
            Expr::Lit(literal) => !matches!(literal, Literal::String(_)),
            Expr::Con(_, fields) => fields.is_empty(),
            _ => false,
        }
    }

    /// The atom behind a few ticks. Copying many would make a chain of definitions quadratic.
    pub fn ticked_atom(&self) -> Option<&Expr> {
        const FEW: usize = 32;
        let layers = std::iter::successors(Some(self), |expr| match expr {
            Expr::Tick(_, inner) => Some(inner),
            _ => None,
        });
        layers.take(FEW).last().filter(|expr| expr.is_atom())
    }

    /// Its parameters, if it is a function, and the rest.
    pub fn split_lambda(&self) -> (&[Var], &Expr) {
        if let Expr::Lam(params, body) = self { (params, body) } else { (&[], self) }
    }

    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Expr)) {
        match self {
            Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => {}
            Expr::Con(_, items)
            | Expr::List(items)
            | Expr::Prim(_, items)
            | Expr::Jump(_, items) => {
                items.iter().for_each(visit);
            }
            Expr::App(function, arguments) => {
                [&**function].into_iter().chain(arguments).for_each(visit)
            }
            Expr::Lam(_, inner) | Expr::Select(_, inner) | Expr::Tick(_, inner) => visit(inner),
            Expr::Let(_, value, body) => [&**value, body].into_iter().for_each(visit),
            Expr::LetRec(bindings, body) => {
                bindings.iter().map(|(_, value)| value).chain([&**body]).for_each(visit)
            }
            Expr::Case(case) => [&case.scrutinee]
                .into_iter()
                .chain(case.arms.iter().map(|arm| &arm.body))
                .for_each(visit),
            Expr::Join(join) => [&join.code, &join.body].into_iter().for_each(visit),
        }
    }

    /// Visits the variables and labels that this node itself binds.
    pub fn for_each_binder(&self, mut visit: impl FnMut(Var)) {
        match self {
            Expr::Lam(params, _) => params.iter().copied().for_each(visit),
            Expr::Let(var, ..) => visit(*var),
            Expr::LetRec(bindings, _) => bindings.iter().for_each(|&(var, _)| visit(var)),
            Expr::Case(case) => case
                .arms
                .iter()
                .flat_map(|arm| &arm.fields)
                .chain([&case.binder])
                .copied()
                .for_each(visit),
            Expr::Join(join) => join.params.iter().chain([&join.label]).copied().for_each(visit),
            _ => {}
        }
    }

    /// This expression and all those inside it.
    pub fn nodes(&self) -> impl Iterator<Item = &Expr> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|next| next.for_each_child(|child| waiting.push(child)))
        })
    }
}

impl Body {
    pub fn new(expr: Expr, variables: u32) -> Body {
        Body { usage: usage::analyse(&expr, variables as usize), expr }
    }

    /// How deeply it nests, ticks aside.
    pub fn depth(&self) -> usize {
        let (mut waiting, mut deepest) = (vec![(&self.expr, 1)], 0);
        while let Some((expr, depth)) = waiting.pop() {
            deepest = deepest.max(depth);
            expr.without_ticks().for_each_child(|child| waiting.push((child, depth + 1)));
        }
        deepest
    }
}

/// A long `do` block nests as deeply as it is long, so a body is taken apart without recursion.
impl Drop for Body {
    fn drop(&mut self) {
        let mut waiting = vec![std::mem::replace(&mut self.expr, Expr::Var(Var(0)))];
        while let Some(expr) = waiting.pop() {
            match expr {
                Expr::Var(_) | Expr::Global(..) | Expr::Lit(_) => {}
                Expr::Con(_, items)
                | Expr::List(items)
                | Expr::Prim(_, items)
                | Expr::Jump(_, items) => waiting.extend(items),
                Expr::App(function, arguments) => {
                    waiting.extend(arguments.into_iter().chain([*function]))
                }
                Expr::Lam(_, inner) | Expr::Select(_, inner) | Expr::Tick(_, inner) => {
                    waiting.push(*inner)
                }
                Expr::Let(_, value, body) => waiting.extend([*value, *body]),
                Expr::LetRec(bindings, body) => {
                    waiting.extend(bindings.into_iter().map(|(_, value)| value).chain([*body]))
                }
                Expr::Case(case) => waiting
                    .extend(case.arms.into_iter().map(|arm| arm.body).chain([case.scrutinee])),
                Expr::Join(join) => waiting.extend([join.code, join.body]),
            }
        }
    }
}
