//! An `Int` wraps round when it grows too large.

use dashu_int::IBig;
use hfl_eval::{Handle, Machine, View};
use hfl_syntax::Span;
use hfl_syntax::ast::{Decl, DeclKind, TypeKind};
use hfl_syntax::visit::Visit;
use hfl_types::Type;
use rustc_hash::FxHashSet;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, elements, length};
use crate::finding::{Finding, Standing};
use crate::subject::{Call, Subject};

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "int-overflow",
        title: "An `Int` wraps round when it grows too large",
        text: "`Int` has 64 bits, and holds nothing above 9223372036854775807. A larger result \
            silently wraps round, even if it is only a step on the way. `Integer` has no limit.",
        wrong: r#"
-- | >>> show (factorial 21)
-- "51090942171709440000"
factorial :: Int -> Int
factorial n = product [1 .. n]
"#,
        right: r#"
-- | >>> show (factorial 21)
-- "51090942171709440000"
factorial :: Integer -> Integer
factorial n = product [1 .. n]
"#,
    },
    detectors: &[Detector::Watches(watch)],
};

const GROWING: &[&str] = &["*", "+", "-", "^", "product", "sum", "fromIntegral", "fromInteger"];
const WATCHED_CALLS: usize = 2000;
/// A power is worked out only as far as this exponent, by which any has overflowed.
const MOST_EXPONENT: usize = 128;
const MOST_DIGITS: usize = 40;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    let (call, exact, actual) = first_overflow(subject, failure)?;
    // If passing tests wrap round too, as a hash does, the program means to.
    if failure
        .passing_runs(subject, call.span)
        .iter_mut()
        .any(|run| first_overflow(subject, run).is_some())
    {
        return None;
    }
    let ty = match subject.type_name(subject.type_of(call.function).map(|it| it.uncurried().1)) {
        "" => "Int",
        name => name,
    };
    let exact = exact.to_string();
    let exact = if exact.len() > MOST_DIGITS {
        format!("have over {MOST_DIGITS} digits")
    } else {
        format!("be {exact}")
    };
    let message = format!(
        "This overflows. Its result should {exact}, which does not fit in `{ty}` and silently wraps round to {actual}."
    );
    let finding = Finding::new(Standing::Seen, call.span, message)
        .advice("Compute with `Integer`, which has no limit.");

    let written = |decls: &mut dyn Iterator<Item = &Decl>| {
        let mut mentions = Mentions { name: ty, spans: Vec::new() };
        decls.for_each(|decl| mentions.visit_decl(decl));
        mentions.spans
    };
    let (decls, name) = (&subject.module.syntax.decls, subject.unit(call.span)?.name);
    let describes = |decl: &&Decl| matches!(&decl.kind, DeclKind::Signature(it) if it.names.iter().any(|it| it.name == *name));
    let own = written(&mut decls.iter().filter(describes));
    let mut choices = vec![Vec::from_iter(own.last().copied()), own, written(&mut decls.iter())];
    choices.dedup();
    let widen = |finding: Finding, spans: Vec<Span>| {
        finding.edits(spans.into_iter().map(|span| (span, "Integer".into())))
    };
    Some(choices.into_iter().fold(finding, widen))
}

/// The call at which results stop being the true ones, with its true and its actual result.
fn first_overflow<'s, 'a>(
    subject: &'s Subject<'a>,
    failure: &mut Failure,
) -> Option<(&'s Call<'a>, IBig, IBig)> {
    let may_wrap = |call: &&Call| {
        let result = subject.type_of(call.function).map(|it| it.uncurried().1);
        let name = subject.type_name(result);
        matches!(result, Some(Type::Var(..)))
            || name != "Integer" && (name.starts_with("Int") || name.starts_with("Word"))
    };
    let wrapped = |machine: &mut Machine, call: &'s Call<'a>, values: &[Handle]| {
        let (&result, arguments) = values.split_last()?;
        let actual = whole(machine, result)?;
        let exact = exact(machine, subject.library_name(call.function), arguments)?;
        let operands: Vec<IBig> = arguments.iter().filter_map(|&it| whole(machine, it)).collect();
        (exact != actual).then_some((operands, (call, exact, actual)))
    };
    let calls = subject.uses(GROWING).filter(may_wrap);
    let all =
        (!failure.ran_away()).then(|| failure.sightings(subject, calls, WATCHED_CALLS, wrapped))?;
    // A call begins before those that give it its operands.
    let results: FxHashSet<&IBig> = all.iter().map(|(_, (_, _, actual))| actual).collect();
    let root = all.iter().rfind(|(operands, _)| !operands.iter().any(|it| results.contains(it)));
    root.or(all.last()).map(|it| it.1.clone())
}

fn whole(machine: &mut Machine, value: Handle) -> Option<IBig> {
    if let View::Integer(number) = machine.view(value).ok()? { Some(number) } else { None }
}

fn exact(machine: &mut Machine, name: &str, arguments: &[Handle]) -> Option<IBig> {
    let parts = match name {
        "product" | "sum" => {
            length(machine, arguments[0]).map(|_| elements(machine, arguments[0]))?
        }
        _ => arguments.to_vec(),
    };
    let numbers: Vec<IBig> =
        parts.into_iter().map(|it| whole(machine, it)).collect::<Option<_>>()?;
    Some(match (name, &numbers[..]) {
        ("-", [left, right]) => left - right,
        ("^", [base, exponent]) => {
            let exponent = usize::try_from(exponent).ok()?;
            base.pow(exponent.min(MOST_EXPONENT + exponent % 2))
        }
        ("*" | "product", _) => numbers.iter().product(),
        _ => numbers.iter().sum(),
    })
}

/// The places where a type's name is written.
struct Mentions<'n> {
    name: &'n str,
    spans: Vec<Span>,
}

impl Visit<'_> for Mentions<'_> {
    fn visit_type(&mut self, ty: &hfl_syntax::ast::Type) {
        if matches!(&ty.kind, TypeKind::Con(it) if it.name == self.name) {
            self.spans.push(ty.span);
        }
        self.walk_type(ty);
    }
}
