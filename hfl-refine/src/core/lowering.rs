//! What lowering a module keeps track of: its scopes, its variables and its first refusal.

use hfl_load::UserModule;
use hfl_syntax::ast::NodeId;
use hfl_syntax::{Class, Diagnostic, Name, Span};
use hfl_types::{Type, World};
use rustc_hash::FxHashMap;

use super::placement::Placement;
use super::{Core, Expr, Kind, Site, Var, Variable};
use crate::shapes;

/// How deep expressions may nest, counting each operator of a chain and each statement.
const MOST_NESTING: u32 = 4000;

/// Turns one module's syntax into [`Definition`](super::Definition)s.
pub(super) struct Lowering<'c, 'a> {
    pub core: &'c mut Core<'a>,
    pub world: &'a World,
    pub index: usize,
    pub module: &'a UserModule,
    pub placement: Placement<'a>,
    /// The position in the checker's facts of each local variable, by its binder and name.
    pub locals: FxHashMap<(NodeId, Name), usize>,
    /// The local variables, innermost last.
    pub scope: Vec<(Name, Var)>,
    /// Every use of a variable so far.
    pub mentions: Vec<Var>,
    depth: u32,
    pub refusal: Option<Diagnostic>,
}

impl<'c, 'a> Lowering<'c, 'a> {
    pub(super) fn new(core: &'c mut Core<'a>, index: usize, placement: Placement<'a>) -> Self {
        let (world, module) = (core.world(), &core.program.modules()[index]);
        let locals = module.checked.facts.variables().iter().enumerate();
        let locals = locals.map(|(at, local)| ((local.binder, local.name.clone()), at)).collect();
        Self {
            core,
            world,
            index,
            module,
            placement,
            locals,
            scope: Vec::new(),
            mentions: Vec::new(),
            depth: 0,
            refusal: None,
        }
    }

    /// A node's type, with variables that no other module or library scheme has.
    pub(super) fn type_of(&mut self, node: NodeId, span: Span) -> Type {
        let first = (self.index as u32 + 1) << 19;
        let Some(ty) = self.module.checked.facts.type_of(node) else { return self.refuse(span).ty };
        shapes::replace(ty, &|id| Some(Type::variable(first + id)))
    }

    /// Gives up on the module, and gives an expression to go on with.
    pub(super) fn refuse(&mut self, span: Span) -> Expr {
        self.refusal.get_or_insert_with(|| {
            if self.depth < MOST_NESTING {
                return Diagnostic::unsupported(span, "verifying this construct");
            }
            let message =
                format!("an expression to verify may nest only {MOST_NESTING} levels deep");
            Diagnostic::new(Class::Limit, "too-deep", span, message)
        });
        Expr { span, ty: shapes::BOOL, kind: Kind::List(Vec::new()) }
    }

    pub(super) fn nested(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Expr) -> Expr {
        if self.depth == MOST_NESTING {
            return self.refuse(span);
        }
        self.depth += 1;
        let lowered = self.scoped(lower);
        self.depth -= 1;
        lowered
    }

    pub(super) fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.len();
        let lowered = lower(self);
        self.scope.truncate(outer);
        lowered
    }

    pub(super) fn fresh(&mut self, name: Name, span: Span, ty: Type) -> Var {
        let site = Site { module: self.index, span };
        let (generic, context, notes) = Default::default();
        self.core.variables.push(Variable {
            name,
            site,
            ty,
            generic,
            context,
            top_level: false,
            exported: false,
            recursive: false,
            arity: 0,
            notes,
        });
        Var(self.core.variables.len() - 1)
    }

    pub(super) fn temporary(&mut self, span: Span, ty: &Type) -> Var {
        self.fresh(Name::default(), span, ty.clone())
    }

    pub(super) fn find(&self, name: &Name) -> Option<Var> {
        self.scope.iter().rfind(|entry| entry.0 == *name).map(|entry| entry.1)
    }

    /// A use of a variable at its own type.
    pub(super) fn mention(&mut self, var: Var, span: Span) -> Expr {
        self.mentions.push(var);
        Expr { span, ty: self.core.variable(var).ty.clone(), kind: Kind::Var(var) }
    }

    pub(super) fn lambda(&self, parameters: Vec<Var>, body: Expr, span: Span) -> Expr {
        if parameters.is_empty() {
            return body;
        }
        let ty = shapes::function(
            parameters.iter().map(|&var| self.core.variable(var).ty.clone()),
            body.ty.clone(),
        );
        Expr { span, ty, kind: Kind::Lambda(parameters, body.into()) }
    }
}
