//! Functions, pattern bindings and instances.

use hfl_syntax::ast::{self, Body, Decl, DeclKind, PatternKind, QualifiedName, TypeKind};
use hfl_syntax::{Name, Span};
use hfl_types::{Predicate, Scheme, Type, Value};

use super::placement::defined;
use super::{Definition, Expr, Gap, Group, Kind, Lowering, Rhs, Var};
use crate::shapes;

fn first_body(rhs: &ast::Rhs) -> &ast::Expr {
    match &rhs.body {
        Body::Plain(body) => body,
        Body::Guarded(guarded) => &guarded[0].body,
    }
}

/// The last clause or guard, which is where a missing one would follow.
fn last_case(rhs: &ast::Rhs, clause: Span) -> Span {
    match &rhs.body {
        Body::Plain(body) => clause.to(body.span),
        Body::Guarded(guarded) => guarded[guarded.len() - 1].span,
    }
}

fn pattern_name(pattern: &ast::Pattern) -> Option<&Name> {
    match &pattern.kind {
        PatternKind::Var(name) | PatternKind::As(ast::Ident { name, .. }, _) => Some(name),
        PatternKind::Paren(inner) | PatternKind::Bang(inner) | PatternKind::Typed(inner, _) => {
            pattern_name(inner)
        }
        _ => None,
    }
}

impl Lowering<'_, '_> {
    pub(super) fn module(&mut self) -> Vec<Definition> {
        let (module, world) = (self.module, self.world);
        let decls = &module.syntax.decls;
        // A file with neither a header nor a `main` is a library of all that it defines.
        let exports_all = module.syntax.name.is_none()
            && decls.iter().flat_map(defined).all(|it| it.name != "main");
        let vars = self.introduce(decls);
        for &var in vars.iter().flatten() {
            let variable = &mut self.core.variables[var.0];
            let export = world.module(module.id).exports.values.get(&variable.name);
            variable.exported = exports_all
                || matches!(export, Some(&Value::Global(global)) if world.global(global).module == module.id);
            variable.top_level = true;
            self.core.top_level.insert((module.id, variable.name.clone()), var);
        }
        let mut definitions = self.definitions(decls, &vars);
        for decl in decls {
            match &decl.kind {
                DeclKind::Class(class) => definitions.extend(self.methods(&class.body)),
                DeclKind::Instance(instance) => {
                    definitions.extend(self.methods(&instance.body));
                    definitions.extend(self.missing_method(instance));
                }
                _ => {}
            }
        }
        definitions
            .iter()
            .for_each(|definition| self.core.variables[definition.var.0].top_level = true);
        definitions
    }

    /// Brings declarations into scope, until the caller leaves.
    pub(super) fn local_declarations(&mut self, decls: &[Decl]) -> Vec<Group> {
        let vars = self.introduce(decls);
        let named = vars.iter().flatten().map(|&var| (self.core.variable(var).name.clone(), var));
        self.scope.extend(named);
        let definitions = self.definitions(decls, &vars);
        self.core.group(definitions)
    }

    fn introduce(&mut self, decls: &[Decl]) -> Vec<Vec<Var>> {
        let mut introduce = |ident: ast::Ident| {
            let var = self.fresh(ident.name, ident.span, shapes::BOOL);
            self.core.variables[var.0].notes = self.placement.notes(ident.span);
            var
        };
        decls.iter().map(|decl| defined(decl).into_iter().map(&mut introduce).collect()).collect()
    }

    fn definitions(&mut self, decls: &[Decl], vars: &[Vec<Var>]) -> Vec<Definition> {
        let mut definitions = Vec::new();
        for (decl, vars) in decls.iter().zip(vars) {
            match &decl.kind {
                DeclKind::Function(function) => definitions
                    .push(self.define(vars[0], |this| this.function(&function.clauses, decl.span))),
                DeclKind::Pattern(pattern, rhs) => {
                    definitions.extend(self.pattern_binding(pattern, rhs, vars))
                }
                _ => {}
            }
            vars.iter().for_each(|&var| self.generalise(var, decl));
        }
        definitions
    }

    pub(super) fn define(&mut self, var: Var, lower: impl FnOnce(&mut Self) -> Expr) -> Definition {
        let start = self.mentions.len();
        if let Some(signature) = self.core.variable(var).notes.signature {
            let mut names = Vec::new();
            signature.ty.names(&mut |name| names.push(name.clone()));
            signature
                .metric
                .iter()
                .for_each(|part| part.names(&mut |name| names.push(name.clone())));
            for name in names {
                let found = self
                    .find(&name)
                    .or_else(|| self.core.top_level.get(&(self.module.id, name)).copied());
                let is_code = |other: &Var| {
                    !self.core.variable(*other).notes.measure
                        && !self.core.variable(*other).notes.inline
                };
                self.mentions.extend(found.filter(|&other| other != var).filter(is_code));
            }
        }
        let body = self.scoped(lower);
        let variable = &mut self.core.variables[var.0];
        variable.ty = body.ty.clone();
        variable.arity =
            if let Kind::Lambda(parameters, _) = &body.kind { parameters.len() } else { 0 };
        let mut mentions = self.mentions.split_off(start);
        mentions.sort_unstable();
        mentions.dedup();
        self.mentions.extend(&mentions);
        Definition { var, body, mentions }
    }

    /// Reads a variable's polymorphism off its scheme, in terms of the types in its body.
    fn generalise(&mut self, var: Var, decl: &Decl) {
        let (checked, variable) = (&self.module.checked, &mut self.core.variables[var.0]);
        let own = QualifiedName {
            qualifier: Some(self.module.syntax.name().into()),
            name: variable.name.clone(),
        };
        let scheme: &Scheme =
            match (self.locals.get(&(decl.id, own.name.clone())), checked.lookup(self.world, &own))
            {
                (Some(&at), _) => &checked.facts.variables()[at].scheme,
                (_, Some(Value::Global(global))) if variable.top_level => {
                    &self.world.global(global).scheme
                }
                _ => return,
            };
        let mut found = shapes::bindings(&scheme.ty, &variable.ty);
        found.retain(|id, _| scheme.variables.iter().any(|it| it.id == *id));
        variable.generic = found
            .values()
            .filter_map(|ty| if let Type::Var(id, _) = ty { Some(*id) } else { None })
            .collect();
        variable.generic.sort_unstable();
        let translate = |predicate: &Predicate| Predicate {
            class: predicate.class,
            arguments: predicate
                .arguments
                .iter()
                .map(|argument| shapes::substitute(argument, &found))
                .collect(),
        };
        variable.context = scheme.context.iter().map(translate).collect();
    }

    /// `p = e` names `e`, and each variable matches it when it is needed.
    fn pattern_binding(
        &mut self,
        pattern: &ast::Pattern,
        rhs: &ast::Rhs,
        vars: &[Var],
    ) -> Vec<Definition> {
        let whole = self.temporary(pattern.span, &shapes::BOOL);
        let mut definitions = vec![self.define(whole, |this| {
            let (body, rest) = (first_body(rhs), this.rhs(rhs));
            let gap = Gap { span: last_case(rhs, pattern.span), description: "no guard holds" };
            Expr::matching(rest, this.type_of(body.id, body.span), body.span, gap)
        })];
        let gap = Gap { span: pattern.span, description: "the value does not fit this pattern" };
        for &var in vars {
            definitions.push(self.define(var, |this| {
                let (value, lowered) = (this.mention(whole, pattern.span), this.pattern(pattern));
                let part = this.find(&this.core.variable(var).name).expect("the pattern binds it");
                let part = this.mention(part, pattern.span);
                let ty = part.ty.clone();
                Expr::matching(
                    Rhs::Guard(lowered, value, Rhs::Body(part).into()),
                    ty,
                    pattern.span,
                    gap,
                )
            }));
        }
        definitions
    }

    pub(super) fn function(&mut self, clauses: &[ast::Clause], span: Span) -> Expr {
        let mut parameters = Vec::new();
        for (index, pattern) in clauses[0].patterns.iter().enumerate() {
            let name = clauses.iter().find_map(|clause| pattern_name(&clause.patterns[index]));
            let ty = self.type_of(pattern.id, pattern.span);
            parameters.push(self.fresh(name.cloned().unwrap_or_default(), pattern.span, ty));
        }
        let body = first_body(&clauses[0].rhs);
        let ty = self.type_of(body.id, body.span);
        let body = self.clauses(
            &parameters,
            clauses,
            ty,
            if parameters.is_empty() { body.span } else { span },
        );
        self.lambda(parameters, body, span)
    }

    /// Tries each clause on the values of some variables.
    pub(super) fn clauses(
        &mut self,
        values: &[Var],
        clauses: &[ast::Clause],
        ty: Type,
        span: Span,
    ) -> Expr {
        let mut clause = |clause: &ast::Clause| {
            self.scoped(|this| {
                let patterns: Vec<_> = clause
                    .patterns
                    .iter()
                    .map(|pattern| (this.pattern(pattern), pattern.span))
                    .collect();
                let rest = this.rhs(&clause.rhs);
                let guard = |rest: Rhs, ((pattern, span), &var)| {
                    Rhs::Guard(pattern, this.mention(var, span), rest.into())
                };
                patterns.into_iter().zip(values).rfold(rest, guard)
            })
        };
        let rhs = Rhs::First(clauses.iter().map(&mut clause).collect());
        let start = |clause: &ast::Clause| Span { end: clause.span.start, ..clause.span };
        let last = clauses.last().map_or(span, |clause| last_case(&clause.rhs, start(clause)));
        Expr::matching(rhs, ty, span, Gap { span: last, description: "no case applies" })
    }

    fn rhs(&mut self, rhs: &ast::Rhs) -> Rhs {
        let groups = self.local_declarations(&rhs.bindings);
        let body = match &rhs.body {
            Body::Plain(body) => Rhs::Body(self.expr(body)),
            Body::Guarded(guarded) => self.guarded(guarded),
        };
        if groups.is_empty() { body } else { Rhs::Let(groups, body.into()) }
    }

    /// A method may be called with anything, and promises nothing.
    fn methods(&mut self, body: &[Decl]) -> Vec<Definition> {
        let mut definitions = Vec::new();
        for decl in body {
            if let DeclKind::Function(function) = &decl.kind {
                let var = self.fresh(function.name.name.clone(), function.name.span, shapes::BOOL);
                self.core.variables[var.0].exported = true;
                definitions
                    .push(self.define(var, |this| this.function(&function.clauses, decl.span)));
            }
        }
        definitions
    }

    fn missing_method(&mut self, instance: &ast::Instance) -> Option<Definition> {
        let TypeKind::App(class, _) = &instance.head.unparenthesised().kind else { return None };
        let TypeKind::Con(name) = &class.kind else { return None };
        let tycon = self.world.tycon(self.module.checked.lookup_type(self.world, name)?);
        let hfl_types::Definition::Class(class) = tycon.definition else { return None };
        let written: Vec<ast::Ident> = instance.body.iter().flat_map(defined).collect();
        let is_missing = |method: &&hfl_types::Method| {
            method.default.is_none() && written.iter().all(|it| it.name != method.name)
        };
        let method = self.world.class(class).methods.iter().find(is_missing)?;
        let span = instance.head.span;
        let var = self.fresh(method.name.clone(), span, shapes::BOOL);
        let gap = Gap { span, description: "the instance leaves a method undefined" };
        Some(self.define(var, |_| Expr::matching(Rhs::First(Vec::new()), shapes::BOOL, span, gap)))
    }
}
