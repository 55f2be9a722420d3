//! Terms as syntax trees, which can be checked against any solution of a task.
//!
//! The module's own names stand bare and all others are qualified in full, so a tree means the
//! same whatever a solution imports.

use hfl_syntax::ast::{self, Expr, ExprKind, Literal, NodeId, QualifiedName, TypeKind};
use hfl_syntax::{Name, Span, with_stack};
use hfl_types::{ModuleId, Type, Value, World, known};

use super::{Scalar, Space, Spelling, Term, Wrapper, home, homes};

pub(crate) struct Trees<'a> {
    world: &'a World,
    space: &'a Space,
    module: ModuleId,
    next_id: NodeId,
}

impl<'a> Trees<'a> {
    pub fn new(world: &'a World, space: &'a Space, module: ModuleId) -> Self {
        Trees { world, space, module, next_id: NodeId::default() }
    }

    pub fn node(&mut self, kind: ExprKind) -> Expr {
        Expr { id: self.next_id.fresh(), span: Span::default(), kind }
    }

    pub fn text(&mut self, text: &str) -> Expr {
        self.node(ExprKind::Literal(Literal::String(text.chars().map(u32::from).collect())))
    }

    pub fn whole(&mut self, number: i64) -> Expr {
        self.signed(number < 0, Literal::Integer(number.unsigned_abs().into()))
    }

    /// The call of a library's function.
    pub fn library(&mut self, module: &str, name: &str, arguments: Vec<Expr>) -> Expr {
        let name = QualifiedName { qualifier: Some(module.into()), name: name.into() };
        let function = self.node(ExprKind::Var(name));
        self.apply(function, arguments)
    }

    /// A term, with this type written on its outermost function.
    pub fn term(&mut self, term: &Term, ty: Option<&Type>) -> Expr {
        let Some(choice) = term.choice else { return self.library("Prelude", "undefined", vec![]) };
        let Some(maker) = self.space.maker(term.sort, choice) else {
            return match self.space[term.sort].scalar {
                Some(Scalar::Real) => self.real(f64::from_bits(choice as u64)),
                Some(Scalar::Letter) => self.node(ExprKind::Literal(Literal::Char(choice as u32))),
                _ => self.whole(choice),
            };
        };
        let parts = term.parts.iter().map(|part| with_stack(|| self.term(part, None)));
        let mut parts: Vec<Expr> = parts.collect();
        match &maker.spelling {
            Spelling::Name(value) | Spelling::Qualified(value, _) => self.call(*value, ty, parts),
            Spelling::Unwrapped(value, Wrapper::Just) => {
                let wrapped = self.call(*value, None, parts);
                self.library("Data.Maybe", "fromJust", vec![wrapped])
            }
            Spelling::Unwrapped(value, Wrapper::Right) => {
                let undefined = self.library("Prelude", "undefined", vec![]);
                let wrapped = self.call(*value, None, parts);
                self.library("Data.Either", "fromRight", vec![undefined, wrapped])
            }
            Spelling::Text(text) if parts.is_empty() => self.text(text),
            Spelling::Text(text) => {
                parts.insert(0, self.text(text));
                self.library("Prelude", "++", parts)
            }
            Spelling::Literal => parts.remove(0),
            Spelling::Constant => self.library("Prelude", "const", parts),
            Spelling::Identity => self.library("Prelude", "id", parts),
            Spelling::Step => self.library("Hfl.Explore", "step", parts),
        }
    }

    fn call(&mut self, value: Value, ty: Option<&Type>, arguments: Vec<Expr>) -> Expr {
        let name = self.name(home(self.world, value), self.world.value_name(value));
        let mut function = self.node(match value {
            Value::Global(_) => ExprKind::Var(name),
            Value::Con(_) => ExprKind::Con(name),
        });
        if let Some(ty) = ty {
            let ty = self.ty(ty);
            function = self.node(ExprKind::Typed(function.into(), ty.into()));
        }
        self.apply(function, arguments)
    }

    fn apply(&mut self, function: Expr, arguments: Vec<Expr>) -> Expr {
        if arguments.is_empty() {
            return function;
        }
        self.node(ExprKind::App(function.into(), arguments))
    }

    fn name(&self, home: ModuleId, name: &Name) -> QualifiedName {
        let qualifier = (home != self.module).then(|| self.world.module(home).name.clone());
        QualifiedName { qualifier, name: name.clone() }
    }

    fn signed(&mut self, is_negative: bool, size: Literal) -> Expr {
        let size = self.node(ExprKind::Literal(size));
        if is_negative { self.library("Prelude", "negate", vec![size]) } else { size }
    }

    fn real(&mut self, number: f64) -> Expr {
        let written = format!("{:.16e}", number.abs()).replace('.', "");
        let parts = written.split_once('e');
        let parts =
            parts.and_then(|(digits, power)| digits.parse().ok().zip(power.parse::<i32>().ok()));
        let Some((mantissa, power)) = parts else {
            let sides = [number.signum() as i64, 0].map(|side| self.whole(side));
            return self.library("Prelude", "/", sides.into());
        };
        self.signed(
            number.is_sign_negative(),
            Literal::Fractional { mantissa, exponent: power - 16 },
        )
    }

    fn ty(&mut self, ty: &Type) -> ast::Type {
        let arguments: Vec<ast::Type> = ty.arguments().iter().map(|part| self.ty(part)).collect();
        let head = ty.head().unwrap_or(known::UNIT);
        let tycon = self.world.tycon(head);
        let mut name = self.name(tycon.module, &tycon.name);
        if self.world.is_library(tycon.module) && tycon.name.starts_with(char::is_uppercase) {
            name.qualifier = homes(self.world, head).next().map(|module| module.name.clone());
        }
        let mut node = |kind| ast::Type { id: self.next_id.fresh(), span: Span::default(), kind };
        let head = node(TypeKind::Con(name));
        if arguments.is_empty() { head } else { node(TypeKind::App(head.into(), arguments)) }
    }
}
