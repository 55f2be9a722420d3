//! What a trace shows.

use std::fmt;

use hfl_eval::Value;
use hfl_syntax::Place;
use hfl_test::Test;

/// One call of a function of the user's, or the value of a constant. It displays as an equation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Call {
    /// The function's name.
    pub function: String,
    /// Its arguments, as far as the run evaluated them.
    pub arguments: Vec<Value>,
    /// Its result, likewise.
    pub result: Value,
    /// The clause that it took, or all of them if it took none.
    pub place: Place,
    /// The position of that clause, from 0.
    pub clause: Option<usize>,
    /// Whether every clause was tried, and none took it.
    pub lacks_case: bool,
    /// The calls that its clause names, in the order of the source.
    pub calls: Vec<Call>,
    /// How many more such calls there were.
    pub omitted: usize,
}

impl Call {
    /// The function with its arguments.
    pub fn left_side(&self) -> impl fmt::Display {
        Value::call(&self.function, &self.arguments)
    }

    /// The call itself and every call below it, each before its own.
    pub fn descendants(&self) -> impl Iterator<Item = &Call> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let call = pending.pop()?;
            pending.extend(call.calls.iter().rev());
            Some(call)
        })
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} = {}", self.left_side(), self.result)
    }
}

/// The calls that were under way when a run crashed or was stopped, outermost first.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Chain {
    /// The calls. `None` stands for some that are left out.
    pub links: Vec<Option<Call>>,
    /// Whether the last call is the same as an earlier one, so that the run could never end.
    pub repeats: bool,
}

/// The calls of one test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The test and how it ended.
    pub test: Test,
    /// The calls that the test itself names, or those of the function that was asked for.
    pub calls: Vec<Call>,
    /// How many more such calls there were.
    pub omitted: usize,
    /// What led to a crash or a loop. Empty if there was neither.
    pub chain: Chain,
}
