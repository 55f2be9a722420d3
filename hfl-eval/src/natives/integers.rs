//! Natives on the digits, bits and divisors of integers.

use dashu_int::IBig;
use dashu_int::ops::{BitTest, Gcd, UnsignedAbs};
use hfl_compile::bytecode::Word;

use super::arithmetic::product_cost;
use super::build::Build;
use super::{Call, Native};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "showInteger" => show,
        "gcd" => gcd,
        "shiftLeft" => |call| {
            let (number, distance) = (read(call, 0)?, distance(call)?);
            call.reserve(if number.is_zero() { 0 } else { distance / 64 })?;
            Ok(call.heap.integer(&(number << distance)))
        },
        "shiftRight" => |call| {
            let shifted = read(call, 0)? >> distance(call)?;
            Ok(call.heap.integer(&shifted))
        },
        "bitLength" => |call| Ok(Word::small(read(call, 0)?.unsigned_abs().bit_len() as i64)),
        "popCount" => |call| Ok(Word::small(read(call, 0)?.unsigned_abs().count_ones() as i64)),
        _ => return None,
    })
}

/// An integer argument, once a pass over it is paid for.
pub(super) fn read(call: &mut Call, index: usize) -> Result<IBig, Fault> {
    call.reserve(call.heap.magnitude(call.arg(index)?))?;
    call.integer(index)
}

fn distance(call: &Call) -> Result<usize, Fault> {
    usize::try_from(call.int(1)?).map_err(|_| Fault::OutOfBounds)
}

fn show(call: &mut Call) -> Result<Word, Fault> {
    let number = call.arg(0)?;
    if number.is_int() {
        return Ok(show_small(call, number.as_int()));
    }
    let words = call.heap.magnitude(number);
    call.charge(4 * product_cost(words, words))?;
    call.integer(0)?.to_string().build(call)
}

/// Builds the list from its end, with no text in between.
fn show_small(call: &mut Call, number: i64) -> Word {
    let rests =
        std::iter::successors(Some(number.unsigned_abs()), |rest| (*rest >= 10).then(|| rest / 10));
    let backwards = rests.map(|rest| b'0' + (rest % 10) as u8).chain((number < 0).then_some(b'-'));
    let empty = call.heap.string("");
    backwards
        .fold(empty, |tail, byte| call.heap.prepend([Word::char(byte.into())].into_iter(), tail))
}

fn gcd(call: &mut Call) -> Result<Word, Fault> {
    let (a, b) = (call.arg(0)?, call.arg(1)?);
    if a.is_int() && b.is_int() {
        let (a, b) = (a.as_int().unsigned_abs(), b.as_int().unsigned_abs());
        return Ok(call.heap.wide(if a == 0 { b } else { a.gcd(b) }.into()));
    }
    call.charge(call.heap.magnitude(a).saturating_mul(call.heap.magnitude(b)))?;
    let divisor = call.integer(0)?.gcd(call.integer(1)?);
    Ok(call.heap.integer(&divisor.into()))
}
