//! Expressions and patterns of extensions, which stand for calls of ordinary functions.

use hfl_syntax::ast::{self, Ident, QualifiedName};
use hfl_syntax::{Diagnostic, Extension, Span};

use super::patterns::Binds;
use super::{Cause, Checker, Expect, Origin, Subject};
use crate::store::{Assignment, Pred, Ty};
use crate::{Clause, Expr, Failure, GlobalId, Pat, Resolution, Type, Value, known};

/// Each variable of this module is a splice that gathers properties, and hfl's takes their list.
const PROPERTY_SPLICES: &str = "Test.QuickCheck.All";

/// Hedgehog's such splice, which also takes the name of the module.
const DISCOVER: &str = "discover";

fn splice_home(name: &QualifiedName) -> &'static str {
    if name.name == DISCOVER { "Hedgehog" } else { PROPERTY_SPLICES }
}

impl Checker<'_> {
    pub(super) fn selection(
        &mut self,
        record: &ast::Expr,
        field: &Ident,
        expected: Expect,
    ) -> Expr {
        let (code, ty) = self.infer(record);
        self.get_field(code, ty, field, expected.ty)
    }

    pub(super) fn projection(&mut self, fields: &[Ident], span: Span, expected: Expect) -> Expr {
        let (record, types) = (self.local(), self.fresh_types(fields.len() + 1));
        let actual = self.store.function(types[0], types[fields.len()]);
        self.expect(Subject::Expression, span, actual, expected);
        let select =
            |code, (field, pair): (_, &[Ty])| self.get_field(code, pair[0], field, pair[1]);
        Expr::lambda(
            [record],
            fields.iter().zip(types.windows(2)).fold(Expr::Local(record), select),
        )
    }

    fn get_field(&mut self, code: Expr, record: Ty, field: &Ident, result: Ty) -> Expr {
        let name = Type::literal(&format!("\"{}", field.name));
        let name = self.store.import(&name, &mut Assignment::default(), 0);
        let pred = Pred { class: known::HAS_FIELD, arguments: vec![name, record, result] };
        let start = self.wanted.len();
        let dictionary = self.want(pred, Origin { span: field.span, cause: Cause::Use });
        self.simplify_from(start);
        Expr::select(0, 1, dictionary).apply([code])
    }

    /// Checks a list or a range, which `OverloadedLists` converts.
    pub(super) fn overloading_list(
        &mut self,
        span: Span,
        expected: Expect,
        check: impl FnOnce(&mut Self, Expect) -> Expr,
    ) -> Expr {
        if !self.scope.has(Extension::OverloadedLists) {
            return check(self, expected);
        }
        let (convert, [list]) = self.bundled("GHC.Exts", "fromList", span, expected);
        convert.apply([check(self, Expect::new(list, expected.reason))])
    }

    /// Checks a list pattern, which `OverloadedLists` matches through a conversion.
    pub(super) fn overloading_list_pattern(
        &mut self,
        span: Span,
        expected: Expect,
        check: impl FnOnce(&mut Self, Expect) -> Pat,
    ) -> Pat {
        if !self.scope.has(Extension::OverloadedLists) {
            return check(self, expected);
        }
        let list = self.fresh();
        let (convert, [value]) = self.bundled("GHC.Exts", "toList", span, list.into());
        self.expect(Subject::Pattern, span, value, expected);
        Pat::View(convert, Box::new(check(self, list.into())))
    }

    pub(super) fn or_pattern(&mut self, parts: &[ast::Pattern], expected: Expect) -> Pat {
        if let Some(variable) = parts.iter().flat_map(ast::Pattern::variables).next() {
            self.scope_error(
                "or-pattern-variable",
                variable.span,
                "an or-pattern cannot bind a variable",
            );
        }
        let value = self.local();
        let clause = |part| {
            let pat = self.scoped(|checker| {
                checker.pattern(part, expected, &mut Binds::New(checker.next_variable()))
            });
            Clause::plain([pat], Expr::Con(known::TRUE))
        };
        let clauses: Vec<Clause> = parts.iter().map(clause).collect();
        let test =
            Expr::matching([Expr::Local(value)], clauses, Failure::Else(Expr::Con(known::FALSE)));
        Pat::View(Expr::lambda([value], test), Box::new(Pat::constant(known::TRUE)))
    }

    /// A use of a pattern synonym, with as many `parts` as it has.
    pub(super) fn synonym_pattern(
        &mut self,
        matcher: GlobalId,
        parts: &[ast::Pattern],
        span: Span,
        expected: Expect,
        binds: &mut Binds,
    ) -> Pat {
        let Some((types, tuple)) = self.tuple_types(parts.len(), span) else {
            return self.unchecked(parts, binds);
        };
        let result = self.store.list(if let [only] = types[..] { only } else { tuple });
        let (view, [value]) =
            self.implied_call(Some(Resolution::Value(Value::Global(matcher))), span, result.into());
        self.expect(Subject::Pattern, span, value, expected);
        let mut parts = self.parts(parts, types, expected.reason, binds);
        let found = if parts.len() == 1 {
            parts.remove(0)
        } else {
            Pat::Con(known::tuple_con(parts.len()), parts)
        };
        Pat::View(view, Box::new(Pat::Con(known::CONS, vec![found, Pat::Wild])))
    }

    pub(super) fn gathers_properties(&self, name: &QualifiedName) -> bool {
        self.scope.has(Extension::TemplateHaskell)
            && self
                .world
                .library_global(splice_home(name), &name.name)
                .is_some_and(|it| self.find(name).ok() == Some(Value::Global(it)))
    }

    /// A splice such as `$quickCheckAll`. Any other stops the program if it is reached.
    pub(super) fn template(
        &mut self,
        name: Option<&QualifiedName>,
        span: Span,
        expected: Expect,
    ) -> Expr {
        let Some(name) = name.filter(|name| self.gathers_properties(name)) else {
            let stop = self.stopping(&Diagnostic::unsupported(span, "Template Haskell"));
            self.broken.push((expected.ty, stop.clone()));
            return stop;
        };
        let own = self.scope.own.values.iter().filter(|(name, _)| name.starts_with("prop_"));
        let mut properties: Vec<Value> = own.map(|(_, &value)| value).collect();
        properties.sort();
        if name.name == DISCOVER {
            return self.discovered(&properties, span, expected);
        }
        let (run, [_]) = self.bundled(PROPERTY_SPLICES, &name.name, span, expected);
        run.apply([Expr::List(
            properties.into_iter().filter_map(|it| self.named_property(it)).collect(),
        )])
    }

    fn discovered(&mut self, properties: &[Value], span: Span, expected: Expect) -> Expr {
        let (group, [_, list]) = self.bundled("Hedgehog", DISCOVER, span, expected);
        let pair = self.list_element(Subject::Expression, span, list.into());
        let wanted = self.store.spine(pair).1[1];
        let named = |&value: &Value| {
            let bound = *self.bound(Resolution::Value(value));
            let code = self.use_at(bound.target.code(), bound.ty, span, wanted.into());
            Expr::tuple(vec![Expr::text(self.world.value_name(value)), code])
        };
        let properties = properties.iter().map(named).collect();
        group.apply([Expr::text(&self.scope.name), Expr::List(properties)])
    }

    /// A property, at `Integer` for any type that it leaves open, and its name and place.
    fn named_property(&mut self, value: Value) -> Option<Expr> {
        let Value::Global(global) = value else { return None };
        let (row, result) = (self.world.global(global), self.fresh());
        let bound = *self.bound(Resolution::Value(value));
        let (code, ty) = self.instantiate_bound(bound, row.span);
        for variable in self.store.variables(&[ty]) {
            if self.store.is_meta(variable) && self.store.poly(bound.ty).is_some() {
                self.store.link(variable, Ty::known(known::INTEGER));
            }
        }
        let (property, [argument]) =
            self.bundled("Test.QuickCheck", "property", row.span, result.into());
        self.expect(Subject::Expression, row.span, ty, argument.into());
        let (path, line) = (self.source.path().display(), self.source.line_of(row.span.start));
        Some(Expr::tuple(vec![
            Expr::text(&format!("{} from {path}:{line}", row.name)),
            property.apply([code]),
        ]))
    }
}
