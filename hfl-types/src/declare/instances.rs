//! The heads of instances.

use hfl_syntax::ast::{self, DeclKind, Overlap};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span};

use super::Declarer;
use crate::infer::{Body, Checker, InstancePlan};
use crate::store::{Pred, Ty};
use crate::{GlobalId, GlobalKind, Instance, InstanceId, TyConId, TypePrinter, known};

impl Declarer<'_> {
    /// Adds the module's instances to the world, and says how to check each.
    pub(super) fn instances<'d>(
        &mut self,
        decls: &'d [ast::Decl],
        types: &[(TyConId, &'d ast::Decl)],
    ) -> Vec<InstancePlan<'d>> {
        let mut plans = Vec::new();
        self.equations(decls, None, false);
        for decl in decls {
            let (DeclKind::Instance(written) | DeclKind::Deriving(_, written)) = &decl.kind else {
                continue;
            };
            let Some(instance) =
                self.read(written.head.span, |checker| checker.instance_head(written))
            else {
                continue;
            };
            let class = instance.head.class;
            let body = match &decl.kind {
                DeclKind::Deriving(strategy, _) => {
                    self.derived_body(&instance, strategy.as_ref(), written.head.span)
                }
                _ => Some(Body::Written(&written.body)),
            };
            plans
                .extend(body.and_then(|body| self.add_instance(instance, written.head.span, body)));
            self.equations(&written.body, Some(class), false);
        }
        plans.extend(self.deriving_clauses(types));
        plans
    }

    pub(super) fn add_instance<'d>(
        &mut self,
        mut instance: Instance,
        span: Span,
        body: Body<'d>,
    ) -> Option<InstancePlan<'d>> {
        if let Some(earlier) = self.duplicate_of(&instance) {
            self.report(self.duplicate_instance(earlier, span));
            return None;
        }
        if let (known::GENERIC | known::GENERIC1, Body::Stock) = (instance.head.class, body) {
            self.representation(&instance);
        }
        let id = InstanceId(self.world.instances.len() as u32);
        let class = self.world.class(instance.head.class);
        let superclasses =
            class.superclasses.iter().map(|superclass| self.world.class_name(superclass.class));
        let names: Vec<Name> =
            superclasses.chain(class.methods.iter().map(|method| &method.name)).cloned().collect();
        let decls = if let Body::Written(decls) = body { decls } else { &[] };
        for (index, name) in (0..).zip(&names) {
            let written = decls.iter().find(|decl| matches!(&decl.kind, DeclKind::Function(function) if function.name.name == *name));
            let kind = GlobalKind::Member { instance: id, index };
            instance.members.push(self.add_global(
                name,
                written.map_or(span, |decl| decl.span),
                kind,
                written.is_none(),
            ));
        }
        let name = self.world.class_name(instance.head.class).clone();
        instance.dictionary = self.add_global(&name, span, GlobalKind::Instance(id), true);
        Some(InstancePlan { id: self.world.add_instance(instance), span, body })
    }

    /// An instance with the same head. The user may replace one that a library gives
    /// away from its class and type, as GHC might not have it in scope.
    fn duplicate_of(&self, instance: &Instance) -> Option<&Instance> {
        let (world, head) = (&*self.world, &instance.head);
        let tycon = head.arguments.last().and_then(|last| last.head());
        let homes = [Some(world.class(head.class).tycon), tycon]
            .map(|tycon| Some(world.tycon(tycon?).module));
        let replaceable = |other: &Instance| {
            !self.scope.options.library
                && world.is_library(other.module)
                && (self.scope.options.untyped || !homes.contains(&Some(other.module)))
        };
        let mut others =
            world.instances_at(head.class, tycon).iter().map(|&other| world.instance(other));
        others.find(|other| {
            self.scope.sees(world, other)
                && !replaceable(other)
                && other.is_covered_by(instance)
                && instance.is_covered_by(other)
        })
    }

    fn duplicate_instance(&self, earlier: &Instance, span: Span) -> Diagnostic {
        let names: Vec<Name> =
            earlier.variables.iter().map(|variable| variable.name.clone()).collect();
        let message = format!(
            "there is already an instance `{}`",
            TypePrinter::new(self.world, &names).predicate(&earlier.head)
        );
        let error = |span| Diagnostic::new(Class::Type, "duplicate-instance", span, message);
        if earlier.module == self.scope.module {
            let other = self.world.global(earlier.dictionary).span;
            error(span.max(other)).here("again here").label(span.min(other), "first here")
        } else if self.world.is_library(earlier.module) {
            error(span).note("The libraries define it. A `newtype` round the type can have an instance of its own.")
        } else {
            error(span).note(format!(
                "The module `{}` defines it.",
                self.world.module(earlier.module).name
            ))
        }
    }
}

impl Checker<'_> {
    fn instance_head(&mut self, written: &ast::Instance) -> Option<Instance> {
        let types = || [&written.head].into_iter().chain(&written.context);
        let mut variables = self.bind_type_variables(&written.forall);
        variables.extend(self.bind_free_variables(types()));
        let (heads, context) =
            (self.constraints(&written.head, None), self.context(&written.context));
        self.check_constraint_kinds(types());
        let [head] = &heads[..] else {
            self.type_error("instance-head", written.head.span, "an instance is of one class");
            return None;
        };
        if [known::EQUALITY, known::HOLDS].contains(&head.class)
            || head.arguments.iter().any(|&argument| self.store.poly(argument).is_some())
        {
            self.type_error("instance-head", written.head.span, "there can be no such instance");
        }
        let always = self.scope.has(Extension::OverlappingInstances)
            || self.scope.has(Extension::IncoherentInstances);
        let overlap = written.overlap.or(always.then_some(Overlap::Overlaps));
        let instance = Instance {
            overlapping: overlap.is_some_and(|overlap| overlap != Overlap::Overlappable),
            overlappable: overlap.is_some_and(|overlap| overlap != Overlap::Overlapping),
            ..self.export_instance(&variables, &context, head)
        };
        self.end_definition(written.head.span);
        Some(instance).filter(|_| head.class != known::TYPEABLE && !self.has_failed())
    }

    /// An instance that has no globals yet.
    pub(super) fn export_instance(
        &self,
        variables: &[Ty],
        context: &[Pred],
        head: &Pred,
    ) -> Instance {
        let mut numbering = self.store.numbering(variables);
        Instance {
            module: self.scope.module,
            variables: self.store.export_variables(variables, &mut numbering),
            context: context
                .iter()
                .map(|pred| self.store.export_pred(pred, &mut numbering))
                .collect(),
            head: self.store.export_pred(head, &mut numbering),
            dictionary: GlobalId::default(),
            members: Vec::new(),
            overlapping: false,
            overlappable: false,
            ambient: self.scope.ambient_instances,
        }
    }
}
