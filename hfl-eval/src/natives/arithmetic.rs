//! Arithmetic on integers that are not immediate.

use std::cmp::Ordering;

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use hfl_compile::bytecode::{Arithmetic, Word};

use super::Call;
use crate::Fault;

/// Combines the call's two arguments. With `wrap` they are `Int`s.
pub(crate) fn integers(call: &mut Call, operation: Arithmetic, wrap: bool) -> Result<Word, Fault> {
    if wrap {
        let (a, b) = (call.int(0)?, call.int(1)?);
        let result = match operation {
            Arithmetic::Add => a.wrapping_add(b),
            Arithmetic::Subtract => a.wrapping_sub(b),
            Arithmetic::Multiply => a.wrapping_mul(b),
            Arithmetic::Quot | Arithmetic::Div if b == -1 => a.wrapping_neg(),
            Arithmetic::Rem | Arithmetic::Mod if b == -1 => 0,
            _ => operation.on_small(a, b).ok_or(Fault::IllTyped)?,
        };
        return Ok(call.heap.int(result));
    }
    let (a, b) = (call.heap.magnitude(call.arg(0)?), call.heap.magnitude(call.arg(1)?));
    call.reserve(a + b)?;
    if operation == Arithmetic::Multiply || operation.divides() {
        call.charge(product_cost(a, b))?;
    }
    let result = operation.on_big(call.integer(0)?, call.integer(1)?).ok_or(Fault::IllTyped)?;
    Ok(call.heap.integer(&result))
}

/// As in GHC 9.0, an integer that is too large for an `Int` is cut off rather than rounded.
pub(crate) fn to_double(number: IBig) -> f64 {
    i64::try_from(&number).map(|small| small as f64).unwrap_or_else(|_| {
        let (sign, magnitude) = number.into_parts();
        let excess = magnitude.bit_len() - f64::MANTISSA_DIGITS as usize;
        IBig::from_parts(sign, magnitude >> excess << excess).to_f64().value()
    })
}

/// The steps that multiplying or dividing numbers of these many words is worth.
pub(crate) fn product_cost(a: usize, b: usize) -> usize {
    a.max(b) * a.min(b).isqrt().min(64)
}

/// Compares the call's two arguments.
pub(crate) fn compare(call: &mut Call) -> Result<Ordering, Fault> {
    call.charge((call.heap.magnitude(call.arg(0)?) + call.heap.magnitude(call.arg(1)?)) / 8)?;
    Ok(call.integer(0)?.cmp(&call.integer(1)?))
}
