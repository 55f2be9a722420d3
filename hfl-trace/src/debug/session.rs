//! Choosing each question, and remembering the answers.

use hfl_eval::{Focus, Outcome, Value};
use hfl_syntax::Place;
use rustc_hash::{FxHashMap, FxHashSet};

use super::belief::{Belief, Prior, Suspect};
use super::blame::blame;
use super::{Answer, Dialogue, Exchange, Judge, Question, Source};
use crate::Subject;
use crate::definitions::DefinitionId;
use crate::instrument::is_action;
use crate::subject::Tracer;
use crate::tree::{Node, ROOT, Tree};

/// The dialogue ends when a wrong call's own clause has this chance of being at fault.
const SURE: f64 = 0.95;
/// Or when no answer is worth this many bits.
const WORTHWHILE: f64 = 0.03;
/// What it is worth, in bits, to see a wrong call of the clause that is suspected.
const CONFIRMATION: f64 = 0.5;
/// How likely a fault is outside the module of which a correct version was given.
const ELSEWHERE: f64 = 0.01;
/// How many parts of a value a question shows.
const PARTS: usize = 300;
/// A question of this many characters must tell twice as much as a short one.
const LONG: f64 = 300.0;
/// How many of the most telling calls are read, to find a short one.
const SHORTLIST: usize = 60;
/// After this many don't-knows, nothing more is asked about a function.
const SHRUGS: usize = 2;
/// How many passing tests, of at most how many steps, vouch for their calls.
const VOUCHERS: (usize, u64) = (200, 200_000);

/// What was learnt about one call.
struct Finding {
    path: Vec<u32>,
    definition: DefinitionId,
    question: Question,
    answer: Answer,
    /// Absent if it followed without asking.
    source: Option<Source>,
    likelihoods: Vec<(Suspect, f64)>,
}

pub(super) struct Session<'s> {
    subject: &'s Subject,
    tracer: Tracer<'s>,
    test: usize,
    tree: Tree<'s>,
    /// The call that the tree was logged for.
    focus: Vec<u32>,
    prior: Prior,
    /// The calls that passing tests make.
    vouched: FxHashSet<String>,
    findings: Vec<Finding>,
}

impl<'s> Session<'s> {
    pub fn start(subject: &'s Subject, suspicion: &[(Place, f64)]) -> Option<Self> {
        let mut tracer = subject.tracer();
        let tests = subject.results.tests.iter().enumerate();
        let (most, steps) = VOUCHERS;
        let passing =
            tests.clone().filter(|(_, it)| it.outcome == Outcome::Passed && it.steps <= steps);
        let vouched =
            passing.take(most).filter_map(|(test, _)| only_call(&mut tracer, test)).collect();
        let mut failing: Vec<_> = tests.filter(|(_, it)| it.outcome == Outcome::Failed).collect();
        failing.sort_by_key(|(_, result)| result.steps);
        let (test, tree) = failing.into_iter().find_map(|(test, _)| {
            Some((
                test,
                tracer
                    .run(test, Focus::Below(Vec::new()))
                    .filter(|it| it.nodes().next().is_some())?,
            ))
        })?;
        let prior = Prior::new(&subject.definitions, suspicion);
        Some(Self {
            subject,
            tracer,
            test,
            tree,
            focus: Vec::new(),
            prior,
            vouched,
            findings: Vec::new(),
        })
    }

    pub fn conduct(mut self, judge: &mut dyn Judge) -> Dialogue {
        let belief = loop {
            let (wrong, belief) = self.consider();
            if let (ROOT, &[only]) = (wrong, &self.tree.dependencies(ROOT)[..])
                && self.findings.is_empty()
                && self.tree.lost(ROOT) == 0
            {
                // The test fails, and has nothing else to blame.
                self.record(only, Answer::Wrong, None, Vec::new());
                continue;
            }
            if belief.own_chance(&self.tree, wrong) >= SURE {
                break belief;
            }
            let Some((position, node, question)) = self.choose(&belief) else { break belief };
            let (answer, source) = match &self.subject.reference {
                _ if self.vouched.contains(&key(&question)) => (Answer::Right, None),
                Some(it) => {
                    (it.judge(&self.tree, self.tracer.machine(), node), Some(Source::Reference))
                }
                None => (judge.judge(&question), Some(Source::Judge)),
            };
            match answer {
                Answer::Stop => break belief,
                Answer::Undo => {
                    let last = self.findings.iter().rposition(|it| it.source.is_some());
                    self.findings.truncate(last.unwrap_or(self.findings.len()));
                }
                Answer::Unknown => self.record(node, answer, source, Vec::new()),
                _ => self.record(
                    node,
                    answer,
                    source,
                    belief.likelihoods(position, answer == Answer::Wrong),
                ),
            }
        };
        let wrong = self.last_wrong().map(|it| it.question.clone());
        let exchanges =
            self.findings.into_iter().filter_map(|Finding { question, answer, source, .. }| {
                Some(Exchange { question, answer, source: source? })
            });
        let blamed = blame(&self.subject.definitions, &belief.chances);
        Dialogue { test: self.test, exchanges: exchanges.collect(), wrong, blamed }
    }

    fn last_wrong(&self) -> Option<&Finding> {
        self.findings.iter().rfind(|it| it.answer == Answer::Wrong)
    }

    /// The innermost wrong call and the chances below it. The test is run again if more is needed.
    fn consider(&mut self) -> (Node, Belief) {
        let path = self.last_wrong().map_or(Vec::new(), |it| it.path.clone());
        let is_partial = self.tree.nodes().chain([ROOT]).any(|node| self.tree.lost(node) > 0);
        if is_partial
            && path != self.focus
            && let Some(tree) = self.tracer.run(self.test, Focus::Below(path.clone()))
        {
            (self.tree, self.focus) = (tree, path.clone());
        }
        let right = self.findings.iter().filter(|it| it.answer == Answer::Right);
        let right = right.filter_map(|it| self.tree.find(&it.path)).collect();
        let mut evidence = FxHashMap::default();
        for &(suspect, likelihood) in self.findings.iter().flat_map(|it| &it.likelihoods) {
            *evidence.entry(suspect).or_insert(1.0) *= likelihood;
        }
        // The reference shares the other modules, so it would share their faults.
        let elsewhere = self.subject.definitions.all.iter().enumerate().filter(|(_, it)| {
            self.subject.reference.as_ref().is_some_and(|reference| reference.original != it.module)
        });
        for (id, definition) in elsewhere {
            let clauses = 0..=definition.clauses.len();
            evidence.extend(clauses.map(|clause| (Suspect::Clause(id, clause), ELSEWHERE)));
        }
        let wrong = self.tree.find(&path).unwrap_or(ROOT);
        (wrong, Belief::new(&self.tree, wrong, &right, &self.prior, &evidence))
    }

    /// The call whose answer would tell most for its length.
    fn choose(&mut self, belief: &Belief) -> Option<(usize, Node, Question)> {
        let asked: FxHashSet<Node> =
            self.findings.iter().filter_map(|it| self.tree.find(&it.path)).collect();
        let askable: Vec<bool> =
            (0..self.subject.definitions.all.len()).map(|it| self.can_ask_about(it)).collect();
        let leader = belief.chances.first().map(|&(suspect, chance)| (suspect, chance.powi(2)));
        let worth = |(position, node): (usize, Node)| {
            let (wrong, bits) = belief.worth(position);
            let is_led_by =
                |suspect| matches!(suspect, Suspect::Clause(id, _) if id == self.tree.id(node));
            let confirms = leader.filter(|it| is_led_by(it.0)).map_or(0.0, |it| it.1);
            let is_new = self.last_wrong().is_none_or(|it| it.definition != self.tree.id(node));
            (bits + if is_new { CONFIRMATION * confirms * wrong } else { 0.0 }, position, node)
        };
        let open = belief
            .candidates()
            .filter(|(_, node)| askable[self.tree.id(*node)] && !asked.contains(node));
        let mut ranked: Vec<_> = open.map(worth).filter(|it| it.0 >= WORTHWHILE).collect();
        // Of calls alike, the latest is nearest to the failure.
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(b.2.cmp(&a.2)));
        let mut seen: FxHashSet<_> = self.findings.iter().map(|it| key(&it.question)).collect();
        let read =
            ranked.into_iter().take(SHORTLIST * SHORTLIST).filter_map(|(worth, position, node)| {
                let question = self.question(node);
                let (text, result) = (key(&question), &question.call.result);
                let is_clear = can_be_judged(result);
                let score = worth / (1.0 + text.len() as f64 / LONG);
                (is_clear && seen.insert(text)).then_some((score, (position, node, question)))
            });
        read.take(SHORTLIST).min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, chosen)| chosen)
    }

    fn can_ask_about(&self, id: DefinitionId) -> bool {
        let Subject { definitions, links, reference, plain, .. } = self.subject;
        let shrugs =
            self.findings.iter().filter(|it| it.definition == id && it.answer == Answer::Unknown);
        !links.open.contains(&id)
            && !definitions[id]
                .result
                .as_ref()
                .is_some_and(|ty| is_action(plain.program().world(), ty))
            && reference.as_ref().is_none_or(|it| it.has(definitions, id))
            && shrugs.count() < SHRUGS
    }

    fn question(&mut self, node: Node) -> Question {
        question(&self.tree, &mut self.tracer, node)
    }

    fn record(
        &mut self,
        node: Node,
        answer: Answer,
        source: Option<Source>,
        likelihoods: Vec<(Suspect, f64)>,
    ) {
        let (path, definition, question) =
            (self.tree.path(node), self.tree.id(node), self.question(node));
        self.findings.push(Finding { path, definition, question, answer, source, likelihoods });
    }
}

fn question(tree: &Tree, tracer: &mut Tracer, node: Node) -> Question {
    let mut context: Vec<_> =
        tree.owners(node).map(|it| tree.call(tracer.machine(), it, PARTS)).collect();
    context.reverse();
    Question { call: context.pop().expect("a call is the first of its owners"), context }
}

/// Whether a result shows more than the wrappers round functions and the parts that are missing.
fn can_be_judged(result: &Value) -> bool {
    result.parts().any(|part| match part {
        Value::Unevaluated | Value::Omitted | Value::Opaque(_) | Value::Function(_) => false,
        Value::Constructor(_, fields) => {
            fields.is_empty() || !result.parts().any(|it| matches!(it, Value::Opaque(_)))
        }
        _ => true,
    })
}

/// A text that two questions share just if they read the same.
fn key(Question { call, context }: &Question) -> String {
    context
        .iter()
        .map(|outer| format!("{}: ", outer.left_side()))
        .chain([call.to_string()])
        .collect()
}

/// The call that a passing test checks, if it makes only one and looks at all of its result.
fn only_call(tracer: &mut Tracer, test: usize) -> Option<String> {
    let tree = tracer.run(test, Focus::Below(Vec::new()))?;
    let &[node] = &tree.dependencies(ROOT)[..] else { return None };
    let question = question(&tree, tracer, node);
    question.call.result.is_whole().then(|| key(&question))
}
