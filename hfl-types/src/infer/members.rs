//! The members of instances, and the default methods of classes.

use hfl_syntax::ast::{self, DeclKind};
use hfl_syntax::{Class, Diagnostic, Span};
use rustc_hash::FxHashMap;

use super::polymorphism::Signature;
use super::{Cause, Checker, Defined, Expect, Origin, Reason, Role};
use crate::code::place;
use crate::scope::{closest, defined_twice};
use crate::store::{Assignment, Pred, Ty};
use crate::{
    ClassId, Expr, GlobalId, GlobalKind, InstanceId, LocalId, Method, Predicate, Value, known,
};

/// An instance whose head is in the world, and whose members are still to be checked.
pub(crate) struct InstancePlan<'d> {
    pub id: InstanceId,
    /// Its head, or its class in a `deriving` clause.
    pub span: Span,
    pub body: Body<'d>,
}

#[derive(Clone, Copy)]
pub(crate) enum Body<'d> {
    Written(&'d [ast::Decl]),
    /// Generated from the type's constructors.
    Stock,
    /// Taken from the type that a newtype wraps.
    Newtype,
    /// Taken from this type, which differs only by newtypes.
    Via(&'d ast::Type),
}

/// The functions of a class or instance body, and the signatures beside them.
type Written<'d> = FxHashMap<GlobalId, (&'d ast::Decl, &'d ast::Function, Option<&'d ast::Type>)>;

impl Checker<'_> {
    /// Assumes an instance's context, until the caller leaves. Gives its head and its dictionary parameters.
    fn enter_instance(&mut self, id: InstanceId, assume: bool) -> (Pred, Vec<Ty>, Vec<LocalId>) {
        let instance = self.world.instance(id);
        let span = self.world.global(instance.dictionary).span;
        self.level += 1;
        let rigids: Vec<Ty> = instance
            .variables
            .iter()
            .map(|variable| self.store.new_rigid(variable.name.clone(), self.level, Some(span)))
            .collect();
        self.scope_type_variables(&rigids);
        let mut assignment = Assignment::of(&rigids);
        let mut import = |predicate| self.store.import_pred(predicate, &mut assignment, self.level);
        let head = import(&instance.head);
        let context: Vec<Pred> = instance.context.iter().filter(|_| assume).map(import).collect();
        (head, rigids, self.assume(&context))
    }

    /// Checks an instance, and adds the code of its members and its dictionary to the output.
    pub fn instance(&mut self, plan: &InstancePlan) {
        let (start, instance) = (self.wanted.len(), self.world.instance(plan.id));
        self.scoped(|checker| {
            let (head, rigids, parameters) = checker.enter_instance(plan.id, true);
            for (&member, (code, definition)) in
                instance.members.iter().zip(checker.members(plan, &head, &rigids))
            {
                checker.output.push((member, Expr::lambda(parameters.clone(), code), definition));
            }
            checker.begin_definition();
            let members =
                instance.members.iter().map(|&member| Expr::Global(member).apply_to(&parameters));
            checker.emit(
                instance.dictionary,
                Expr::lambda(parameters.clone(), Expr::Dictionary(members.collect())),
            );
        });
        self.simplify_from(start);
        self.end_definition(plan.span);
    }

    /// The constraints on its variables that a derived instance's members turn out to need.
    pub fn needed_context(&mut self, plan: &InstancePlan) -> Vec<Predicate> {
        let (head, rigids, _) = self.enter_instance(plan.id, false);
        self.members(plan, &head, &rigids);
        let stuck = self.simplify(0);
        // As in GHC, only a constraint on distinct variables is inferred, such as `Eq a` or `Eq (f a)`.
        let is_simple = |&ty: &Ty| {
            let (mut unused, mut simple) = (rigids.clone(), true);
            self.store.leaves(ty, &mut |leaf, _| {
                simple &= unused.extract_if(.., |rigid| *rigid == leaf).count() == 1
            });
            simple
        };
        let mut numbering = self.store.numbering(&rigids);
        let mut context = Vec::new();
        for wanted in
            stuck.iter().filter(|wanted| wanted.pred.arguments.last().is_some_and(is_simple))
        {
            let predicate = self.store.export_pred(&wanted.pred, &mut numbering);
            if !context.contains(&predicate) {
                context.push(predicate);
            }
        }
        context
    }

    /// The code of each member, and the definition that it counts as.
    fn members(&mut self, plan: &InstancePlan, head: &Pred, rigids: &[Ty]) -> Vec<(Expr, u32)> {
        let class = self.world.class(head.class);
        self.begin_definition();
        let written = if let Body::Written(decls) = plan.body {
            self.written_methods(head.class, decls, true)
        } else {
            Written::default()
        };
        self.begin_definition();
        let mut derived = match plan.body {
            Body::Written(_) => Vec::new(),
            Body::Via(ty) => self.derive_via(head, rigids, ty, plan.span),
            Body::Stock => self.derive(head, plan.span),
            Body::Newtype => self.derive_through_newtype(head, plan.span),
        };
        let mut assignment = Assignment::of(&head.arguments);
        let mut members = Vec::new();
        for superclass in &class.superclasses {
            let pred = self.store.import_pred(superclass, &mut assignment, self.level);
            let dictionary = self.want(pred, Origin { span: plan.span, cause: Cause::Superclass });
            members.push((Expr::Local(dictionary), self.definition));
        }
        for method in &class.methods {
            let derived = derived
                .iter()
                .position(|(name, _)| *name == method.name)
                .map(|at| derived.swap_remove(at).1);
            let code = match (written.get(&method.selector), derived) {
                (Some(&(decl, function, signature)), _) => {
                    self.begin_definition();
                    let global = self.world.instance(plan.id).members[members.len()];
                    self.defined.insert(
                        decl.id,
                        Defined { global, role: Role::Member { signature: signature.cloned() } },
                    );
                    self.written_member(method, head, decl, function, signature)
                }
                (None, Some(code)) => code,
                (None, None) => self.omitted_member(method, head, plan.span),
            };
            members.push((code, self.definition));
        }
        members
    }

    /// The type of a method or its default at an instance, with or without the instance itself in its context.
    fn at_instance(&mut self, global: GlobalId, head: &Pred, keep_class: bool) -> Ty {
        let ty = self.type_of(Value::Global(global));
        let Some(poly) = self.store.poly(ty).cloned() else { return ty };
        let mut poly = self.store.specialise(&poly, &head.arguments);
        if !keep_class {
            poly.context.remove(0);
        }
        self.store.forall(poly)
    }

    fn written_member(
        &mut self,
        method: &Method,
        head: &Pred,
        decl: &ast::Decl,
        function: &ast::Function,
        written: Option<&ast::Type>,
    ) -> Expr {
        let ty = self.at_instance(method.selector, head, false);
        let required = Signature::unscoped(Expect::new(ty, Reason::Method(function.name.span)));
        let Some(written) = written else {
            return self
                .under(required, |checker, expected| checker.equations(decl, function, expected));
        };
        let declared = self.signature(written);
        let code =
            self.under(declared, |checker, expected| checker.equations(decl, function, expected));
        self.under(required, |checker, expected| {
            checker.use_at(code, declared.ty, written.span, expected)
        })
    }

    fn omitted_member(&mut self, method: &Method, head: &Pred, span: Span) -> Expr {
        let Some(default) = method.default else {
            let message = format!(
                "{}: No instance nor default method for class operation {}\n",
                place(self.source, span),
                method.name
            );
            return Expr::call(known::MISSING_METHOD, [Expr::text(&message)]);
        };
        if self.world.global(default).scheme == self.world.global(method.selector).scheme {
            return Expr::method(
                default,
                self.want(head.clone(), Origin { span, cause: Cause::Use }),
                [],
            );
        }
        let (required, offered) =
            (self.at_instance(method.selector, head, false), self.at_instance(default, head, true));
        self.under(Signature::unscoped(required.into()), |checker, expected| {
            checker.use_at(Expr::Global(default), offered, span, expected)
        })
    }

    /// Checks one method of an instance on its own.
    pub(super) fn lone_member(
        &mut self,
        global: GlobalId,
        decl: &ast::Decl,
        function: &ast::Function,
        signature: Option<&ast::Type>,
    ) -> Expr {
        let GlobalKind::Member { instance, index } = self.world.global(global).kind else {
            return Expr::default();
        };
        self.scoped(|checker| {
            let (head, _, parameters) = checker.enter_instance(instance, true);
            let class = checker.world.class(head.class);
            let method = &class.methods[index as usize - class.superclasses.len()];
            Expr::lambda(
                parameters,
                checker.written_member(method, &head, decl, function, signature),
            )
        })
    }

    pub fn default_methods(&mut self, class: ClassId, decls: &[ast::Decl]) {
        let written = self.written_methods(class, decls, false);
        let class = self.world.class(class);
        for method in &class.methods {
            if let Some((global, &(decl, ..))) = method.default.zip(written.get(&method.selector)) {
                self.begin_definition();
                let defined = Defined {
                    global,
                    role: Role::Function { scoped: self.world.tycon(class.tycon).parameters.len() },
                };
                let code = self.redefine(&defined, decl);
                self.emit(global, code);
                self.defined.insert(decl.id, defined);
            }
        }
    }

    /// The definitions in a class or instance body, by the selector of their method.
    fn written_methods<'d>(
        &mut self,
        class: ClassId,
        decls: &'d [ast::Decl],
        in_instance: bool,
    ) -> Written<'d> {
        let methods = &self.world.class(class).methods;
        let selector = |name: &ast::Ident| {
            methods.iter().find(|method| method.name == name.name).map(|method| method.selector)
        };
        let mut written = Written::default();
        for decl in decls {
            match &decl.kind {
                DeclKind::Function(function @ ast::Function { name, .. }) => match selector(name) {
                    Some(selector) => {
                        let (first, ..) =
                            *written.entry(selector).or_insert((decl, function, None));
                        if first.id != decl.id {
                            self.error(defined_twice(&name.name, first.span, decl.span));
                        }
                    }
                    None => self.not_a_method(class, name),
                },
                DeclKind::Pattern(pattern, _) => self.scope_error(
                    "not-a-method",
                    pattern.span,
                    "a pattern cannot define a method",
                ),
                _ => {}
            }
        }
        for decl in decls.iter().filter(|_| in_instance) {
            let DeclKind::Signature(signature) = &decl.kind else { continue };
            for name in &signature.names {
                match selector(name).and_then(|selector| written.get_mut(&selector)) {
                    Some((.., declared)) => *declared = Some(&signature.ty),
                    None => self.lone_signature(&name.name, name.span, None),
                }
            }
        }
        written
    }

    fn not_a_method(&mut self, class: ClassId, name: &ast::Ident) {
        let message = format!(
            "`{}` is not a method of the class `{}`",
            name.name,
            self.world.class_name(class)
        );
        let error = Diagnostic::new(Class::Scope, "not-a-method", name.span, message);
        self.error(
            match closest(
                &name.name,
                self.world.class(class).methods.iter().map(|method| &method.name),
            ) {
                Some(similar) => error.note(format!("Did you mean `{similar}`?")),
                None => error.note("A helper function goes in a `where`, or at the top level."),
            },
        );
    }
}
