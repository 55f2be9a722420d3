//! Running a program on the solver's model.
//!
//! A failed proof may only mean that an annotation is missing. An input that meets the
//! precondition and is seen to go wrong shows that it is a bug.

use hfl_eval::{Budget, Machine};
use hfl_load::{Loader, Typing};
use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{SourceFile, Span};
use hfl_types::{ConId, Goal, Type, known};

use super::Explainer;
use crate::core::Var;
use crate::discover::Tree;
use crate::horn::{Demand, Origin};
use crate::logic::{Dialect, Meaning, Op, Sort, Sym, Term, Vocabulary};
use crate::outcome::Witness;
use crate::refined::Refined;
use crate::shapes;
use crate::smt::{Model, SolverError};

const STEPS: u64 = 2_000_000;
/// Bounds on the inputs that are built.
const LONGEST_LIST: usize = 12;
const DEEPEST_VALUE: usize = 5;
const LONGEST_RESULT: usize = 60;
/// Their constructors are hidden, so only the empty one is tried.
const CONTAINERS: &[&str] = &["Map", "IntMap", "Set", "IntSet", "Seq", "Vector", "Text"];

impl Explainer<'_, '_, '_> {
    pub(super) fn witness(
        &mut self,
        index: usize,
        conflict: &[usize],
    ) -> Result<Option<Witness>, SolverError> {
        let clause = self.prover.clause(index);
        let exact = Tree::new(&mut self.prover, &clause, self.options.unroll.max(1))?.whole();
        let approximate = self.prover.solved(&clause.body.clone().and(!clause.head.clone()))?;
        let mut entries: Vec<Var> = Vec::new();
        for owner in [index].iter().chain(conflict).map(|&it| self.constraint(it).origin.owner) {
            let variable = self.core.variable(owner);
            let is_named =
                !variable.name.is_empty() && self.core.globals.values().any(|&var| var == owner);
            if is_named
                && !entries.contains(&owner)
                && (variable.exported
                    || variable.notes.signature.is_some()
                    || variable.ty.as_function().is_none())
            {
                entries.push(owner);
            }
        }
        for (entry, formula) in
            entries.into_iter().flat_map(|entry| [(entry, &exact), (entry, &approximate)])
        {
            let Some(arguments) = self.arguments(entry, formula, clause.lemmas)? else { continue };
            if let Some(witness) = self.run(entry, &arguments, self.constraint(index).origin) {
                return Ok(Some(witness));
            }
        }
        Ok(None)
    }

    /// Haskell for the values that a model of the formula gives a function's parameters.
    fn arguments(
        &mut self,
        entry: Var,
        formula: &Term,
        lemmas: usize,
    ) -> Result<Option<Vec<String>>, SolverError> {
        let (types, own) =
            (self.core.variable(entry).ty.uncurried().0, self.generated.inputs.get(&entry));
        let vocabulary = &self.prover.vocabulary;
        let stand_in = |index: usize| {
            let input = *own?.get(index)?;
            formula.variables().find(|&sym| sym == input).or_else(|| {
                formula.variables().find(|&sym| vocabulary.symbol(sym).original == input)
            })
        };
        let Some(model) = self.prover.solver.model(vocabulary, formula, lemmas)? else {
            return Ok(None);
        };
        let mut reader = Reader { model, vocabulary, restricted: &self.generated.restricted };
        let arguments = types
            .into_iter()
            .enumerate()
            .map(|(index, ty)| reader.value(stand_in(index).map(Term::from), ty, 0));
        Ok(arguments.collect::<Result<Vec<_>, _>>()?.into_iter().collect())
    }

    fn run(&self, entry: Var, arguments: &[String], origin: Origin) -> Option<Witness> {
        let Origin { demand, site, .. } = origin;
        let (variable, ty) = (self.core.variable(entry), &self.generated.types[&entry]);
        let module = variable.site.module;
        let (parameters, result) = ty.uncurried();
        let names: Vec<String> = parameters.iter().map(|parameter| local(parameter.this)).collect();
        let preconditions: Option<Vec<String>> =
            parameters.iter().map(|parameter| self.test(parameter, variable.exported)).collect();
        // A failure to meet the type says nothing of other failures.
        let postcondition = self
            .test(result, true)
            .filter(|_| demand == Demand::Result(entry))
            .unwrap_or("Prelude.True".into());
        let test = format!(
            "(\\_ {names} -> let {{ {value} = ({own}.{name}) {names}; shown = Hfl.Base.Untyped.showAny {value} }} in \
             if Prelude.and [{preconditions}] then Prelude.length shown `Prelude.seq` if {postcondition} then [] else shown else []) () {arguments}",
            names = names.join(" "),
            value = local(result.this),
            own = self.core.modules[module].syntax.name(),
            name = variable.name,
            preconditions = preconditions?.join(", "),
            arguments = arguments.join(" "),
        );
        let source = SourceFile::new("<witness>", test);
        let mut loader = Loader::new(self.package, Typing::Checked);
        loader.load_all().ok()?;
        let mut next_id = loader.modules()[module].syntax.next_id;
        let expression = loader
            .parse_expression(module, &source, (0..source.text().len()).into(), &mut next_id)
            .ok()?;
        let global = loader.add_expression(module, &source, expression, &Goal::Value).ok()?;
        let program = loader.finish_uncounted();
        let mut machine = Machine::sandboxed(&program);
        machine.set_budget(Budget { steps: STEPS, ..Budget::default() });
        let shown = machine.global(global);
        let outcome = match machine.read_string(shown) {
            Ok(result) if result.chars().count() > LONGEST_RESULT => {
                "gives a result outside its type".into()
            }
            Ok(result) if !result.is_empty() => format!("gives {result}"),
            Err(stop @ hfl_eval::Stop::Exception(_))
                if !matches!(demand, Demand::Result(_) | Demand::Metric(_) | Demand::Invariant) =>
            {
                let crash = machine.explain(&program, &stop);
                let is_stub =
                    |span: Span| self.generated.trusted.iter().any(|it| span.contains(it.span));
                let module = &self.core.modules[site.module];
                let callee = module.syntax.decls.iter().find(|decl| {
                    decl.defined_values().iter().any(|it| it.name == module.source.slice(site.span))
                });
                let is_elsewhere = |span: Span| {
                    demand == Demand::Partial
                        && !span.contains(site.span)
                        && callee.is_none_or(|decl| !decl.span.contains(span))
                };
                if crash.place.is_some_and(|place| is_stub(place.span) || is_elsewhere(place.span))
                {
                    return None;
                }
                format!("crashes: {}", crash.message.lines().next().unwrap_or_default())
            }
            _ => return None,
        };
        let name = if QualifiedName::plain(variable.name.clone()).is_operator() {
            format!("({})", variable.name)
        } else {
            variable.name.to_string()
        };
        Some(Witness { call: [&[name], arguments].concat().join(" "), outcome })
    }

    /// Haskell that tests what a type states of its value, if all of that can be tested.
    fn test(&self, ty: &Refined, may_skip_inferred: bool) -> Option<String> {
        let vocabulary = &self.prover.vocabulary;
        let name = |sym: Sym| {
            Some(if vocabulary.symbol(sym).constant {
                vocabulary.symbol(sym).name.to_string()
            } else {
                local(sym)
            })
        };
        let stated = ty.fact.keeping(|part| !may_skip_inferred || part.unknowns().next().is_none());
        let mut tests = vec![Dialect { vocabulary, haskell: true, name: &name }.write(&stated)?];
        let parts: Vec<String> = ty
            .arguments
            .iter()
            .map(|argument| self.test(argument, may_skip_inferred))
            .collect::<Option<_>>()?;
        let binders =
            ty.arguments.iter().map(|argument| local(argument.this)).collect::<Vec<_>>().join(", ");
        match ty.head.head() {
            _ if parts.iter().all(|part| part == "Prelude.and [Prelude.True]") => {}
            Some(known::LIST | known::MAYBE) => {
                tests.push(format!("Prelude.all (\\{binders} -> {}) {}", parts[0], local(ty.this)))
            }
            Some(con) if known::tuple_size(con).is_some() => tests.push(format!(
                "(\\({binders}) -> Prelude.and [{}]) {}",
                parts.join(", "),
                local(ty.this)
            )),
            _ => return None,
        }
        Some(format!("Prelude.and [{}]", tests.join(", ")))
    }
}

fn local(sym: Sym) -> String {
    format!("hfl'{}", sym.0)
}

/// Builds Haskell values from a model, choosing the simplest where it is silent.
struct Reader<'r, 'a> {
    model: Model<'r, 'a>,
    vocabulary: &'r Vocabulary<'a>,
    /// The types whose values have rules, which a value made up in part might break.
    restricted: &'r [Type],
}

impl Reader<'_, '_> {
    fn ask(&mut self, term: Option<Term>) -> Result<Option<Term>, SolverError> {
        term.map_or(Ok(None), |term| self.model.value(&term))
    }

    fn count(&mut self, term: Option<Term>) -> Result<Option<u32>, SolverError> {
        Ok(if let Some(Term::Int(value)) = self.ask(term)? { value.try_into().ok() } else { None })
    }

    fn field(&self, con: ConId, index: usize, value: &Option<Term>) -> Option<Term> {
        let label = self.vocabulary.world.con(con).fields[index].label.as_ref();
        let shared = || {
            self.vocabulary.functions.iter().position(|it| {
                matches!(it.meaning, Meaning::Field(..))
                    && label.is_some_and(|label| label.0 == it.name)
            })
        };
        Some(
            self.vocabulary
                .fields
                .get(&(con, index))
                .copied()
                .or_else(|| shared().map(crate::logic::Fun))?
                .of([value.clone()?]),
        )
    }

    fn value(
        &mut self,
        term: Option<Term>,
        ty: &Type,
        depth: usize,
    ) -> Result<Option<String>, SolverError> {
        let world = self.vocabulary.world;
        if self.restricted.iter().any(|it| it.head() == ty.head() || it.head().is_none()) {
            return Ok(None);
        }
        Ok(match ty.head() {
            Some(known::BOOL) => Some(
                if self.ask(term)?.is_some_and(|it| it.is_true() || it == Term::int(1)) {
                    "True"
                } else {
                    "False"
                }
                .into(),
            ),
            Some(known::CHAR) => Some(format!(
                "{:?}",
                self.count(term)?
                    .and_then(char::from_u32)
                    .filter(char::is_ascii_graphic)
                    .unwrap_or('a')
            )),
            _ if shapes::is_number(world, ty) => {
                let number = self
                    .ask(term)?
                    .filter(|it| self.vocabulary.sort(ty) != Sort::Int || !it.uses(Op::Divide))
                    .unwrap_or(Term::int(0));
                let text = Dialect { vocabulary: self.vocabulary, haskell: false, name: &|_| None }
                    .write(&number);
                text.map(|text| if text.contains([' ', '-']) { format!("({text})") } else { text })
            }
            Some(known::LIST) => {
                let length = self
                    .count(term.clone().map(|list| Vocabulary::LEN.of([list])))?
                    .unwrap_or(0) as usize;
                let (mut rest, mut elements) = (term, Vec::new());
                for _ in 0..length.min(LONGEST_LIST) {
                    elements.push(self.value(
                        self.field(known::CONS, 0, &rest),
                        &ty.arguments()[0],
                        depth + 1,
                    )?);
                    rest = self.field(known::CONS, 1, &rest);
                }
                elements
                    .into_iter()
                    .collect::<Option<Vec<_>>>()
                    .map(|elements| format!("[{}]", elements.join(", ")))
            }
            _ if shapes::is_library_type(world, ty, CONTAINERS) => Some("mempty".into()),
            Some(tycon) if shapes::is_data(world, ty) && depth < DEEPEST_VALUE => {
                let tag = self
                    .count(term.clone().map(|value| Vocabulary::TAG.of([value])))?
                    .filter(|_| depth + 1 < DEEPEST_VALUE);
                let constructors = world.tycon(tycon).constructors();
                let simplest = constructors.clone().min_by_key(|&con| world.con(con).fields.len());
                let Some(con) = constructors.clone().find(|con| Some(con.0) == tag).or(simplest)
                else {
                    return Ok(None);
                };
                let (fields, result) = world.con(con).scheme.ty.uncurried();
                let (found, mut parts) = (shapes::bindings(result, ty), Vec::new());
                for (index, field) in fields.into_iter().enumerate() {
                    parts.push(self.value(
                        self.field(con, index, &term),
                        &found.apply(field),
                        depth + 1,
                    )?);
                }
                let name = QualifiedName::plain(world.con(con).name.clone());
                parts.into_iter().collect::<Option<Vec<_>>>().map(|parts| match parts.join(" ") {
                    _ if known::tuple_size(tycon).is_some() => format!("({})", parts.join(", ")),
                    fields if name.is_operator() => format!("(({name}) {fields})"),
                    fields if fields.is_empty() => name.to_string(),
                    fields => format!("({name} {fields})"),
                })
            }
            _ => None,
        })
    }
}
