//! Reading constraints as they are written.

use hfl_syntax::ast::{self, TypeKind};
use hfl_syntax::{Class, Diagnostic, Extension, Span, with_stack};

use super::Checker;
use crate::store::{Assignment, LARGEST_CONTEXT, Poly, Pred, Ty};
use crate::{Definition, Predicate, TyConId, Type, known};

impl Checker<'_> {
    pub fn context<'t>(&mut self, written: impl IntoIterator<Item = &'t ast::Type>) -> Vec<Pred> {
        let all = written.into_iter().flat_map(|constraint| self.constraints(constraint, None));
        let context: Vec<Pred> = all.take(LARGEST_CONTEXT + 1).collect();
        if context.len() > LARGEST_CONTEXT {
            self.store.overflow();
        }
        context
    }

    /// Reads a constraint, which a synonym may make several. `last` is an argument to add to it.
    pub fn constraints(&mut self, written: &ast::Type, last: Option<Ty>) -> Vec<Pred> {
        let (head, arguments) = written.spine();
        let con = match &head.kind {
            TypeKind::Tuple(parts) => return with_stack(|| self.context(parts)),
            TypeKind::Con(name) => self.resolve::<TyConId>(name, head.span),
            TypeKind::Wildcard if self.scope.options.probe => None,
            TypeKind::Var(name) if self.is_misspelt_class(name, head.span) => None,
            TypeKind::Var(_) | TypeKind::Forall(..) | TypeKind::Qualified(..) => {
                return self.computed_constraint(written, last);
            }
            TypeKind::Wildcard => {
                self.error(Diagnostic::unsupported(written.span, "inferred constraints"));
                None
            }
            _ => {
                self.not_a_class(head);
                None
            }
        };
        let Some(con) = con.filter(|&con| con != known::UNIT) else { return Vec::new() };
        if let Definition::Family { .. } | Definition::Synonym(_) = self.world.tycon(con).definition
            && !matches!(
                self.world.tycon(con).definition,
                Definition::Synonym(Type::Con(known::UNIT, _))
            )
        {
            return self.computed_constraint(written, last);
        }
        let mut arguments = self.convert_all(&arguments);
        arguments.extend(last);
        let tycon = self.world.tycon(con);
        match &tycon.definition {
            Definition::Class(_) | Definition::Constraints(_)
                if arguments.len() != tycon.parameters.len() =>
            {
                self.wrong_arity("class", con, arguments.len(), written.span);
            }
            &Definition::Class(class) => return vec![Pred { class, arguments }],
            Definition::Constraints(context) => {
                let mut assignment = Assignment::of(&arguments);
                return context
                    .iter()
                    .map(|pred| self.store.import_pred(pred, &mut assignment, self.level))
                    .collect();
            }
            Definition::Synonym(_) => {}
            _ => self.not_a_class(head),
        }
        Vec::new()
    }

    /// A constraint whose class is not known until its variables are.
    fn computed_constraint(&mut self, written: &ast::Type, last: Option<Ty>) -> Vec<Pred> {
        let ty = self.convert(written);
        let ty = self.store.apply(ty, last.as_slice());
        vec![self.as_pred(ty)]
    }

    /// A synonym for some constraints, as a type.
    pub(super) fn context_as_type(&mut self, context: &[Predicate], arguments: &[Ty]) -> Ty {
        let as_type = |Predicate { class, arguments }: &Predicate| match *class {
            known::HOLDS => arguments[0].clone(),
            _ => Type::Con(self.world.class(*class).tycon, arguments.clone()),
        };
        let pair = |rest, first| Type::Con(known::tuple_type(2), vec![first, rest]);
        let ty =
            context.iter().rev().map(as_type).reduce(pair).unwrap_or(Type::constant(known::UNIT));
        self.store.import(&ty, &mut Assignment::of(arguments), self.level)
    }

    /// A variable may stand for a class, but a learner more often means a class and forgot its capital.
    fn is_misspelt_class(&mut self, name: &str, span: Span) -> bool {
        let (initial, rest) = name.split_at(name.ceil_char_boundary(1));
        let class = ast::QualifiedName::plain(initial.to_uppercase() + rest);
        let is_class = |con| matches!(self.world.tycon(con).definition, Definition::Class(_));
        let is_misspelt = self.find(&class).is_ok_and(is_class) && !rest.is_empty();
        if is_misspelt {
            let message = format!("`{name}` is a type variable; the class is spelt `{class}`");
            self.scope_error("not-a-class", span, message);
        }
        is_misspelt
    }

    fn not_a_class(&mut self, written: &ast::Type) {
        let message =
            format!("`{}` is a type, but a class is needed here", self.source.slice(written.span));
        self.error(
            Diagnostic::new(Class::Type, "type-as-class", written.span, message)
                .note("Only classes go before `=>`."),
        );
    }

    /// No caller could choose a variable that the context alone mentions.
    pub fn check_unambiguous(&mut self, poly: &Poly, span: Span) {
        if poly.context.is_empty()
            || self.scope.has(Extension::AllowAmbiguousTypes)
            || self.scope.options.probe
        {
            return;
        }
        let context = self.with_superclasses(
            poly.context.iter().map(|pred| (pred.clone(), Default::default())).collect(),
        );
        let (equalities, classes): (Vec<Pred>, _) = context
            .into_iter()
            .map(|(pred, _)| pred)
            .partition(|pred| pred.class == known::EQUALITY);
        let mentioned: Vec<Ty> =
            equalities.into_iter().flat_map(|pred| pred.arguments).chain([poly.body]).collect();
        let determined = self.determined(&mentioned, &classes, |ty| poly.variables.contains(&ty));
        let mut constrained = classes.iter().flat_map(|pred| self.store.variables(&pred.arguments));
        if let Some(variable) =
            constrained.find(|ty| poly.variables.contains(ty) && !determined.contains(ty))
        {
            let message = format!(
                "`{}` is constrained, but does not occur after `=>`",
                self.store.name(variable)
            );
            self.error(
                Diagnostic::new(Class::Type, "ambiguous-signature", span, message)
                    .note("No caller could say which type it is."),
            );
        }
    }
}
