//! The wording of type errors, for readers who are new to Haskell.

mod instances;
mod mismatch;

use hfl_syntax::{Class, Diagnostic, Span};

use crate::TypePrinter;
use crate::infer::{
    Checker, DEEPEST_INSTANCE, MOST_INSTANCES, Problem, Reason, Reported, Subject, plural,
};
use crate::store::{DEEPEST_TYPE, LARGEST_CONTEXT, LARGEST_TYPE, Numbering, Pred, Ty};

/// Source text longer than this is pointed at, not quoted.
const LONGEST_QUOTE: usize = 40;
/// A type longer than this is cut short.
const LONGEST_TYPE: usize = 400;

impl Checker<'_> {
    /// Words the problems found so far, now that their types are as complete as they will be.
    pub fn take_errors(&mut self) -> Vec<Diagnostic> {
        let problems = std::mem::take(&mut self.problems);
        let worded = |Reported { problem, given, stop }| {
            self.enter_givens(given);
            let error = word(self, problem);
            self.stop_with(stop, &error);
            error
        };
        problems.into_iter().map(worded).collect()
    }
}

fn word(checker: &Checker, problem: Problem) -> Diagnostic {
    let writer = Writer(checker);
    match problem {
        Problem::Worded(error) => error,
        Problem::UnboundVariable(span, name) => {
            let message = format!("the type variable `{name}` is not in scope");
            Diagnostic::new(Class::Scope, "not-in-scope", span, message)
        }
        Problem::Mismatch { subject: Subject::Type, span, actual, expected, .. } => {
            writer.kind_mismatch(span, actual, expected.ty)
        }
        Problem::Mismatch { subject, span, actual, expected, clash } => {
            writer.mismatch(subject, span, actual, expected, clash)
        }
        Problem::TooManyArguments { function, ty, takes, extra } => {
            writer.too_many_arguments(function, ty, takes, extra)
        }
        Problem::TooManyParameters { span, parameters, expected } => {
            let [ty] = writer.types([expected.ty]);
            let (has, allows) = (plural(parameters, "argument"), writer.arity(expected.ty));
            let message = format!(
                "this takes {has}, but its type `{ty}` has {}",
                if allows == 0 { "none".into() } else { format!("only {allows}") }
            );
            writer.because(error("too-many-parameters", span, message), expected.reason, &ty)
        }
        Problem::Hole { span, ty } => {
            let [ty] = writer.types([ty]);
            error("hole", span, format!("this hole needs a value of type `{ty}`"))
        }
        Problem::NoInstance(wanted) => writer.no_instance(&wanted),
        Problem::Ambiguous(wanted) => writer.ambiguous(&wanted),
        Problem::Overlap(wanted) => writer.overlap(&wanted),
        Problem::Conflict { span, pred, earlier } => {
            let ([needed, other], []) = writer.show([&pred, &earlier], []);
            error(
                "conflicting-constraints",
                span,
                format!("this needs `{needed}`, but `{other}` is needed too"),
            )
            .note("The class's functional dependency allows only one of them.")
        }
        Problem::TypeTooLarge(span) => {
            Diagnostic::new(Class::Limit, "type-too-large", span, "a type here is too large").note(
                format!(
                    "A type may have {LARGEST_TYPE} parts, {DEEPEST_TYPE} levels and \
                     {LARGEST_CONTEXT} constraints."
                ),
            )
        }
        Problem::InstancesTooDeep(span) => {
            let message = format!(
                "the search for an instance went more than {DEEPEST_INSTANCE} instances deep"
            );
            Diagnostic::new(Class::Limit, "instances-too-deep", span, message)
        }
        Problem::TooManyInstances(span) => {
            let message = format!("a constraint here needs more than {MOST_INSTANCES} instances");
            Diagnostic::new(Class::Limit, "too-many-instances", span, message)
        }
    }
}

fn error(code: &'static str, span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Class::Type, code, span, message)
}

fn ordinal(index: usize) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth"];
    words.get(index).map_or_else(|| format!("number {}", index + 1), |word| word.to_string())
}

struct Writer<'c, 'w>(&'c Checker<'w>);

impl Writer<'_, '_> {
    /// Writes some constraints and types, with one name for each variable among them.
    fn show<const P: usize, const T: usize>(
        &self,
        preds: [&Pred; P],
        types: [Ty; T],
    ) -> ([String; P], [String; T]) {
        let (store, mut numbering) = (&self.0.store, Numbering::default());
        let preds = preds.map(|pred| store.export_pred(pred, &mut numbering));
        let types = types.map(|ty| store.export(ty, &mut numbering));
        let mut printer = TypePrinter::new(self.0.world, &numbering.names);
        let cut = |text: String| {
            if text.len() > LONGEST_TYPE {
                format!("{} ...", &text[..text.floor_char_boundary(LONGEST_TYPE)])
            } else {
                text
            }
        };
        (preds.map(|pred| cut(printer.predicate(&pred))), types.map(|ty| cut(printer.ty(&ty))))
    }

    fn types<const N: usize>(&self, types: [Ty; N]) -> [String; N] {
        self.show([], types).1
    }

    /// The source text in backticks, or `otherwise` if it is too long to quote.
    fn quote(&self, span: Span, otherwise: &str) -> String {
        let text = self.0.source.text().get(span.range()).unwrap_or_default();
        let text = text.strip_prefix('`').and_then(|name| name.strip_suffix('`')).unwrap_or(text);
        if text.is_empty() || text.len() > LONGEST_QUOTE || text.contains(['\n', '`']) {
            otherwise.into()
        } else {
            format!("`{text}`")
        }
    }

    /// How many arrows a type has.
    fn arity(&self, ty: Ty) -> usize {
        std::iter::successors(self.0.store.as_function(ty), |&(_, to)| self.0.store.as_function(to))
            .count()
    }

    /// Adds why the type `needed` was expected.
    fn because(&self, error: Diagnostic, reason: Reason, needed: &str) -> Diagnostic {
        match reason {
            Reason::Context => error,
            Reason::Signature(span) => error.label(span, "this signature says so"),
            Reason::Argument(span, index) => {
                error.label(span, format!("this takes it as its {} argument", ordinal(index)))
            }
            Reason::Operand(span, side) => {
                error.label(span, format!("this takes it on its {}", ["left", "right"][side]))
            }
            Reason::Condition => error.note("A condition is a `Bool`."),
            Reason::Branch(span) => {
                error.label(span, "this earlier result must have the same type")
            }
            Reason::Element(span) => error.label(span, "all the elements of a list have one type"),
            Reason::Statement => error.note(format!(
                "Each statement of this `do` block must be an action like `{needed}`."
            )),
            Reason::Generator => error.note("What follows `<-` in a comprehension is a list."),
            Reason::Field(span) => error.label(span, "this field says so"),
            Reason::Scrutinee(span) => error.label(span, "the value that is matched"),
            Reason::Pattern(span) => error.label(span, "the pattern that it must match"),
            Reason::Method(span) => error.label(span, "its declared type says so"),
        }
    }

    fn too_many_arguments(&self, function: Span, ty: Ty, takes: usize, extra: Span) -> Diagnostic {
        let (name, [ty]) = (self.quote(function, "this"), self.types([ty]));
        let message = match takes {
            0 => format!("{name} is not a function, but is given an argument"),
            _ => format!("{name} takes {}, but is given more", plural(takes, "argument")),
        };
        let error = error("too-many-arguments", function, message)
            .here(format!("this has type `{ty}`"))
            .label(extra, "one argument too many");
        error.note(match takes {
            0 => "An operator or a comma may be missing between them.",
            _ => "An argument of several words needs brackets round it.",
        })
    }

    fn kind_mismatch(&self, span: Span, actual: Ty, expected: Ty) -> Diagnostic {
        let (name, [has, needs]) = (self.quote(span, "this type"), self.types([actual, expected]));
        let message = match (self.arity(actual), self.arity(expected)) {
            (takes, left) if takes > left => {
                format!("{name} needs {}", plural(takes - left, "more argument"))
            }
            (takes, left) if takes < left => format!(
                "a type that still takes {} is needed, but {name} takes {takes}",
                plural(left, "argument")
            ),
            _ => format!("{name} is the wrong kind of type"),
        };
        error("kind-mismatch", span, message).here(format!("this has kind `{has}`, not `{needs}`"))
    }
}
