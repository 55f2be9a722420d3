//! The tests that a search leaves behind: their coverage, their reduction, and their text.

use std::collections::BTreeSet;
use std::fmt::Write;

use hfl_eval::Flow;
use hfl_load::{NodeKind, Site};
use hfl_spectrum::Spectrum;
use hfl_syntax::Role;
use hfl_types::{Type, TypePrinter, World, known};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::narrow::{Bench, Cause, Judge, Outcome};
use crate::replay::Replayer;
use crate::search::{Find, Harvest};
use crate::space::{Names, Renderer, homes, quoted};
use crate::subject::{Kind, Target};
use crate::term::Term;
use crate::{Coverage, Error, Keep, Options};

/// How many more passing tests, and failing ones, a varied suite has.
const VARIETY: usize = 25;
/// `Hfl.Explore.summary` cuts a text off at this length.
const SUMMARY_LENGTH: usize = 2000;

/// Generated tests, each with the result that the reference gives, or else the module itself.
#[derive(Clone, Debug, Default)]
pub struct GeneratedSuite {
    /// The tests, smallest first.
    pub examples: Vec<Example>,
    /// The imports that an Hspec file needs. There are none if the module is `Main`.
    imports: Option<BTreeSet<String>>,
}

/// A generated test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The name of the function that is called.
    pub function: String,
    /// The call.
    pub expression: String,
    /// Whether the module fails it.
    pub fails: bool,
    /// What must be equal, as the module would write it, if the call has a result to expect.
    pub equation: Option<String>,
    /// The test as an Hspec file would write it.
    assertion: String,
}

impl GeneratedSuite {
    /// The tests that have a result to expect, as lines of `expression == expected`.
    pub fn equations(&self) -> String {
        self.examples.iter().filter_map(|example| Some(example.equation.clone()? + "\n")).collect()
    }

    /// An Hspec program. A test that fails now fails there too, until the module is fixed.
    pub fn hspec(&self) -> Result<String, Error> {
        let mut text = String::from(
            "import qualified Test.Hspec as Hspec\nimport Test.Hspec (it, shouldBe)\n",
        );
        self.imports
            .as_ref()
            .ok_or(Error::NotImportable)?
            .iter()
            .for_each(|import| _ = writeln!(text, "import {import}"));
        text += "\nmain :: IO ()\nmain = Hspec.hspec $ do\n";
        for Example { expression, assertion, .. } in &self.examples {
            _ = writeln!(text, "  it {} $\n    {assertion}", string(expression));
        }
        Ok(if self.examples.is_empty() { text + "  return ()\n" } else { text })
    }
}

fn string(text: &str) -> String {
    quoted('"', text.chars().map(u32::from))
}

/// A test with all that it covers.
struct Row {
    find: Find,
    sites: Vec<Site>,
    flows: Vec<Flow>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    Expression(Site),
    Flow(Flow),
}

/// Runs again, each from a fresh start, the calls that a search kept.
pub(crate) fn conclude(
    replayer: &Replayer,
    harvest: &Harvest,
    options: &Options,
) -> (Coverage, GeneratedSuite) {
    let subject = replayer.subject;
    let mut finds: Vec<&Find> =
        harvest.failures.iter().map(|(find, _)| find).chain(&harvest.novel).collect();
    let mut seen = FxHashSet::default();
    finds.retain(|find| seen.insert(&find.call));
    finds.sort_by_cached_key(|find| find.call.cost(&subject.space));
    let share = finds.len().div_ceil(rayon::current_num_threads()).max(1);
    let rows = finds.par_chunks(share).flat_map_iter(|finds| {
        let mut bench = replayer.bench();
        finds.iter().map(move |find| row(replayer, &mut bench, find))
    });
    let rows: Vec<Row> = rows.collect();

    let mut expressions = FxHashSet::default();
    for module in subject.program.modules().iter().filter(|module| module.role == Role::Code) {
        let nodes =
            module.nodes().into_iter().filter(|node| node.function.as_deref() != Some("main"));
        let nodes = nodes.filter(|node| node.kind == NodeKind::Expression);
        expressions.extend(nodes.map(|node| Site { module: module.id, node: node.id }));
    }
    let covered: FxHashSet<&Site> =
        rows.iter().flat_map(|row| &row.sites).filter(|&site| expressions.contains(site)).collect();
    let coverage = Coverage { covered: covered.len(), total: expressions.len() };
    if options.keep == Keep::Nothing {
        return (coverage, GeneratedSuite::default());
    }

    // An action has no result to expect, and nor has a loop, unless the reference ends where it does not.
    let is_usable = |row: &Row| {
        let target = &subject.targets[row.find.target];
        match row.find.outcome {
            Outcome::Rejected => false,
            Outcome::Failed(Cause::Exhausted(_)) => {
                target.kind == Kind::Compared && harvest.reports(&row.find)
            }
            _ => target.result().head() != Some(known::IO),
        }
    };
    let rows: Vec<Row> = rows.into_iter().filter(is_usable).collect();
    let mut writer = Writer::new(replayer);
    let examples = select(&rows, harvest, options)
        .into_iter()
        .filter_map(|index| writer.example(&rows[index].find))
        .collect();
    (coverage, GeneratedSuite { examples, imports: writer.imports })
}

fn row(replayer: &Replayer, bench: &mut Bench, find: &Find) -> Row {
    let (subject, long) = (replayer.subject, bench.steps);
    if matches!(find.outcome, Outcome::Failed(Cause::Exhausted(_))) {
        bench.steps = long / 30;
    }
    let as_written = Term::new(find.call.sort, 0, find.call.parts.iter().cloned());
    let mut run = bench.start(subject.targets[find.target].judge, &as_written);
    let outcome = run.finish_plainly();
    bench.steps = long;
    let sites = bench.machine.coverage().into_iter().map(|(site, _)| site).collect();
    Row {
        find: Find { outcome, ..find.clone() },
        sites,
        flows: bench.machine.flows(&subject.program),
    }
}

fn select(rows: &[Row], harvest: &Harvest, options: &Options) -> BTreeSet<usize> {
    let (mut spectrum, mut columns) = (Spectrum::new(0), FxHashMap::default());
    for row in rows {
        let sites = row
            .sites
            .iter()
            .filter(|_| options.criteria.expressions)
            .copied()
            .map(Item::Expression);
        let items = sites.chain(row.flows.iter().copied().map(Item::Flow)).map(|item| {
            let next = columns.len();
            *columns.entry(item).or_insert(next)
        });
        spectrum.record(hfl_spectrum::Outcome::Passed, items);
    }
    let mut kept: BTreeSet<usize> = spectrum.reduce().into_iter().collect();
    if options.keep != Keep::Covering {
        kept.extend((0..rows.len()).filter(|&index| harvest.reports(&rows[index].find)));
    }
    for passes in [true, false].into_iter().filter(|_| options.keep == Keep::Varied) {
        let alike = (0..rows.len())
            .filter(|&index| (rows[index].find.outcome == Outcome::Passed) == passes);
        kept.extend(alike.take(VARIETY));
    }
    kept
}

/// Writes tests down.
struct Writer<'a, 's> {
    replayer: &'a Replayer<'s>,
    bench: Bench<'s>,
    /// What an Hspec file writes without a qualifier: the Prelude's names, and the modules' where they do not clash.
    names: Names,
    imports: Option<BTreeSet<String>>,
}

impl<'a, 's> Writer<'a, 's> {
    fn new(replayer: &'a Replayer<'s>) -> Self {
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

    fn example(&mut self, find: &Find) -> Option<Example> {
        let (replayer, subject) = (self.replayer, self.replayer.subject);
        let (world, target) = (subject.program.world(), &subject.targets[find.target]);
        let call = replayer.described(&mut self.bench, find).closed(&subject.space);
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
        let sides = |call: &str| match &expected {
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
                format!("seq (length (take {SUMMARY_LENGTH} (show ({imported})))) () `shouldBe` ()")
            }
            None => format!("seq ({imported}) () `shouldBe` ()"),
        };
        let structural =
            || Some((format!("Hfl.Base.Untyped.showAny ({own})"), string(expected.as_ref()?)));
        let equation = sides(&own)
            .or_else(structural)
            .map(|(call, expected)| format!("{} == {expected}", operand(call)));
        Some(Example {
            function: world.global(target.function).name.to_string(),
            expression: plain,
            fails: find.outcome != Outcome::Passed,
            equation,
            assertion,
        })
    }

    /// The text of the result that a call should have.
    fn expected(&mut self, target: &Target, call: &Term) -> Option<String> {
        let judge = match target.kind {
            Kind::Property => {
                return (target.result().head() == Some(known::BOOL)).then(|| "True".to_owned());
            }
            Kind::Function => Judge::Alone(target.display?),
            Kind::Compared => target.judge,
        };
        let mut run = self.bench.start(judge, call);
        run.finish_plainly();
        let text = run.texts.map_or(run.verdict, |[expected, _]| expected);
        let machine = &mut self.bench.machine;
        let text = machine.is_evaluated(text).then(|| machine.read_string(text).ok())??;
        (text.chars().count() < SUMMARY_LENGTH).then_some(text)
    }
}

/// A call as the left side of `==`. Only an operator's own call needs brackets.
fn operand(call: String) -> String {
    let first = call.split(' ').nth(1).and_then(|word| word.chars().next());
    let is_prefix = call.starts_with(char::is_lowercase)
        && first.is_none_or(|it| it.is_alphanumeric() || "([\"'".contains(it));
    if is_prefix { call } else { format!("({call})") }
}

/// Whether what `show` gives for a type is an expression of the Prelude's that equals the value.
fn is_literal(world: &World, ty: &Type) -> bool {
    let is_plain = |head| {
        let simple = [
            known::INT,
            known::INTEGER,
            known::CHAR,
            known::BOOL,
            known::ORDERING,
            known::MAYBE,
            known::LIST,
        ];
        let tycon = world.tycon(head);
        simple.contains(&head)
            || known::tuple_size(head).is_some()
            || (tycon.name == "Either" && world.module(tycon.module).library)
    };
    ty.head().is_some_and(is_plain) && ty.arguments().iter().all(|part| is_literal(world, part))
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
