//! Runs that read, or give orders to, the calls of `Hfl.Test.Probe` in an installed variant.

use dashu_int::IBig;
use hfl_eval::{Budget, Difference, Handle, Machine, Stop, View};
use hfl_load::Site;
use hfl_types::known;

use crate::verdict::{fields, read_number, write_numbers};
use crate::{Attempt, Case, Runner};

/// How many of the last observations are read, and how many parts of two values are compared.
const HORIZON: usize = 20_000;

/// The longest string that is read from an observation.
const LONGEST_STRING: usize = 12;

/// The steps in which an observed value is read, and a noted one.
const OBSERVED_STEPS: u64 = 100_000;
const NOTED_STEPS: u64 = 20_000;

/// One evaluation of `Hfl.Test.Probe.called`. A text ends in `…` if there was more.
#[derive(Clone, Debug)]
pub struct Call {
    /// The label.
    pub label: u32,
    /// The arguments.
    pub arguments: Vec<String>,
    /// The result, unless the call crashed or went on and on.
    pub result: Option<String>,
}

impl Call {
    /// How many characters of each text are read.
    pub const WIDTH: usize = 120;
}

/// What `Hfl.Test.Probe.substituted original alternatives` is to give.
#[derive(Clone, Copy, Debug)]
pub struct Substitution<'a> {
    /// The position of an alternative.
    pub alternative: u32,
    /// The evaluations, counted from 0, that give it. With `None`, all do.
    pub moments: Option<&'a [u32]>,
}

/// One evaluation of `Hfl.Test.Probe.observed label value`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observation {
    /// The label.
    pub label: u32,
    /// The value, if it is a simple one.
    pub value: Option<Seen>,
    /// What the value has to do with the failure.
    pub part: Option<Part>,
}

/// A simple value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seen {
    /// A condition.
    Bool(bool),
    /// An `Int` or `Integer`.
    Integer(IBig),
    /// A code point.
    Char(u32),
    /// A short string that was evaluated in full.
    String(Vec<u32>),
}

impl Seen {
    /// Whether the value, as it would be printed, is what stands where the output goes wrong.
    fn spans(&self, difference: &Difference) -> bool {
        let text: String = match self {
            Seen::Bool(truth) => if *truth { "True" } else { "False" }.into(),
            Seen::Integer(number) => number.to_string(),
            Seen::Char(code) => char::from_u32(*code).into_iter().collect(),
            Seen::String(codes) => codes.iter().copied().filter_map(char::from_u32).collect(),
        };
        let line = difference.actual.as_deref().unwrap_or_default();
        let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
        line.match_indices(&text).any(|(start, _)| {
            let end = start + text.len();
            match self {
                // A number that is too short goes wrong just after its last digit.
                Seen::Integer(_) => {
                    let is_whole = !is_digit(start.wrapping_sub(1)) && !is_digit(end);
                    is_whole && (start..=end).contains(&difference.column)
                }
                _ => (start..end).contains(&difference.column),
            }
        })
    }
}

/// A value's share in a failure. Small values have no identity, so equal ones count as the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// It is where the actual value first differs from the expected one, or what caused a crash.
    Wrong,
    /// It is the constructor that holds that part.
    Holder,
}

impl Runner<'_> {
    /// Runs one case under a substitution, and also counts the evaluations that it could apply to.
    pub fn substituting(
        &mut self,
        case: &Case,
        steps: u64,
        substitution: Substitution,
    ) -> (Attempt, u32) {
        let finish = self.finish(case, steps, |machine| {
            let alternative = machine.integer(substitution.alternative);
            let moments = substitution.moments.map(|moments| write_numbers(machine, moments));
            let con = if moments.is_some() { known::JUST } else { known::NOTHING };
            let moments = machine.construct(con, moments.as_slice());
            probe(machine, "substitute", &[alternative, moments]).map(drop)
        });
        let Some(finish) = finish else { return Default::default() };
        let machine = self.machine(case);
        let count =
            probe(machine, "evaluations", &[]).and_then(|count| read_number(machine, count));
        (self.judge(case, &finish), count.unwrap_or(0))
    }

    /// Runs one case, and gives the first few calls that it notes, in the order that they began.
    pub fn calls(&mut self, case: &Case, steps: u64, most: usize) -> Vec<Call> {
        if self.finish(case, steps, |_| Ok(())).is_none() {
            return Vec::new();
        }
        let machine = self.machine(case);
        let notes = notebook(machine).unwrap_or_default();
        let read = |&(label, texts): &(u32, Handle)| {
            machine.set_budget(Budget { steps: NOTED_STEPS, ..Budget::default() });
            let texts = machine.read_list(texts).ok()?;
            let mut read = |&text: &Handle| {
                machine.set_budget(Budget { steps: NOTED_STEPS, ..Budget::default() });
                machine.read_prefix(text, Call::WIDTH)
            };
            let arguments = texts[1..].iter().map(&mut read).collect();
            Some(Call { label, arguments, result: Some(read(&texts[0])).filter(|it| it != "…") })
        };
        // Past the horizon, the first are out of sight.
        let most = if notes.len() < HORIZON { most } else { 0 };
        notes.iter().rev().take(most).map_while(read).collect()
    }

    /// Runs one case, and gives what `read` makes of its last few observations, last first.
    pub fn last_observed<T>(
        &mut self,
        case: &Case,
        steps: u64,
        most: usize,
        mut read: impl FnMut(&mut Machine, u32, Handle) -> T,
    ) -> Vec<T> {
        if self.finish(case, steps, |_| Ok(())).is_none() {
            return Vec::new();
        }
        let machine = self.machine(case);
        let notes = notebook(machine).unwrap_or_default().into_iter().take(most);
        let read = |(label, value)| {
            machine.set_budget(Budget { steps: OBSERVED_STEPS, ..Budget::default() });
            read(machine, label, value)
        };
        notes.map(read).collect()
    }

    /// Runs one case, and gives how often it evaluated each part of the code under test.
    pub fn counts(&mut self, case: &Case, steps: u64) -> Vec<(Site, u64)> {
        let finish = self.finish(case, steps, |_| Ok(()));
        finish.map_or_else(Vec::new, |_| self.machine(case).coverage())
    }

    /// Runs one case, and gives its last observations in the order that their values were finished.
    pub fn observing(&mut self, case: &Case, steps: u64) -> (Attempt, Vec<Observation>) {
        let Some(finish) = self.finish(case, steps, |_| Ok(())) else { return Default::default() };
        let mut notes = notebook(self.machine(case)).unwrap_or_default();
        let attempt = self.judge(case, &finish);
        let machine = self.machine(case);
        let (wrong, holder) = match finish.verdict.and_then(|verdict| verdict.comparison(machine)) {
            Some(sides) => first_difference(machine, sides.expected, sides.actual).unzip(),
            // Whatever made a program crash has only just been evaluated.
            None => (notes.first().filter(|_| attempt.crashed).map(|&(_, value)| value), None),
        };
        notes.reverse();
        let parts = [(wrong, Part::Wrong), (holder.flatten(), Part::Holder)];
        let observe = |(label, value)| {
            let part = parts
                .iter()
                .find(|(part, _)| part.is_some_and(|part| machine.same(part, value)))
                .map(|it| it.1);
            let value = seen(machine, value);
            let printed = attempt.difference.as_ref().zip(value.as_ref());
            let is_printed = printed.is_some_and(|(difference, value)| value.spans(difference));
            Observation { label, value, part: part.or(is_printed.then_some(Part::Wrong)) }
        };
        let observations = notes.into_iter().map(observe).collect();
        (attempt, observations)
    }
}

fn probe(machine: &mut Machine, name: &str, arguments: &[Handle]) -> Result<Handle, Stop> {
    let action = machine.library_call("Hfl.Test.Probe", name, arguments);
    machine.perform(action)
}

/// The labels and values that were observed, last first.
pub fn notebook(machine: &mut Machine) -> Result<Vec<(u32, Handle)>, Stop> {
    let (mut rest, mut notes) = (probe(machine, "observations", &[])?, Vec::new());
    while let (Ok([first, others]), ..HORIZON) = (fields(machine, rest), notes.len()) {
        let [label, value] = fields(machine, first)?;
        notes.push((read_number(machine, label)?, value));
        rest = others;
    }
    Ok(notes)
}

/// The first evaluated part of the actual value that is not as expected, and what holds it.
fn first_difference(
    machine: &mut Machine,
    expected: Handle,
    actual: Handle,
) -> Option<(Handle, Option<Handle>)> {
    let mut waiting = vec![(expected, actual, None)];
    for _ in 0..HORIZON {
        let (expected, actual, holder) = waiting.pop()?;
        match (machine.peek(expected), machine.peek(actual)) {
            (View::Thunk, _) | (_, View::Thunk) => {}
            (View::Con(wanted, left), View::Con(found, right)) if wanted == found => {
                waiting.extend(
                    left.into_iter()
                        .zip(right)
                        .rev()
                        .map(|(left, right)| (left, right, Some(actual))),
                );
            }
            (wanted, found) if wanted != found => return Some((actual, holder)),
            _ => {}
        }
    }
    None
}

fn seen(machine: &mut Machine, mut value: Handle) -> Option<Seen> {
    let mut text = Vec::new();
    loop {
        match machine.peek(value) {
            View::Integer(n) => return Some(Seen::Integer(n)),
            View::Char(code) => return Some(Seen::Char(code)),
            View::Con(con @ (known::TRUE | known::FALSE), _) => {
                return Some(Seen::Bool(con == known::TRUE));
            }
            View::Con(known::NIL, _) if !text.is_empty() => return Some(Seen::String(text)),
            View::Con(known::CONS, cell) if text.len() < LONGEST_STRING => {
                let View::Char(code) = machine.peek(cell[0]) else { return None };
                text.push(code);
                value = cell[1];
            }
            _ => return None,
        }
    }
}
