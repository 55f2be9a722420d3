//! Written types, read against the Haskell types that they refine.

use hfl_syntax::{Class, Diagnostic, Name, Span};
use hfl_types::{Definition, Type, TypePrinter, known};

use super::{Elaborated, Entry, Scope, Specs};
use crate::annotation::{self, Argument, Signature, TypeKind, Word};
use crate::core::Problem;
use crate::logic::Term;
use crate::refined::Refined;
use crate::shapes;

pub const MISMATCH: &str = "refinement-mismatch";

/// The name by which later parameters and components know a value.
fn binder(written: &annotation::Type) -> Option<&Name> {
    match &written.kind {
        TypeKind::Named(name, _) | TypeKind::Refined(Some(name), ..) => Some(name),
        TypeKind::Strict(inner) => binder(inner),
        _ => None,
    }
}

fn is_variable(word: &Word) -> bool {
    !word.name.is_constructor()
}

impl<'a> Specs<'a> {
    /// A variable's type, which may have holes, and its metric.
    pub fn signature(
        &mut self,
        scope: &Scope<'a>,
        signature: &'a Signature,
        ty: &Type,
    ) -> Elaborated<(Refined, Vec<Term>)> {
        let refined = self.refined(scope, &signature.ty, ty)?;
        self.scrape(&refined);
        let mut scope = scope.clone();
        for (written, parameter) in signature.ty.parameters().into_iter().zip(refined.uncurried().0)
        {
            scope = binder(written)
                .map_or(scope.clone(), |name| scope.with(name, parameter.this.into()));
        }
        let metric = signature
            .metric
            .iter()
            .map(|part| self.term(&scope, part))
            .collect::<Elaborated<_>>()?;
        Ok((refined, metric))
    }

    pub(super) fn refined(
        &mut self,
        scope: &Scope<'a>,
        written: &'a annotation::Type,
        ty: &Type,
    ) -> Elaborated<Refined> {
        let mut refined = Refined::around(&mut self.vocabulary, ty, Vec::new());
        self.fill(scope, written, ty, &mut refined)?;
        Ok(refined)
    }

    /// Gives `refined`, whose binder is already chosen, its fact and arguments.
    fn fill(
        &mut self,
        scope: &Scope<'a>,
        written: &'a annotation::Type,
        ty: &Type,
        refined: &mut Refined,
    ) -> Elaborated<()> {
        let this = refined.this;
        match &written.kind {
            TypeKind::Hole => {
                *refined = Refined { this, ..Refined::holes(&mut self.vocabulary, ty) }
            }
            TypeKind::Implied => {
                *refined = Refined { this, ..Refined::trivial(&mut self.vocabulary, ty) }
            }
            TypeKind::Strict(inner) => self.fill(scope, inner, ty, refined)?,
            TypeKind::Named(name, inner) => {
                self.fill(&scope.with(name, this.into()), inner, ty, refined)?;
                self.vocabulary.rename(this, name);
            }
            TypeKind::Refined(name, inner, predicate) => {
                let scope =
                    name.as_ref().map_or(scope.clone(), |name| scope.with(name, this.into()));
                self.fill(&scope, inner, ty, refined)?;
                // The hole of `{v:_ | p}` is for the Haskell type alone.
                let inherited = if matches!(inner.kind, TypeKind::Hole) {
                    Term::TRUE
                } else {
                    refined.fact.clone()
                };
                name.iter().for_each(|name| self.vocabulary.rename(this, name));
                refined.fact = inherited.and(self.formula(&scope, predicate)?);
            }
            TypeKind::Function(from, to) => {
                let Some((parameter, result)) = ty.as_function() else {
                    return Err(self.mismatch(scope, written.span, ty));
                };
                let parameter = self.refined(scope, from, parameter)?;
                let scope = binder(from)
                    .map_or(scope.clone(), |name| scope.with(name, parameter.this.into()));
                refined.arguments = vec![parameter, self.refined(&scope, to, result)?];
            }
            TypeKind::Apply(head, arguments) => {
                self.applied(scope, head, arguments, ty, refined)?
            }
        }
        Ok(())
    }

    fn applied(
        &mut self,
        scope: &Scope<'a>,
        head: &'a Word,
        arguments: &'a [Argument],
        ty: &Type,
        refined: &mut Refined,
    ) -> Elaborated<()> {
        if let Some(Entry::Argument(argument, outer)) =
            scope.find(head).filter(|_| arguments.is_empty())
        {
            return self.fill(outer, type_argument(outer, argument)?, ty, refined);
        }
        if let Some(inner) = self.alias(scope, head, arguments)? {
            return self
                .fill(&inner.0, inner.1, ty, refined)
                .map_err(|problem| scope.blame(problem, head.span));
        }
        let world = self.core.world;
        let named = if is_variable(head) { None } else { Some(self.known_tycon(scope, head, ty)?) };
        if let Some(Definition::Synonym(body)) = named.map(|tycon| &world.tycon(tycon).definition) {
            let count =
                named.map_or(0, |tycon| world.tycon(tycon).parameters.len()).min(arguments.len());
            let expanded = self.synonym(scope, body, arguments.split_at(count), ty, head.span)?;
            *refined = Refined { this: refined.this, ..expanded.of(&refined.this.into()) };
            return Ok(());
        }
        let extra = ty.arguments().len().checked_sub(arguments.len());
        let Some(extra) = extra.filter(|_| named.is_none_or(|tycon| ty.head() == Some(tycon)))
        else {
            return Err(self.mismatch(scope, head.span, ty));
        };
        // A variable stands for a constructor with its first arguments.
        let skipped = if named.is_none() { extra } else { 0 };
        let mut scope = scope.clone();
        for (index, ty) in ty.arguments().iter().enumerate() {
            let Some(argument) = index.checked_sub(skipped).and_then(|index| arguments.get(index))
            else {
                refined.arguments.push(Refined::trivial(&mut self.vocabulary, ty));
                continue;
            };
            let written = type_argument(&scope, argument)?;
            refined.arguments.push(self.refined(&scope, written, ty)?);
            if let Some((name, size)) = binder(written).zip(named.and_then(known::tuple_size)) {
                scope = scope.with(
                    name,
                    self.vocabulary.select(known::tuple_con(size), index, &refined.this.into()),
                );
            }
        }
        Ok(())
    }

    fn known_tycon(&self, scope: &Scope, head: &Word, ty: &Type) -> Elaborated<hfl_types::TyConId> {
        let expected = ty.head().filter(|&tycon| self.core.world.tycon(tycon).name == *head.base());
        let unknown = || {
            scope.error(
                Class::Scope,
                head.span,
                format!("there is no type or alias `{}`", head.name),
            )
        };
        expected.or_else(|| self.tycon(scope.home, &head.name)).ok_or_else(unknown)
    }

    /// The body of the alias that `head` names, and the scope to read it in.
    fn alias(
        &self,
        scope: &Scope<'a>,
        head: &Word,
        arguments: &'a [Argument],
    ) -> Elaborated<Option<(Scope<'a>, &'a annotation::Type)>> {
        let Some((home, alias)) = self.aliases.get(scope.home, head.base()) else {
            return Ok(None);
        };
        let is_users = |tycon| !self.core.world.is_library(self.core.world.tycon(tycon).module);
        if home.is_none() && self.tycon(scope.home, &head.name).is_some_and(is_users) {
            return Ok(None);
        }
        if arguments.len() != alias.parameters.len() {
            let message = format!(
                "`{}` takes {} arguments, not {}",
                head.name,
                alias.parameters.len(),
                arguments.len()
            );
            return Err(scope.error(Class::Type, head.span, message));
        }
        let bind = |inner: Scope<'a>, (name, argument)| {
            inner.with_entry(name, Entry::Argument(argument, scope.clone()))
        };
        Ok(Some((
            alias.parameters.iter().zip(arguments).fold(scope.expanding(home, head)?, bind),
            &alias.body,
        )))
    }

    /// A Haskell synonym's body, with written types for its parameters and any further arguments.
    fn synonym(
        &mut self,
        scope: &Scope<'a>,
        body: &Type,
        (own, more): (&'a [Argument], &'a [Argument]),
        ty: &Type,
        span: Span,
    ) -> Elaborated<Refined> {
        match body {
            Type::Var(id, parts)
                if let Some(argument) = own.get(*id as usize).filter(|_| parts.is_empty()) =>
            {
                self.refined(scope, type_argument(scope, argument)?, ty)
            }
            Type::Con(con, _) if ty.head() != Some(*con) => Err(self.mismatch(scope, span, ty)),
            Type::Con(_, parts) => {
                let mut arguments = Vec::new();
                for (index, ty) in ty.arguments().iter().enumerate() {
                    arguments.push(match parts.get(index) {
                        Some(part) => self.synonym(scope, part, (own, &[]), ty, span)?,
                        None if let Some(argument) = more.get(index - parts.len()) => {
                            self.refined(scope, type_argument(scope, argument)?, ty)?
                        }
                        None => Refined::trivial(&mut self.vocabulary, ty),
                    });
                }
                Ok(Refined::around(&mut self.vocabulary, ty, arguments))
            }
            _ if own.is_empty() && more.is_empty() => {
                Ok(Refined::trivial(&mut self.vocabulary, ty))
            }
            _ => Err(scope.unsupported(span, "refining this type synonym")),
        }
    }

    fn mismatch(&self, scope: &Scope, span: Span, ty: &Type) -> Problem {
        let shown = TypePrinter::new(self.core.world, &[]).ty(ty);
        let mut diagnostic = Diagnostic::new(
            Class::Type,
            MISMATCH,
            span,
            format!("the Haskell type has `{shown}` here"),
        );
        match ty {
            Type::Forall(_) => return scope.unsupported(span, "refining a higher-rank type"),
            Type::Var(..) => {
                diagnostic = diagnostic.note("a Haskell signature can make the type less general")
            }
            Type::Con(..) => {}
        }
        scope.problem(diagnostic)
    }

    /// The Haskell type under a written one. `variables` numbers its variables.
    pub(super) fn plain(
        &self,
        scope: &Scope<'a>,
        written: &'a annotation::Type,
        variables: &mut Vec<Name>,
    ) -> Elaborated<Type> {
        let mut variable = |name: Option<&Name>| {
            let known = name.and_then(|name| variables.iter().position(|it| it == name));
            known.unwrap_or_else(|| {
                variables.push(name.cloned().unwrap_or_default());
                variables.len() - 1
            }) as u32
        };
        let (head, arguments) = match &written.kind {
            TypeKind::Hole | TypeKind::Implied => return Ok(Type::variable(variable(None))),
            TypeKind::Strict(inner)
            | TypeKind::Named(_, inner)
            | TypeKind::Refined(_, inner, _) => return self.plain(scope, inner, variables),
            TypeKind::Function(from, to) => {
                return Ok(Type::function(
                    self.plain(scope, from, variables)?,
                    self.plain(scope, to, variables)?,
                ));
            }
            TypeKind::Apply(head, arguments) => (head, arguments),
        };
        if let Some(Entry::Argument(argument, outer)) = scope.find(head) {
            return self.plain(outer, type_argument(outer, argument)?, variables);
        }
        if let Some((inner, body)) = self.alias(scope, head, arguments)? {
            return self
                .plain(&inner, body, variables)
                .map_err(|problem| scope.blame(problem, head.span));
        }
        let id = match head.base().as_str() {
            "int" => return Ok(shapes::INT),
            "bool" | "Prop" => return Ok(shapes::BOOL),
            "real" => return Ok(Type::constant(known::DOUBLE)),
            _ => is_variable(head).then(|| variable(Some(head.base()))),
        };
        let arguments = arguments
            .iter()
            .map(|argument| self.plain(scope, type_argument(scope, argument)?, variables));
        let mut arguments: Vec<Type> = arguments.collect::<Elaborated<_>>()?;
        if let Some(id) = id {
            return Ok(Type::Var(id, arguments));
        }
        let tycon = self.known_tycon(scope, head, &Type::variable(0))?;
        let row = self.core.world.tycon(tycon);
        while arguments.len() < row.parameters.len() {
            variables.push(Name::default());
            arguments.push(Type::variable(variables.len() as u32 - 1));
        }
        let Definition::Synonym(body) = &row.definition else {
            return Ok(Type::Con(tycon, arguments));
        };
        let more = arguments.split_off(row.parameters.len());
        let body = body.replace(&|id| arguments.get(id as usize).cloned());
        Ok(body.with_arguments(body.arguments().iter().cloned().chain(more).collect()))
    }
}

fn type_argument<'a>(scope: &Scope, argument: &'a Argument) -> Elaborated<&'a annotation::Type> {
    argument.as_type.as_ref().ok_or_else(|| {
        scope.error(Class::Type, argument.span, "a type belongs here, not a value".into())
    })
}
