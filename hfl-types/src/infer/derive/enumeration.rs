//! `Enum`, `Bounded` and `Ix`.

use super::{Deriver, Methods, Obstacle, all, method};
use crate::{Clause, ConId, Expr, Failure, LocalId, Pat, known};

const NEITHER_SHAPE: Obstacle =
    "The type must have one constructor, or only constructors with no fields.";

pub(super) fn enumerable(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let (first, last) =
        deriver.ends().ok_or("The type must have only constructors with no fields.")?;
    let name = || Expr::text(&deriver.name);
    Ok(vec![
        method("fromEnum", Expr::Global(known::FROM_ENUM)),
        method("toEnum", Expr::call(known::TO_ENUM, [name(), Expr::Con(last)])),
        method("succ", Expr::call(known::SUCC, [name(), Expr::Con(last)])),
        method("pred", Expr::call(known::PRED, [name()])),
        method("enumFrom", Expr::call(known::ENUMERATE_FROM, [Expr::Con(last)])),
        method(
            "enumFromThen",
            Expr::call(known::ENUMERATE_FROM_THEN, [first, last].map(Expr::Con)),
        ),
    ])
}

pub(super) fn bounded(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [least, greatest] = match deriver.ends() {
        Some((first, last)) => [first, last].map(Expr::Con),
        None => {
            let con = deriver.product()?;
            let dictionaries: Vec<LocalId> = deriver
                .unpack(con)
                .fields
                .into_iter()
                .map(|(_, ty)| deriver.dictionary(ty))
                .collect();
            [known::MIN_BOUND, known::MAX_BOUND].map(|bound| {
                Expr::Con(con)
                    .apply(dictionaries.iter().map(|&field| Expr::method(bound, field, [])))
            })
        }
    };
    Ok(vec![method("minBound", least), method("maxBound", greatest)])
}

pub(super) fn ix(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let [range, index, in_range] = match deriver.ends() {
        Some(_) => [known::ENUMERATE_RANGE, known::ENUMERATED_INDEX, known::ENUMERATED_IN_RANGE]
            .map(Expr::Global),
        None => deriver.product_ix(deriver.product()?),
    };
    Ok(vec![method("range", range), method("unsafeIndex", index), method("inRange", in_range)])
}

impl Deriver<'_, '_> {
    /// The first and last constructors, if none has a field.
    fn ends(&self) -> Option<(ConId, ConId)> {
        Some((*self.cons.first()?, *self.cons.last()?))
            .filter(|_| self.cons.iter().all(|&con| self.checker.world.con(con).arity() == 0))
    }

    fn product(&self) -> Result<ConId, Obstacle> {
        match self.cons[..] {
            [only] if self.checker.world.con(only).dictionaries() == 0 => Ok(only),
            _ => Err(NEITHER_SHAPE),
        }
    }

    /// `range`, `unsafeIndex` and `inRange`, with the first field the most significant.
    fn product_ix(&mut self, con: ConId) -> [Expr; 3] {
        let [low, high, point] = [(); 3].map(|()| self.unpack(con));
        let [bounds, value] = self.locals();
        // For each field: its dictionary, its two bounds as a pair, and its value.
        let field = |((&(low, ty), &(high, _)), &(point, _))| {
            (self.dictionary(ty), Expr::tuple(vec![Expr::Local(low), Expr::Local(high)]), point)
        };
        let fields: Vec<(LocalId, Expr, LocalId)> =
            low.fields.iter().zip(&high.fields).zip(&point.fields).map(field).collect();

        let built = Expr::Con(con).apply(fields.iter().map(|&(.., point)| Expr::Local(point)));
        let range = fields.iter().cloned().rfold(
            Expr::List(vec![built]),
            |inner, (dictionary, pair, point)| {
                Expr::method(known::RANGE_STEP, dictionary, [pair, Expr::lambda([point], inner)])
            },
        );
        let index =
            fields.iter().cloned().fold(Expr::integer(0), |outer, (dictionary, pair, point)| {
                Expr::method(known::INDEX_STEP, dictionary, [pair, Expr::Local(point), outer])
            });
        let in_range = all(fields
            .into_iter()
            .map(|(dictionary, pair, point)| {
                Expr::method(known::IN_RANGE, dictionary, [pair, Expr::Local(point)])
            })
            .collect());

        let patterns =
            [Pat::Con(known::tuple_con(2), vec![low.pattern, high.pattern]), point.pattern];
        [(1, range), (2, index), (2, in_range)].map(|(arity, body)| {
            let parameters = &[bounds, value][..arity];
            let scrutinees: Vec<Expr> = parameters.iter().copied().map(Expr::Local).collect();
            Expr::lambda(
                parameters,
                Expr::matching(
                    scrutinees,
                    [Clause::plain(&patterns[..arity], body)],
                    Failure::impossible(),
                ),
            )
        })
    }
}
