//! What can go wrong with types, as data. It is worded later, in `messages`.

use hfl_syntax::{Diagnostic, Name, Span};

use super::{Expect, Wanted};
use crate::store::{Clash, Pred, Ty};

pub(crate) enum Problem {
    /// An error that mentions no inferred type.
    Worded(Diagnostic),
    /// A type variable that is not in scope.
    UnboundVariable(Span, Name),
    Mismatch {
        subject: Subject,
        span: Span,
        actual: Ty,
        expected: Expect,
        clash: Clash,
    },
    /// A function of type `ty`, which takes `takes` arguments, is given the one at `extra`.
    TooManyArguments {
        function: Span,
        ty: Ty,
        takes: usize,
        extra: Span,
    },
    /// A definition names more parameters than its type has arrows.
    TooManyParameters {
        span: Span,
        parameters: usize,
        expected: Expect,
    },
    Hole {
        span: Span,
        ty: Ty,
    },
    NoInstance(Wanted),
    Ambiguous(Wanted),
    Overlap(Wanted),
    /// Two constraints that a functional dependency forbids together.
    Conflict {
        span: Span,
        pred: Pred,
        earlier: Pred,
    },
    TypeTooLarge(Span),
    InstancesTooDeep(Span),
    TooManyInstances(Span),
}

/// What has the wrong type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Expression,
    Pattern,
    /// A type, whose kind is wrong.
    Type,
}

/// Why a type is expected.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// For no one reason.
    Context,
    Signature(Span),
    /// It is this argument, counted from zero, of the function there.
    Argument(Span, usize),
    /// It is the left or right operand of the operator there.
    Operand(Span, usize),
    Condition,
    /// It must agree with the earlier branch, guard or equation there.
    Branch(Span),
    /// It must agree with the first element of its list.
    Element(Span),
    /// It is a statement of a `do` block.
    Statement,
    Generator,
    Field(Span),
    /// It is matched against the value there.
    Scrutinee(Span),
    /// It is matched by the pattern there.
    Pattern(Span),
    /// It defines the method named there.
    Method(Span),
}

/// Where a constraint comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin {
    pub span: Span,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// A use of an overloaded name.
    Use,
    Literal,
    Negation,
    Range,
    Do,
    /// A pattern in a `do` block that may fail.
    Failure,
    Superclass,
    Deriving,
    /// The value is to be shown.
    Printing,
}
