//! Haskell definitions as terms of the logic, for `measure` and `inline`.

use hfl_syntax::Span;
use hfl_types::{GlobalId, Type, known};
use rustc_hash::FxHashMap;

use super::measures::Equation;
use super::{Elaborated, Logical, Scope, Specs};
use crate::core::{Definition, Expr, Group, Kind, Pattern, Rhs, Var};
use crate::logic::{Meaning, Op, Term};
use crate::shapes;

/// Local definitions are copied to each use, so a term can grow faster than its source.
const LARGEST_TERM: usize = 20_000;

/// The state of lifting one definition.
struct Lifting<'a> {
    scope: Scope<'a>,
    values: FxHashMap<Var, Term>,
}

impl<'a> Specs<'a> {
    /// Names the top-level constants, measures and inline functions.
    pub(super) fn declare_haskell(&mut self) -> Elaborated<()> {
        for (index, variable) in self.core.variables.iter().enumerate() {
            let (var, home, name) = (Var(index), Some(variable.site.module), &variable.name);
            let unsupported =
                |feature| Err(Scope::of(home).unsupported(variable.site.span, feature));
            let (parameters, result) = variable.ty.uncurried();
            if variable.top_level
                && parameters.is_empty()
                && variable.generic.is_empty()
                && !variable.recursive
            {
                self.constants
                    .insert(var, self.vocabulary.constant(name.clone(), variable.ty.clone()));
            }
            if (variable.notes.measure || variable.notes.inline) && !variable.top_level {
                return unsupported("a local measure or inline function");
            } else if variable.notes.measure {
                if variable.arity != 1
                    || parameters.len() != 1
                    || !shapes::is_data(self.core.world, parameters[0])
                {
                    return unsupported("a measure that is not a function of one data type");
                }
                let fun = self.vocabulary.declare(
                    name.clone(),
                    vec![parameters[0].clone()],
                    result.clone(),
                    Meaning::Measure { runs: true },
                );
                self.lifted.insert(var, fun);
                self.logic.add(home, name, Logical::Function(fun));
            } else if variable.notes.inline {
                if variable.recursive || variable.arity != parameters.len() {
                    return unsupported(
                        "an inline function that is recursive, or leaves an argument unnamed",
                    );
                }
                self.logic.add(home, name, Logical::Inline(var));
            }
        }
        Ok(())
    }

    pub(super) fn lift_measures(&mut self) -> Elaborated<()> {
        for (group, definition) in self.core.definitions() {
            let Some(&fun) = self.lifted.get(&definition.var) else { continue };
            let domain = self.vocabulary.function(fun).parameters[0].clone();
            for con in domain
                .head()
                .into_iter()
                .flat_map(|tycon| self.core.world.tycon(tycon).constructors())
            {
                let variables = self.variables(con, fun);
                let value = self
                    .vocabulary
                    .construct(con, variables[1..].iter().map(|&field| field.into()));
                let result = fun.of([variables[0].into()]);
                let Some(body) =
                    self.lift_definition(definition, std::slice::from_ref(&value), Some(&result))?
                else {
                    continue;
                };
                if !self.is_structural(&body, &result, group) {
                    let scope = Scope::of(Some(self.core.variable(definition.var).site.module));
                    return Err(scope.unsupported(
                        definition.body.span,
                        "a measure that recurses on anything but a field",
                    ));
                }
                let body = body.rewrite(&mut |part| (*part == value).then(|| variables[0].into()));
                self.add_equation(
                    con,
                    Equation { domain: domain.clone(), variables, fact: result.equals(body) },
                );
            }
        }
        Ok(())
    }

    /// Equations that recurse only on parts always have a solution, so they cannot contradict.
    fn is_structural(&self, body: &Term, result: &Term, group: &Group) -> bool {
        let is_part = |term: &Term| {
            term.parts().all(|it| {
                matches!(it, Term::Var(_))
                    || matches!(self.vocabulary.meaning(it), Some(Meaning::Field(..)))
            })
        };
        let recurses = |part: &&Term| {
            group.members.iter().any(|member| {
                part.op().is_some()
                    && self.lifted.get(&member.var).map(|&fun| Op::Fun(fun)) == part.op()
            })
        };
        body.parts().filter(recurses).all(|call| call == result || is_part(&call.arguments()[0]))
    }

    /// An inline function's body, for these arguments.
    pub fn inline(&mut self, var: Var, arguments: &[Term]) -> Elaborated<Term> {
        let (_, definition) =
            self.core.definitions().find(|it| it.1.var == var).expect("it is at the top level");
        let scope = Scope::of(Some(self.core.variable(var).site.module));
        self.lift_definition(definition, arguments, None)?.ok_or_else(|| {
            scope.unsupported(definition.body.span, "an inline function with no result")
        })
    }

    /// The result, if any clause applies. Where none does, it is `otherwise`, or the last clause's.
    fn lift_definition(
        &mut self,
        definition: &Definition,
        arguments: &[Term],
        otherwise: Option<&Term>,
    ) -> Elaborated<Option<Term>> {
        let mut lifting = Lifting {
            scope: Scope::of(Some(self.core.variable(definition.var).site.module)),
            values: FxHashMap::default(),
        };
        let mut body = &definition.body;
        if let Kind::Lambda(parameters, inner) = &body.kind {
            lifting.values.extend(parameters.iter().copied().zip(arguments.iter().cloned()));
            body = inner;
        }
        match &body.kind {
            Kind::Match(rhs, _) => self.lift_rhs(&mut lifting, rhs, otherwise.cloned()),
            _ => self.lift(&mut lifting, body).map(Some),
        }
    }

    fn lift(&mut self, lifting: &mut Lifting, expr: &Expr) -> Elaborated<Term> {
        let term = match &expr.kind {
            Kind::Literal(literal) => self.vocabulary.literal(literal, Some(&expr.ty)),
            Kind::If(parts) => Some(Op::Ite.of(self.lift_all(lifting, &**parts)?)),
            Kind::List(elements) => {
                let (elements, end) =
                    (self.lift_all(lifting, elements)?, self.vocabulary.construct(known::NIL, []));
                Some(elements.into_iter().rfold(end, |rest, first| {
                    self.vocabulary.construct(known::CONS, [first, rest])
                }))
            }
            Kind::Let(groups, body) => {
                self.lift_groups(lifting, groups)?;
                Some(self.lift(lifting, body)?)
            }
            Kind::Match(rhs, _) => self.lift_rhs(lifting, rhs, None)?,
            Kind::App(function, arguments) => {
                let arguments = self.lift_all(lifting, arguments)?;
                self.lift_call(lifting, function, arguments)?
            }
            _ => self.lift_call(lifting, expr, Vec::new())?,
        };
        term.filter(|term| term.parts().nth(LARGEST_TERM).is_none())
            .ok_or_else(|| inexpressible(lifting, expr.span))
    }

    fn lift_all(&mut self, lifting: &mut Lifting, exprs: &[Expr]) -> Elaborated<Vec<Term>> {
        exprs.iter().map(|expr| self.lift(lifting, expr)).collect()
    }

    fn lift_call(
        &mut self,
        lifting: &mut Lifting,
        function: &Expr,
        arguments: Vec<Term>,
    ) -> Elaborated<Option<Term>> {
        Ok(match &function.kind {
            Kind::Var(var) if let Some(value) = lifting.values.get(var) => {
                arguments.is_empty().then(|| value.clone())
            }
            _ if function.ty.uncurried().0.len() != arguments.len() => None,
            Kind::Var(var) if let Some(fun) = self.lifted.get(var) => Some(fun.of(arguments)),
            Kind::Var(var) if self.core.variable(*var).notes.inline => {
                Some(self.inline(*var, &arguments)?)
            }
            Kind::Var(var) => self.constants.get(var).map(|&constant| constant.into()),
            Kind::Con(con) => Some(self.vocabulary.construct(*con, arguments)),
            Kind::Global(global) => self.library_term(*global, &function.ty, &arguments)?,
            Kind::Lambda(parameters, body) if parameters.len() == arguments.len() => {
                lifting.values.extend(parameters.iter().copied().zip(arguments));
                Some(self.lift(lifting, body)?)
            }
            _ => None,
        })
    }

    /// What a library function gives, if its type says exactly.
    pub(super) fn library_term(
        &mut self,
        global: GlobalId,
        ty: &Type,
        arguments: &[Term],
    ) -> Elaborated<Option<Term>> {
        let scheme = &self.core.world.global(global).scheme;
        let is_lawful =
            shapes::unlawful(self.core.world, &scheme.context, &shapes::bindings(&scheme.ty, ty))
                .is_none();
        let Some(library) = self.library_type(global, ty, is_lawful)? else { return Ok(None) };
        let (parameters, result) = library.ty.uncurried();
        let variables: Vec<_> = parameters.iter().map(|parameter| parameter.this).collect();
        let value = result.fact.conjuncts().iter().find_map(|part| part.defines(result.this));
        Ok(value
            .filter(|_| variables.len() == arguments.len())
            .map(|value| value.substitute(&variables, arguments)))
    }

    fn lift_groups(&mut self, lifting: &mut Lifting, groups: &[Group]) -> Elaborated<()> {
        for member in groups.iter().flat_map(|group| &group.members) {
            let value = self.lift(lifting, &member.body)?;
            lifting.values.insert(member.var, value);
        }
        Ok(())
    }

    fn lift_rhs(
        &mut self,
        lifting: &mut Lifting,
        rhs: &Rhs,
        otherwise: Option<Term>,
    ) -> Elaborated<Option<Term>> {
        match rhs {
            Rhs::Body(body) if self.crashes(body) => Ok(otherwise),
            Rhs::Body(body) => self.lift(lifting, body).map(Some),
            Rhs::Let(groups, rest) => self
                .lift_groups(lifting, groups)
                .and_then(|()| self.lift_rhs(lifting, rest, otherwise)),
            Rhs::First(alternatives) => alternatives
                .iter()
                .try_rfold(otherwise, |otherwise, it| self.lift_rhs(lifting, it, otherwise)),
            Rhs::Guard(pattern, value, rest) => {
                let term = self.lift(lifting, value)?;
                let test = self.lift_pattern(lifting, pattern, term, value.span)?;
                if test == Term::FALSE {
                    return Ok(otherwise);
                }
                Ok(match (self.lift_rhs(lifting, rest, otherwise.clone())?, otherwise) {
                    (Some(matched), Some(otherwise)) => {
                        Some(Op::Ite.of([test, matched, otherwise]))
                    }
                    (matched, otherwise) => matched.or(otherwise),
                })
            }
        }
    }

    fn crashes(&self, body: &Expr) -> bool {
        match &body.kind {
            Kind::App(function, _) => self.crashes(function),
            Kind::Global(global) => ["error", "undefined", "liquidError", "unsafeError"]
                .contains(&self.core.world.global(*global).name.as_str()),
            _ => false,
        }
    }

    fn lift_pattern(
        &mut self,
        lifting: &mut Lifting,
        pattern: &Pattern,
        value: Term,
        span: Span,
    ) -> Elaborated<Term> {
        match pattern {
            Pattern::Wild => Ok(Term::TRUE),
            Pattern::Bind(var, inner) => {
                lifting.values.insert(*var, value.clone());
                self.lift_pattern(lifting, inner, value, span)
            }
            Pattern::Con(con, parts) => {
                let mut test = self.vocabulary.built_by(*con, &value);
                for (index, part) in parts.iter().enumerate() {
                    let field = self.vocabulary.select(*con, index, &value);
                    test = test.and(self.lift_pattern(lifting, part, field, span)?);
                }
                Ok(test)
            }
            Pattern::Literal(literal) => {
                let ty = self.vocabulary.type_of(&value);
                Ok(value.equals(
                    self.vocabulary
                        .literal(literal, ty.as_ref())
                        .ok_or_else(|| inexpressible(lifting, span))?,
                ))
            }
            Pattern::Lazy(inner, _) => {
                self.lift_pattern(lifting, inner, value, span).map(|_| Term::TRUE)
            }
            Pattern::View(..) => Err(inexpressible(lifting, span)),
        }
    }
}

fn inexpressible(lifting: &Lifting, span: Span) -> crate::core::Problem {
    let mut problem = lifting.scope.unsupported(span, "this in a measure or an inline function");
    problem.diagnostic = problem
        .diagnostic
        .note("they may use arithmetic, comparisons, sets, constructors, and each other");
    problem
}
