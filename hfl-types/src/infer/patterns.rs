//! Patterns. Their variables and assumptions stay in scope until the caller leaves.

use hfl_syntax::ast::{self, NodeId, PatternKind, Reference};
use hfl_syntax::{Class, Diagnostic, Extension, Name, Span, with_stack};

use super::bindings::Binder;
use super::clauses::Construct;
use super::environment::{Bound, Target};
use super::{Checker, Expect, Reason, Subject, plural};
use crate::store::{Poly, Ty};
use crate::{ConId, Expr, GlobalKind, LocalId, Pat, Resolution, Value, known};

/// What becomes of a pattern's variables.
pub(super) enum Binds<'b> {
    /// They come into scope. Those numbered from here belong to the same match.
    New(u32),
    /// They are already in scope, as these binders of a pattern binding, in order.
    /// The pattern binds the given stand-ins.
    Declared { binders: &'b [Binder], stand_ins: Vec<LocalId> },
}

/// A constructor, as a pattern sees it.
pub(crate) struct Opened {
    pub dictionaries: Vec<LocalId>,
    pub fields: Vec<Ty>,
}

/// The pattern inside any brackets.
pub(super) fn unparenthesised(mut pattern: &ast::Pattern) -> &ast::Pattern {
    while let PatternKind::Paren(inner) = &pattern.kind {
        pattern = inner;
    }
    pattern
}

impl Checker<'_> {
    /// Checks patterns that are matched together, such as the parameters of one equation.
    pub(super) fn patterns(&mut self, patterns: &[ast::Pattern], expected: &[Expect]) -> Vec<Pat> {
        let mut binds = Binds::New(self.next_variable());
        patterns
            .iter()
            .zip(expected)
            .map(|(pattern, &expected)| self.outer_pattern(pattern, expected, &mut binds))
            .collect()
    }

    pub(super) fn lone_pattern(&mut self, pattern: &ast::Pattern, expected: Expect) -> Pat {
        self.outer_pattern(pattern, expected, &mut Binds::New(self.next_variable()))
    }

    /// Under `Strict`, a whole pattern has a bang unless it has a tilde, which only cancels that.
    fn outer_pattern(
        &mut self,
        pattern: &ast::Pattern,
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        match &unparenthesised(pattern).kind {
            _ if !self.scope.has(Extension::Strict) => self.pattern(pattern, expected, binds),
            PatternKind::Lazy(inner) => self.pattern(inner, expected, binds),
            _ => Pat::Bang(Box::new(self.pattern(pattern, expected, binds))),
        }
    }

    pub(super) fn pattern(
        &mut self,
        pattern: &ast::Pattern,
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        self.note_type(pattern.id, expected.ty);
        let pat = with_stack(|| self.pattern_form(pattern, expected, binds));
        let marked = self.marks_nodes() && !matches!(pattern.kind, PatternKind::Paren(_));
        if marked { Pat::At(pattern.id, Box::new(pat)) } else { pat }
    }

    fn pattern_form(&mut self, pattern: &ast::Pattern, expected: Expect, binds: &mut Binds) -> Pat {
        let span = pattern.span;
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Chain(..) => Pat::Wild,
            PatternKind::Var(name) => {
                Pat::variable(self.pattern_variable(name, span, pattern.id, expected, binds))
            }
            PatternKind::Paren(inner) => self.pattern(inner, expected, binds),
            PatternKind::As(name, inner) => {
                let local =
                    self.pattern_variable(&name.name, name.span, pattern.id, expected, binds);
                Pat::Bind(local, Box::new(self.pattern(inner, expected, binds)))
            }
            PatternKind::Bang(inner) => Pat::Bang(Box::new(self.pattern(inner, expected, binds))),
            PatternKind::Lazy(inner) => {
                let failure = self.failure(Construct::Pattern(inner.span).at(inner.id, inner.span));
                Pat::Lazy(Box::new(self.lazy_pattern(inner, expected, binds)), failure)
            }
            PatternKind::Typed(inner, written) => {
                let ty = self.pattern_signature(written);
                self.expect(Subject::Pattern, span, ty, expected);
                self.pattern(inner, Expect::new(ty, Reason::Signature(written.span)), binds)
            }
            _ if self.store.poly(expected.ty).is_some() => {
                let (value, ty) = (self.local(), self.fresh());
                let instance = self.use_at(Expr::Local(value), expected.ty, span, ty.into());
                Pat::View(
                    Expr::lambda([value], instance),
                    Box::new(self.pattern_form(pattern, ty.into(), binds)),
                )
            }
            PatternKind::Literal(literal) => self.literal_pattern(literal, span, expected),
            PatternKind::Con(name, arguments) => {
                self.constructor_pattern(pattern, name, arguments, expected, binds)
            }
            PatternKind::Record(name, fields) => {
                self.record_pattern(pattern, name, fields, expected, binds)
            }
            PatternKind::Tuple(parts) => {
                let Some((components, tuple)) = self.tuple_types(parts.len(), span) else {
                    return self.unchecked(parts, binds);
                };
                self.expect(Subject::Pattern, span, tuple, expected);
                Pat::Con(
                    known::tuple_con(parts.len()),
                    self.parts(parts, components, expected.reason, binds),
                )
            }
            PatternKind::Or(parts) => self.or_pattern(parts, expected),
            PatternKind::List(elements) => {
                self.overloading_list_pattern(span, expected, |checker, expected| {
                    let element = checker.list_element(Subject::Pattern, span, expected);
                    let elements =
                        checker.parts(elements, std::iter::repeat(element), expected.reason, binds);
                    elements.into_iter().rfold(Pat::constant(known::NIL), |tail, head| {
                        Pat::Con(known::CONS, vec![head, tail])
                    })
                })
            }
            PatternKind::View(function, inner) => {
                let result = self.fresh();
                let ty = self.store.function(expected.ty, result);
                let view = self.check(function, Expect::new(ty, expected.reason));
                Pat::View(
                    view,
                    Box::new(self.pattern(
                        inner,
                        Expect::new(result, Reason::Scrutinee(function.span)),
                        binds,
                    )),
                )
            }
        }
    }

    /// A pattern that is not matched at once, and so can reveal nothing about types.
    pub(super) fn lazy_pattern(
        &mut self,
        pattern: &ast::Pattern,
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        let level = self.level;
        let pat = self.pattern(pattern, expected, binds);
        if self.level != level {
            self.type_error(
                "lazy-existential",
                pattern.span,
                "a constructor that hides a type or a constraint must be matched with `case`",
            );
        }
        pat
    }

    pub(super) fn parts(
        &mut self,
        parts: &[ast::Pattern],
        types: impl IntoIterator<Item = Ty>,
        reason: Reason,
        binds: &mut Binds,
    ) -> Vec<Pat> {
        parts
            .iter()
            .zip(types)
            .map(|(part, ty)| self.pattern(part, Expect::new(ty, reason), binds))
            .collect()
    }

    /// Binds the variables inside a pattern that is wrong, so that their uses are not errors too.
    pub(super) fn unchecked<'p>(
        &mut self,
        parts: impl IntoIterator<Item = &'p ast::Pattern>,
        binds: &mut Binds,
    ) -> Pat {
        for part in parts {
            let ty = self.fresh();
            self.pattern(part, ty.into(), binds);
        }
        Pat::Wild
    }

    pub(super) fn pattern_variable(
        &mut self,
        name: &Name,
        span: Span,
        node: NodeId,
        expected: Expect,
        binds: &mut Binds,
    ) -> LocalId {
        let local = self.local();
        let resolution = match binds {
            Binds::New(siblings) => self.bind(
                name,
                span,
                node,
                Bound::new(expected.ty, Target::Local(local)),
                *siblings,
            ),
            Binds::Declared { binders, stand_ins } => {
                let Some(index) = binders.iter().position(|binder| binder.name == *name) else {
                    return local;
                };
                let declared = self.bound(binders[index].home).ty;
                let declared = self.instantiate(declared, span, &mut Vec::new());
                if self.store.is_meta(declared) && self.store.poly(expected.ty).is_some() {
                    // A polymorphic field stays so, as it would in a `case`.
                    self.store.link(self.store.view(declared).0, expected.ty);
                } else {
                    self.expect(Subject::Pattern, span, declared, expected);
                }
                stand_ins[index] = local;
                binders[index].home
            }
        };
        self.note_name(node, resolution);
        local
    }

    pub(super) fn constructor(
        &mut self,
        node: NodeId,
        name: &ast::QualifiedName,
        span: Span,
    ) -> Option<ConId> {
        let Value::Con(con) = self.resolve(name, span)? else {
            self.error(Diagnostic::unsupported(span, "record syntax with pattern synonyms"));
            return None;
        };
        self.note_name(node, Resolution::Value(Value::Con(con)));
        Some(con)
    }

    fn constructor_pattern(
        &mut self,
        pattern: &ast::Pattern,
        name: &Reference,
        arguments: &[ast::Pattern],
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        let Some(value) = self.resolve(&name.name, name.span) else {
            return self.unchecked(arguments, binds);
        };
        self.note_name(pattern.id, Resolution::Value(value));
        let fields = match value {
            Value::Con(con) => self.world.con(con).fields.len(),
            Value::Global(global)
                if let GlobalKind::Matcher { arity, .. } = self.world.global(global).kind =>
            {
                arity as usize
            }
            Value::Global(_) => return self.unchecked(arguments, binds),
        };
        if fields != arguments.len() {
            let message = format!(
                "`{}` has {}, but this pattern gives it {}",
                name.name,
                plural(fields, "field"),
                arguments.len()
            );
            let error = Diagnostic::new(Class::Type, "constructor-arity", pattern.span, message);
            let brackets = format!(
                "A constructor and its fields need brackets round them, as in `({}{})`.",
                name.name,
                " _".repeat(fields)
            );
            self.error(if arguments.is_empty() { error.note(brackets) } else { error });
            return self.unchecked(arguments, binds);
        }
        let con = match value {
            Value::Con(con) => con,
            Value::Global(matcher) => {
                return self.synonym_pattern(matcher, arguments, pattern.span, expected, binds);
            }
        };
        let Opened { dictionaries, fields } = self.open_constructor(con, pattern.span, expected);
        let parts = self.parts(arguments, fields, expected.reason, binds);
        Pat::Con(con, dictionaries.into_iter().map(Pat::variable).chain(parts).collect())
    }

    /// Learns what a value's being built by this constructor says about types.
    pub fn open_constructor(&mut self, con: ConId, span: Span, expected: Expect) -> Opened {
        let ty = self.type_of(Value::Con(con));
        let poly = self.store.opened(ty);
        // The unknowns that matching leaves at this deeper level are the types that the constructor hides.
        let inner = self.level + 1;
        let unknowns: Vec<Ty> = poly.variables.iter().map(|_| self.store.meta(inner)).collect();
        let Poly { context, body, .. } = self.store.specialise(&poly, &unknowns);
        let (fields, result) = self.fields_and_result(con, body);

        let (head, indices) = self.store.spine(result);
        let parameters = self.fresh_types(indices.len());
        let general = self.store.apply(head, &parameters);
        self.expect(Subject::Pattern, span, general, expected);
        let refinements = self.store.refinements().len();
        indices
            .into_iter()
            .zip(parameters)
            .for_each(|(index, parameter)| self.store.refine(index, parameter));

        let mut reveals = !context.is_empty() || self.store.refinements().len() > refinements;
        for (&unknown, &variable) in unknowns.iter().zip(&poly.variables) {
            if self.store.is_meta(unknown) && self.store.level(unknown) == inner {
                let hidden = self.store.new_rigid(self.store.name(variable), inner, Some(span));
                self.store.link(self.store.view(unknown).0, hidden);
                reveals = true;
            }
        }
        if !reveals {
            return Opened { dictionaries: Vec::new(), fields };
        }
        self.level = inner;
        Opened { dictionaries: self.assume(&context), fields }
    }

    /// Takes apart the instantiated type of a constructor.
    pub(super) fn fields_and_result(&self, con: ConId, mut ty: Ty) -> (Vec<Ty>, Ty) {
        let field = |_| {
            let (field, rest) = self.store.as_function(ty).unwrap_or((ty, ty));
            ty = rest;
            field
        };
        (self.world.con(con).fields.iter().map(field).collect(), ty)
    }
}
