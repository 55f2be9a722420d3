//! What a detector says, before any test bears it out.

use hfl_edit::{Rewrite, Rewriter, fragments};
use hfl_eval::{Crash, Resource};
use hfl_load::UserModule;
use hfl_syntax::{Place, SourceFile, Span};

use crate::diagnosis::{Diagnosis, Grounds, Lesson};
use crate::spelling::quoted;
use crate::subject::Subject;

/// Pieces of a file that do not overlap, and what to put in their places.
pub type Edits = Vec<(Span, String)>;

pub fn edited(source: &SourceFile, edits: &Edits) -> SourceFile {
    let mut last_first: Vec<_> = edits.iter().collect();
    last_first.sort_by_key(|edit| std::cmp::Reverse(edit.0));
    let mut text = source.text().to_owned();
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    for (span, new) in last_first {
        text.replace_range(span.range(), &new.replace("\r\n", "\n").replace('\n', ending));
    }
    SourceFile::new(source.path(), text)
}

/// A change that may mend a mistake.
#[derive(Clone)]
pub enum Fix {
    /// Changes to code. A block whose first line they move goes with it.
    Code(Vec<Rewrite>),
    /// Changes that see to the layout themselves.
    Layout(Edits),
}

impl Fix {
    pub fn applied(&self, subject: &Subject) -> SourceFile {
        let UserModule { source, syntax, .. } = subject.module;
        match self {
            Fix::Code(rewrites) => {
                SourceFile::new(source.path(), Rewriter::tidy(source, syntax).apply(rewrites).text)
            }
            Fix::Layout(edits) => edited(source, edits),
        }
    }

    /// From its first change to its last.
    pub fn extent(&self) -> Option<Span> {
        match self {
            Fix::Code(rewrites) => rewrites.iter().map(|it| it.span).reduce(cover),
            Fix::Layout(edits) => edits.iter().map(|it| it.0).reduce(cover),
        }
    }
}

fn cover(one: Span, other: Span) -> Span {
    Span { start: one.start.min(other.start), end: one.end.max(other.end) }
}

#[derive(Clone)]
pub struct Finding {
    pub span: Span,
    pub message: String,
    pub advice: String,
    /// The ways to follow the advice, likeliest first.
    pub fixes: Vec<Fix>,
    pub standing: Standing,
    pub symptom: Symptom,
    /// The code that a run must evaluate part of, if this is to explain it.
    pub reach: Vec<Span>,
}

/// How far a finding can be believed without an experiment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It is true, and worth a warning.
    Warning,
    /// It is true, and worth saying only of a run that has its symptom.
    Remark,
    /// It has been seen to go wrong in the failing run.
    Seen,
    /// It is nothing, unless its fix mends a test.
    Hunch,
}

/// How a run goes wrong if this is why.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    Any,
    /// It crashes at this very place.
    CrashAt(Span),
    /// It crashes with this in its message.
    Says(&'static str),
    /// It uses up a budget, or is seen to depend on itself.
    NeverEnds,
    /// It uses up the stack or the heap.
    FillsMemory,
}

impl Symptom {
    pub fn fits(self, subject: &Subject, crash: Option<&Crash>) -> bool {
        let Some(crash) = crash else { return self == Symptom::Any };
        match self {
            Symptom::Any => true,
            Symptom::CrashAt(span) => crash.place == Some(Place::new(&subject.module.source, span)),
            Symptom::Says(words) => crash.message.contains(words),
            Symptom::NeverEnds => crash.exhausted.is_some() || crash.message == "<<loop>>",
            Symptom::FillsMemory => {
                matches!(crash.exhausted, Some(Resource::Stack | Resource::Heap))
            }
        }
    }
}

impl Finding {
    pub fn new(standing: Standing, span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            message: message.into(),
            advice: String::new(),
            fixes: Vec::new(),
            standing,
            symptom: Symptom::Any,
            reach: vec![span],
        }
    }

    pub fn hunch(span: Span, message: impl Into<String>) -> Self {
        Self::new(Standing::Hunch, span, message)
    }

    pub fn advice(self, advice: impl Into<String>) -> Self {
        Self { advice: advice.into(), ..self }
    }

    /// Adds a fix, unless it changes nothing.
    pub fn edits(mut self, edits: impl IntoIterator<Item = (Span, String)>) -> Self {
        let rewrite = |(span, new): (Span, String)| Rewrite::new(span, fragments![new]);
        let rewrites: Vec<Rewrite> = edits.into_iter().map(rewrite).collect();
        self.fixes.extend((!rewrites.is_empty()).then_some(Fix::Code(rewrites)));
        self
    }

    /// Adds a fix that adds or moves lines.
    pub fn layout(mut self, edits: impl IntoIterator<Item = (Span, String)>) -> Self {
        let edits: Edits = edits.into_iter().collect();
        self.fixes.extend((!edits.is_empty()).then_some(Fix::Layout(edits)));
        self
    }

    /// The fixes so far use this function of a library's module.
    pub fn importing(mut self, subject: &Subject, module: &str, name: &str) -> Self {
        for fix in &mut self.fixes {
            if let Fix::Code(rewrites) = fix {
                rewrites.extend(subject.scope.importing(module, name));
            }
        }
        self
    }

    /// The fix is to write this in its place.
    pub fn rewrite(self, new: String) -> Self {
        let span = self.span;
        self.advice(format!("Write {}.", quoted(&new))).edits([(span, new)])
    }

    pub fn symptom(self, symptom: Symptom) -> Self {
        Self { symptom, ..self }
    }

    pub fn reach(self, spans: impl IntoIterator<Item = Span>) -> Self {
        Self { reach: spans.into_iter().collect(), ..self }
    }

    pub fn diagnosis(self, lesson: &Lesson, subject: &Subject, grounds: Grounds) -> Diagnosis {
        Diagnosis {
            code: lesson.code,
            place: Place::new(&subject.module.source, self.span),
            function: subject.unit(self.span).map(|unit| unit.name.clone()),
            message: self.message,
            advice: self.advice,
            grounds,
            mended: None,
        }
    }
}
