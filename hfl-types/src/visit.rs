//! Walks over elaborated code.
//!
//! Implement [`Visit`] or [`VisitMut`], override the methods for the nodes of interest, and call
//! the matching `walk_` method from each to go on into the node's children. A variable's binder
//! is met before the code that can see it.

use hfl_syntax::with_stack;

use crate::{Clause, Expr, Failure, Group, LocalId, Match, Pat, Rhs};

macro_rules! visitor {
    ($(#[$doc:meta])* $name:ident $(<$a:lifetime>)?, $($mut:ident)?) => {
        $(#[$doc])*
        pub trait $name $(<$a>)? {
            /// Meets a variable where it is bound.
            fn visit_binder(&mut self, _local: &$($a)? $($mut)? LocalId) {}

            /// Meets an expression.
            fn visit_expr(&mut self, expr: &$($a)? $($mut)? Expr) {
                self.walk_expr(expr);
            }

            /// Meets a right-hand side.
            fn visit_rhs(&mut self, rhs: &$($a)? $($mut)? Rhs) {
                self.walk_rhs(rhs);
            }

            /// Meets a pattern.
            fn visit_pat(&mut self, pat: &$($a)? $($mut)? Pat) {
                self.walk_pat(pat);
            }

            /// Meets what happens when a match fails.
            fn visit_failure(&mut self, failure: &$($a)? $($mut)? Failure) {
                if let Failure::Else(otherwise) = failure {
                    self.visit_expr(otherwise);
                }
            }

            /// Visits the children of an expression.
            fn walk_expr(&mut self, expr: &$($a)? $($mut)? Expr) {
                use Expr::*;
                with_stack(move || match expr {
                    Local(_) | Global(_) | Con(_) | Lit(_) | Foreign { .. } => {}
                    App(function, arguments) => {
                        self.visit_expr(function);
                        arguments.into_iter().for_each(|it| self.visit_expr(it));
                    }
                    Lam(parameters, body) => {
                        parameters.into_iter().for_each(|it| self.visit_binder(it));
                        self.visit_expr(body);
                    }
                    List(parts) | Dictionary(parts) => parts.into_iter().for_each(|it| self.visit_expr(it)),
                    If(parts) => (&$($mut)? **parts).into_iter().for_each(|it| self.visit_expr(it)),
                    Let(group, body) => {
                        self.walk_group(group);
                        self.visit_expr(body);
                    }
                    Match(inner) => self.walk_match(inner),
                    At(_, inner) | Select { dictionary: inner, .. } => self.visit_expr(inner),
                })
            }

            /// Visits the values of a match, its clauses, then its failure.
            fn walk_match(&mut self, matching: &$($a)? $($mut)? Match) {
                let Match { scrutinees, clauses, failure } = matching;
                scrutinees.into_iter().for_each(|it| self.visit_expr(it));
                for Clause { patterns, rhs } in clauses {
                    patterns.into_iter().for_each(|it| self.visit_pat(it));
                    self.visit_rhs(rhs);
                }
                self.visit_failure(failure);
            }

            /// Visits the variables of some definitions, then their code.
            fn walk_group(&mut self, group: &$($a)? $($mut)? Group) {
                for (local, _) in &$($mut)? group.bindings {
                    self.visit_binder(local);
                }
                for (_, body) in &$($mut)? group.bindings {
                    self.visit_expr(body);
                }
            }

            /// Visits the children of a right-hand side.
            fn walk_rhs(&mut self, rhs: &$($a)? $($mut)? Rhs) {
                with_stack(move || match rhs {
                    Rhs::Body(body) => self.visit_expr(body),
                    Rhs::First(all) => all.into_iter().for_each(|it| self.visit_rhs(it)),
                    Rhs::At(_, rest) => self.visit_rhs(rest),
                    Rhs::Let(group, rest) => {
                        self.walk_group(group);
                        self.visit_rhs(rest);
                    }
                    Rhs::Guard(pat, value, rest) => {
                        self.visit_expr(value);
                        self.visit_pat(pat);
                        self.visit_rhs(rest);
                    }
                })
            }

            /// Visits the children of a pattern.
            fn walk_pat(&mut self, pat: &$($a)? $($mut)? Pat) {
                with_stack(move || match pat {
                    Pat::Wild | Pat::Lit(_) => {}
                    Pat::Con(_, parts) => parts.into_iter().for_each(|it| self.visit_pat(it)),
                    Pat::Bang(inner) | Pat::At(_, inner) => self.visit_pat(inner),
                    Pat::Bind(local, inner) => {
                        self.visit_binder(local);
                        self.visit_pat(inner);
                    }
                    Pat::Lazy(inner, failure) => {
                        self.visit_pat(inner);
                        self.visit_failure(failure);
                    }
                    Pat::View(view, inner) => {
                        self.visit_expr(view);
                        self.visit_pat(inner);
                    }
                })
            }
        }
    };
}

visitor! {
    /// A walk that reads code, and may keep references into it.
    Visit<'a>,
}

visitor! {
    /// A walk that changes code in place.
    VisitMut, mut
}
