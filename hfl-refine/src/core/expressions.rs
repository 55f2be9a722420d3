//! Lowering expressions.

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use hfl_syntax::ast::Literal;
use hfl_types::{Expr as Code, GlobalId, GlobalKind, LocalId, Type, known};

use super::lowering::Lowering;
use super::{Expr, Gap, Kind, Rhs, Var};
use crate::shapes::BOOL;

/// A constant of the machine's, as it would be written.
pub(super) fn constant(constant: &hfl_types::Literal) -> Literal {
    match constant {
        hfl_types::Literal::Integer(value) => Literal::Integer(value.clone()),
        hfl_types::Literal::Char(code) => Literal::Char(*code),
        hfl_types::Literal::String(text) => Literal::String(text.as_slice().into()),
        hfl_types::Literal::Double(value) => {
            // The shortest decimal that reads back is the one that was written.
            let text = value.to_string();
            let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
            match format!("{whole}{fraction}").parse() {
                Ok(mantissa) => {
                    Literal::Fractional { mantissa, exponent: -(fraction.len() as i32) }
                }
                Err(_infinite) => Literal::Fractional { mantissa: IBig::ONE, exponent: i32::MAX },
            }
        }
    }
}

/// The overloaded number that some code converts.
pub(super) fn numeral(code: &Code) -> Option<Literal> {
    use hfl_types::Literal::Integer;
    let Code::App(function, arguments) = code else { return None };
    match (&**function, &arguments[..]) {
        (&Code::Global(known::FROM_INTEGER), [Code::Lit(value)]) => Some(constant(value)),
        (&Code::Global(known::FROM_RATIONAL), [Code::App(_, ratio)]) => {
            let [Code::Lit(Integer(above)), Code::Lit(Integer(below))] = &ratio[..] else {
                return None;
            };
            // A decimal's denominator has no more factors of 2 or 5 than it has bits.
            let digits = below.bit_len();
            let mantissa = above * IBig::from(10).pow(digits) / below;
            Some(Literal::Fractional { mantissa, exponent: -(digits as i32) })
        }
        _ => None,
    }
}

impl<'a> Lowering<'_, 'a> {
    pub(super) fn form(&mut self, code: &'a Code, ty: &Type) -> Expr {
        let kind = match code {
            Code::At(node, inner) => {
                // A name that is given types is polymorphic until it has them all.
                let own = self.type_of(*node).filter(|own| !matches!(own, Type::Forall(_)));
                let own = own.unwrap_or_else(|| ty.clone());
                self.types.unify(ty, &own);
                self.site.span = self.span_of(*node);
                let lowered = self.form(inner, &own);
                // A polymorphic annotation checks its expression at other variables than it is used at.
                if matches!(**inner, Code::At(..)) && lowered.ty != own {
                    return self.here(Kind::Let(Vec::new(), lowered.into()), &own);
                }
                return lowered;
            }
            Code::Local(local) => return self.local(*local, ty),
            Code::Global(global) => return self.global(*global, ty),
            Code::Con(con) => {
                self.types.instantiate(&self.world.con(*con).scheme, ty);
                Kind::Con(*con)
            }
            Code::Lit(value) => Kind::Literal(constant(value)),
            Code::App(..) if let Some(number) = numeral(code) => Kind::Literal(number),
            Code::App(function, arguments) => return self.application(function, arguments, ty),
            Code::Lam(parameters, body) => {
                let parameters: Vec<Var> = parameters.iter().map(|&it| self.bind(it)).collect();
                let result = self.types.fresh();
                self.types.unify(&self.function_type(&parameters, &result), ty);
                let body = self.expr(body, &result);
                return self.lambda(parameters, body);
            }
            Code::List(elements) => {
                let element = self.types.fresh();
                self.types.unify(&Type::list(element.clone()), ty);
                Kind::List(elements.iter().map(|it| self.expr(it, &element)).collect())
            }
            Code::Let(..) => {
                let (mut groups, mut body) = (Vec::new(), code);
                while let Code::Let(group, rest) = body {
                    groups.push(group);
                    body = rest;
                }
                let (groups, body) = (self.groups(&groups), self.expr(body, ty));
                if groups.is_empty() {
                    return body;
                }
                Kind::Let(groups, body.into())
            }
            Code::If(parts) => {
                let [test, yes, no] = &**parts;
                Kind::If([self.expr(test, &BOOL), self.expr(yes, ty), self.expr(no, ty)].into())
            }
            Code::Match(matching) => return self.matching(matching, ty),
            Code::Dictionary(_) | Code::Select { .. } | Code::Foreign { .. } => self.refuse(),
        };
        self.here(kind, ty)
    }

    fn function_type(&self, parameters: &[Var], result: &Type) -> Type {
        Type::curried(parameters.iter().map(|&var| self.variable_type(var)), result.clone())
    }

    pub(super) fn lambda(&self, parameters: Vec<Var>, body: Expr) -> Expr {
        let ty = self.function_type(&parameters, &body.ty);
        self.here(Kind::Lambda(parameters, body.into()), &ty)
    }

    fn local(&mut self, local: LocalId, ty: &Type) -> Expr {
        if let Some(code) = self.shared.get(&local) {
            return self.expr(code, ty);
        }
        let Some(&var) = self.locals.get(&local) else {
            let kind = self.refuse();
            return self.here(kind, ty);
        };
        if self.written.get(&local).is_none_or(|written| written.scheme.variables.is_empty()) {
            self.types.unify(&self.variable_type(var), ty);
        }
        self.mention(var, ty)
    }

    fn global(&mut self, global: GlobalId, ty: &Type) -> Expr {
        let (row, var) = (self.world.global(global), self.core.defining(global));
        match var {
            Some(var) if row.kind == GlobalKind::Pattern => {
                self.types.unify(&self.variable_type(var), ty)
            }
            _ => self.types.instantiate(&row.scheme, ty),
        }
        match (var, row.kind) {
            (Some(var), _) => self.mention(var, ty),
            (_, GlobalKind::Field(tycon)) => self.selector(global, tycon, ty),
            _ if global == known::OTHERWISE => self.here(Kind::Con(known::TRUE), ty),
            _ => self.here(Kind::Global(global), ty),
        }
    }

    fn application(&mut self, function: &'a Code, arguments: &'a [Code], ty: &Type) -> Expr {
        let lack = match *function {
            Code::Global(known::MISSING_METHOD) => Some("the instance leaves a method undefined"),
            Code::Global(known::MISSING_FIELD) => Some("a field is left out"),
            _ => None,
        };
        if let Some(description) = lack {
            let gap = Gap { span: self.site.span, description };
            return self.here(Kind::Match(Rhs::First(Vec::new()).into(), Some(gap)), ty);
        }
        let parameters: Vec<Type> = arguments.iter().map(|_| self.types.fresh()).collect();
        let function = self.expr(function, &Type::curried(parameters.clone(), ty.clone()));
        let arguments =
            arguments.iter().zip(&parameters).map(|(it, ty)| self.expr(it, ty)).collect();
        self.apply(function, arguments, ty)
    }

    /// An application. The operators that only decide what is applied or evaluated are spelt out.
    fn apply(&mut self, function: Expr, more: Vec<Expr>, ty: &Type) -> Expr {
        let (function, mut arguments) = match function.kind {
            Kind::App(function, earlier) => (*function, earlier),
            _ => (function, Vec::new()),
        };
        arguments.extend(more);
        let is_function = |name: &&str| matches!(function.kind, Kind::Global(it) if self.world.library_global("Prelude", name) == Some(it));
        let operator = ["$", ".", "&&", "||"].into_iter().find(is_function);
        let Some(operator) = operator.filter(|_| arguments.len() >= 2) else {
            return self.here(Kind::App(function.into(), arguments), ty);
        };
        let (left, right) = (arguments.remove(0), arguments.remove(0));
        let [yes, no] = [known::TRUE, known::FALSE].map(|con| self.here(Kind::Con(con), &BOOL));
        match operator {
            "&&" => self.here(Kind::If([left, right, no].into()), &BOOL),
            "||" => self.here(Kind::If([left, yes, right].into()), &BOOL),
            "$" => self.apply(left, [right].into_iter().chain(arguments).collect(), ty),
            _ if arguments.is_empty() => {
                let (from, to) = self.types.split(ty);
                let parameter = self.temporary(&from);
                let argument = self.mention(parameter, &from);
                let body = self.compose(left, right, vec![argument], &to);
                self.lambda(vec![parameter], body)
            }
            _ => self.compose(left, right, arguments, ty),
        }
    }

    /// `(outer . inner) arguments`
    fn compose(&mut self, outer: Expr, inner: Expr, mut arguments: Vec<Expr>, ty: &Type) -> Expr {
        let (span, between) = (inner.span, self.types.split(&inner.ty).1);
        let first = self.apply(inner, vec![arguments.remove(0)], &between);
        arguments.insert(0, Expr { span, ..first });
        self.apply(outer, arguments, ty)
    }
}
