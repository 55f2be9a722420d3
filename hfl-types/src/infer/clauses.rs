//! Functions, `case`, and their guarded right-hand sides.

use hfl_syntax::ast::{self, Body, NodeId, StatementKind};
use hfl_syntax::{Class, Diagnostic, Span, with_stack};

use super::expressions::CONDITION;
use super::polymorphism::Signature;
use super::{Checker, Expect, Problem, Reason, plural};
use crate::code::place;
use crate::{Clause, Expr, Failure, LocalId, Pat, Rhs, known};

/// Something that matches patterns, as GHC names it when no pattern fits.
#[derive(Clone, Copy)]
pub(super) enum Construct<'n> {
    Function(&'n str),
    Case,
    Lambda,
    MultiWayIf,
    Update,
    /// The pattern there, matched lazily.
    Pattern(Span),
}

#[derive(Clone, Copy)]
pub(super) struct Site<'n> {
    construct: Construct<'n>,
    node: NodeId,
    span: Span,
}

impl<'n> Construct<'n> {
    pub fn at(self, node: NodeId, span: Span) -> Site<'n> {
        Site { construct: self, node, span }
    }
}

/// What a function's type says about its equations.
struct Shape {
    /// With any dictionaries that stand between them.
    parameters: Vec<LocalId>,
    scrutinees: Vec<Expr>,
    patterns: Vec<Expect>,
    result: Expect,
}

impl Checker<'_> {
    pub(super) fn failure(&self, Site { construct, node, span }: Site) -> Failure {
        if self.scope.options.probe {
            return Failure::impossible();
        }
        let place = place(self.source, span);
        let message = match construct {
            Construct::Function(name) => {
                format!("{place}: Non-exhaustive patterns in function {name}\n")
            }
            Construct::Case => format!("{place}: Non-exhaustive patterns in case\n"),
            Construct::Lambda => format!("{place}: Non-exhaustive patterns in lambda\n"),
            Construct::MultiWayIf => format!("{place}: Non-exhaustive guards in multi-way if\n"),
            Construct::Update => format!("{place}: Non-exhaustive patterns in record update\n"),
            Construct::Pattern(pattern) => {
                format!("{place}: Non-exhaustive patterns in {}\n", self.source.slice(pattern))
            }
        };
        Failure::Crash { site: node, message }
    }

    /// A match, or just its result if nothing is tested.
    pub(super) fn matching(
        &self,
        scrutinees: Vec<Expr>,
        mut clauses: Vec<Clause>,
        site: Site,
    ) -> Expr {
        if let [Clause { patterns, rhs: Rhs::Body(body) }] = &mut clauses[..]
            && patterns.is_empty()
        {
            return std::mem::take(body);
        }
        let can_fail = |last: &Clause| {
            last.rhs.can_fail() || last.patterns.iter().any(|pat| pat.can_fail(self.world))
        };
        let failure = if clauses.last().is_none_or(can_fail) {
            self.failure(site)
        } else {
            Failure::impossible()
        };
        Expr::matching(scrutinees, clauses, failure)
    }

    fn shape(&mut self, arity: usize, span: Span, expected: Expect) -> Shape {
        let mut shape = Shape {
            parameters: Vec::new(),
            scrutinees: Vec::new(),
            patterns: Vec::new(),
            result: expected,
        };
        for _ in 0..arity {
            let (from, to) = self.split_function(shape.result.ty, span).unwrap_or_else(|| {
                self.report(Problem::TooManyParameters { span, parameters: arity, expected });
                (self.fresh(), self.fresh())
            });
            let parameter = self.local();
            shape.parameters.push(parameter);
            shape.scrutinees.push(Expr::Local(parameter));
            shape.patterns.push(Expect::new(from, expected.reason));
            shape.result = self.skolemise(
                Signature::unscoped(Expect::new(to, expected.reason)),
                &mut shape.parameters,
            );
        }
        shape
    }

    /// The equations of a named function or variable.
    pub(super) fn equations(
        &mut self,
        decl: &ast::Decl,
        function: &ast::Function,
        expected: Expect,
    ) -> Expr {
        let (name, first) = (&function.name.name, &function.clauses[0]);
        let arity = first.patterns.len();
        if let (0, Some(again)) =
            (arity, function.clauses.get(1).filter(|it| it.patterns.is_empty()))
        {
            self.error(crate::scope::defined_twice(name, first.span, again.span));
        }
        self.function(&function.clauses, Construct::Function(name).at(decl.id, decl.span), expected)
    }

    pub(super) fn function(
        &mut self,
        clauses: &[ast::Clause],
        site: Site,
        expected: Expect,
    ) -> Expr {
        let arity = clauses.first().map_or(1, |first| first.patterns.len());
        if let Some(other) = clauses.iter().find(|clause| clause.patterns.len() != arity) {
            let message = match site.construct {
                Construct::Function(name) => {
                    format!("the equations of `{name}` have different numbers of arguments")
                }
                _ => "these alternatives have different numbers of patterns".into(),
            };
            let first = &clauses[0];
            let error = Diagnostic::new(Class::Type, "equation-arity", other.span, message);
            let count = |clause: &ast::Clause| {
                format!("this has {}", plural(clause.patterns.len(), "argument"))
            };
            self.error(error.here(count(other)).label(first.span, count(first)));
            return Expr::default();
        }
        self.scoped(|checker| {
            let span = clauses.first().map_or(site.span, |first| first.span);
            let Shape { parameters, scrutinees, patterns, mut result } =
                checker.shape(arity, span, expected);
            let clauses = clauses
                .iter()
                .map(|clause| checker.clause(clause, &patterns, &mut result))
                .collect();
            Expr::lambda(parameters, checker.matching(scrutinees, clauses, site))
        })
    }

    pub(super) fn lambda(
        &mut self,
        expr: &ast::Expr,
        patterns: &[ast::Pattern],
        body: &ast::Expr,
        expected: Expect,
    ) -> Expr {
        self.scoped(|checker| {
            let shape = checker.shape(patterns.len(), expr.span, expected);
            let clause = Clause::plain(
                checker.patterns(patterns, &shape.patterns),
                checker.check(body, shape.result),
            );
            Expr::lambda(
                shape.parameters,
                checker.matching(
                    shape.scrutinees,
                    vec![clause],
                    Construct::Lambda.at(expr.id, expr.span),
                ),
            )
        })
    }

    pub(super) fn case(
        &mut self,
        expr: &ast::Expr,
        scrutinee: &ast::Expr,
        clauses: &[ast::Clause],
        mut expected: Expect,
    ) -> Expr {
        let (value, ty) = self.infer(scrutinee);
        let patterns = [Expect::new(ty, Reason::Scrutinee(scrutinee.span))];
        let mut clauses: Vec<Clause> =
            clauses.iter().map(|clause| self.clause(clause, &patterns, &mut expected)).collect();
        if clauses.is_empty() {
            // With no alternatives, the value is still evaluated.
            clauses.push(Clause {
                patterns: vec![Pat::Bang(Box::new(Pat::Wild))],
                rhs: Rhs::default(),
            });
        }
        self.matching(vec![value], clauses, Construct::Case.at(expr.id, expr.span))
    }

    pub(super) fn multi_way_if(
        &mut self,
        expr: &ast::Expr,
        alternatives: &[ast::Guarded],
        mut expected: Expect,
    ) -> Expr {
        let rhs = self.alternatives(alternatives, &mut expected);
        self.matching(
            Vec::new(),
            vec![Clause { patterns: Vec::new(), rhs }],
            Construct::MultiWayIf.at(expr.id, expr.span),
        )
    }

    fn clause(&mut self, clause: &ast::Clause, patterns: &[Expect], result: &mut Expect) -> Clause {
        self.scoped(|checker| {
            let patterns = checker.patterns(&clause.patterns, patterns);
            let rhs = checker.rhs(&clause.rhs, result);
            Clause {
                patterns,
                rhs: if checker.marks_nodes() { Rhs::At(clause.id, Box::new(rhs)) } else { rhs },
            }
        })
    }

    /// Checks a right-hand side. Its `where` stays in scope.
    pub(super) fn rhs(&mut self, rhs: &ast::Rhs, expected: &mut Expect) -> Rhs {
        let steps = with_stack(|| self.local_declarations(&rhs.bindings));
        steps.before(match &rhs.body {
            Body::Plain(body) => Rhs::Body(self.branch(body, expected)),
            Body::Guarded(alternatives) => self.alternatives(alternatives, expected),
        })
    }

    fn alternatives(&mut self, alternatives: &[ast::Guarded], expected: &mut Expect) -> Rhs {
        let alternative = |guarded: &ast::Guarded| {
            self.scoped(|checker| checker.guards(&guarded.guards, &guarded.body, expected))
        };
        Rhs::First(alternatives.iter().map(alternative).collect())
    }

    fn guards(
        &mut self,
        guards: &[ast::Statement],
        body: &ast::Expr,
        expected: &mut Expect,
    ) -> Rhs {
        let Some((guard, rest)) = guards.split_first() else {
            return Rhs::Body(self.branch(body, expected));
        };
        let (pat, value) = match &guard.kind {
            StatementKind::Let(decls) => {
                let steps = self.local_declarations(decls);
                return steps.before(with_stack(|| self.guards(rest, body, expected)));
            }
            StatementKind::Rec(_) => unreachable!("only a `do` block holds `rec`"),
            StatementKind::Expr(condition) => {
                (Pat::constant(known::TRUE), self.check(condition, CONDITION))
            }
            StatementKind::Bind(pattern, value) => {
                let (code, ty) = self.infer(value);
                (self.lone_pattern(pattern, Expect::new(ty, Reason::Scrutinee(value.span))), code)
            }
        };
        Rhs::Guard(pat, value, Box::new(with_stack(|| self.guards(rest, body, expected))))
    }
}
