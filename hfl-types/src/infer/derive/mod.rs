//! The methods of derived instances, as code whose size is linear in the type's declaration.
//!
//! The functions that this code calls are in the bundled module `Hfl.Base.Derive`.

mod comparison;
mod enumeration;
mod functor;
mod generic;
mod text;

use hfl_syntax::{Class, Diagnostic, Name, Span, ast};

pub(crate) use self::generic::balanced;
use crate::infer::{Cause, Checker, Opened, Origin};
use crate::store::{Node, Numbering, Pred, Ty};
use crate::{ClassId, Clause, ConId, Expr, Failure, LocalId, Pat, known};

/// Some methods by name. The others keep their defaults.
type Methods = Vec<(Name, Expr)>;

/// Why a type cannot have a derived instance of a class.
type Obstacle = &'static str;

type Generator = fn(&mut Deriver) -> Result<Methods, Obstacle>;

fn generator(class: ClassId) -> Option<Generator> {
    Some(match class {
        known::EQ_CLASS => comparison::eq,
        known::ORD => comparison::ord,
        known::ENUM => enumeration::enumerable,
        known::BOUNDED => enumeration::bounded,
        known::IX => enumeration::ix,
        known::SHOW_CLASS => text::show,
        known::READ => text::read,
        known::FUNCTOR => functor::functor,
        known::FOLDABLE => functor::foldable,
        known::TRAVERSABLE => functor::traversable,
        known::GENERIC | known::GENERIC1 => generic::generic,
        known::DATA => generic::data,
        // Its methods stop the program, as all of Template Haskell does.
        known::LIFT => |_| Ok(Vec::new()),
        _ => return None,
    })
}

/// Whether instances of the class can be generated from constructors.
pub(crate) fn is_stock(class: ClassId) -> bool {
    generator(class).is_some()
}

struct Deriver<'c, 'w> {
    checker: &'c mut Checker<'w>,
    class: ClassId,
    /// The type, with all its arguments.
    ty: Ty,
    /// The variables added to the instance's type to make it so.
    added: Vec<Ty>,
    name: Name,
    cons: Vec<ConId>,
    span: Span,
}

/// A matched constructor.
struct Unpacked {
    con: ConId,
    pattern: Pat,
    dictionaries: Vec<LocalId>,
    fields: Vec<(LocalId, Ty)>,
}

impl<'w> Checker<'w> {
    fn deriver(&mut self, head: &Pred, span: Span) -> Option<Deriver<'_, 'w>> {
        let (con, arguments) = self.store.spine(*head.arguments.last()?);
        let Node::Con(tycon) = self.store.node(con) else { return None };
        let data_type = self
            .world
            .data_type(&self.store.export(*head.arguments.last()?, &mut Numbering::default()))?;
        let tycon = self.world.tycon(tycon);
        let added: Vec<Ty> = tycon
            .parameters
            .iter()
            .skip(arguments.len())
            .map(|name| self.store.new_rigid(name.clone(), self.level, None))
            .collect();
        let ty = self.store.apply(con, &[arguments, added.clone()].concat());
        let cons = self.world.tycon(data_type).constructors().collect();
        Some(Deriver {
            checker: self,
            class: head.class,
            ty,
            added,
            name: tycon.name.clone(),
            cons,
            span,
        })
    }

    fn derive_with(
        &mut self,
        generator: Option<impl FnOnce(&mut Deriver) -> Result<Methods, Obstacle>>,
        head: &Pred,
        span: Span,
    ) -> Methods {
        let (Some(generator), Some(mut deriver)) = (generator, self.deriver(head, span)) else {
            return Vec::new();
        };
        generator(&mut deriver).unwrap_or_else(|obstacle| {
            let message = format!(
                "`{}` cannot be derived for `{}`",
                deriver.checker.world.class_name(head.class),
                deriver.name
            );
            deriver
                .checker
                .error(Diagnostic::new(Class::Type, "cannot-derive", span, message).note(obstacle));
            Vec::new()
        })
    }

    pub fn derive(&mut self, head: &Pred, span: Span) -> Methods {
        self.derive_with(generator(head.class), head, span)
    }

    /// Newtypes leave no trace at run time, so the wrapped type's methods serve unchanged.
    pub fn derive_through_newtype(&mut self, head: &Pred, span: Span) -> Methods {
        let generator = |deriver: &mut Deriver| {
            let wrapped = deriver.wrapped().ok_or("The type that it wraps must end with its last parameter, and use that nowhere else.")?;
            Ok(deriver.checker.methods_at(head, wrapped, span))
        };
        self.derive_with(Some(generator), head, span)
    }

    /// `variables` are those of the instance.
    pub fn derive_via(
        &mut self,
        head: &Pred,
        variables: &[Ty],
        via: &ast::Type,
        span: Span,
    ) -> Methods {
        self.type_variables.extend(variables.iter().map(|&it| (self.store.name(it), it)));
        let (via, Some(&own)) = (self.convert(via), head.arguments.last()) else {
            return Vec::new();
        };
        if self.deriver(head, span).is_some_and(|deriver| deriver.added.is_empty()) {
            let pred = Pred { class: known::COERCIBLE, arguments: vec![via, own] };
            self.want(pred, Origin { span, cause: Cause::Deriving });
        }
        self.methods_at(head, via, span)
    }

    /// The methods of the same class at another type.
    fn methods_at(&mut self, head: &Pred, ty: Ty, span: Span) -> Methods {
        let mut pred = head.clone();
        pred.arguments.pop();
        pred.arguments.push(ty);
        let dictionary = self.want(pred, Origin { span, cause: Cause::Deriving });
        let class = self.world.class(head.class);
        let methods = (class.superclasses.len()..).zip(&class.methods);
        methods
            .map(|(index, it)| (it.name.clone(), Expr::select(index, class.size(), dictionary)))
            .collect()
    }
}

impl Deriver<'_, '_> {
    fn local(&mut self) -> LocalId {
        self.checker.local()
    }

    fn locals<const N: usize>(&mut self) -> [LocalId; N] {
        std::array::from_fn(|_| self.local())
    }

    /// The dictionary of the class being derived, at another type.
    fn dictionary(&mut self, ty: Ty) -> LocalId {
        self.checker.want_class(self.class, ty, self.span, Cause::Deriving)
    }

    fn arity(&self, con: ConId) -> usize {
        self.checker.world.con(con).fields.len()
    }

    fn unpack(&mut self, con: ConId) -> Unpacked {
        let Opened { dictionaries, fields } =
            self.checker.open_constructor(con, self.span, self.ty.into());
        let locals = self.checker.locals(fields.len());
        let pattern = Pat::unpack(con, &[&dictionaries[..], &locals].concat());
        Unpacked { con, pattern, dictionaries, fields: locals.into_iter().zip(fields).collect() }
    }

    /// Runs a step, then forgets what its patterns revealed.
    fn scoped<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.checker.mark();
        let result = step(self);
        self.checker.leave(mark);
        result
    }

    /// A match on a value, with one clause for each constructor.
    fn by_constructor(
        &mut self,
        value: LocalId,
        mut body: impl FnMut(&mut Self, &Unpacked) -> Result<Expr, Obstacle>,
    ) -> Result<Expr, Obstacle> {
        let mut clauses = Vec::new();
        for con in self.cons.clone() {
            clauses.push(self.scoped(|deriver| {
                let unpacked = deriver.unpack(con);
                body(deriver, &unpacked).map(|body| Clause::plain([unpacked.pattern], body))
            })?);
        }
        if clauses.is_empty() {
            return Ok(Expr::call(
                known::SEQ,
                [Expr::Local(value), Expr::Global(known::NON_TERMINATION)],
            ));
        }
        Ok(Expr::matching([Expr::Local(value)], clauses, Failure::impossible()))
    }

    /// The type inside a newtype, without the variables that were added.
    fn wrapped(&mut self) -> Option<Ty> {
        let mut ty = self.unpack(*self.cons.first()?).fields.first()?.1;
        let store = &self.checker.store;
        for &variable in self.added.iter().rev() {
            let Node::App(function, last) = store.node(ty) else { return None };
            ty = Some(function).filter(|&function| {
                store.equal(last, variable) && !store.mentions(function, variable)
            })?;
        }
        Some(ty)
    }
}

fn method(name: &'static str, code: Expr) -> (Name, Expr) {
    (Name::new_static(name), code)
}

/// Whether all of some conditions hold, tested from the left.
fn all(conditions: Vec<Expr>) -> Expr {
    let both = |rest, first| Expr::If(Box::new([first, rest, Expr::Con(known::FALSE)]));
    conditions.into_iter().rev().reduce(both).unwrap_or(Expr::Con(known::TRUE))
}
