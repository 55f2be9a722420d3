//! Groups of definitions, at the top level and in `let` and `where` alike.

use hfl_syntax::ast::{self, DeclKind, PatternKind};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span};
use rustc_hash::FxHashMap;

use super::clauses::Construct;
use super::environment::{Bound, Target};
use super::generalise::Overloaded;
use super::patterns::Binds;
use super::polymorphism::Signature;
use super::{Checker, Expect, Reason};
use crate::graph::components;
use crate::scope::{builder_name, closest};

use crate::{Clause, Expr, Failure, LocalId, Pat, Resolution, known};

/// A function or a pattern binding.
pub(super) struct Definition<'d> {
    pub decl: &'d ast::Decl,
    pub binders: Vec<Binder>,
}

/// A variable that a definition introduces.
pub(super) struct Binder {
    pub name: Name,
    /// What the name resolves to.
    pub home: Resolution,
    pub target: Target,
    pub signature: Option<Signature>,
    /// The stand-in for an error in its top-level signature.
    pub failure: Option<LocalId>,
}

impl Definition<'_> {
    /// The signature of a function that has one.
    pub fn signature(&self) -> Option<Signature> {
        self.binders.first().filter(|_| matches!(self.decl.kind, DeclKind::Function(_)))?.signature
    }
}

/// The code of a [`Definition`].
pub(super) enum Code {
    Function(Expr),
    Pattern(Box<PatternCode>),
}

pub(super) struct PatternCode {
    pub pattern: Pat,
    pub value: Expr,
    pub failure: Failure,
    /// What the pattern binds, one for each binder.
    pub stand_ins: Vec<LocalId>,
}

impl Checker<'_> {
    /// Gives each binder the signature that `decls` have for it.
    pub(super) fn attach_signatures(
        &mut self,
        decls: &[ast::Decl],
        definitions: &mut [Definition],
        top_level: bool,
    ) {
        let signatures = decls.iter().filter_map(|decl| {
            if let DeclKind::Signature(signature) = &decl.kind { Some(signature) } else { None }
        });
        if signatures.clone().next().is_none() {
            return;
        }
        let binders = definitions.iter_mut().flat_map(|definition| &mut definition.binders);
        let mut binders: FxHashMap<Name, &mut Binder> =
            binders.map(|binder| (binder.name.clone(), binder)).collect();
        for written in signatures {
            if top_level {
                self.begin_definition();
            }
            let mut signature = self.signature(&written.ty);
            let failure = self.failed.get(&self.definition).copied().filter(|_| top_level);
            if failure.is_some() {
                signature = Signature::unscoped(self.anything().into());
            }
            for ast::Ident { name, span } in &written.names {
                let attach = |binder: &mut &mut Binder| {
                    binder.failure = failure;
                    binder.signature.replace(signature)
                };
                match binders.get_mut(name).map(attach) {
                    Some(None) => {}
                    Some(Some(_)) => self.scope_error(
                        "duplicate-signature",
                        *span,
                        format!("`{name}` already has a signature"),
                    ),
                    None => self.lone_signature(
                        name,
                        *span,
                        closest(name, binders.keys().filter(|_| !self.is_full())),
                    ),
                }
            }
        }
    }

    pub(super) fn lone_signature(&mut self, name: &Name, span: Span, similar: Option<&Name>) {
        let error = Diagnostic::new(
            Class::Scope,
            "lone-signature",
            span,
            format!("`{name}` has a signature but no definition"),
        );
        self.error(
            similar
                .into_iter()
                .fold(error, |error, similar| error.note(format!("Is it meant for `{similar}`?"))),
        );
    }

    /// For each definition, the positions of those that it mentions.
    ///
    /// With `top_level`, the module's own name may qualify them, and those with signatures are not looked into.
    pub(super) fn mentions(&self, definitions: &[Definition], top_level: bool) -> Vec<Vec<usize>> {
        let mut positions = FxHashMap::default();
        for (position, definition) in definitions.iter().enumerate().rev() {
            positions.extend(definition.binders.iter().map(|binder| (&binder.name, position)));
        }
        let is_own = |name: &&ast::QualifiedName| {
            name.qualifier.as_ref().is_none_or(|module| top_level && *module == self.scope.name)
        };
        let mentioned = |definition: &Definition| {
            if top_level && definition.signature().is_some() {
                return Vec::new();
            }
            let uses = self.scope.uses(self.world, definition.decl);
            let names = uses.free().map(|it| &it.name).filter(is_own);
            let mut found = Vec::new();
            for name in names {
                found.extend(positions.get(&name.name));
                if top_level && name.is_constructor() && self.scope.has(Extension::PatternSynonyms)
                {
                    found.extend(positions.get(&builder_name(&name.name)));
                }
            }
            if top_level && uses.free().any(|it| self.gathers_properties(&it.name)) {
                found.extend(
                    positions.iter().filter(|(it, _)| it.starts_with("prop_")).map(|(_, at)| at),
                );
            }
            found.sort_unstable();
            found.dedup();
            found
        };
        definitions.iter().map(mentioned).collect()
    }

    /// Checks definitions that are all in scope. `mentions` says which of them each one uses.
    ///
    /// Gives the code of each, and the number of the top-level definition that it is part of.
    pub(super) fn definitions(
        &mut self,
        definitions: &[Definition],
        mentions: &[Vec<usize>],
        top_level: bool,
    ) -> Vec<(Code, u32)> {
        for definition in definitions {
            let takes_dictionaries = |signature: Signature| {
                self.store.poly(signature.ty).is_some_and(|poly| !poly.context.is_empty())
            };
            let overloaded = !top_level && definition.signature().is_some_and(takes_dictionaries);
            let overloaded = overloaded.then(|| self.track_overloading(Vec::new()));
            for binder in &definition.binders {
                if let Some(signature) = binder.signature {
                    *self.bound(binder.home) =
                        Bound { ty: signature.ty, target: binder.target, overloaded };
                }
            }
        }

        let inferred = |&position: &usize| definitions[position].signature().is_none();
        let waits_for: Vec<Vec<usize>> =
            mentions.iter().map(|used| used.iter().copied().filter(inferred).collect()).collect();
        let (first, second): (Vec<_>, Vec<_>) = components(&waits_for)
            .into_iter()
            .map(|group| group.members)
            .partition(|members| inferred(&members[0]));
        let mut code: Vec<Option<_>> = definitions.iter().map(|_| None).collect();
        for members in first.into_iter().chain(second) {
            let group: Vec<&Definition> =
                members.iter().map(|&position| &definitions[position]).collect();
            if top_level {
                self.begin_definition();
                // After an error in a signature, nothing more about these types would be of use.
                let binders = group.iter().flat_map(|definition| &definition.binders);
                self.failed.extend(binders.filter_map(|it| Some((self.definition, it.failure?))));
            }
            let checked = match group[0].signature() {
                Some(signature) => vec![self.declared(group[0], signature, top_level)],
                None => self.inferred(&group, top_level),
            };
            members
                .into_iter()
                .zip(checked)
                .for_each(|(position, checked)| code[position] = Some((checked, self.definition)));
            self.end_definition(group[0].decl.span);
        }
        code.into_iter().flatten().collect()
    }

    fn track_overloading(&mut self, parameters: Vec<LocalId>) -> usize {
        self.overloaded.push(Overloaded { parameters, uses: Vec::new() });
        self.overloaded.len() - 1
    }

    fn declared(&mut self, definition: &Definition, signature: Signature, top_level: bool) -> Code {
        let DeclKind::Function(function) = &definition.decl.kind else {
            return Code::Function(Expr::default());
        };
        let start = self.wanted.len();
        let code = self.under(signature, |checker, expected| {
            checker.equations(definition.decl, function, expected)
        });
        if let (Some(index), Expr::Lam(parameters, _)) =
            (self.bound(definition.binders[0].home).overloaded, &code)
        {
            self.overloaded[index].parameters = parameters.clone();
        }
        if top_level {
            self.simplify_from(start);
        }
        Code::Function(code)
    }

    /// Solves what can be solved now of the constraints since `start`, so that few wait for the module's end.
    pub(super) fn simplify_from(&mut self, start: usize) {
        let stuck = self.simplify(start);
        self.wanted.extend(stuck);
    }

    /// Infers definitions that use one another. Within the group each has one type.
    fn inferred(&mut self, group: &[&Definition], top_level: bool) -> Vec<Code> {
        let start = self.wanted.len();
        self.level += 1;
        let binders: Vec<&Binder> = group
            .iter()
            .flat_map(|definition| &definition.binders)
            .filter(|binder| binder.signature.is_none())
            .collect();
        let (types, recursions) = (self.fresh_types(binders.len()), self.locals(binders.len()));
        for ((binder, &ty), &recursion) in binders.iter().zip(&types).zip(&recursions) {
            *self.bound(binder.home) = Bound::new(ty, Target::Local(recursion));
        }
        let code: Vec<Code> = group.iter().map(|definition| self.definition(definition)).collect();
        self.level -= 1;

        let restricted = self.scope.options.untyped
            || group.iter().any(|definition| self.is_restricted(definition.decl));
        let quantifiers = self.generalise(start, &types, restricted);
        let parameters = &quantifiers.dictionaries;
        self.note_dictionaries(parameters);
        let overloaded = (!top_level && !parameters.is_empty())
            .then(|| self.track_overloading(parameters.clone()));
        for ((binder, ty), recursion) in binders.into_iter().zip(types).zip(recursions) {
            let ty = if top_level && self.has_failed() {
                self.anything()
            } else {
                self.quantify(&quantifiers, ty)
            };
            *self.bound(binder.home) = Bound { ty, target: binder.target, overloaded };
            let passed = self.locals(parameters.len());
            self.note_dictionaries(&passed);
            passed
                .iter()
                .zip(parameters)
                .for_each(|(&passed, &parameter)| self.define(passed, Expr::Local(parameter)));
            self.define(recursion, binder.target.code().apply_to(&passed));
            overloaded
                .into_iter()
                .for_each(|index| self.overloaded[index].uses.push(passed.clone()));
        }
        let abstracted = |code| match code {
            Code::Function(body) => Code::Function(Expr::lambda(parameters.clone(), body)),
            pattern => pattern,
        };
        code.into_iter().map(abstracted).collect()
    }

    fn is_restricted(&self, decl: &ast::Decl) -> bool {
        let DeclKind::Function(function) = &decl.kind else { return true };
        function.clauses[0].patterns.is_empty()
            && self.scope.has(Extension::MonomorphismRestriction)
    }

    /// Checks a definition against the types that its binders have now.
    pub(super) fn definition(&mut self, definition: &Definition) -> Code {
        let decl = definition.decl;
        match &decl.kind {
            DeclKind::Function(function) => {
                let ty = self.bound(definition.binders[0].home).ty;
                Code::Function(self.equations(decl, function, ty.into()))
            }
            DeclKind::Pattern(pattern, rhs) => {
                Code::Pattern(Box::new(self.pattern_binding(definition, pattern, rhs)))
            }
            _ => Code::Function(Expr::default()),
        }
    }

    fn pattern_binding(
        &mut self,
        definition: &Definition,
        pattern: &ast::Pattern,
        rhs: &ast::Rhs,
    ) -> PatternCode {
        let Definition { decl, binders } = definition;
        let is_overloaded = |signature: Signature| {
            self.store.poly(signature.ty).is_some_and(|poly| !poly.context.is_empty())
        };
        if let Some(binder) =
            binders.iter().find(|binder| binder.signature.is_some_and(is_overloaded))
        {
            let message = format!(
                "`{}` is bound by a pattern, so its signature cannot have a context",
                binder.name
            );
            self.type_error("overloaded-pattern", decl.span, message);
        }
        let site = Construct::Pattern(undecorated(pattern).span).at(decl.id, decl.span);
        let mut binds =
            Binds::Declared { binders, stand_ins: vec![LocalId::default(); binders.len()] };
        let ty = self.fresh();
        let pat = self.scoped(|checker| checker.lazy_pattern(pattern, ty.into(), &mut binds));
        let rhs = self.scoped(|checker| {
            checker.rhs(rhs, &mut Expect::new(ty, Reason::Pattern(pattern.span)))
        });
        let value = self.matching(Vec::new(), vec![Clause { patterns: Vec::new(), rhs }], site);
        let failure =
            if pat.can_fail(self.world) { self.failure(site) } else { Failure::impossible() };
        let stand_ins =
            if let Binds::Declared { stand_ins, .. } = binds { stand_ins } else { Vec::new() };
        PatternCode { pattern: pat, value, failure, stand_ins }
    }

    /// The code that matches a pattern binding and gathers its variables, and the code
    /// that reads each variable back from `gathered`.
    pub(super) fn gather(&mut self, code: PatternCode, gathered: &Expr) -> (Expr, Vec<Expr>) {
        let value = self.local();
        let mut parts: Vec<(Expr, Vec<Pat>)> = code
            .stand_ins
            .iter()
            .map(|&part| (Expr::Local(part), vec![Pat::variable(value)]))
            .collect();
        // Tuples have a largest size, so many variables make a tree of them.
        let (tuple, paths) = loop {
            let mut tuples: Vec<(Expr, Vec<Pat>)> =
                parts.chunks_mut(known::LARGEST_TUPLE).map(nest).collect();
            if tuples.len() <= 1 {
                break tuples.pop().unwrap_or((Expr::tuple(Vec::new()), Vec::new()));
            }
            parts = tuples;
        };
        let read = |path| {
            Expr::matching(
                [gathered.clone()],
                [Clause::plain([path], Expr::Local(value))],
                Failure::impossible(),
            )
        };
        (
            Expr::matching([code.value], [Clause::plain([code.pattern], tuple)], code.failure),
            paths.into_iter().map(read).collect(),
        )
    }
}

/// The pattern inside any bang and brackets.
fn undecorated(pattern: &ast::Pattern) -> &ast::Pattern {
    match &pattern.kind {
        PatternKind::Bang(inner) | PatternKind::Paren(inner) => undecorated(inner),
        _ => pattern,
    }
}

/// A tuple of some parts, with the patterns that reach into each part extended to reach into the tuple.
fn nest(parts: &mut [(Expr, Vec<Pat>)]) -> (Expr, Vec<Pat>) {
    let (size, mut fields, mut paths) = (parts.len(), Vec::new(), Vec::new());
    for (index, (field, inner)) in parts.iter_mut().map(std::mem::take).enumerate() {
        fields.push(field);
        paths.extend(
            inner.into_iter().map(|path| Pat::pick(known::tuple_con(size), size, index, path)),
        );
    }
    (Expr::tuple(fields), paths)
}
