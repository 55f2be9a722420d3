//! Natives on constructors and arrays.

use hfl_compile::bytecode::{Kind, Word};
use hfl_types::{Con, ConId};

use super::{Call, Native};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "conIndex" => {
            |call| Ok(Word::small((call.arg(0)?.id() - constructor(call)?.first.0).into()))
        }
        "conAt" => sibling,
        "copyArray" => copy_array,
        "noteUnmatched" => |call| {
            *call.noted = call.arg(0)?;
            Ok(Word::UNIT)
        },
        _ => return None,
    })
}

/// The constructor of the first argument.
pub(super) fn constructor<'a>(call: &Call<'a>) -> Result<&'a Con, Fault> {
    let value = call.arg(0)?;
    let declared = value.is_con() && (value.id() as usize) < call.world.con_count();
    declared.then(|| call.world.con(ConId(value.id()))).ok_or(Fault::IllTyped)
}

fn sibling(call: &mut Call) -> Result<Word, Fault> {
    let con = constructor(call)?;
    let index = u32::try_from(call.int(1)?)
        .ok()
        .filter(|&index| index < con.siblings)
        .ok_or(Fault::OutOfBounds)?;
    Ok(Word::con(ConId(con.first.0 + index), 0))
}

/// Takes a source and an offset, a target and an offset, and a count. The two may overlap.
fn copy_array(call: &mut Call) -> Result<Word, Fault> {
    let natural = |index| usize::try_from(call.int(index)?).map_err(|_| Fault::OutOfBounds);
    let count = natural(4)?;
    let first_slot = |index| {
        let (slots, offset) =
            (call.heap.read_slots(Kind::Array, call.arg(index)?)?, natural(index + 1)?);
        if offset + count <= slots.len() {
            Ok(slots.start + offset)
        } else {
            Err(Fault::OutOfBounds)
        }
    };
    let (source, target) = (first_slot(0)?, first_slot(2)?);
    call.charge(count / 4)?;
    for step in 0..count {
        let index = if source < target { count - 1 - step } else { step };
        call.heap.set(target + index, call.heap.get(source + index));
    }
    Ok(Word::UNIT)
}
