//! Algorithmic debugging: asking whether calls are right until one clause is to blame.
//!
//! A call that is wrong, though all that it depends on is right, has a faulty clause. Asking about
//! all of that would take long, so the dialogue keeps a chance for each clause, asks what it would
//! learn most from, and stops when little doubt is left.

mod belief;
mod blame;
mod session;

use hfl_syntax::Place;

use crate::{Call, Subject};

/// Says whether calls are right. A closure from a [`Question`] to an [`Answer`] is one.
pub trait Judge {
    /// Whether the result is right for the arguments.
    fn judge(&mut self, question: &Question) -> Answer;
}

impl<F: FnMut(&Question) -> Answer> Judge for F {
    fn judge(&mut self, question: &Question) -> Answer {
        self(question)
    }
}

/// Whether a call gave the right result, as far as that was evaluated.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Question {
    /// The call.
    pub call: Call,
    /// For a local definition, the calls whose arguments it can see, outermost first.
    pub context: Vec<Call>,
}

/// A reply to a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The result is right for those arguments, even if they are not what they should have been.
    Right,
    /// It is not.
    Wrong,
    /// The judge cannot tell.
    Unknown,
    /// The last answer is taken back.
    Undo,
    /// No more questions: name the likeliest clause.
    Stop,
}

/// Who gave an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The [`Judge`].
    Judge,
    /// The correct version of the module.
    Reference,
}

/// A question that was asked, and its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exchange {
    /// The question.
    pub question: Question,
    /// [`Right`](Answer::Right), [`Wrong`](Answer::Wrong) or [`Unknown`](Answer::Unknown).
    pub answer: Answer,
    /// Who gave it.
    pub source: Source,
}

/// Code that may be at fault, given the answers.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Blame {
    /// One clause, or several together where the answers do not tell them apart.
    pub place: Place,
    /// Their function.
    pub function: String,
    /// The chance that the fault is there.
    pub chance: f64,
    /// Whether the fault is that no clause takes a call.
    pub lacks_case: bool,
}

/// The questions about one failing test, and what they showed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dialogue {
    /// The test's position in its run.
    pub test: usize,
    /// The questions, in order, less any whose answers were taken back.
    pub exchanges: Vec<Exchange>,
    /// The innermost call that is known to be wrong.
    pub wrong: Option<Question>,
    /// What may be at fault, likeliest first.
    pub blamed: Vec<Blame>,
}

impl Subject {
    /// Debugs the smallest failing test, if any fails.
    ///
    /// `suspicion` gives the chance that some places are at fault. Any reference answers in the
    /// judge's stead.
    pub fn debug(&self, suspicion: &[(Place, f64)], judge: &mut dyn Judge) -> Option<Dialogue> {
        Some(session::Session::start(self, suspicion)?.conduct(judge))
    }
}
