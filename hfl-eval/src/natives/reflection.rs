//! Natives for code that did not check: to ask what a value is, and to stop.

use hfl_compile::bytecode::{Kind, Word};

use super::objects::constructor;
use super::{Call, Native};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "shapeOf" => shape,
        "isOpen" => |call| {
            let (value, _) = call.heap.uncons(call.arg(0)?).ok_or(Fault::IllTyped)?;
            Ok(Word::bool(value.is_thunk() && call.heap.get(value.address()).is(Kind::Hole)))
        },
        "unchecked" => |call| Err(Fault::Unchecked(call.string(0)?)),
        "unsupported" => |call| Err(Fault::Unsupported(call.string(0)?)),
        "conName" => |call| Ok(call.heap.string(&constructor(call)?.name)),
        "conNumber" => {
            |call| constructor(call).and(call.arg(0)).map(|con| Word::small(con.id().into()))
        }
        "conSiblings" => |call| Ok(Word::small(constructor(call)?.siblings.into())),
        "conFields" => |call| {
            let dictionaries = constructor(call)?.dictionaries();
            let fields: Vec<Word> = call.heap.fields(call.arg(0)?).skip(dictionaries).collect();
            Ok(call.heap.list(fields.into_iter()))
        },
        _ => return None,
    })
}

/// 0 for an integer, 1 for a double, 2 for a character, 3 for a constructor, 4 for anything else.
fn shape(call: &mut Call) -> Result<Word, Fault> {
    let shapes = [
        call.int(0).is_ok(),
        call.double(0).is_ok(),
        call.char(0).is_ok(),
        constructor(call).is_ok(),
    ];
    Ok(Word::small(shapes.iter().take_while(|&&fits| !fits).count() as i64))
}
