//! Measures, and the refined types of constructors.

use hfl_syntax::Class;
use hfl_types::{ConId, Type, Value};

use super::{Elaborated, Logical, Scope, Specs};
use crate::annotation::{self, Constructor, TypeKind, Word};
use crate::logic::{Fun, Meaning, Op, Sym, Term, Vocabulary};
use crate::refined::Refined;
use crate::shapes;

/// What one measure says of the values that one constructor builds.
pub struct Equation {
    pub domain: Type,
    /// The value, and then its fields.
    pub variables: Vec<Sym>,
    pub fact: Term,
}

impl<'a> Specs<'a> {
    pub(super) fn declare_measure(
        &mut self,
        scope: &Scope<'a>,
        name: &Word,
        written: &'a annotation::Type,
    ) -> Elaborated<()> {
        let ty = self.plain(scope, written, &mut Vec::new())?;
        let (parameters, result) = ty.uncurried();
        let fun = match (scope.home, name.base().as_str()) {
            (None, "len") => Vocabulary::LEN,
            _ => self.vocabulary.declare(
                name.base().clone(),
                parameters.into_iter().cloned().collect(),
                result.clone(),
                Meaning::Measure { runs: false },
            ),
        };
        self.logic.add(scope.home, name.base(), Logical::Function(fun));
        Ok(())
    }

    pub(super) fn define_measure(
        &mut self,
        scope: &Scope<'a>,
        name: &Word,
        written: &'a annotation::Type,
        equations: &'a [annotation::Equation],
    ) -> Elaborated<()> {
        let Some((_, Logical::Function(fun))) = self.logic.get(scope.home, name.base()) else {
            return Ok(());
        };
        if self.unwanted == Some(fun) {
            return Ok(());
        }
        if equations.is_empty() {
            // With no equation to check it against, its type is an assumption.
            let ty = self.plain(scope, written, &mut Vec::new())?;
            let ty = self.refined(scope, written, &ty)?.without_holes();
            self.add_lemma(fun, &ty, 0);
            if !ty.is_trivial() {
                self.trust(scope.home, name);
            }
        }
        // So is an equation that constrains the result and does not give it.
        if equations.iter().any(|equation| equation.result.is_some()) {
            self.trust(scope.home, name);
        }
        let mut covered = Vec::new();
        for equation in equations {
            let con =
                self.constructor_named(scope, &equation.constructor, equation.fields.len())?;
            let [domain] = &self.vocabulary.function(fun).parameters[..] else {
                return Err(
                    scope.unsupported(name.span, "equations for a measure of several arguments")
                );
            };
            let (domain, variables) = (domain.clone(), self.variables(con, fun));
            let mut inner = scope.clone();
            for (name, &field) in equation.fields.iter().zip(&variables[1..]) {
                inner = inner.with(name, field.into());
            }
            let result = fun.of([variables[0].into()]);
            let fact = match &equation.result {
                Some(name) => self.formula(&inner.with(name, result), &equation.body)?,
                None => result.equals(self.term(&inner, &equation.body)?),
            };
            // Such equations could contradict each other, and then anything would follow.
            if covered.contains(&con) || self.measures_a_construction(&fact) {
                let feature =
                    "a measure that is not defined once for each constructor, by its fields";
                return Err(scope.unsupported(equation.constructor.span, feature));
            }
            covered.push(con);
            self.add_equation(con, Equation { domain, variables, fact });
        }
        Ok(())
    }

    fn measures_a_construction(&self, fact: &Term) -> bool {
        let meaning = |term: &Term| match term.op() {
            Some(Op::Fun(fun)) => Some(&self.vocabulary.function(fun).meaning),
            _ => None,
        };
        let measured =
            fact.parts().filter(|it| matches!(meaning(it), Some(Meaning::Measure { .. })));
        measured
            .flat_map(Term::parts)
            .any(|it| matches!(meaning(it), Some(Meaning::Constructor(_))))
    }

    /// Variables for a value in a measure's domain, and for its fields.
    pub(super) fn variables(&mut self, con: ConId, measure: Fun) -> Vec<Sym> {
        let domain = self.vocabulary.function(measure).parameters[0].clone();
        let (fields, result) = self.core.world.con(con).scheme.ty.uncurried();
        let found = shapes::bindings(result, &domain);
        let types = [domain].into_iter().chain(fields.into_iter().map(|field| found.apply(field)));
        types.map(|ty| self.vocabulary.fresh("", ty)).collect()
    }

    pub(super) fn add_equation(&mut self, con: ConId, equation: Equation) {
        match equation.variables[..] {
            // A constant may stand in any annotation, so its equations go wherever it does.
            [value] => {
                let constant = self.vocabulary.constructor(con);
                self.vocabulary.add_axiom(
                    constant,
                    Vec::new(),
                    equation.fact.replace(value, &constant.of([])),
                    0,
                );
            }
            _ => self.equations.entry(con).or_default().push(equation),
        }
    }

    /// Lets a measure's type speak of all its applications, once `rank` lemmas are proved.
    pub fn add_lemma(&mut self, measure: Fun, ty: &Refined, rank: usize) {
        let (parameters, result) = ty.uncurried();
        let is_inferred = |level: &&Refined| level.fact.unknowns().next().is_some();
        if parameters.iter().flat_map(|it| &it.arguments).all(Refined::is_trivial)
            && !parameters.iter().any(is_inferred)
        {
            let value = measure.of(parameters.iter().map(|it| it.this.into()));
            let promise = result.of(&value).fact.keeping(|part| part.unknowns().next().is_none());
            let fact = Op::And.of(parameters.iter().map(|it| it.fact.clone())).implies(promise);
            self.vocabulary.add_axiom(
                measure,
                parameters.iter().map(|it| it.this).collect(),
                fact,
                rank,
            );
        }
    }

    pub fn has_equations(&self, con: ConId) -> bool {
        self.equations.contains_key(&con)
    }

    /// That `con` built `value`, of type `ty`, from `fields`, with all that follows.
    pub fn built(&mut self, con: ConId, ty: &Type, value: &Term, fields: &[(Term, Type)]) -> Term {
        let terms: Vec<Term> =
            [value].into_iter().chain(fields.iter().map(|field| &field.0)).cloned().collect();
        let equations = self
            .equations
            .get(&con)
            .into_iter()
            .flatten()
            .filter(|it| shapes::is_instance(&it.domain, ty));
        let measured = Op::And
            .of(equations.map(|equation| equation.fact.substitute(&equation.variables, &terms)));
        let size = |term: &Term| Vocabulary::SIZE.of([term.clone()]);
        let parts = fields.iter().filter(|field| shapes::is_data(self.core.world, &field.1));
        let sized = size(value)
            .equals(parts.fold(Term::int(1), |sum, field| Op::Add.of([sum, size(&field.0)])));
        let constructed = self.vocabulary.construct(con, terms[1..].iter().cloned());
        Op::And.of([value.clone().equals(constructed), measured, Op::Ghost.of([sized])])
    }

    fn constructor_named(&self, scope: &Scope, name: &Word, fields: usize) -> Elaborated<ConId> {
        let Some(Value::Con(con)) = self.value(scope.home, &name.name) else {
            return Err(scope.error(
                Class::Scope,
                name.span,
                format!("there is no constructor `{}`", name.name),
            ));
        };
        match self.core.world.con(con).fields.len() {
            count if count == fields => Ok(con),
            count => Err(scope.error(
                Class::Type,
                name.span,
                format!("`{}` has {count} fields, not {fields}", name.name),
            )),
        }
    }

    /// Makes a measure of each name that a `data` annotation gives a field.
    pub(super) fn declare_fields(
        &mut self,
        scope: &Scope,
        written: &Constructor,
    ) -> Elaborated<()> {
        let (con, world) =
            (self.constructor_named(scope, &written.name, written.fields.len())?, self.core.world);
        for (index, field) in written.fields.iter().enumerate() {
            let TypeKind::Named(name, _) = &field.kind else { continue };
            let is_sibling = |fun: Fun| matches!(self.vocabulary.function(fun).meaning, Meaning::Field(other, _) if other != con && world.con(other).tycon == world.con(con).tycon);
            match self.logic.get(scope.home, name) {
                Some((_, Logical::Function(fun)))
                    if is_sibling(fun) && world.con(con).fields[index].label.is_none() =>
                {
                    _ = self.vocabulary.fields.insert((con, index), fun)
                }
                Some((home, _)) if home == scope.home => {}
                _ => {
                    let fun = self.vocabulary.field(con, index);
                    self.vocabulary.functions[fun.0].name = name.clone();
                    self.logic.add(scope.home, name, Logical::Function(fun));
                }
            }
        }
        Ok(())
    }

    pub(super) fn define_constructor(
        &mut self,
        scope: &Scope<'a>,
        written: &'a Constructor,
    ) -> Elaborated<()> {
        let (con, world) =
            (self.constructor_named(scope, &written.name, written.fields.len())?, self.core.world);
        if written.refines_result {
            return Err(scope.unsupported(written.name.span, "a constructor with a refined result"));
        }
        let (types, result) = world.con(con).scheme.ty.uncurried();
        let (mut inner, mut fields) = (scope.clone(), Vec::new());
        for (field, ty) in written.fields.iter().zip(types) {
            let refined = self.refined(&inner, field, ty)?.without_holes();
            if let TypeKind::Named(name, _) | TypeKind::Refined(Some(name), ..) = &field.kind {
                inner = inner.with(name, refined.this.into());
            }
            fields.push(refined);
        }
        if world.is_library(world.tycon(world.con(con).tycon).module)
            && !fields.iter().all(Refined::is_trivial)
        {
            return Err(scope.unsupported(written.name.span, "refining a library's data type"));
        }
        let ty =
            fields.into_iter().rfold(Refined::trivial(&mut self.vocabulary, result), |to, from| {
                Refined::around(
                    &mut self.vocabulary,
                    &Type::function(from.erased(), to.erased()),
                    vec![from, to],
                )
            });
        self.scrape(&ty);
        self.constructors.insert(con, ty);
        Ok(())
    }

    /// A constructor's type, over the variables of its scheme.
    pub fn constructor(&mut self, con: ConId) -> Refined {
        let plain = || Refined::trivial(&mut self.vocabulary, &self.core.world.con(con).scheme.ty);
        self.constructors.get(&con).cloned().unwrap_or_else(plain)
    }

    /// The types whose values an annotation restricts.
    pub fn restricted(&self) -> Vec<Type> {
        let built =
            self.constructors.values().filter(|ty| !ty.is_trivial()).map(|ty| ty.uncurried().1);
        built.chain(self.invariants.iter().map(|it| &it.ty)).map(Refined::erased).collect()
    }
}
