//! `Functor`, `Foldable` and `Traversable`, which follow the type's last parameter through each field.

use hfl_syntax::with_stack;

use super::{Deriver, Methods, Obstacle, Unpacked, method};
use crate::store::{Node, Ty};
use crate::{Clause, Expr, Failure, LocalId, Pat, known};

const NOT_LAST: Obstacle =
    "Its last parameter may be used only as the last argument of other types.";
const IN_ARGUMENT: Obstacle = "Its last parameter is used as the argument of a function.";
const IN_FUNCTION: Obstacle = "Its last parameter is used in a function type.";

/// Where the last parameter occurs in a type.
enum Shape {
    Absent,
    Parameter,
    Tuple(Vec<Ty>),
    Function(Ty, Ty),
    /// In the last argument of another type, whose instance has this dictionary.
    Inside(LocalId, Ty),
}

pub(super) fn functor(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [function, value] = deriver.locals();
    let body = deriver
        .by_constructor(value, |deriver, unpacked| deriver.map_fields(function, unpacked, true))?;
    Ok(vec![method("fmap", Expr::lambda([function, value], body))])
}

pub(super) fn foldable(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [function, end, value] = deriver.locals();
    let body = deriver
        .by_constructor(value, |deriver, unpacked| deriver.fold_fields(function, unpacked, end))?;
    Ok(vec![method("foldr", Expr::lambda([function, end, value], body))])
}

pub(super) fn traversable(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [applicative, function, value] = deriver.locals();
    let body = deriver.by_constructor(value, |deriver, unpacked| {
        deriver.traverse_fields((applicative, function), unpacked)
    })?;
    Ok(vec![method("traverse", Expr::lambda([applicative, function, value], body))])
}

impl Deriver<'_, '_> {
    fn shape(&mut self, ty: Ty) -> Result<Shape, Obstacle> {
        let store = &self.checker.store;
        let parameter = store.view(*self.added.last().ok_or(NOT_LAST)?).0;
        if !store.mentions(ty, parameter) {
            return Ok(Shape::Absent);
        }
        if let Some((from, to)) = store.as_function(ty) {
            return Ok(Shape::Function(from, to));
        }
        match (store.node(ty), store.head(ty)) {
            (Node::Rigid(_), _) => Ok(Shape::Parameter),
            (_, Node::Con(con)) if known::tuple_size(con).is_some() => {
                Ok(Shape::Tuple(store.spine(ty).1))
            }
            (Node::App(outer, inner), _) if !store.mentions(outer, parameter) => {
                Ok(Shape::Inside(self.dictionary(outer), inner))
            }
            _ => Err(NOT_LAST),
        }
    }

    /// Takes a tuple apart and gives its components to `body`.
    fn in_tuple(
        &mut self,
        types: Vec<Ty>,
        value: Expr,
        body: impl FnOnce(&mut Self, &Unpacked) -> Result<Expr, Obstacle>,
    ) -> Result<Expr, Obstacle> {
        let (con, locals) = (known::tuple_con(types.len()), self.checker.locals(types.len()));
        let unpacked = Unpacked {
            con,
            pattern: Pat::unpack(con, &locals),
            dictionaries: Vec::new(),
            fields: locals.into_iter().zip(types).collect(),
        };
        let body = body(self, &unpacked)?;
        Ok(Expr::matching(
            [value],
            [Clause::plain([unpacked.pattern], body)],
            Failure::impossible(),
        ))
    }

    fn map_fields(
        &mut self,
        function: LocalId,
        unpacked: &Unpacked,
        forwards: bool,
    ) -> Result<Expr, Obstacle> {
        let fields: Result<Vec<Expr>, _> = unpacked
            .fields
            .iter()
            .map(|&(field, ty)| self.map(function, ty, Expr::Local(field), forwards))
            .collect();
        Ok(Expr::Con(unpacked.con).apply_to(&unpacked.dictionaries).apply(fields?))
    }

    /// Maps a value. Within the argument of a function, the direction is reversed.
    fn map(
        &mut self,
        function: LocalId,
        ty: Ty,
        value: Expr,
        forwards: bool,
    ) -> Result<Expr, Obstacle> {
        let inner = self.local();
        with_stack(|| match self.shape(ty)? {
            Shape::Absent => Ok(value),
            Shape::Parameter if forwards => Ok(Expr::Local(function).apply([value])),
            Shape::Parameter => Err(IN_ARGUMENT),
            Shape::Tuple(types) => self.in_tuple(types, value, |deriver, parts| {
                deriver.map_fields(function, parts, forwards)
            }),
            Shape::Function(from, to) => {
                let argument = self.map(function, from, Expr::Local(inner), !forwards)?;
                Ok(Expr::lambda(
                    [inner],
                    self.map(function, to, value.apply([argument]), forwards)?,
                ))
            }
            Shape::Inside(dictionary, element) => {
                let each = Expr::lambda(
                    [inner],
                    self.map(function, element, Expr::Local(inner), forwards)?,
                );
                Ok(Expr::method(known::FMAP, dictionary, [each, value]))
            }
        })
    }

    fn fold_fields(
        &mut self,
        function: LocalId,
        unpacked: &Unpacked,
        end: LocalId,
    ) -> Result<Expr, Obstacle> {
        unpacked
            .fields
            .iter()
            .try_rfold(Expr::Local(end), |rest, &(field, ty)| self.fold(function, ty, field, rest))
    }

    fn fold(
        &mut self,
        function: LocalId,
        ty: Ty,
        value: LocalId,
        rest: Expr,
    ) -> Result<Expr, Obstacle> {
        let ([inner, after], value) = (self.locals(), Expr::Local(value));
        with_stack(|| match self.shape(ty)? {
            Shape::Absent => Ok(rest),
            Shape::Parameter => Ok(Expr::Local(function).apply([value, rest])),
            Shape::Tuple(types) => Ok(Expr::sharing(
                [(after, rest)],
                self.in_tuple(types, value, |deriver, parts| {
                    deriver.fold_fields(function, parts, after)
                })?,
            )),
            Shape::Function(..) => Err(IN_FUNCTION),
            Shape::Inside(dictionary, element) => {
                let each = Expr::lambda(
                    [inner, after],
                    self.fold(function, element, inner, Expr::Local(after))?,
                );
                Ok(Expr::method(known::FOLDR, dictionary, [each, rest, value]))
            }
        })
    }

    /// `pure (\changed fields -> constructor) <*> ...`
    fn traverse_fields(
        &mut self,
        visitor @ (applicative, _): (LocalId, LocalId),
        unpacked: &Unpacked,
    ) -> Result<Expr, Obstacle> {
        let (mut parameters, mut arguments, mut effects) =
            (Vec::new(), unpacked.dictionaries.clone(), Vec::new());
        for &(field, ty) in &unpacked.fields {
            let effect = self.traverse(visitor, ty, field)?;
            let changed = effect.is_some().then(|| self.local());
            parameters.extend(changed);
            arguments.push(changed.unwrap_or(field));
            effects.extend(effect);
        }
        let rebuild = Expr::lambda(parameters, Expr::Con(unpacked.con).apply_to(&arguments));
        let apply = |function, effect| Expr::method(known::APPLY, applicative, [function, effect]);
        Ok(effects.into_iter().fold(Expr::method(known::PURE, applicative, [rebuild]), apply))
    }

    /// The effect that visits a value; none if the parameter is absent.
    fn traverse(
        &mut self,
        visitor @ (applicative, function): (LocalId, LocalId),
        ty: Ty,
        value: LocalId,
    ) -> Result<Option<Expr>, Obstacle> {
        let (inner, value) = (self.local(), Expr::Local(value));
        with_stack(|| match self.shape(ty)? {
            Shape::Absent => Ok(None),
            Shape::Parameter => Ok(Some(Expr::Local(function).apply([value]))),
            Shape::Tuple(types) => self
                .in_tuple(types, value, |deriver, parts| deriver.traverse_fields(visitor, parts))
                .map(Some),
            Shape::Function(..) => Err(IN_FUNCTION),
            Shape::Inside(dictionary, element) => {
                let each = self
                    .traverse(visitor, element, inner)?
                    .map(|effect| Expr::lambda([inner], effect));
                Ok(each.map(|each| {
                    Expr::method(
                        known::TRAVERSE,
                        dictionary,
                        [Expr::Local(applicative), each, value],
                    )
                }))
            }
        })
    }
}
