//! Whether a value that a run gave, perhaps only in part, is what other code gives.

use hfl_types::ConId;

use super::Value;
use crate::{Handle, Machine, Stop, View};

/// How many parts of two values are compared.
const HORIZON: usize = 100_000;
/// The same sum in another order gives a `Double` that differs by less.
const TOLERANCE: f64 = 1e-9;

/// How two values compare, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// They agree wherever the first was evaluated.
    Same,
    /// Some part cannot be compared.
    Unknown,
    /// They differ.
    Different,
}

impl Machine {
    /// Evaluates `wanted` as far as `actual` has been, and compares them.
    ///
    /// A part of `actual` that was still running counts as different if `wanted` has it within
    /// the `patience` of steps, and as unknown otherwise.
    pub fn likeness(&mut self, actual: Handle, wanted: Handle, patience: u64) -> Likeness {
        let (start, mut pending, mut likeness) =
            (self.steps(), vec![(actual, wanted)], Likeness::Same);
        // Evaluating `wanted` may evaluate more of what the two share, which does no harm.
        for _ in 0..HORIZON {
            let Some((actual, wanted)) = pending.pop() else { break };
            let found = match self.snapshot(actual, None, 1) {
                Value::Unevaluated | Value::Omitted => continue,
                _ if self.same(actual, wanted) => continue,
                unfinished @ (Value::Crashed | Value::Running) => match self.force(wanted) {
                    Ok(()) if unfinished == Value::Crashed => Likeness::Different,
                    Ok(()) if self.steps() - start < patience => Likeness::Different,
                    Err(Stop::Exception(_)) => Likeness::Same,
                    _ => return Likeness::Unknown,
                },
                _ => match self.view(wanted) {
                    Ok(view) => self.compare_heads(actual, (wanted, view), &mut pending),
                    Err(Stop::Exception(_)) => Likeness::Different,
                    Err(_) => return Likeness::Unknown,
                },
            };
            likeness = likeness.max(found);
            if likeness == Likeness::Different {
                break;
            }
        }
        likeness
    }

    fn compare_heads(
        &mut self,
        actual: Handle,
        (wanted, view): (Handle, View),
        pending: &mut Vec<(Handle, Handle)>,
    ) -> Likeness {
        match (self.peek(actual), view) {
            (View::Con(con, _), _) if self.has_many_shapes(con) => {
                if self.force_deeply(wanted, HORIZON).is_err() {
                    return Likeness::Unknown;
                }
                let [actual, wanted] = [actual, wanted].map(|it| self.snapshot(it, None, HORIZON));
                actual.likeness(&wanted)
            }
            (View::Con(left, lefts), View::Con(right, rights)) => {
                pending.extend(lefts.into_iter().zip(rights).rev());
                verdict(left == right)
            }
            (View::Function, View::Function) => {
                let Some(applications) = self.applications(self.word(actual)) else {
                    return Likeness::Unknown;
                };
                for (argument, result) in applications {
                    let argument = self.hold(argument);
                    pending.push((self.hold(result), self.apply(wanted, &[argument])));
                }
                Likeness::Same
            }
            (View::Double(left), View::Double(right)) => verdict(are_close(left, right)),
            (View::Integer(left), View::Integer(right)) => verdict(left == right),
            (View::Char(left), View::Char(right)) => verdict(left == right),
            _ => Likeness::Unknown,
        }
    }

    /// Whether equal values of a constructor's type may be built differently.
    fn has_many_shapes(&self, con: ConId) -> bool {
        let world = self.code().world();
        let tycon = world.tycon(world.con(con).tycon);
        world.is_library(tycon.module) && matches!(&*tycon.name, "Map" | "Seq" | "Slice" | "Array")
    }
}

impl Value {
    fn likeness(&self, wanted: &Value) -> Likeness {
        use Value::*;
        let all = |lefts: &[Value], rights: &[Value]| {
            let pairs = lefts.iter().zip(rights).map(|(left, right)| left.likeness(right));
            pairs.max().unwrap_or(Likeness::Same)
        };
        let letters = |text: &str| List(text.chars().map(Char).collect(), None);
        match (self, wanted) {
            (Unevaluated | Omitted, _) => Likeness::Same,
            (Opaque(_) | Function(_) | Running, _) | (_, Unevaluated | Omitted | Running) => {
                Likeness::Unknown
            }
            (List(..), String(text)) => self.likeness(&letters(text)),
            (String(text), List(..)) => letters(text).likeness(wanted),
            (List(lefts, _), List(..)) if lefts.contains(&Omitted) => Likeness::Unknown,
            (List(lefts, None), List(rights, None)) if lefts.len() != rights.len() => {
                Likeness::Different
            }
            (List(lefts, _), List(rights, _)) | (Tuple(lefts), Tuple(rights)) => all(lefts, rights),
            (Constructor(left, lefts), Constructor(right, rights)) if left == right => {
                all(lefts, rights)
            }
            (Record(left, lefts), Record(right, rights)) if left == right => {
                let pairs =
                    lefts.iter().zip(rights).map(|((_, left), (_, right))| left.likeness(right));
                pairs.max().unwrap_or(Likeness::Same)
            }
            (&Double(left), &Double(right)) => verdict(are_close(left, right)),
            _ => verdict(self == wanted),
        }
    }
}

fn verdict(is_same: bool) -> Likeness {
    if is_same { Likeness::Same } else { Likeness::Different }
}

fn are_close(left: f64, right: f64) -> bool {
    left.total_cmp(&right).is_eq()
        || (left - right).abs() <= TOLERANCE * left.abs().min(right.abs())
}
