//! An instance of `Eq` or `Ord` contradicts itself.

use hfl_eval::{Handle, Machine, View};
use hfl_types::{GlobalId, GlobalKind, known};

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::failure::{Failure, shown};
use crate::finding::{Finding, Standing};
use crate::spelling::quoted;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "broken-law",
        title: "An instance of `Eq` or `Ord` contradicts itself",
        text: "`sort`, `nub`, sets and maps rely on laws: a value equals itself, `a == b` means \
            `b == a`, `compare b a` is the opposite of `compare a b`, and `compare` says `EQ` \
            just when `==` says `True`. With an instance that breaks them, they lose or \
            misplace elements.",
        wrong: "
import qualified Data.Set as Set

data Size = Size Int deriving (Eq)

instance Ord Size where
  Size a <= Size b = a < b

-- | >>> fits
-- True
fits :: Bool
fits = Size 1 <= Size 1
",
        right: "
data Size = Size Int deriving (Eq)

instance Ord Size where
  Size a <= Size b = a <= b

-- | >>> fits
-- True
fits :: Bool
fits = Size 1 <= Size 1
",
    },
    detectors: &[Detector::Watches(watch)],
};

const WATCHED_CALLS: usize = 40;

fn watch(subject: &Subject, failure: &mut Failure) -> Option<Finding> {
    let world = subject.world;
    let instances = subject
        .module
        .syntax
        .decls
        .iter()
        .filter_map(|decl| Some((decl.span, subject.instance(decl)?)));
    // A method is called from outside, which leaves no way to pass it dictionaries.
    let mut plain = instances.filter(|(_, it)| {
        it.context.is_empty() && [known::EQ_CLASS, known::ORD].contains(&it.head.class)
    });
    plain.find_map(|(span, instance)| {
        let methods = subject.functions.iter().filter(|it| span.contains(it.decl.span));
        let &method = methods
            .filter(|it| failure.reaches(subject, it.decl.span))
            .find(|it| matches!(it.name.as_str(), "==" | "<=" | "compare"))?;
        let own = subject.module.checked.defined_by(method.decl.id)?;
        let GlobalKind::Method { index, .. } = world.global(known::EQUAL).kind else { return None };
        let equality = world
            .instances_at(known::EQ_CLASS, instance.head.arguments[0].head())
            .first()
            .map(|&it| world.instance(it));
        let equal = equality.filter(|it| it.context.is_empty())?.members[index as usize];
        let check = |machine: &mut Machine, arguments: &[Handle]| {
            breach(subject, machine, (method.name, own), equal, arguments.try_into().ok()?)
        };
        let message = failure
            .entries(subject, method, WATCHED_CALLS, check)
            .into_iter()
            .flatten()
            .flatten()
            .next()?;
        let advice = "Make the instance keep this law: sorting, sets and maps rely on it.";
        Some(
            Finding::new(Standing::Seen, method.clauses[0].span, message)
                .advice(advice)
                .reach([method.decl.span]),
        )
    })
}

/// The law that a method breaks on two values, in words.
fn breach(
    subject: &Subject,
    machine: &mut Machine,
    (name, method): (&str, GlobalId),
    equal: GlobalId,
    [a, b]: [Handle; 2],
) -> Option<String> {
    let [x, y] = [a, b].map(|value| shown(machine, value));
    let mut answer = |function, arguments: [Handle; 2]| {
        let function = machine.global(function);
        let call = machine.apply(function, &arguments);
        let View::Con(con, _) = machine.view(call).ok()? else { return None };
        Some(subject.world.con(con).name.as_str())
    };
    let (own, forth, back) =
        (answer(method, [a, a])?, answer(method, [a, b])?, answer(method, [b, a])?);
    let written = |x: &str, y: &str| {
        quoted(&if name == "compare" {
            format!("compare {x} {y}")
        } else {
            format!("{} {name} {}", operand(x), operand(y))
        })
    };
    let both = format!("{} is `{forth}`, and {} is `{back}`", written(&x, &y), written(&y, &x));
    let is_tie = matches!((forth, back), ("EQ", "EQ") | ("True", "True"));
    Some(match (name, forth, back) {
        _ if !matches!(own, "EQ" | "True") => {
            format!("{} is `{own}`, but a value must count as equal to itself.", written(&x, &x))
        }
        ("==", ..) if forth != back => {
            format!("{both}, but `==` must give the same answer both ways round.")
        }
        ("<=", "False", "False") => format!("{both}, but one of the two must hold."),
        ("compare", ..) if !is_tie && !matches!((forth, back), ("LT", "GT") | ("GT", "LT")) => {
            format!("{both}, but they must be opposites.")
        }
        ("<=" | "compare", ..) => match (is_tie, answer(equal, [a, b])?) {
            (true, "False") => format!(
                "This order takes {} and {} to be equal, but `==` tells them apart. A set or a map keeps only one of them.",
                quoted(&x),
                quoted(&y)
            ),
            (false, "True") => format!(
                "This order tells {} and {} apart, but `==` says that they are equal.",
                quoted(&x),
                quoted(&y)
            ),
            _ => return None,
        },
        _ => return None,
    })
}

/// An argument without the brackets that a constructor's fields gave it.
fn operand(argument: &str) -> &str {
    let inside = argument.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
    inside.filter(|it| it.starts_with(char::is_uppercase) && !it.contains(',')).unwrap_or(argument)
}
