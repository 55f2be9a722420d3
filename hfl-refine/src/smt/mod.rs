//! Asking z3, in SMT-LIB.

mod encode;
mod process;
mod reply;

use crate::logic::{Term, Vocabulary};
use crate::options::Options;
use encode::Script;
use process::Process;
pub use process::SolverError;
pub use reply::Reply;

/// Interpolation is a search that may not end. z3 counts its work the same on every computer.
const INTERPOLATION_WORK: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Sat,
    Unsat,
    Unknown,
}

pub struct Solver {
    process: Process,
}

/// The solver's example of a formula that can hold.
pub struct Model<'m, 'a> {
    solver: &'m mut Solver,
    script: Script<'m, 'a>,
}

impl Solver {
    /// Starts the solver without waiting for it.
    pub fn start(options: &Options) -> Result<Self, SolverError> {
        Ok(Self { process: Process::start(options)? })
    }

    fn check(&mut self, script: &mut Script) -> Result<Answer, SolverError> {
        match self.process.ask(&(script.take() + "(check-sat)"))? {
            reply if reply.is("sat") => Ok(Answer::Sat),
            reply if reply.is("unsat") => Ok(Answer::Unsat),
            reply if reply.is("unknown") => Ok(Answer::Unknown),
            reply => Err(self.process.confused(&reply)),
        }
    }

    /// The values of some terms in the last model.
    fn values(&mut self, terms: &str) -> Result<Vec<Reply>, SolverError> {
        let reply = self.process.ask(&format!("(get-value ({terms}))"))?;
        let values: Option<Vec<Reply>> =
            reply.items().iter().map(|pair| pair.items().get(1).cloned()).collect();
        values.filter(|values| !values.is_empty()).ok_or_else(|| self.process.confused(&reply))
    }

    pub fn satisfy(
        &mut self,
        vocabulary: &Vocabulary,
        formula: &Term,
        lemmas: usize,
    ) -> Result<Answer, SolverError> {
        if let Term::Bool(holds) = formula {
            return Ok(if *holds { Answer::Sat } else { Answer::Unsat });
        }
        let mut script = Script::new(vocabulary, lemmas);
        script.assert(formula);
        self.check(&mut script)
    }

    pub fn model<'m, 'a>(
        &'m mut self,
        vocabulary: &'m Vocabulary<'a>,
        formula: &Term,
        lemmas: usize,
    ) -> Result<Option<Model<'m, 'a>>, SolverError> {
        let mut script = Script::new(vocabulary, lemmas);
        script.assert(formula);
        script.declare_all_functions();
        Ok((self.check(&mut script)? == Answer::Sat).then_some(Model { solver: self, script }))
    }

    /// Which of the goals are shown to follow from `known`. One counterexample rules out many.
    pub fn consequences(
        &mut self,
        vocabulary: &Vocabulary,
        known: &Term,
        goals: &[Term],
        lemmas: usize,
    ) -> Result<Vec<bool>, SolverError> {
        let mut follows = vec![true; goals.len()];
        if *known == Term::FALSE || goals.is_empty() {
            return Ok(follows);
        }
        let mut script = Script::new(vocabulary, lemmas);
        script.assert(known);
        let names: Vec<String> =
            goals.iter().enumerate().map(|(index, goal)| script.define(index, goal)).collect();
        loop {
            let open: Vec<usize> = (0..goals.len()).filter(|&index| follows[index]).collect();
            if open.is_empty() {
                return Ok(follows);
            }
            let listed =
                open.iter().map(|&index| names[index].as_str()).collect::<Vec<_>>().join(" ");
            script.command(&format!("(assert (not (and {listed})))"));
            match self.check(&mut script)? {
                Answer::Unsat => return Ok(follows),
                Answer::Unknown => return Ok(vec![false; goals.len()]),
                Answer::Sat => {
                    let values = self.values(&listed)?;
                    let is_refuted = values.iter().any(|value| !value.is("true"));
                    open.iter().zip(values).for_each(|(&index, value)| {
                        follows[index] = is_refuted && value.is("true")
                    });
                }
            }
        }
    }

    /// A formula over the shared variables that follows from `first` and contradicts `second`.
    pub fn interpolant(
        &mut self,
        vocabulary: &Vocabulary,
        first: &Term,
        second: &Term,
    ) -> Result<Option<Term>, SolverError> {
        let mut script = Script::new(vocabulary, 0);
        let (first, second) = (script.formula(first), script.formula(second));
        let commands = format!(
            "{}(set-option :rlimit {INTERPOLATION_WORK})(get-interpolant {first} {second})(set-option :rlimit 0)",
            script.take()
        );
        let reply = self.process.attempt(&commands)?;
        Ok(reply.and_then(|reply| reply.term()))
    }
}

impl Model<'_, '_> {
    /// The value of a term, if the formula has all its variables.
    pub fn value(&mut self, term: &Term) -> Result<Option<Term>, SolverError> {
        if !term.variables().all(|sym| self.script.knows(sym)) {
            return Ok(None);
        }
        let text = self.script.term(term).0;
        Ok(self.solver.values(&text)?[0].term())
    }
}
