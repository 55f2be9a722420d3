//! Reading the verdicts of `Hfl.Test`.

use hfl_eval::{Fault, Handle, Machine, Stop, View};
use hfl_types::World;

/// `Hfl.Test.Outcome`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Passed,
    Skipped,
    Failed,
    Crashed,
}

/// `Hfl.Test.Verdict`, with its other fields still unevaluated.
pub(crate) struct Verdict {
    pub ending: Ending,
    pub detail: Handle,
    comparison: Handle,
    pub passing_inputs: Handle,
    pub failing_input: Handle,
}

/// `Hfl.Test.Comparison`.
pub(crate) struct Comparison {
    expected_text: Handle,
    actual_text: Handle,
    pub expected: Handle,
    pub actual: Handle,
}

/// The fields of a value whose constructor has `N`.
pub(crate) fn fields<const N: usize>(
    machine: &mut Machine,
    value: Handle,
) -> Result<[Handle; N], Stop> {
    match machine.view(value)? {
        View::Con(_, fields) => fields.try_into().map_err(|_| Fault::IllTyped.into()),
        _ => Err(Fault::IllTyped.into()),
    }
}

pub(crate) fn read_number(machine: &mut Machine, value: Handle) -> Result<u32, Stop> {
    match machine.view(value)? {
        View::Integer(n) => u32::try_from(n).map_err(|_| Fault::OutOfBounds.into()),
        _ => Err(Fault::IllTyped.into()),
    }
}

pub(crate) fn read_numbers(machine: &mut Machine, list: Handle) -> Result<Vec<u32>, Stop> {
    machine.read_list(list)?.into_iter().map(|n| read_number(machine, n)).collect()
}

pub(crate) fn write_numbers(machine: &mut Machine, numbers: &[u32]) -> Handle {
    let numbers: Vec<_> = numbers.iter().map(|&n| machine.integer(n)).collect();
    machine.list(&numbers)
}

impl Verdict {
    pub fn read(machine: &mut Machine, world: &World, verdict: Handle) -> Result<Self, Stop> {
        let [outcome, detail, comparison, passing_inputs, failing_input] =
            fields(machine, verdict)?;
        let View::Con(con, _) = machine.view(outcome)? else { return Err(Fault::IllTyped.into()) };
        let endings = [Ending::Passed, Ending::Skipped, Ending::Failed, Ending::Crashed];
        let ending =
            *endings.get((con.0 - world.con(con).first.0) as usize).ok_or(Fault::IllTyped)?;
        Ok(Self { ending, detail, comparison, passing_inputs, failing_input })
    }

    pub fn comparison(&self, machine: &mut Machine) -> Option<Comparison> {
        let [comparison] = fields(machine, self.comparison).ok()?;
        let [expected_text, actual_text, expected, actual] = fields(machine, comparison).ok()?;
        Some(Comparison { expected_text, actual_text, expected, actual })
    }
}

impl Comparison {
    /// As much of the expected and the actual text as can be had, up to a width. The actual value
    /// may crash or never end where the comparison did not look.
    pub fn texts(&self, machine: &mut Machine, width: usize) -> [String; 2] {
        [self.expected_text, self.actual_text].map(|text| machine.read_prefix(text, width))
    }

    /// The same from shortly before the texts differ, if the budget finds that they do.
    pub fn late_texts(&self, machine: &mut Machine, width: usize) -> Option<[String; 2]> {
        let texts = [self.expected_text, self.actual_text];
        let pair = machine.library_call("Hfl.Test", "fromDifference", &texts);
        let texts = fields(machine, pair).ok()?;
        machine.allow_showing();
        Some(texts.map(|text| machine.read_prefix(text, width)))
    }
}
