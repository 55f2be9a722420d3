//! The refinement types of library functions.

use std::sync::LazyLock;

use hfl_syntax::{SourceFile, Span};
use hfl_types::{ConId, GlobalId, Type, Value, known};

use super::{Elaborated, Logical, Scope, Specs};
use crate::annotation::{self, Annotation, Signature, TypeKind};
use crate::logic::{Fun, Op, Sort, Term};
use crate::refined::Refined;
use crate::shapes;

/// The modules whose names an annotation may use with no import.
pub const AT_HAND: &[&str] = &["Prelude", "Data.Maybe", "Data.Set"];

pub fn annotations() -> &'static [Annotation] {
    static PARSED: LazyLock<Vec<Annotation>> = LazyLock::new(|| {
        let source = SourceFile::new("library.spec", include_str!("library.spec"));
        annotation::parse(&source, Span::from(0..source.text().len()))
            .expect("the library's types parse")
    });
    &PARSED
}

/// A constructor that has syntax of its own.
pub fn wired(name: &str) -> Option<Value> {
    let tuple = || {
        (name.starts_with('(') && name.len() <= known::LARGEST_TUPLE)
            .then(|| known::tuple_con(if name == "()" { 0 } else { name.len() - 1 }))
    };
    match name {
        "[]" => Some(known::NIL),
        ":" => Some(known::CONS),
        _ => tuple(),
    }
    .map(Value::Con)
}

pub struct LibraryType {
    pub ty: Refined,
    /// Which arguments a call is sure to evaluate.
    pub strict: Vec<bool>,
}

impl<'a> Specs<'a> {
    /// The type that the user assumes for a global, or else the first of the library's that fits.
    pub fn library_type(
        &mut self,
        global: GlobalId,
        shape: &Type,
        is_lawful: bool,
    ) -> Elaborated<Option<LibraryType>> {
        let assumed = self.assumed.get(&global).copied();
        let own = self
            .signatures(global)
            .into_iter()
            .filter(|_| is_lawful)
            .map(|signature| (None, signature));
        for (home, signature) in assumed.into_iter().chain(own) {
            let ty = match self.refined(&Scope::of(home), &signature.ty, shape) {
                Ok(ty) if self.meets_context(signature, shape) => ty.without_holes(),
                Err(problem)
                    if home.is_some() && problem.diagnostic.code != super::types::MISMATCH =>
                {
                    return Err(problem);
                }
                _ => continue,
            };
            let unwanted = self.unwanted.map(Op::Fun);
            let ty = ty.map(&|fact| fact.keeping(|part| unwanted.is_none_or(|op| !part.uses(op))));
            let ty = if home.is_none() { self.wrapping(ty) } else { ty };
            // None of the usual comparisons says that a key is in a map.
            if ty.uncurried().0.iter().any(|parameter| parameter.fact.op() == Some(Op::Member)) {
                self.scrape(&ty);
            }
            let strict = signature
                .ty
                .parameters()
                .iter()
                .map(|it| matches!(it.kind, TypeKind::Strict(_)))
                .collect();
            return Ok(Some(LibraryType { ty, strict }));
        }
        Ok(self.enumeration_type(global, shape).map(|ty| LibraryType { ty, strict: Vec::new() }))
    }

    /// Arithmetic that may wrap round is known only where the true result fits.
    fn wrapping(&self, mut ty: Refined) -> Refined {
        let result = ty.result_mut();
        if shapes::bounds(self.core.world, &result.head).is_some() {
            let fits = |exact| self.vocabulary.is_within(&result.head, exact);
            let exact = result.fact.conjuncts().iter().find_map(|part| part.defines(result.this));
            result.fact =
                exact.map_or(Term::TRUE, |exact| fits(exact).implies(result.fact.clone()));
        }
        ty
    }

    /// The type of a method of `Enum` or `Bounded`, at an instance that is derived for constants.
    fn enumeration_type(&mut self, global: GlobalId, shape: &Type) -> Option<Refined> {
        let (world, row) = (self.core.world, self.core.world.global(global));
        let class = row.scheme.context.first()?.class;
        let subject =
            shapes::bindings(&row.scheme.ty, shape).apply(row.scheme.context[0].arguments.first()?);
        let constructors: Vec<ConId> = world.tycon(subject.head()?).constructors().collect();
        let members = &world.instance(*world.instances_at(class, subject.head()).first()?).members;
        let is_derived = world.is_library(row.module)
            && matches!(class, known::ENUM | known::BOUNDED)
            && members.iter().all(|&member| world.global(member).generated)
            && constructors.iter().all(|&con| world.con(con).fields.is_empty());
        let ends = constructors.first().zip(constructors.last()).filter(|_| is_derived)?;
        let [first, last] = [ends.0, ends.1].map(|&con| self.vocabulary.construct(con, []));
        let is_position = |number: Term| {
            let from_zero = Term::int(0).at_most(number.clone());
            from_zero.and(Op::Lt.of([number, Term::int(constructors.len())]))
        };
        let mut ty = Refined::trivial(&mut self.vocabulary, shape);
        let refined = match row.name.as_str() {
            "succ" | "pred" | "toEnum" => &mut ty.arguments[0],
            _ => ty.result_mut(),
        };
        let value = Term::from(refined.this);
        refined.fact = match row.name.as_str() {
            "succ" => !value.equals(last),
            "pred" => !value.equals(first),
            "toEnum" | "fromEnum" => is_position(value),
            "minBound" => value.equals(first),
            "maxBound" => value.equals(last),
            _ => return None,
        };
        Some(ty)
    }

    /// Whether a global has a type here, and so is known to return.
    pub fn is_listed(&self, global: GlobalId) -> bool {
        self.assumed.contains_key(&global) || !self.signatures(global).is_empty()
    }

    fn signatures(&self, global: GlobalId) -> Vec<&'a Signature> {
        let world = self.core.world;
        let listed = self.library.get(world.global(global).name.as_str()).into_iter().flatten();
        let is_it = |word: &annotation::Word| {
            word.name
                .qualifier
                .as_ref()
                .and_then(|module| world.library_global(module, word.base()))
                == Some(global)
        };
        listed.filter(|entry| is_it(entry.0)).map(|entry| entry.1).collect()
    }

    fn meets_context(&self, signature: &Signature, shape: &Type) -> bool {
        let Some((first, _)) = shape.as_function().filter(|_| !signature.assumed) else {
            return true;
        };
        signature.context.iter().all(|class| match class.as_str() {
            "Num" => {
                self.vocabulary.is_number(first) && shapes::bounds(self.core.world, first).is_none()
            }
            _ => self.vocabulary.sort(first) == Sort::Int,
        })
    }

    pub(super) fn unwanted_sets(&self) -> Option<Fun> {
        let uses_sets = self.core.modules.iter().any(|module| {
            module.source.text().contains("listElts")
                || module.syntax.imports.iter().any(|import| import.module.name == "Data.Set")
        });
        match self.logic.get(None, "listElts") {
            Some((_, Logical::Function(fun))) if !uses_sets => Some(fun),
            _ => None,
        }
    }
}
