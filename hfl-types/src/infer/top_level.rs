//! A module's own definitions, each of which can later be checked again alone.

use hfl_syntax::Name;
use hfl_syntax::ast::{self, DeclKind};

use super::bindings::{Binder, Code, Definition};

use super::environment::Target;
use super::polymorphism::Signature;
use super::{Cause, Checker, Expect, Reason};
use crate::store::{Assignment, Numbering, Ty};
use crate::{Expr, GlobalId, Goal, Resolution, Scheme, Value, known};

/// A top-level function or pattern binding.
pub(crate) struct TopLevel<'d> {
    pub decl: &'d ast::Decl,
    /// The function, or the tuple of the pattern's variables.
    pub global: GlobalId,
    pub variables: Vec<GlobalId>,
}

/// What is remembered of a definition, so as to check it again.
#[derive(Clone, Debug)]
pub(crate) struct Defined {
    pub global: GlobalId,
    pub role: Role,
}

#[derive(Clone, Debug)]
pub(crate) enum Role {
    /// It is checked against its global's type, of which this many variables are in scope.
    Function {
        scoped: usize,
    },
    Pattern {
        variables: Vec<GlobalId>,
    },
    /// A method of an instance, with the signature that it has there.
    Member {
        signature: Option<ast::Type>,
    },
}

impl<'w> Checker<'w> {
    fn top_definition<'d>(&self, decl: &'d ast::Decl, variables: &[GlobalId]) -> Definition<'d> {
        let binder = |&global: &GlobalId| {
            let (name, home): (Name, _) =
                (self.world.global(global).name.clone(), Resolution::Value(Value::Global(global)));
            Binder { name, home, target: Target::global(global), signature: None, failure: None }
        };
        Definition { decl, binders: variables.iter().map(binder).collect() }
    }

    /// Checks the module's functions and pattern bindings, whose signatures are among `decls`.
    pub fn top_level(&mut self, decls: &[ast::Decl], top: &[TopLevel]) {
        let mut definitions: Vec<Definition> =
            top.iter().map(|top| self.top_definition(top.decl, &top.variables)).collect();
        self.attach_signatures(decls, &mut definitions, true);
        let mentions = self.mentions(&definitions, true);
        let code = self.definitions(&definitions, &mentions, true);
        for ((top, definition), (code, number)) in top.iter().zip(&definitions).zip(code) {
            let role = match code {
                Code::Function(body) => {
                    self.output.push((top.global, body, number));
                    Role::Function {
                        scoped: definition.signature().map_or(0, |signature| signature.scoped),
                    }
                }
                Code::Pattern(code) => {
                    let (tuple, parts) = self.gather(*code, &Expr::Global(top.global));
                    self.output.push((top.global, tuple, number));
                    let variables = top.variables.iter().zip(parts);
                    self.output.extend(variables.map(|(&variable, part)| (variable, part, number)));
                    Role::Pattern { variables: top.variables.clone() }
                }
            };
            self.defined.insert(top.decl.id, Defined { global: top.global, role });
        }
        self.check_main(top);
    }

    /// `main` must be an action, which often is all that says which monad it runs in.
    fn check_main(&mut self, top: &[TopLevel]) {
        let Some(&main @ Value::Global(global)) =
            self.scope.own.values.get("main").filter(|_| self.scope.name == "Main")
        else {
            return;
        };
        if top.iter().any(|top| top.global == global) {
            let (ty, result, span) =
                (self.type_of(main), self.fresh(), self.world.global(global).span);
            let action = self.store.app(Ty::known(known::IO), result);
            // GHCi loads a file whatever its `main` is, so a mismatch is no error.
            if self.store.poly(ty).is_none_or(|poly| poly.context.is_empty()) {
                let actual = self.instantiate(ty, span, &mut Vec::new());
                if self.store.may_unify(actual, action) {
                    self.store.unify(actual, action).ok();
                }
            }
        }
    }

    /// The type that has been found for one of the module's variables.
    pub fn scheme_of(&mut self, global: GlobalId) -> Scheme {
        let ty = self.type_of(Value::Global(global));
        self.store.export_scheme(ty, &mut Numbering::default())
    }

    /// Checks a definition against the type that its global already has.
    pub fn redefine(&mut self, defined: &Defined, decl: &ast::Decl) -> Expr {
        match (&defined.role, &decl.kind) {
            (Role::Function { scoped }, DeclKind::Function(function)) => {
                let ty = self.type_of(Value::Global(defined.global));
                let signature =
                    Signature { ty, scoped: *scoped, reason: Reason::Method(function.name.span) };
                self.under(signature, |checker, expected| {
                    checker.equations(decl, function, expected)
                })
            }
            (Role::Member { signature }, DeclKind::Function(function)) => {
                self.lone_member(defined.global, decl, function, signature.as_ref())
            }
            (Role::Pattern { variables }, DeclKind::Pattern(..)) => {
                match self.definition(&self.top_definition(decl, variables)) {
                    Code::Pattern(code) => self.gather(*code, &Expr::Global(defined.global)).0,
                    Code::Function(code) => code,
                }
            }
            _ => {
                self.type_error(
                    "different-declaration",
                    decl.span,
                    "this is not the kind of declaration that it replaces",
                );
                Expr::default()
            }
        }
    }

    /// Checks an expression that stands alone.
    pub fn lone_expression(&mut self, expr: &ast::Expr, goal: &Goal) -> (Expr, Ty) {
        match goal {
            Goal::Value => self.infer(expr),
            Goal::General => {
                self.level += 1;
                let (code, ty) = self.infer(expr);
                self.level -= 1;
                let quantifiers = self.generalise(0, &[ty], false);
                let ty = self.quantify(&quantifiers, ty);
                (Expr::lambda(quantifiers.dictionaries, code), ty)
            }
            Goal::Type(ty) => {
                let ty = self.store.import(ty, &mut Assignment::default(), 0);
                (self.check_polymorphic(expr, Expect::from(ty)), ty)
            }
            Goal::Prompt => self.prompt(expr),
        }
    }

    /// As in GHCi, whatever can be an `IO` action is run, and its result printed unless that is `()` or cannot be shown.
    fn prompt(&mut self, expr: &ast::Expr) -> (Expr, Ty) {
        let (code, ty) = self.infer(expr);
        let (io, unit, result) = (Ty::known(known::IO), Ty::known(known::UNIT), self.fresh());
        let (action, done) = (self.store.app(io, result), self.store.app(io, unit));
        self.simplify_from(0);
        let print = |checker: &mut Self, ty| {
            let dictionary = checker.want_class(known::SHOW_CLASS, ty, expr.span, Cause::Printing);
            Expr::method(known::PRINT, dictionary, [])
        };
        if !self.try_unify(ty, action) {
            return (print(self, ty).apply([code]), done);
        }
        self.simplify_from(0);
        let is_constrained = self.wanted.iter().any(|wanted| {
            self.store.variables(&wanted.pred.arguments).contains(&self.store.view(result).0)
        });
        let shows = if self.store.is_meta(result) {
            is_constrained
        } else {
            !self.store.equal(result, unit) && self.has_instance(known::SHOW_CLASS, result)
        };
        if !shows {
            return (code, action);
        }
        let monad = self.want_class(known::MONAD, io, expr.span, Cause::Printing);
        (Expr::method(known::BIND, monad, [code, print(self, result)]), done)
    }

    /// Makes an expression's type that of an action, if the constraints on it allow that.
    fn try_unify(&mut self, ty: Ty, action: Ty) -> bool {
        let (head, arguments) = self.store.spine(ty);
        let replacement = if arguments.is_empty() { action } else { Ty::known(known::IO) };
        let forbids = |wanted: &super::Wanted| {
            matches!(wanted.pred.arguments[..], [only] if self.store.equal(only, head))
                && !self.has_instance(wanted.pred.class, replacement)
        };
        let forbidden = self.store.is_meta(head) && self.wanted.iter().any(forbids);
        !forbidden && self.store.may_unify(ty, action) && self.store.unify(ty, action).is_ok()
    }
}
