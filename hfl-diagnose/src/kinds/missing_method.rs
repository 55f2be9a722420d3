//! An instance leaves out a method that has no working default.

use hfl_syntax::Span;
use hfl_syntax::ast::{Decl, DeclKind, Expr};
use hfl_types::Instance;

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::spelling::listed;
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "missing-method",
        title: "An instance leaves out a method that has no working default",
        text: "An instance compiles even if methods are missing. A method with no default then \
            crashes when it is called. Where two defaults call each other, as those of `negate` \
            and `-` do, the call never ends.",
        wrong: "
newtype Score = Score Int

instance Eq Score

-- | >>> tied
-- True
tied :: Bool
tied = Score 1 == Score 1
",
        right: "
newtype Score = Score Int

instance Eq Score where
  Score a == Score b = a == b

-- | >>> tied
-- True
tied :: Bool
tied = Score 1 == Score 1
",
    },
    detectors: &[Detector::Reads(find)],
};

/// The library's methods whose defaults call each other, so that an instance needs one of them.
const CIRCLES: &[[&str; 2]] = &[
    ["==", "/="],
    ["compare", "<="],
    ["negate", "-"],
    ["recip", "/"],
    ["show", "showsPrec"],
    ["foldMap", "foldr"],
    ["traverse", "sequenceA"],
    ["<*>", "liftA2"],
    ["readsPrec", "readPrec"],
];

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for decl in &subject.module.syntax.decls {
        let DeclKind::Instance(written) = &decl.kind else { continue };
        let Some(instance) = subject.instance(decl) else { continue };
        let (world, class) = (subject.world, instance.head.class);
        let defined: Vec<_> = written.body.iter().flat_map(Decl::defined_values).collect();
        let lacks = |name: &str| defined.iter().all(|it| it.name != name);
        let methods = &world.class(class).methods;
        let absent = methods
            .iter()
            .filter(|it| it.default.is_none() && lacks(&it.name) && !it.name.starts_with('_'));
        let absent: Vec<&str> = absent.map(|it| it.name.as_str()).collect();
        let is_library = world.is_library(world.tycon(world.class(class).tycon).module);
        let has_default =
            |name: &&str| methods.iter().any(|it| it.name == *name && it.default.is_some());
        let circle = CIRCLES
            .iter()
            .find(|pair| is_library && pair.iter().all(|it| has_default(it) && lacks(it)));
        let finding = |message| Finding::new(Standing::Warning, written.head.span, message);
        if let Some([one, other]) = circle {
            let message = format!(
                "This instance defines neither `{one}` nor `{other}`. Their defaults call each other, so a call of either never ends."
            );
            let finding = finding(message).advice(format!("Define `{one}` or `{other}`."));
            found.push(finding.symptom(Symptom::NeverEnds).reach(uses(subject, instance)));
        }
        if !absent.is_empty() {
            let finding = finding(format!(
                "This instance does not define {}, so a call crashes.",
                listed(&absent, "or")
            ));
            let finding = finding.advice(format!("Define {}.", listed(&absent, "and")));
            let finding = finding.symptom(Symptom::Says("No instance nor default method"));
            found.push(finding.reach(uses(subject, instance)));
        }
    }
    found
}

/// The expressions whose types mention that of an instance. A library's function may call its methods.
fn uses(subject: &Subject, instance: &Instance) -> Vec<Span> {
    let tycon = instance.head.arguments.last().and_then(|ty| ty.head());
    let mentions = |expr: &&&Expr| {
        subject.type_of(expr).is_some_and(|ty| ty.parts().any(|part| part.head() == tycon))
    };
    subject.exprs.iter().filter(mentions).map(|expr| expr.span).collect()
}
