//! Arithmetic on integers that are not immediate.

use std::cmp::Ordering;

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
    if let Some(result) = wide_operands(call).and_then(|(a, b)| on_wide(operation, a, b)) {
        return Ok(call.heap.wide(result));
    }
    let (a, b) = (call.heap.magnitude(call.arg(0)?), call.heap.magnitude(call.arg(1)?));
    call.reserve(a + b)?;
    if operation == Arithmetic::Multiply || operation.divides() {
        call.charge(product_cost(a, b))?;
    }
    let result = operation.on_big(call.integer(0)?, call.integer(1)?).ok_or(Fault::IllTyped)?;
    Ok(call.heap.integer(&result))
}

fn wide_operands(call: &Call) -> Option<(i128, i128)> {
    call.heap.read_wide(*call.args.first()?).zip(call.heap.read_wide(*call.args.get(1)?))
}

/// The commonest operations on numbers just too large to be immediate, such as hashes.
fn on_wide(operation: Arithmetic, a: i128, b: i128) -> Option<i128> {
    match operation {
        Arithmetic::Add => a.checked_add(b),
        Arithmetic::Subtract => a.checked_sub(b),
        Arithmetic::Multiply => a.checked_mul(b),
        Arithmetic::Quot => a.checked_div(b),
        Arithmetic::Rem => a.checked_rem(b),
        Arithmetic::Div => (b > 0).then(|| a.div_euclid(b)),
        Arithmetic::Mod => (b > 0).then(|| a.rem_euclid(b)),
        Arithmetic::And => Some(a & b),
        Arithmetic::Or => Some(a | b),
        Arithmetic::Xor => Some(a ^ b),
    }
}

/// The steps that multiplying or dividing numbers of these many words is worth.
pub(crate) fn product_cost(a: usize, b: usize) -> usize {
    a.max(b) * a.min(b).isqrt().min(64)
}

/// Compares the call's two arguments.
pub(crate) fn compare(call: &mut Call) -> Result<Ordering, Fault> {
    if let Some((a, b)) = wide_operands(call) {
        return Ok(a.cmp(&b));
    }
    call.charge((call.heap.magnitude(call.arg(0)?) + call.heap.magnitude(call.arg(1)?)) / 8)?;
    Ok(call.integer(0)?.cmp(&call.integer(1)?))
}
