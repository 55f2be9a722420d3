//! Walks over syntax trees.
//!
//! Implement [`Visit`] or [`VisitMut`], override the methods for the nodes of interest, and
//! call the matching `walk_` method from each to go on into the node's children. Whatever
//! binds a name is visited before the code that can see it.

use crate::ast::*;
use crate::with_stack;

macro_rules! visitor {
    ($(#[$doc:meta])* $name:ident $(<$a:lifetime>)?, $($mut:ident)?) => {
        $(#[$doc])*
        pub trait $name $(<$a>)? {
            /// Meets the id of every node, before its children.
            fn visit_id(&mut self, _id: &$($a)? $($mut)? NodeId) {}

            /// Meets the declarations of a `let` or `where`.
            fn visit_local_decls(&mut self, decls: &$($a)? $($mut)? Vec<Decl>) {
                for decl in decls {
                    self.visit_decl(decl);
                }
            }

            /// Meets a declaration.
            fn visit_decl(&mut self, decl: &$($a)? $($mut)? Decl) {
                self.walk_decl(decl);
            }

            /// Meets an equation or a `case` alternative.
            fn visit_clause(&mut self, clause: &$($a)? $($mut)? Clause) {
                self.walk_clause(clause);
            }

            /// Meets a guarded result.
            fn visit_guarded(&mut self, guarded: &$($a)? $($mut)? Guarded) {
                self.walk_guarded(guarded);
            }

            /// Meets a statement or a guard's condition.
            fn visit_statement(&mut self, statement: &$($a)? $($mut)? Statement) {
                self.walk_statement(statement);
            }

            /// Meets an expression.
            fn visit_expr(&mut self, expr: &$($a)? $($mut)? Expr) {
                self.walk_expr(expr);
            }

            /// Meets a pattern.
            fn visit_pattern(&mut self, pattern: &$($a)? $($mut)? Pattern) {
                self.walk_pattern(pattern);
            }

            /// Meets a type.
            fn visit_type(&mut self, ty: &$($a)? $($mut)? Type) {
                self.walk_type(ty);
            }

            /// Visits every top-level declaration.
            fn walk_module(&mut self, module: &$($a)? $($mut)? Module) {
                for decl in &$($mut)? module.decls {
                    self.visit_decl(decl);
                }
            }

            /// Visits the children of a declaration.
            fn walk_decl(&mut self, decl: &$($a)? $($mut)? Decl) {
                self.visit_id(&$($mut)? decl.id);
                match &$($mut)? decl.kind {
                    DeclKind::Fixity(..) | DeclKind::Roles(..) | DeclKind::Splice => {}
                    DeclKind::Family(family) => {
                        let Family { parameters, kind, equations, .. } = &$($mut)? **family;
                        self.walk_binders(parameters);
                        kind.into_iter().for_each(|kind| self.visit_type(kind));
                        for (left, right) in equations.into_iter().flatten() {
                            self.visit_type(left);
                            self.visit_type(right);
                        }
                    }
                    DeclKind::PatternSynonym(synonym) => {
                        let PatternSynonym { pattern, builder, .. } = &$($mut)? **synonym;
                        builder.into_iter().for_each(|clause| self.visit_clause(clause));
                        self.visit_pattern(pattern);
                    }
                    DeclKind::TypeInstance(left, right) => {
                        self.visit_type(left);
                        self.visit_type(right);
                    }
                    DeclKind::Signature(Signature { ty, .. })
                    | DeclKind::DefaultSignature(Signature { ty, .. })
                    | DeclKind::PatternSignature(Signature { ty, .. })
                    | DeclKind::KindSignature(_, ty) => self.visit_type(ty),
                    DeclKind::Function(Function { clauses, .. }) => {
                        clauses.into_iter().for_each(|clause| self.visit_clause(clause));
                    }
                    DeclKind::Pattern(pattern, rhs) => {
                        self.visit_pattern(pattern);
                        self.walk_rhs(rhs);
                    }
                    DeclKind::Data(data) => {
                        let Data { context, parameters, kind, instance, constructors, deriving, .. } =
                            &$($mut)? **data;
                        self.walk_quantifier(parameters, context);
                        kind.into_iter().chain(instance).for_each(|ty| self.visit_type(ty));
                        constructors.into_iter().for_each(|it| self.walk_constructor(it));
                        for Derived { class, strategy } in deriving {
                            self.walk_strategy(strategy);
                            self.visit_type(class);
                        }
                    }
                    DeclKind::Synonym(synonym) => {
                        self.walk_binders(&$($mut)? synonym.parameters);
                        self.visit_type(&$($mut)? synonym.ty);
                    }
                    DeclKind::Class(class) => {
                        let Class { context, parameters, body, .. } = &$($mut)? **class;
                        self.walk_quantifier(parameters, context);
                        body.into_iter().for_each(|decl| self.visit_decl(decl));
                    }
                    DeclKind::Instance(instance) => self.walk_instance(instance),
                    DeclKind::Deriving(strategy, instance) => {
                        self.walk_strategy(strategy);
                        self.walk_instance(instance);
                    }
                    DeclKind::Default(types) => types.into_iter().for_each(|ty| self.visit_type(ty)),
                    DeclKind::Foreign(foreign) => self.visit_type(&$($mut)? foreign.ty),
                }
            }

            /// Visits the head of an instance, then its members.
            fn walk_instance(&mut self, instance: &$($a)? $($mut)? Instance) {
                let Instance { forall, context, head, body, .. } = instance;
                self.walk_quantifier(forall, context);
                self.visit_type(head);
                body.into_iter().for_each(|decl| self.visit_decl(decl));
            }

            /// Visits the type after `via`.
            fn walk_strategy(&mut self, strategy: &$($a)? $($mut)? Option<Strategy>) {
                if let Some(Strategy::Via(ty)) = strategy {
                    self.visit_type(ty);
                }
            }

            /// Visits the types in a constructor's declaration.
            fn walk_constructor(&mut self, constructor: &$($a)? $($mut)? Constructor) {
                let Constructor { forall, context, fields, result, .. } = constructor;
                self.walk_quantifier(forall, context);
                fields.into_iter().for_each(|FieldDecl { ty, .. }| self.visit_type(ty));
                result.into_iter().for_each(|ty| self.visit_type(ty));
            }

            /// Visits the kinds of some type variables, then their constraints.
            fn walk_quantifier(
                &mut self,
                binders: &$($a)? $($mut)? [TypeBinder],
                context: &$($a)? $($mut)? [Type],
            ) {
                self.walk_binders(binders);
                context.into_iter().for_each(|ty| self.visit_type(ty));
            }

            /// Visits the kinds of some type variables.
            fn walk_binders(&mut self, binders: &$($a)? $($mut)? [TypeBinder]) {
                for TypeBinder { kind, .. } in binders {
                    kind.into_iter().for_each(|kind| self.visit_type(kind));
                }
            }

            /// Visits the children of a clause.
            fn walk_clause(&mut self, clause: &$($a)? $($mut)? Clause) {
                let Clause { id, patterns, rhs, .. } = clause;
                self.visit_id(id);
                patterns.into_iter().for_each(|pattern| self.visit_pattern(pattern));
                self.walk_rhs(rhs);
            }

            /// Visits the `where` declarations, then the results.
            fn walk_rhs(&mut self, rhs: &$($a)? $($mut)? Rhs) {
                with_stack(|| self.visit_local_decls(&$($mut)? rhs.bindings));
                match &$($mut)? rhs.body {
                    Body::Plain(expr) => self.visit_expr(expr),
                    Body::Guarded(all) => all.into_iter().for_each(|it| self.visit_guarded(it)),
                }
            }

            /// Visits the children of a guarded result.
            fn walk_guarded(&mut self, guarded: &$($a)? $($mut)? Guarded) {
                let Guarded { id, guards, body, .. } = guarded;
                self.visit_id(id);
                guards.into_iter().for_each(|guard| self.visit_statement(guard));
                self.visit_expr(body);
            }

            /// Visits the children of a statement.
            fn walk_statement(&mut self, statement: &$($a)? $($mut)? Statement) {
                self.visit_id(&$($mut)? statement.id);
                match &$($mut)? statement.kind {
                    StatementKind::Bind(pattern, expr) => {
                        self.visit_expr(expr);
                        self.visit_pattern(pattern);
                    }
                    StatementKind::Let(decls) => self.visit_local_decls(decls),
                    StatementKind::Expr(expr) => self.visit_expr(expr),
                    StatementKind::Rec(all) => with_stack(|| all.into_iter().for_each(|it| self.visit_statement(it))),
                }
            }

            /// Visits the children of an expression.
            fn walk_expr(&mut self, expr: &$($a)? $($mut)? Expr) {
                use ExprKind::*;
                let Expr { id, kind, .. } = expr;
                self.visit_id(id);
                if let Var(_) | Con(_) | Literal(_) | Hole = kind {
                    return;
                }
                with_stack(move || match kind {
                    Var(_) | Con(_) | Literal(_) | Hole | Projection(_) | Template(_) => {}
                    App(function, arguments) => {
                        self.visit_expr(function);
                        arguments.into_iter().for_each(|it| self.visit_expr(it));
                    }
                    TypeApp(inner, ty) | Typed(inner, ty) => {
                        self.visit_expr(inner);
                        self.visit_type(ty);
                    }
                    Chain(items) => items.into_iter().for_each(|item| match item {
                        ChainItem::Operand(operand) => self.visit_expr(operand),
                        ChainItem::Minus(_, id) => self.visit_id(id),
                        ChainItem::Operator(operator, id) => {
                            self.visit_id(id);
                            self.visit_expr(operator);
                        }
                    }),
                    Binary(binary) => {
                        let crate::ast::Binary { left, operator, right } = &$($mut)? **binary;
                        [left, operator, right].into_iter().for_each(|it| self.visit_expr(it));
                    }
                    Negate(inner) | Paren(inner) | Select(inner, _) => self.visit_expr(inner),
                    LeftSection(first, second) | RightSection(first, second) => {
                        self.visit_expr(first);
                        self.visit_expr(second);
                    }
                    Tuple(parts) | List(parts) => parts.into_iter().for_each(|it| self.visit_expr(it)),
                    TupleSection(parts) => parts.into_iter().flatten().for_each(|it| self.visit_expr(it)),
                    Range { from, then, to } => {
                        self.visit_expr(from);
                        then.into_iter().chain(to).for_each(|it| self.visit_expr(it));
                    }
                    Comprehension(element, statements) => {
                        statements.into_iter().for_each(|it| self.visit_statement(it));
                        self.visit_expr(element);
                    }
                    Lambda(patterns, body) => {
                        patterns.into_iter().for_each(|it| self.visit_pattern(it));
                        self.visit_expr(body);
                    }
                    LambdaCase(clauses) => clauses.into_iter().for_each(|it| self.visit_clause(it)),
                    Let(decls, body) => {
                        self.visit_local_decls(decls);
                        self.visit_expr(body);
                    }
                    If(parts) => (&$($mut)? **parts).into_iter().for_each(|it| self.visit_expr(it)),
                    MultiWayIf(all) => all.into_iter().for_each(|it| self.visit_guarded(it)),
                    Case(scrutinee, clauses) => {
                        self.visit_expr(scrutinee);
                        clauses.into_iter().for_each(|it| self.visit_clause(it));
                    }
                    Do(all) | QualifiedDo(_, all) | RecursiveDo(all) => {
                        all.into_iter().for_each(|it| self.visit_statement(it));
                    }
                    Record(constructor, fields) => {
                        self.visit_expr(constructor);
                        for Field { value, .. } in &$($mut)? fields.named {
                            self.visit_expr(value);
                        }
                    }
                    Update(record, fields) => {
                        self.visit_expr(record);
                        fields.into_iter().for_each(|Field { value, .. }| self.visit_expr(value));
                    }
                })
            }

            /// Visits the children of a pattern.
            fn walk_pattern(&mut self, pattern: &$($a)? $($mut)? Pattern) {
                use PatternKind::*;
                let Pattern { id, kind, .. } = pattern;
                self.visit_id(id);
                with_stack(move || match kind {
                    Wildcard | Var(_) | Literal(_) => {}
                    Con(_, parts) | Tuple(parts) | List(parts) | Or(parts) => {
                        parts.into_iter().for_each(|it| self.visit_pattern(it));
                    }
                    Chain(first, links) => {
                        self.visit_pattern(first);
                        for (_, id, operand) in links {
                            self.visit_id(id);
                            self.visit_pattern(operand);
                        }
                    }
                    Record(_, fields) => {
                        for Field { value, .. } in &$($mut)? fields.named {
                            self.visit_pattern(value);
                        }
                    }
                    Paren(inner) | As(_, inner) | Lazy(inner) | Bang(inner) => self.visit_pattern(inner),
                    View(view, result) => {
                        self.visit_expr(view);
                        self.visit_pattern(result);
                    }
                    Typed(inner, ty) => {
                        self.visit_type(ty);
                        self.visit_pattern(inner);
                    }
                })
            }

            /// Visits the children of a type.
            fn walk_type(&mut self, ty: &$($a)? $($mut)? Type) {
                use TypeKind::*;
                let Type { id, kind, .. } = ty;
                self.visit_id(id);
                with_stack(move || match kind {
                    Var(_) | Con(_) | Promoted(_) | Literal(_) | Star | Wildcard => {}
                    App(head, arguments) => {
                        self.visit_type(head);
                        arguments.into_iter().for_each(|it| self.visit_type(it));
                    }
                    Chain(first, links) => {
                        self.visit_type(first);
                        for (operator, id, operand) in links {
                            self.visit_id(id);
                            self.visit_type(operator);
                            self.visit_type(operand);
                        }
                    }
                    Function(first, second) | Kinded(first, second) => {
                        self.visit_type(first);
                        self.visit_type(second);
                    }
                    List(inner) | Paren(inner) => self.visit_type(inner),
                    Tuple(parts) => parts.into_iter().for_each(|it| self.visit_type(it)),
                    Forall(binders, body) => {
                        self.walk_binders(binders);
                        self.visit_type(body);
                    }
                    Qualified(context, body) => {
                        context.into_iter().for_each(|it| self.visit_type(it));
                        self.visit_type(body);
                    }
                })
            }
        }
    };
}

visitor! {
    /// A walk that reads a tree, and may keep references into it.
    Visit<'a>,
}

visitor! {
    /// A walk that changes a tree in place.
    VisitMut, mut
}

/// Gives every node it visits a fresh id, as a copy needs before it joins its original's module.
pub struct Renumber<'a>(pub &'a mut NodeId);

impl VisitMut for Renumber<'_> {
    fn visit_id(&mut self, id: &mut NodeId) {
        *id = self.0.fresh();
    }
}
