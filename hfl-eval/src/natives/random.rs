//! Natives that mix the bits of seeds.

use hfl_compile::bytecode::Word;

use super::{Call, Native};
use crate::Fault;

pub(super) fn find(name: &str) -> Option<Native> {
    Some(match name {
        "mixBits" => |call| finish(call, mix(call.int(0)? as u64)),
        "deriveSeed" => |call| {
            let (seed, key) = (call.int(0)? as u64, call.int(1)? as u64);
            finish(call, mix(mix(seed).wrapping_add(key).wrapping_add(GOLDEN_RATIO)) >> 4)
        },
        _ => return None,
    })
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The finaliser of MurmurHash3, as SplitMix uses it.
fn mix(bits: u64) -> u64 {
    let fold = |bits: u64| bits ^ (bits >> 33);
    fold(fold(fold(bits).wrapping_mul(0xff51_afd7_ed55_8ccd)).wrapping_mul(0xc4ce_b9fe_1a85_ec53))
}

fn finish(call: &mut Call, bits: u64) -> Result<Word, Fault> {
    Ok(call.heap.integer(&(bits as i64).into()))
}
