//! `deriving`: how each instance is derived, and the context that it needs.

use hfl_syntax::ast::{self, DeclKind, Strategy};
use hfl_syntax::{Class, Diagnostic, Extension, Span};

use super::Declarer;
use crate::infer::is_stock;
use crate::infer::{Body, Checker, InstancePlan};
use crate::store::Ty;
use crate::{Instance, TyConId, known};

impl Declarer<'_> {
    pub(super) fn deriving_clauses<'d>(
        &mut self,
        types: &[(TyConId, &'d ast::Decl)],
    ) -> Vec<InstancePlan<'d>> {
        let mut plans = Vec::new();
        for (tycon, decl) in self.in_order(types).into_iter().flat_map(|(group, _)| group) {
            let DeclKind::Data(data) = &decl.kind else { continue };
            for ast::Derived { strategy, class } in &data.deriving {
                let Some(instance) = self.read(class.span, |checker| {
                    checker.derived_head(tycon, data.instance.as_ref(), class)
                }) else {
                    continue;
                };
                let body = self.derived_body(&instance, strategy.as_ref(), class.span);
                plans.extend(body.and_then(|body| self.add_instance(instance, class.span, body)));
            }
        }
        if self.errors.is_empty() {
            self.infer_contexts(&plans);
        }
        plans
    }

    /// Starts from empty contexts and adds what the members need, until none needs more.
    fn infer_contexts(&mut self, plans: &[InstancePlan]) {
        let plans: Vec<&InstancePlan> = plans
            .iter()
            .filter(|plan| !self.world.instance(plan.id).variables.is_empty())
            .collect();
        loop {
            let mut grew = false;
            for plan in &plans {
                // Any error is found again when the instance is checked.
                let needed =
                    Checker::new(self.world, &self.scope, self.source).needed_context(plan);
                let context = &mut self.world.instances.get_mut(plan.id.index()).context;
                for predicate in needed {
                    if !context.contains(&predicate) {
                        context.push(predicate);
                        grew = true;
                    }
                }
            }
            if !grew {
                return;
            }
        }
    }

    pub(super) fn derived_body<'d>(
        &mut self,
        instance: &Instance,
        strategy: Option<&'d Strategy>,
        span: Span,
    ) -> Option<Body<'d>> {
        let (world, class) = (&*self.world, instance.head.class);
        let tycon = instance.head.arguments.last().and_then(|last| world.data_type(last));
        let is_newtype = tycon
            .and_then(|tycon| world.tycon(tycon).constructors().next())
            .is_some_and(|con| world.con(con).newtype);
        // For these classes the wrapped type's instance is the derived one, and is faster.
        let same_either_way =
            [known::EQ_CLASS, known::ORD, known::IX, known::BOUNDED, known::ENUM].contains(&class);
        let strategy = strategy.unwrap_or(match () {
            () if is_newtype && same_either_way => &Strategy::Newtype,
            () if is_stock(class) => &Strategy::Stock,
            () if self.scope.has(Extension::DeriveAnyClass) => &Strategy::Anyclass,
            () if is_newtype && self.scope.has(Extension::GeneralizedNewtypeDeriving) => {
                &Strategy::Newtype
            }
            () => &Strategy::Stock,
        });
        let note = match strategy {
            Strategy::Via(ty) => return Some(Body::Via(ty)),
            Strategy::Anyclass => return Some(Body::Written(&[])),
            Strategy::Newtype if is_newtype => return Some(Body::Newtype),
            Strategy::Stock if is_stock(class) && tycon.is_some() => return Some(Body::Stock),
            Strategy::Newtype => "Only a `newtype` can take over the instance of another type.",
            Strategy::Stock => {
                "The classes that can be derived are Eq, Ord, Enum, Bounded, Ix, Show, Read, Functor, Foldable, Traversable, Generic, Data and Lift. \
                 Write an `instance` for any other."
            }
        };
        let message = format!("`{}` cannot be derived for this type", world.class_name(class));
        self.errors.push(Diagnostic::new(Class::Type, "cannot-derive", span, message).note(note));
        None
    }
}

impl Checker<'_> {
    /// The instance that a `deriving` clause asks for. The class's kind says how many parameters the type keeps.
    fn derived_head(
        &mut self,
        tycon: TyConId,
        instance: Option<&ast::Type>,
        written: &ast::Type,
    ) -> Option<Instance> {
        let parameters = &self.world.tycon(tycon).parameters;
        let mut variables: Vec<Ty> =
            parameters.iter().map(|name| self.bind_type_variable(name.clone())).collect();
        variables.extend(self.bind_free_variables(instance));
        let whole = match instance {
            Some(head) => self.convert(head),
            None => self.store.construct(tycon, &variables),
        };
        let (con, arguments) = self.store.spine(whole);
        let (extra, subject) = (self.bind_free_variables([written]), self.fresh());
        let head = self
            .constraints(written, Some(subject))
            .pop()
            .filter(|head| ![known::TYPEABLE, known::HOLDS].contains(&head.class))?;

        let class_kind = &self.world.tycon(self.world.class(head.class).tycon).kind.ty;
        let dropped = class_kind.uncurried().0.last().map_or(0, |kind| kind.uncurried().0.len());
        let Some(kept) = arguments.len().checked_sub(dropped) else {
            let message = format!(
                "`{}` can be derived only for a type with a parameter",
                self.world.class_name(head.class)
            );
            self.type_error("cannot-derive", written.span, message);
            return None;
        };
        let ty = self.store.apply(con, &arguments[..kept]);
        variables.retain(|&variable| self.store.mentions(ty, variable));
        self.store.link(subject, ty);
        variables.extend(extra);
        Some(self.export_instance(&variables, &[], &head))
    }
}
