//! `Generic`, `Generic1` and `Data`, which show a value's structure to other code.

use super::{Deriver, Methods, Obstacle, Unpacked, method};
use crate::{Clause, ConId, Expr, Failure, LocalId, Pat, Value, known};

/// Some parts as a balanced tree, as GHC nests sums and products.
pub(crate) fn balanced<T>(mut parts: Vec<T>, join: &impl Fn(T, T) -> T) -> Option<T> {
    if parts.len() < 2 {
        return parts.pop();
    }
    let right = parts.split_off(parts.len() / 2);
    Some(join(balanced(parts, join)?, balanced(right, join)?))
}

/// The other wrappers of a representation are newtypes, so both classes have the same code.
pub(super) fn generic(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let world = deriver.checker.world;
    let names = &world.module(world.tycon(world.class(known::GENERIC).tycon).module).exports;
    let [unit, product, left, right] =
        ["U1", ":*:", "L1", "R1"].map(|name| match names.values[name] {
            Value::Con(con) => con,
            Value::Global(_) => unreachable!("{name} is a constructor"),
        });
    if deriver.cons.iter().any(|&con| world.con(con).dictionaries() > 0) {
        return Err("One of its constructors has a context.");
    }
    // For each constructor, the way to it through the sums, from the inside.
    let paths = deriver.cons.iter().map(|_| vec![Vec::new()]).collect();
    let extended = |paths: Vec<Vec<ConId>>, side| {
        paths.into_iter().map(move |path| [path, vec![side]].concat())
    };
    let paths =
        balanced(paths, &|one, other| extended(one, left).chain(extended(other, right)).collect())
            .unwrap_or_default();
    let path = |con: ConId| &paths[(con.0 - world.con(con).first.0) as usize];

    let [value, representation] = deriver.locals();
    let from = deriver.by_constructor(value, |_, Unpacked { con, fields, .. }| {
        let fields = fields.iter().map(|&(field, _)| Expr::Local(field)).collect();
        let fields =
            balanced(fields, &|a, b| Expr::Con(product).apply([a, b])).unwrap_or(Expr::Con(unit));
        Ok(path(*con).iter().fold(fields, |inner, &side| Expr::Con(side).apply([inner])))
    })?;
    let clause = |&con: &ConId| {
        let fields = deriver.checker.locals(world.con(con).fields.len());
        let pattern = balanced(fields.iter().copied().map(Pat::variable).collect(), &|a, b| {
            Pat::Con(product, vec![a, b])
        });
        let pattern = path(con)
            .iter()
            .fold(pattern.unwrap_or(Pat::Wild), |inner, &side| Pat::Con(side, vec![inner]));
        Clause::plain([pattern], Expr::Con(con).apply_to(&fields))
    };
    let clauses: Vec<Clause> = deriver.cons.clone().iter().map(clause).collect();
    let to = Expr::matching([Expr::Local(representation)], clauses, Failure::impossible());
    let [from_name, to_name] =
        if deriver.class == known::GENERIC { ["from", "to"] } else { ["from1", "to1"] };
    Ok(vec![
        method(from_name, Expr::lambda([value], from)),
        method(to_name, Expr::lambda([representation], to)),
    ])
}

pub(super) fn data(deriver: &mut Deriver) -> Result<Methods, Obstacle> {
    let world = deriver.checker.world;
    let [step, start, value] = deriver.locals();
    let call = |function: LocalId, arguments: Vec<Expr>| Expr::Local(function).apply(arguments);
    let started = |it: &Unpacked| call(start, vec![Expr::Con(it.con).apply_to(&it.dictionaries)]);
    let mut builders = Vec::new();
    let fold = deriver.by_constructor(value, |deriver, unpacked| {
        let (mut folded, mut built) =
            (started(unpacked), call(start, vec![Expr::Con(unpacked.con)]));
        for &(field, ty) in &unpacked.fields {
            let dictionary = Expr::Local(deriver.dictionary(ty));
            folded = call(step, vec![dictionary.clone(), folded, Expr::Local(field)]);
            built = call(step, vec![dictionary, built]);
        }
        builders.push(if unpacked.dictionaries.is_empty() {
            built
        } else {
            Expr::Global(known::NON_TERMINATION)
        });
        Ok(folded)
    })?;
    let unfold = Expr::call(known::CHOOSE, [Expr::List(builders), Expr::Local(value)]);

    let described = |&con: &ConId| {
        let con = world.con(con);
        let labels = con.labels().map(|(_, label)| Expr::text(label)).collect();
        let infix = Expr::Con(if con.infix { known::TRUE } else { known::FALSE });
        Expr::tuple(vec![Expr::text(&con.name), Expr::List(labels), infix])
    };
    let name = format!("{}.{}", deriver.checker.scope.name, deriver.name);
    let data_type = Expr::call(
        known::DATA_TYPE,
        [Expr::text(&name), Expr::List(deriver.cons.iter().map(described).collect())],
    );
    let index = deriver
        .by_constructor(value, |_, it| Ok(Expr::integer(it.con.0 - world.con(it.con).first.0)))?;
    Ok(vec![
        method("gfoldl", Expr::lambda([step, start, value], fold)),
        method("gunfold", Expr::lambda([step, start, value], unfold)),
        method(
            "toConstr",
            Expr::lambda([value], Expr::call(known::CONSTRUCTOR_AT, [data_type.clone(), index])),
        ),
        method("dataTypeOf", Expr::lambda([value], data_type)),
    ])
}
