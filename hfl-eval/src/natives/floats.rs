//! Natives on floating-point numbers. A `Float` is a `Double` that single precision can hold.

use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};
use hfl_compile::bytecode::Word;

use super::arithmetic::product_cost;
use super::build::Build;
use super::{Call, Native, integers};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "doubleNegate" => |call| unary(call, |x| -x),
        "doubleAbs" => |call| unary(call, f64::abs),
        "narrowDouble" => |call| unary(call, |x| Precision::Single.narrow(x)),
        "doubleLog" => |call| unary(call, f64::ln),
        "doubleLog1p" => |call| unary(call, f64::ln_1p),
        "doubleExpm1" => |call| unary(call, f64::exp_m1),
        "doubleExp" => |call| unary(call, f64::exp),
        "doubleSqrt" => |call| unary(call, f64::sqrt),
        "doubleSin" => |call| unary(call, f64::sin),
        "doubleCos" => |call| unary(call, f64::cos),
        "doubleTan" => |call| unary(call, f64::tan),
        "doubleAsin" => |call| unary(call, f64::asin),
        "doubleAcos" => |call| unary(call, f64::acos),
        "doubleAtan" => |call| unary(call, f64::atan),
        "doubleSinh" => |call| unary(call, f64::sinh),
        "doubleCosh" => |call| unary(call, f64::cosh),
        "doubleTanh" => |call| unary(call, f64::tanh),
        "doublePower" => |call| Ok(call.heap.double(call.double(0)?.powf(call.double(1)?))),
        "doubleTruncate" => |call| whole(call, f64::trunc),
        "doubleRound" => |call| whole(call, f64::round_ties_even),
        "doubleCeiling" => |call| whole(call, f64::ceil),
        "doubleFloor" => |call| whole(call, f64::floor),
        "decodeFloat" => |call| precision(call)?.decode(call.double(1)?).build(call),
        "encodeFloat" => |call| {
            let (sign, magnitude) = integers::read(call, 1)?.into_parts();
            Ok(call.heap.double(signed(sign, precision(call)?.encode(&magnitude, call.int(2)?))))
        },
        "floatToBits" => |call| match precision(call)? {
            Precision::Single => i64::from((call.double(1)? as f32).to_bits()).build(call),
            Precision::Double => (call.double(1)?.to_bits() as i64).build(call),
        },
        "floatFromBits" => |call| {
            Ok(call.heap.double(match precision(call)? {
                Precision::Single => f32::from_bits(call.int(1)? as u32).into(),
                Precision::Double => f64::from_bits(call.int(1)? as u64),
            }))
        },
        "ratioToFloat" => ratio,
        "shortestDigits" => shortest_digits,
        _ => return None,
    })
}

fn unary(call: &mut Call, function: impl Fn(f64) -> f64) -> Result<Word, Fault> {
    Ok(call.heap.double(function(call.double(0)?)))
}

/// Rounds to an integer. As in GHC, infinities and NaN count as the numbers that their bits spell.
fn whole(call: &mut Call, round: impl Fn(f64) -> f64) -> Result<Word, Fault> {
    let number = call.double(0)?;
    if number.abs() < i64::MAX as f64 {
        return Ok(call.heap.int(round(number) as i64));
    }
    let (mantissa, exponent) = Precision::Double.decode(number);
    Ok(call.heap.integer(&(IBig::from(mantissa) << exponent as usize)))
}

fn ratio(call: &mut Call) -> Result<Word, Fault> {
    let precision = precision(call)?;
    let (top, bottom) = (call.arg(1)?, call.arg(2)?);
    let exact =
        |number: Word| number.is_int() && number.as_int().unsigned_abs() <= 1 << precision as u32;
    if exact(top) && exact(bottom) {
        return Ok(call
            .heap
            .double(precision.narrow(top.as_int() as f64 / bottom.as_int() as f64)));
    }
    call.charge(
        product_cost(call.heap.magnitude(top), 4) + product_cost(call.heap.magnitude(bottom), 4),
    )?;
    let ((sign, top), bottom) = (call.integer(1)?.into_parts(), call.integer(2)?.unsigned_abs());
    if bottom.is_zero() {
        return Ok(call.heap.double(signed(sign, f64::INFINITY)));
    }
    // The quotient gets spare bits, and the last of them says whether anything was left over.
    let shift = 64 + bottom.bit_len() as i64 - top.bit_len() as i64;
    let (mut quotient, remainder) =
        (top << shift.max(0) as usize).div_rem(bottom << (-shift).max(0) as usize);
    if !remainder.is_zero() {
        quotient.set_bit(0);
    }
    Ok(call.heap.double(signed(sign, precision.encode(&quotient, -shift))))
}

/// The fewest decimal digits that single out a number, and how many stand before the point.
fn shortest_digits(call: &mut Call) -> Result<Word, Fault> {
    let number = call.double(1)?.abs();
    let text = match precision(call)? {
        Precision::Single => format!("{:e}", number as f32),
        Precision::Double => format!("{number:e}"),
    };
    let (mantissa, exponent) = text.split_once('e').ok_or(Fault::IllTyped)?;
    let digits: Vec<i64> =
        mantissa.chars().filter_map(|digit| digit.to_digit(10).map(i64::from)).collect();
    (digits, exponent.parse::<i64>().map_err(|_| Fault::IllTyped)? + 1).build(call)
}

fn signed(sign: Sign, magnitude: f64) -> f64 {
    if sign == Sign::Negative { -magnitude } else { magnitude }
}

/// The bits of a mantissa.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    Single = 24,
    Double = 53,
}

fn precision(call: &Call) -> Result<Precision, Fault> {
    Ok(if call.int(0)? == Precision::Single as i64 { Precision::Single } else { Precision::Double })
}

impl Precision {
    fn narrow(self, number: f64) -> f64 {
        if self == Precision::Single { (number as f32).into() } else { number }
    }

    /// The exponent of the smallest positive number.
    fn lowest(self) -> i64 {
        if self == Precision::Single { -149 } else { -1074 }
    }

    /// A mantissa with all its bits in use, and an exponent.
    fn decode(self, number: f64) -> (i64, i64) {
        if number == 0.0 {
            return (0, 0);
        }
        let bits = match self {
            Precision::Single => (number as f32).abs().to_bits().into(),
            Precision::Double => number.abs().to_bits() as i64,
        };
        let leading = 1 << (self as u32 - 1);
        let (biased, fraction) = (bits / leading, bits % leading);
        let mantissa = if biased == 0 { fraction } else { leading + fraction };
        let shift = mantissa.leading_zeros() - leading.leading_zeros();
        let sign = if number.is_sign_negative() { -1 } else { 1 };
        (sign * (mantissa << shift), self.lowest() + (biased - 1).max(0) - i64::from(shift))
    }

    /// The number nearest to a magnitude times a power of two. A tie goes to the even one.
    fn encode(self, magnitude: &UBig, exponent: i64) -> f64 {
        let Some(trailing_zeros) = magnitude.trailing_zeros() else { return 0.0 };
        let length = magnitude.bit_len() as i64;
        let exponent = exponent.clamp(self.lowest() - length - 2, f64::MAX_EXP.into());
        let dropped = (length - self as i64).max(self.lowest() - exponent).max(0) as usize;
        let kept = u64::try_from(magnitude >> dropped).unwrap_or(u64::MAX);
        let rounds_up = dropped > 0
            && magnitude.bit(dropped - 1)
            && (kept % 2 == 1 || trailing_zeros < dropped - 1);
        // Each half of the scale is in range, where the whole may not be.
        let scale = (exponent + dropped as i64).min(f64::MAX_EXP.into()) as i32;
        self.narrow(
            (kept + u64::from(rounds_up)) as f64
                * 2f64.powi(scale / 2)
                * 2f64.powi(scale - scale / 2),
        )
    }
}
