//! Saying why a run stopped, in terms of the user's own code.

use hfl_syntax::Place;
use hfl_types::{GlobalId, known};

use super::Program;
use crate::{Budget, Fault, Handle, Machine, Resource, Site, Stop, View};

/// How many characters of a value and of a message are shown.
const VALUE_WIDTH: usize = 60;
const MESSAGE_WIDTH: usize = 10_000;

/// The steps that showing one text may take, since a value or a message may itself loop.
const SHOWING_STEPS: u64 = 2_000_000;

const NESTED_EXCEPTIONS: usize = 4;

/// Why a run gave no value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// GHC's text for the exception, or the budget that ran out.
    pub message: String,
    /// The user's call or match that failed.
    pub place: Option<Place>,
    /// Its node.
    #[doc(hidden)]
    pub site: Option<Site>,
    /// What GHC would not say: the values that no clause took, or the function that was looping.
    pub explanation: Option<String>,
    /// The budget that ran out, if one did.
    pub exhausted: Option<Resource>,
    /// Whether the code is past one of the compiler's limits, and so may well be right.
    pub is_too_large: bool,
}

impl Program {
    /// Describes the stop that a machine has just come to.
    ///
    /// This evaluates more of the program and changes the budget, so read coverage first.
    pub fn explain(&self, machine: &mut Machine, stop: &Stop) -> Crash {
        let exhausted = match stop {
            Stop::Exception(exception) => return self.explain_exception(machine, *exception),
            Stop::Fault(Fault::Exhausted(resource)) => Some(*resource),
            _ => None,
        };
        let is_too_large = matches!(stop, Stop::Fault(Fault::Compile(..) | Fault::TooMuchCode));
        let running = exhausted.and_then(|_| self.names(&machine.running(), 1));
        let explanation = running.map(|name| format!("{name} was still running"));
        Crash {
            message: stop.to_string(),
            place: None,
            site: None,
            explanation,
            exhausted,
            is_too_large,
        }
    }

    /// Describes the exception that a machine threw last, even if it was caught.
    pub fn explain_exception(&self, machine: &mut Machine, exception: Handle) -> Crash {
        let mut throw = machine.last_throw();
        let mut message = show(machine, known::DESCRIBE_EXCEPTION, exception, MESSAGE_WIDTH);
        // As in GHC, an exception in an exception's message takes its place.
        for _ in 0..NESTED_EXCEPTIONS {
            let (_, Some(Stop::Exception(inner))) = message else { break };
            throw = machine.last_throw();
            message = show(machine, known::DESCRIBE_EXCEPTION, inner, MESSAGE_WIDTH);
        }
        let (message, _) = message;
        let explanation = if message == "<<loop>>" {
            self.names(&throw.bindings, 4)
                .map(|names| format!("a value depends on itself in {names}"))
        } else {
            let show_any = self.world().library_global("Hfl.Base.Untyped", "showArgument");
            let show_any = show_any.expect("the libraries define it");
            let values: Vec<String> = throw
                .unmatched
                .iter()
                .map(|&value| show(machine, show_any, value, VALUE_WIDTH).0)
                .collect();
            (!values.is_empty()).then(|| format!("no clause takes {}", values.join(" ")))
        };
        let place = throw.site.and_then(|site| self.place(site));
        Crash {
            message,
            place,
            site: throw.site,
            explanation,
            exhausted: None,
            is_too_large: false,
        }
    }

    /// The first few of the user's bindings that are in the source, innermost first.
    fn names(&self, globals: &[GlobalId], most: usize) -> Option<String> {
        let globals = globals.iter().map(|&global| self.world().global(global));
        let written = globals.filter(|global| !global.generated && !global.name.is_empty());
        let names: Vec<String> =
            written.take(most).map(|global| format!("`{}`", global.name)).collect();
        (!names.is_empty()).then(|| names.join(", needed by "))
    }
}

/// The start of the string `function value`, and what stopped it.
fn show(
    machine: &mut Machine,
    function: GlobalId,
    value: Handle,
    width: usize,
) -> (String, Option<Stop>) {
    let function = machine.global(function);
    let string = machine.apply(function, &[value]);
    allow_showing(machine);
    read(machine, string, width)
}

/// Gives a machine the budget for showing a text.
pub(crate) fn allow_showing(machine: &mut Machine) {
    machine.set_budget(Budget { steps: SHOWING_STEPS, ..Budget::default() });
}

/// As much of a string as the budget can evaluate, up to a width. It ends in `…` if there was more.
pub(crate) fn read_prefix(machine: &mut Machine, string: Handle, width: usize) -> String {
    read(machine, string, width).0
}

fn read(machine: &mut Machine, mut rest: Handle, width: usize) -> (String, Option<Stop>) {
    let mut text = String::new();
    let mut is_whole = || {
        for _ in 0..width {
            let View::Con(_, cell) = machine.view(rest)? else { break };
            let [first, others] = cell[..] else { return Ok(true) };
            let View::Char(code) = machine.view(first)? else { break };
            text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
            rest = others;
        }
        Ok(false)
    };
    match is_whole() {
        Ok(true) => (text, None),
        cut => (text + "…", cut.err()),
    }
}
