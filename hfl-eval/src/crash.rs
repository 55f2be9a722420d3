//! Saying why a run stopped, in terms of the user's own code.

use hfl_load::{Program, Site};
use hfl_syntax::Place;
use hfl_types::{GlobalId, known};

use crate::{Budget, Fault, Handle, Machine, Resource, Stop, View};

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
    /// Whether it was sure to use up any budget, and so was stopped at once.
    pub is_endless: bool,
    /// Whether the code is past one of the compiler's limits, and so may well be right.
    pub is_too_large: bool,
    /// Whether it reached what hfl cannot run, such as a splice, and so may well be right.
    pub is_unsupported: bool,
}

impl Crash {
    /// One of which only the message is known.
    #[doc(hidden)]
    pub fn new(message: String) -> Self {
        Self {
            message,
            place: None,
            site: None,
            explanation: None,
            exhausted: None,
            is_endless: false,
            is_too_large: false,
            is_unsupported: false,
        }
    }
}

impl Machine {
    /// Describes the stop that the machine has just come to.
    ///
    /// This evaluates more of the program and changes the budget, so read coverage first.
    pub fn explain(&mut self, program: &Program, stop: &Stop) -> Crash {
        let exhausted = match stop {
            Stop::Exception(exception) => return self.explain_exception(program, *exception),
            Stop::Fault(Fault::Exhausted(resource)) => Some(*resource),
            _ => None,
        };
        let running = exhausted.and_then(|_| names(program, &self.running(), 1));
        let is_endless = exhausted.is_some() && self.has_proved_loop();
        let state = if is_endless {
            "comes back to a call that it is already making"
        } else {
            "was still running"
        };
        Crash {
            message: if is_endless { "loops for ever".into() } else { stop.to_string() },
            is_endless,
            place: None,
            site: None,
            explanation: running.map(|name| format!("{name} {state}")),
            exhausted,
            is_too_large: matches!(stop, Stop::Fault(Fault::Compile(..) | Fault::TooMuchCode)),
            is_unsupported: matches!(stop, Stop::Fault(Fault::Unsupported(_))),
        }
    }

    /// Describes the exception that the machine threw last, even if it was caught.
    fn explain_exception(&mut self, program: &Program, exception: Handle) -> Crash {
        let mut throw = self.last_throw();
        let mut message = self.show_exception(exception);
        // As in GHC, an exception in an exception's message takes its place.
        for _ in 0..NESTED_EXCEPTIONS {
            let (_, Some(Stop::Exception(inner))) = message else { break };
            throw = self.last_throw();
            message = self.show_exception(inner);
        }
        let (message, _) = message;
        let explanation = if message == "<<loop>>" {
            names(program, &throw.bindings, 4)
                .map(|names| format!("a value depends on itself in {names}"))
        } else {
            let values: Vec<_> = throw.unmatched.iter().map(|&it| self.show_argument(it)).collect();
            (!values.is_empty()).then(|| format!("no clause takes {}", values.join(" ")))
        };
        Crash {
            message,
            place: throw.site.and_then(|site| program.place(site)),
            site: throw.site,
            explanation,
            exhausted: None,
            is_endless: false,
            is_too_large: false,
            is_unsupported: false,
        }
    }

    fn show_exception(&mut self, exception: Handle) -> (String, Option<Stop>) {
        let describe = self.global(known::DESCRIBE_EXCEPTION);
        let text = self.apply(describe, &[exception]);
        self.allow_showing();
        self.read_until_stop(text, MESSAGE_WIDTH)
    }

    fn show_argument(&mut self, value: Handle) -> String {
        let text = self.library_call("Hfl.Base.Untyped", "showArgument", &[value]);
        self.allow_showing();
        self.read_prefix(text, VALUE_WIDTH)
    }

    /// Sets the budget for showing a text.
    pub fn allow_showing(&mut self) {
        self.set_budget(Budget { steps: SHOWING_STEPS, ..Budget::default() });
    }

    /// As much of a string as the budget can evaluate, up to a width. It ends in `…` if there was more.
    pub fn read_prefix(&mut self, string: Handle, width: usize) -> String {
        self.read_until_stop(string, width).0
    }

    fn read_until_stop(&mut self, mut rest: Handle, width: usize) -> (String, Option<Stop>) {
        let mut text = String::new();
        let mut is_whole = || {
            for _ in 0..width {
                let View::Con(_, cell) = self.view(rest)? else { break };
                let [first, others] = cell[..] else { return Ok(true) };
                let View::Char(code) = self.view(first)? else { break };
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
}

/// The first few of the user's bindings that are in the source, innermost first.
fn names(program: &Program, globals: &[GlobalId], most: usize) -> Option<String> {
    let globals = globals.iter().map(|&global| program.world().global(global));
    let written = globals.filter(|global| !global.generated && !global.name.is_empty());
    let names: Vec<String> =
        written.take(most).map(|global| format!("`{}`", global.name)).collect();
    (!names.is_empty()).then(|| names.join(", needed by "))
}
