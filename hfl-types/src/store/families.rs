//! Applications of type families, which are rewritten by their equations when they are looked at.

use hfl_syntax::with_stack;

use super::fit::Fit;
use super::{Assignment, Node, Numbering, Pred, Store, Ty, Unknowns};
use crate::{ConId, Definition, Instance, TyConId, Type, known};

/// How many equations may be used on one type.
const MOST_REWRITES: u32 = 20_000;

impl Store<'_> {
    /// A constructor or a family applied to arguments.
    pub fn construct(&mut self, con: TyConId, arguments: &[Ty]) -> Ty {
        let row = (con > known::UNTYPED).then(|| self.world.tycon(con));
        let family = row.filter(|row| matches!(row.definition, Definition::Family { .. }));
        let Some((own, rest)) =
            family.and_then(|it| arguments.split_at_checked(it.parameters.len()))
        else {
            let head = self.con(con);
            return self.apply(head, arguments);
        };
        self.families.push((con, own.to_vec()));
        let head = self.add(Node::Family(self.families.len() as u32 - 1));
        self.apply(head, rest)
    }

    /// The type with every family in it rewritten as far as can be.
    pub fn normalise(&mut self, ty: Ty) -> Ty {
        self.start_walk();
        self.rewrites = 0;
        self.rewrite_all(ty)
    }

    pub fn normalise_pred(&mut self, pred: &mut Pred) {
        pred.arguments.iter_mut().for_each(|ty| *ty = self.normalise(*ty));
    }

    pub(super) fn rewrite_all(&mut self, ty: Ty) -> Ty {
        if self.families.is_empty() || !self.step() {
            return ty;
        }
        let ty = self.rewrite(ty);
        let Node::App(function, argument) = self.node(ty) else { return ty };
        let parts = with_stack(|| [function, argument].map(|part| self.rewrite_all(part)));
        if parts == [function, argument] { ty } else { self.app(parts[0], parts[1]) }
    }

    /// The type with any family at its head rewritten as far as can be.
    pub(super) fn rewrite(&mut self, ty: Ty) -> Ty {
        if self.families.is_empty() {
            return ty;
        }
        match self.view(ty) {
            (application, Node::Family(index)) if !self.overflowed() => with_stack(|| {
                let (family, written) = self.families[index as usize].clone();
                let arguments: Vec<Ty> = written.iter().map(|&ty| self.rewrite_all(ty)).collect();
                let result = self.assumed_result(family, &arguments);
                let Some(result) = result.or_else(|| self.result(family, &arguments)) else {
                    return if arguments == written {
                        ty
                    } else {
                        self.construct(family, &arguments)
                    };
                };
                self.rewrites += 1;
                if self.rewrites > MOST_REWRITES {
                    self.overflow();
                } else if self.refinements.is_empty() && !self.is_family(result) {
                    self.cell(application).set(Node::Link(result));
                }
                self.rewrite(result)
            }),
            (_, Node::App(function, argument)) => match self.rewrite(function) {
                head if head == function => ty,
                head => self.app(head, argument),
            },
            _ => ty,
        }
    }

    pub fn is_family(&self, ty: Ty) -> bool {
        matches!(self.head(ty), Node::Family(_))
    }

    fn assumed_result(&self, family: TyConId, arguments: &[Ty]) -> Option<Ty> {
        self.refinements.iter().find_map(|&(left, result)| {
            let Node::Family(index) = self.cell(left).get() else { return None };
            let (other, assumed) = &self.families[index as usize];
            (*other == family && self.all_equal(assumed, arguments)).then_some(result)
        })
    }

    fn result(&mut self, family: TyConId, arguments: &[Ty]) -> Option<Ty> {
        let world = self.world;
        let Definition::Family { equations, is_closed } = world.tycon(family).definition else {
            return None;
        };
        let last = arguments.last().map(|&last| self.head(last));
        let mut ids: Vec<_> = match last {
            Some(Node::Con(con)) if !is_closed => {
                [Some(con), None].map(|it| world.instances_at(equations, it)).concat()
            }
            _ => world.instances_of(equations).collect(),
        };
        // A class's default comes last, and only for an instance: some argument must be known.
        ids.sort_by_key(|&id| (world.instance(id).overlappable, id));
        let mut may_take_default =
            arguments.iter().any(|&ty| matches!(self.head(ty), Node::Con(_)));
        for Instance { head, overlappable, .. } in ids.into_iter().map(|id| world.instance(id)) {
            let (result, patterns) = head.arguments.split_first()?;
            let mut assignment = Assignment::default();
            match self.fit_all(patterns.iter().zip(arguments), &mut assignment, Unknowns::Variables)
            {
                Fit::Yes if may_take_default || !overlappable => {
                    return Some(self.import(result, &mut assignment, 0));
                }
                Fit::Maybe if is_closed => return None,
                Fit::Maybe => may_take_default = false,
                _ => {}
            }
        }
        let result = self.computed(family, arguments)?;
        Some(self.import(&result, &mut Assignment::default(), 0))
    }

    /// What the bundled families on literals give.
    fn computed(&self, family: TyConId, arguments: &[Ty]) -> Option<Type> {
        let row = Some(self.world.tycon(family)).filter(|row| self.world.is_library(row.module))?;
        let &[left, right] = arguments else { return None };
        let (left, right) = (self.literal(left)?, self.literal(right)?);
        let numbers = left.parse::<u128>().ok().zip(right.parse::<u128>().ok());
        let promoted =
            |first: ConId, offset: u32| Type::constant(TyConId::promoted(ConId(first.0 + offset)));
        let ordering =
            |ordering: std::cmp::Ordering| promoted(known::LT, (ordering as i32 + 1) as u32);
        let number = match (row.name.as_str(), numbers) {
            ("AppendSymbol", _) => return Some(Type::literal(&(left + right.get(1..)?))),
            ("CmpSymbol", _) => return Some(ordering(left.cmp(&right))),
            ("CmpNat", Some((a, b))) => return Some(ordering(a.cmp(&b))),
            ("<=?", Some((a, b))) => return Some(promoted(known::FALSE, u32::from(a <= b))),
            ("+", Some((a, b))) => a.checked_add(b),
            ("-", Some((a, b))) => a.checked_sub(b),
            ("*", Some((a, b))) => a.checked_mul(b),
            ("^", Some((a, b))) => a.checked_pow(b.try_into().ok()?),
            ("Div", Some((a, b))) => a.checked_div(b),
            ("Mod", Some((a, b))) => a.checked_rem(b),
            _ => None,
        };
        Some(Type::literal(&number?.to_string()))
    }

    /// The spelling of a literal.
    pub fn literal(&self, ty: Ty) -> Option<String> {
        let is_literal = self.head(ty) == Node::Con(known::LITERAL);
        is_literal.then(|| self.export(ty, &mut Numbering::default()).as_literal())?
    }
}
