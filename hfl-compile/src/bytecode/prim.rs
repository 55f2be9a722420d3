//! The operations that the compiler knows by name.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, DivRem};
use serde::{Deserialize, Serialize};

/// An operation on two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arithmetic {
    /// `+`.
    Add,
    /// `-`.
    Subtract,
    /// `*`.
    Multiply,
    /// `quot`, or `/` on doubles.
    Quot,
    /// `rem`.
    Rem,
    /// `div`.
    Div,
    /// `mod`.
    Mod,
    /// `.&.`.
    And,
    /// `.|.`.
    Or,
    /// `xor`.
    Xor,
}

impl Arithmetic {
    /// Whether a second operand of zero has no integer result.
    pub fn divides(self) -> bool {
        matches!(self, Self::Quot | Self::Rem | Self::Div | Self::Mod)
    }

    /// The result on machine integers, unless it overflows or divides by zero.
    #[inline(always)]
    pub fn on_small(self, a: i64, b: i64) -> Option<i64> {
        let rounds_down = |remainder: i64| remainder != 0 && (remainder ^ b) < 0;
        match self {
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => a.checked_mul(b),
            Self::Quot => a.checked_div(b),
            Self::Rem => a.checked_rem(b),
            Self::Div => Some(a.checked_div(b)? - i64::from(rounds_down(a % b))),
            Self::Mod => {
                a.checked_rem(b).map(|rest| if rounds_down(rest) { rest + b } else { rest })
            }
            Self::And => Some(a & b),
            Self::Or => Some(a | b),
            Self::Xor => Some(a ^ b),
        }
    }

    /// The result on integers of any size, unless it divides by zero.
    pub fn on_big(self, a: IBig, b: IBig) -> Option<IBig> {
        if self.divides() && b.is_zero() {
            return None;
        }
        Some(match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Quot => a / b,
            Self::Rem => a % b,
            Self::Div | Self::Mod => {
                let (quotient, rest) = a.div_rem(&b);
                match (self, !rest.is_zero() && rest.sign() != b.sign()) {
                    (Self::Div, rounds_down) => quotient - u8::from(rounds_down),
                    (_, true) => rest + b,
                    (_, false) => rest,
                }
            }
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        })
    }

    /// The result on doubles.
    #[inline(always)]
    pub fn on_doubles(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            _ => a / b,
        }
    }
}

/// The `Int` with the same low 64 bits.
pub fn wrap(value: &IBig) -> i64 {
    let (sign, limbs) = value.as_sign_words();
    let low = limbs.first().map_or(0, |limb| *limb as i64);
    if sign == dashu_int::Sign::Negative { low.wrapping_neg() } else { low }
}

/// As in GHC 9.0, an integer that is too large for an `Int` is cut off rather than rounded.
pub fn to_double(number: IBig) -> f64 {
    i64::try_from(&number).map(|small| small as f64).unwrap_or_else(|_| {
        let (sign, magnitude) = number.into_parts();
        let excess = magnitude.bit_len() - f64::MANTISSA_DIGITS as usize;
        IBig::from_parts(sign, magnitude >> excess << excess).to_f64().value()
    })
}

/// A primitive that is neither arithmetic nor a comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prim {
    /// An `Integer` as an `Int`.
    Wrap,
    /// An integer as a double.
    ToDouble,
    /// A character's code point.
    Ord,
    /// The character with a code point.
    Chr,
    /// A constructor's id.
    ConId,
    /// Whether two values are one object.
    Same,
    /// An array of a length, filled with a value.
    NewArray,
    /// An element of an array, unevaluated.
    Read,
    /// Sets an element of an array.
    Write,
    /// An array's length.
    Length,
    /// Throws an exception.
    Raise,
    /// Runs an action under a handler.
    Catch,
    /// Moves the stack to the heap and gives it to a function.
    Suspend,
    /// Replaces the stack by a suspended one.
    Resume,
}

impl Prim {
    /// How many operands it takes.
    pub fn arity(self) -> usize {
        match self {
            Prim::Write => 3,
            Prim::Same | Prim::NewArray | Prim::Read | Prim::Catch => 2,
            _ => 1,
        }
    }

    /// How many of its first operands it needs evaluated.
    pub fn strict_operands(self) -> usize {
        match self {
            Prim::Raise | Prim::Catch | Prim::Suspend => 0,
            Prim::NewArray | Prim::Write => self.arity() - 1,
            _ => self.arity(),
        }
    }

    /// Whether it is quick, has no effect and cannot fail.
    pub fn is_harmless(self) -> bool {
        matches!(
            self,
            Prim::Wrap | Prim::ToDouble | Prim::Ord | Prim::Chr | Prim::ConId | Prim::Length
        )
    }
}
