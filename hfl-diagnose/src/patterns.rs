//! Which values the clauses of a match take, by Maranget's test of usefulness.

use hfl_syntax::ast::{Body, Clause, Guarded, Literal, Pattern, PatternKind, StatementKind};
use hfl_syntax::with_stack;
use hfl_types::{ConId, Resolution, Type, Value, World, known};

use crate::subject::Subject;

/// The test can take exponential time, so it gives up after visiting so many rows.
const MOST_WORK: usize = 200_000;
const MOST_EXAMPLES: usize = 4;

/// A pattern, without its names and its sugar.
#[derive(Clone, PartialEq)]
pub enum Shape {
    Any,
    Built(Head, Vec<Shape>),
}

#[derive(Clone, PartialEq)]
pub enum Head {
    Con(ConId),
    Literal(Literal),
}

type Row = Vec<Shape>;

fn list(elements: impl DoubleEndedIterator<Item = Shape>) -> Shape {
    let cons = |rest, first| Shape::Built(Head::Con(known::CONS), vec![first, rest]);
    elements.rfold(Shape::Built(Head::Con(known::NIL), Vec::new()), cons)
}

impl Subject<'_> {
    /// A clause's patterns, unless one of them runs code or depends on types.
    pub fn row(&self, clause: &Clause) -> Option<Row> {
        self.shapes(&clause.patterns)
    }

    fn shapes(&self, patterns: &[Pattern]) -> Option<Row> {
        patterns.iter().map(|pattern| with_stack(|| self.shape(pattern))).collect()
    }

    fn shape(&self, pattern: &Pattern) -> Option<Shape> {
        let facts = &self.module.checked.facts;
        let con = || match facts.resolution(pattern.id)? {
            Resolution::Value(Value::Con(con)) if is_ordinary(self.world, con) => Some(con),
            _ => None,
        };
        Some(match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Var(_) | PatternKind::Lazy(_) => Shape::Any,
            PatternKind::Paren(inner)
            | PatternKind::Bang(inner)
            | PatternKind::As(_, inner)
            | PatternKind::Typed(inner, _) => self.shape(inner)?,
            PatternKind::Literal(Literal::String(text))
                if facts.type_of(pattern.id)?.element().is_some() =>
            {
                list(
                    text.iter()
                        .map(|&code| Shape::Built(Head::Literal(Literal::Char(code)), Vec::new())),
                )
            }
            PatternKind::Literal(literal) => {
                // At a type of the user's, a few literals may well be all that there are.
                let tycon = facts.type_of(pattern.id)?.head().map(|tycon| self.world.tycon(tycon));
                let is_plain = tycon.is_none_or(|tycon| self.world.is_library(tycon.module));
                is_plain.then(|| Shape::Built(Head::Literal(literal.clone()), Vec::new()))?
            }
            PatternKind::Tuple(parts) => {
                Shape::Built(Head::Con(known::tuple_con(parts.len())), self.shapes(parts)?)
            }
            PatternKind::List(elements) if facts.type_of(pattern.id)?.element().is_some() => {
                list(self.shapes(elements)?.into_iter())
            }
            PatternKind::Con(_, parts) => Shape::Built(Head::Con(con()?), self.shapes(parts)?),
            PatternKind::Record(_, fields) => {
                let part = |field: &hfl_types::Field| {
                    let label = field.label.as_ref().map(|label| &label.0);
                    let written = fields.named.iter().find(|it| Some(&it.name.name.name) == label);
                    written.map_or(Some(Shape::Any), |it| self.shape(&it.value))
                };
                let parts = self.world.con(con()?).fields.iter().map(part);
                Shape::Built(Head::Con(con()?), parts.collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    /// Whether an alternative's conditions are all `otherwise` or `True`.
    pub fn always_holds(&self, guarded: &Guarded) -> bool {
        guarded.guards.iter().all(|guard| match &guard.kind {
            StatementKind::Expr(test) => matches!(self.library_name(test), "otherwise" | "True"),
            _ => false,
        })
    }

    /// Whether a clause gives a result whenever its patterns match.
    pub fn never_falls_through(&self, clause: &Clause) -> bool {
        match &clause.rhs.body {
            Body::Plain(_) => true,
            Body::Guarded(guarded) => guarded.iter().any(|it| self.always_holds(it)),
        }
    }

    /// A few values that no clause takes, whatever the guards mean, unless that is too hard to tell.
    pub fn unmatched(&self, clauses: &[Clause]) -> Option<Vec<Row>> {
        let rows: Vec<Row> = clauses.iter().map(|it| self.row(it)).collect::<Option<_>>()?;
        self.uncovered(&rows, &vec![Shape::Any; rows.first()?.len()])
    }

    /// A few values that `wanted` matches and no row does, unless that is too hard to tell.
    pub fn uncovered(&self, rows: &[Row], wanted: &[Shape]) -> Option<Vec<Row>> {
        Search { world: self.world, work: MOST_WORK }.uncovered(rows, wanted)
    }
}

/// Whether every constructor of its type can build a value of that type, whatever its arguments.
fn is_ordinary(world: &World, con: ConId) -> bool {
    let tycon = world.tycon(world.con(con).tycon);
    let is_general = |sibling| {
        let sibling = world.con(sibling);
        let (fields, result) = sibling.scheme.ty.uncurried();
        let indices = result.arguments();
        let is_void = |ty: &Type| ty.head().is_some_and(|it| world.tycon(it).name == "Void");
        let is_own = |(at, index): (usize, &Type)| {
            matches!(index, Type::Var(..)) && !indices[..at].contains(index)
        };
        sibling.scheme.context.is_empty()
            && indices.iter().enumerate().all(is_own)
            && !fields.into_iter().any(is_void)
    };
    tycon.constructors().any(|it| it == con) && tycon.constructors().all(is_general)
}

struct Search<'w> {
    world: &'w World,
    work: usize,
}

impl Search<'_> {
    fn uncovered(&mut self, rows: &[Row], wanted: &[Shape]) -> Option<Vec<Row>> {
        self.work = self.work.checked_sub(1 + rows.len() * (1 + wanted.len() / 8))?;
        let Some((first, rest)) = wanted.split_first().filter(|_| !rows.is_empty()) else {
            return Some(if rows.is_empty() { vec![wanted.to_vec()] } else { Vec::new() });
        };
        let cases = match first {
            Shape::Built(..) => vec![first.clone()],
            Shape::Any => self.cases(rows),
        };
        let mut found = Vec::new();
        for case in cases {
            let (head, fields) = match case {
                Shape::Built(head, fields) => (Some(head), fields),
                Shape::Any => (None, Vec::new()),
            };
            let narrowed = |row: &Row| match &row[0] {
                Shape::Any => Some([&vec![Shape::Any; fields.len()], &row[1..]].concat()),
                Shape::Built(own, parts) => {
                    (Some(own) == head.as_ref()).then(|| [parts, &row[1..]].concat())
                }
            };
            let rows: Vec<Row> = rows.iter().filter_map(narrowed).collect();
            for mut example in with_stack(|| self.uncovered(&rows, &[&fields, rest].concat()))? {
                let parts = example.drain(..fields.len()).collect();
                example
                    .insert(0, head.clone().map_or(Shape::Any, |head| Shape::Built(head, parts)));
                found.push(example);
            }
            if found.len() >= MOST_EXAMPLES {
                break;
            }
        }
        found.truncate(MOST_EXAMPLES);
        Some(found)
    }

    /// The constructors that the first column tells apart. Literals never cover their type.
    fn cases(&self, rows: &[Row]) -> Vec<Shape> {
        let tested = rows.iter().find_map(|row| match row[0] {
            Shape::Built(Head::Con(con), _) => Some(self.world.con(con).tycon),
            _ => None,
        });
        let Some(tycon) = tested else { return vec![Shape::Any] };
        let case =
            |con| Shape::Built(Head::Con(con), vec![Shape::Any; self.world.con(con).fields.len()]);
        self.world.tycon(tycon).constructors().map(case).collect()
    }
}

impl Shape {
    pub fn has_literal(&self) -> bool {
        match self {
            Shape::Any => false,
            Shape::Built(Head::Literal(_), _) => true,
            Shape::Built(_, parts) => with_stack(|| parts.iter().any(Shape::has_literal)),
        }
    }

    /// The pattern as it would be written for an argument.
    pub fn written(&self, world: &World) -> String {
        let Shape::Built(Head::Con(con), fields) = self else { return "_".into() };
        let (mut elements, mut rest) = (Vec::new(), self);
        while let Shape::Built(Head::Con(known::CONS), cell) = rest {
            elements.push(cell[0].written(world));
            rest = &cell[1];
        }
        match rest {
            Shape::Any => return format!("({}:_)", elements.join(":")),
            Shape::Built(Head::Con(known::NIL), _) => return format!("[{}]", elements.join(", ")),
            _ => {}
        }
        let (con, fields) = (world.con(*con), fields.iter().map(|field| field.written(world)));
        match &fields.collect::<Vec<_>>()[..] {
            parts if known::tuple_size(con.tycon).is_some() => format!("({})", parts.join(", ")),
            [] => con.name.to_string(),
            [left, right] if con.name.starts_with(':') => format!("({left} {} {right})", con.name),
            parts => format!("({} {})", con.name, parts.join(" ")),
        }
    }
}
