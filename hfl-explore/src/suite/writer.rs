//! Writing tests down.

use std::collections::BTreeSet;

use hfl_syntax::ast::ExprKind;
use hfl_test::GeneratedTest;
use hfl_types::{Type, TypePrinter, World, known};

use crate::examples::{Example, string};
use crate::narrow::{Bench, Find, Judge};
use crate::pages::{PAGE_LENGTH, Pages};
use crate::reader::Reader;
use crate::replay::Replayer;
use crate::showing::Showing;
use crate::space::{Names, Renderer, Term, Trees, homes};
use crate::targets::{Kind, Target};
use crate::typing::is_literal;

/// A test's name has its expected value if that is no longer than this.
const NAME_LENGTH: usize = 200;

/// The result that a call should have.
struct Expected {
    text: String,
    /// Whether the text is more than the start of a long or endless one.
    is_whole: bool,
    value: Option<Term>,
}

pub(super) struct Writer<'a, 's> {
    replayer: &'a Replayer<'s>,
    bench: Bench<'s>,
    /// What an Hspec file writes without a qualifier: the Prelude's names, and the modules' where they do not clash.
    names: Names,
    pub imports: Option<BTreeSet<String>>,
}

impl<'a, 's> Writer<'a, 's> {
    pub fn new(replayer: &'a Replayer<'s>) -> Self {
        let (subject, world) = (replayer.subject, replayer.subject.program.world());
        let prelude = world.library_module("Prelude").map(|id| &world.module(id).exports.values);
        let mut names = prelude.cloned().unwrap_or_default();
        let modules: BTreeSet<_> = subject
            .targets
            .iter()
            .map(|target| subject.program.modules()[target.module].id)
            .collect();
        let imports = modules.into_iter().map(|id| world.module(id)).map(|module| {
            let mut clashes = BTreeSet::new();
            for (name, &value) in &module.exports.values {
                let is_ours = ["main", "it", "shouldBe"].contains(&name.as_str());
                if is_ours || *names.entry(name.clone()).or_insert(value) != value {
                    clashes.insert(if name.starts_with(char::is_alphabetic) {
                        name.to_string()
                    } else {
                        format!("({name})")
                    });
                }
            }
            let hiding =
                format!(" hiding ({})", Vec::from_iter(clashes.iter().cloned()).join(", "));
            (module.name != "Main").then(|| {
                format!("{}{}", module.name, if clashes.is_empty() { "" } else { &hiding })
            })
        });
        let imports = imports.collect();
        Writer { replayer, bench: replayer.bench(), names: Names::only(names), imports }
    }

    pub fn example(&mut self, find: &Find, steps: u64) -> Option<Example> {
        self.bench.steps = steps;
        let (replayer, subject) = (self.replayer, self.replayer.subject);
        let (world, target) = (subject.program.world(), &subject.targets[find.target]);
        let call =
            replayer.described(&mut self.bench, find).completed(&find.call).closed(&subject.space);
        let expected = self.expected(target, &call);
        let is_polymorphic = world.global(target.function).scheme.ty != target.ty;
        let [plain, annotated] = replayer.spellings(target, &call, "undefined");
        let own = if is_polymorphic { annotated } else { plain.clone() };

        let mut renderer = Renderer::new(world, &subject.space, &self.names, "undefined");
        let imported = match is_polymorphic {
            true => renderer.annotated(&call, &TypePrinter::new(world, &[]).ty(&target.ty)),
            false => renderer.expression(&call),
        };
        if let Some(imports) = &mut self.imports {
            imports.extend(renderer.qualifiers.iter().map(|module| format!("qualified {module}")));
            if is_polymorphic {
                import_types(world, &target.ty, imports);
            }
        }
        let is_shown = target.showing.as_ref().is_none_or(|it| *it == Showing::Instance);
        let quotable =
            expected.as_ref().filter(|it| it.is_whole && it.text.chars().count() < PAGE_LENGTH);
        let quotable = quotable.map(|it| &it.text);
        let sides = |call: &str| match quotable.filter(|_| is_shown) {
            Some(text) if is_literal(world, target.result()) => {
                Some((call.to_owned(), text.clone()))
            }
            Some(text) if target.display.is_some() => {
                Some((format!("show ({call})"), string(text)))
            }
            _ => None,
        };
        let assertion = match sides(&imported) {
            Some((call, expected)) => format!("({call}) `shouldBe` ({expected})"),
            None if target.kind == Kind::Property => return None,
            None if target.display.is_some() => {
                format!("seq (length (take {PAGE_LENGTH} (show ({imported})))) () `shouldBe` ()")
            }
            None => format!("seq ({imported}) () `shouldBe` ()"),
        };
        let structural = || {
            let text = quotable.filter(|_| target.showing == Some(Showing::Structure))?;
            Some((format!("Hfl.Base.Untyped.showAny ({own})"), string(text)))
        };
        let sides = sides(&own).or_else(structural);
        let equation = sides.map(|(call, expected)| format!("{} == {expected}", operand(call)));
        let name =
            equation.as_ref().filter(|it| it.len() <= NAME_LENGTH && !it.starts_with("Hfl."));
        let name = name.unwrap_or(&plain).clone();
        Some(Example {
            function: subject.name(target),
            expression: plain,
            fails: !find.outcome.is_right(),
            equation,
            assertion,
            is_small: crate::loops::is_small(&call, &subject.space),
            test: expected.and_then(|expected| self.test(name, target, &call, &expected)),
        })
    }

    /// Results are compared as texts, so that a solution's own `Eq` or `Num` has no say.
    fn test(
        &self,
        name: String,
        target: &Target,
        call: &Term,
        expected: &Expected,
    ) -> Option<GeneratedTest> {
        let (subject, showing) = (self.replayer.subject, target.showing.as_ref()?);
        let module = subject.program.modules()[target.module].id;
        let mut trees = Trees::new(subject.program.world(), &subject.space, module);
        let mut reading = |ty: Option<&Type>, has_instances| {
            let mut show = showing.syntax(&mut trees, has_instances);
            if !expected.is_whole {
                let length = trees.whole(expected.text.chars().count() as i64);
                show = trees.library("Hfl.Explore", "upTo", vec![length, show]);
            }
            let value = expected.value.iter().filter(|_| ty.is_some());
            let value = ExprKind::List(value.map(|value| trees.term(value, None)).collect());
            let arguments =
                vec![trees.text(&expected.text), show, trees.term(call, ty), trees.node(value)];
            trees.library("Hfl.Test.Expression", "showing", arguments)
        };
        let ty = Some(&target.ty);
        let readings =
            vec![reading(ty, true), reading(None, true), reading(ty, false), reading(None, false)];
        Some(GeneratedTest::new(name, subject.name(target), readings))
    }

    /// The result that a call should have.
    fn expected(&mut self, target: &Target, call: &Term) -> Option<Expected> {
        let space = self.bench.space;
        let plainly = |text: String| Expected {
            is_whole: text.chars().count() < PAGE_LENGTH,
            text,
            value: None,
        };
        let judge = match target.kind {
            Kind::Property => {
                return (target.result().head() == Some(known::BOOL))
                    .then(|| plainly("True".to_owned()));
            }
            Kind::Function => Judge::Alone(target.display?),
            Kind::Compared => target.judge,
        };
        let steps = self.bench.steps;
        let mut run = self.bench.start(judge, call);
        run.finish_plainly();
        let (texts, verdict, value) = (run.texts, run.verdict, run.expected_value());
        let machine = &mut self.bench.machine;
        machine.set_budget(hfl_eval::Budget { steps, ..crate::replay::BUDGET });
        let Some([pages, _]) = texts else {
            return machine
                .is_evaluated(verdict)
                .then(|| machine.read_string(verdict).ok())?
                .map(plainly);
        };
        let (text, is_whole) = Pages::so_far(machine, pages).text(machine)?;
        let value =
            target.results.and_then(|sort| Reader::new(machine, space, false).term(sort, value));
        let value = value.filter(|value| value.subterms().all(|part| part.choice.is_some()));
        Some(Expected { text, is_whole, value })
    }
}

/// A call as the left side of `==`. Only an operator's own call needs brackets.
fn operand(call: String) -> String {
    let first = call.split(' ').nth(1).and_then(|word| word.chars().next());
    let is_prefix = call.starts_with(char::is_lowercase)
        && first.is_none_or(|it| it.is_alphanumeric() || "([\"'".contains(it));
    if is_prefix { call } else { format!("({call})") }
}

/// The imports that bring a type's names into scope.
fn import_types(world: &World, ty: &Type, imports: &mut BTreeSet<String>) {
    if let Some(head) = ty.head() {
        let (name, module) = (&world.tycon(head).name, world.module(world.tycon(head).module));
        let home = if module.library { homes(world, head).next() } else { Some(module) };
        let is_needed = |home: &&hfl_types::Module| {
            home.name != "Prelude" && !imports.contains(home.name.as_str())
        };
        imports.extend(home.filter(is_needed).map(|home| format!("{} ({name})", home.name)));
    }
    ty.arguments().iter().for_each(|part| import_types(world, part, imports));
}
