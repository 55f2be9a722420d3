//! A module's top-level definitions, and slices that leave most of them out.
//!
//! A signature cuts off its definition: whatever uses the name can be checked with a stub in
//! place of the body. So the size of a probe follows the error, and not the module.

use std::collections::BTreeSet;

use hfl_edit::{Rewrite, fragments};
use hfl_syntax::ast::{CommentKind, Decl, DeclKind, Module};
use hfl_syntax::{Name, Span};
use hfl_types::Uses;
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) type UnitId = usize;
pub(crate) type UnitSet = BTreeSet<UnitId>;

/// The definitions that share a signature, one that has none, or a method.
#[derive(Default)]
pub(crate) struct Unit<'a> {
    pub definitions: Vec<&'a Decl>,
    pub signature: Option<&'a Decl>,
    pub is_method: bool,
    /// The units that it names, with how often it does.
    pub uses: FxHashMap<UnitId, usize>,
    pub users: Vec<UnitId>,
}

impl Unit<'_> {
    pub fn holds(&self, span: Span) -> bool {
        self.definitions.iter().chain(&self.signature).any(|decl| decl.span.contains(span))
    }

    /// Whether its type is known without its body.
    pub fn is_annotated(&self) -> bool {
        self.signature.is_some() || self.is_method
    }

    /// Definitions that fit any type, in place of its own.
    pub fn stubs(&self) -> impl Iterator<Item = Rewrite> {
        self.definitions.iter().map(|decl| {
            let stub = |name: &Name| {
                let is_word = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
                let (open, close) = if is_word { ("", "") } else { ("(", ")") };
                format!("{open}{name}{close} = (let stub' = stub' in stub')")
            };
            let stubs: Vec<_> = decl.defined_values().iter().map(|it| stub(&it.name)).collect();
            Rewrite { span: decl.span, fragments: fragments![stubs.join("; ")] }
        })
    }
}

pub(crate) struct Units<'a> {
    pub all: Vec<Unit<'a>>,
    by_name: FxHashMap<Name, UnitId>,
    /// Those named by text that every variant keeps, such as a pragma or unparsed syntax.
    pinned: UnitSet,
    /// Takes the export list out.
    header: Option<Rewrite>,
}

impl<'a> Units<'a> {
    pub fn of(module: &'a Module, code: &str) -> Self {
        let header = module.header.map(|span| Rewrite {
            span,
            fragments: fragments![format!("module {} where", module.name())],
        });
        let mut units =
            Self { all: Vec::new(), by_name: FxHashMap::default(), pinned: UnitSet::new(), header };
        units.gather(&module.decls, false);
        for id in 0..units.all.len() {
            let mut uses = FxHashMap::<UnitId, usize>::default();
            for decl in &units.all[id].definitions {
                let inside = Uses::of_decl(decl);
                let names = inside.free().map(|it| &it.name);
                let own =
                    names.filter(|it| it.qualifier.as_ref().is_none_or(|it| it == module.name()));
                own.filter_map(|it| units.named(&it.name))
                    .for_each(|id| *uses.entry(id).or_default() += 1);
            }
            uses.keys().for_each(|&used| units.all[used].users.push(id));
            units.all[id].uses = uses;
        }
        units.pinned = units.named_elsewhere(module, code);
        units
    }

    fn gather(&mut self, decls: &'a [Decl], is_method: bool) {
        let functions: FxHashSet<&Name> = (decls.iter())
            .filter_map(|decl| {
                if let DeclKind::Function(it) = &decl.kind { Some(&it.name.name) } else { None }
            })
            .collect();
        let mut signed = FxHashMap::default();
        for decl in decls {
            if let DeclKind::Signature(signature) = &decl.kind
                && signature.names.iter().all(|it| functions.contains(&it.name))
            {
                signed.extend(signature.names.iter().map(|it| (&it.name, self.all.len())));
                self.all.push(Unit { signature: Some(decl), is_method, ..Unit::default() });
            }
        }
        for decl in decls {
            match &decl.kind {
                DeclKind::Function(_) | DeclKind::Pattern(..) => {
                    let names = decl.defined_values();
                    let id = names
                        .first()
                        .and_then(|it| signed.get(&it.name).copied())
                        .unwrap_or_else(|| {
                            self.all.push(Unit { is_method, ..Unit::default() });
                            self.all.len() - 1
                        });
                    self.all[id].definitions.push(decl);
                    self.by_name
                        .extend(names.into_iter().filter(|_| !is_method).map(|it| (it.name, id)));
                }
                DeclKind::Instance(instance) => self.gather(&instance.body, true),
                DeclKind::Class(class) => {
                    // The signature of a default belongs to its class, and must stay.
                    let defaults =
                        class.body.iter().filter(|it| matches!(it.kind, DeclKind::Function(_)));
                    self.all.extend(defaults.map(|it| Unit {
                        definitions: vec![it],
                        is_method: true,
                        ..Unit::default()
                    }));
                }
                _ => {}
            }
        }
    }

    fn named_elsewhere(&self, module: &Module, code: &str) -> UnitSet {
        let decls = self.all.iter().flat_map(|unit| unit.definitions.iter().chain(&unit.signature));
        let comments = module.comments.iter().filter(|it| it.kind != CommentKind::Pragma);
        let mut skipped: Vec<Span> = (decls.map(|it| it.span).chain(comments.map(|it| it.span)))
            .chain(module.imports.iter().map(|it| it.span).chain(module.header))
            .chain([(code.len()..code.len()).into()])
            .collect();
        skipped.sort();
        let (mut at, mut words) = (0, vec!["main"]);
        for span in skipped {
            let gap = code.get(at..span.start as usize).unwrap_or_default();
            let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '\'');
            words.extend(gap.split(|c| !in_word(c)).map(|word| word.trim_start_matches('\'')));
            words.extend(
                gap.split(|c: char| in_word(c) || c.is_whitespace() || "(),;[]`{}\"".contains(c)),
            );
            at = at.max(span.end as usize);
        }
        words.into_iter().filter_map(|word| self.by_name.get(word).copied()).collect()
    }

    pub fn named(&self, name: &str) -> Option<UnitId> {
        self.by_name.get(name).copied()
    }

    /// `seeds`, and the unannotated units that they depend on, but for any that are `set_aside`.
    pub fn with_dependencies(
        &self,
        seeds: impl IntoIterator<Item = UnitId>,
        set_aside: &UnitSet,
    ) -> UnitSet {
        let mut waiting: Vec<_> = seeds.into_iter().collect();
        let mut found = UnitSet::new();
        while let Some(id) = waiting.pop() {
            if !set_aside.contains(&id) && found.insert(id) {
                waiting.extend(
                    self.all[id].uses.keys().filter(|&&used| !self.all[used].is_annotated()),
                );
            }
        }
        found
    }

    /// `id`, and every unit that would notice if its type changed.
    pub fn with_dependants(&self, id: UnitId) -> UnitSet {
        let (mut waiting, mut found) = (vec![id], UnitSet::from([id]));
        while let Some(id) = waiting.pop() {
            let new = self.all[id].users.iter().filter(|&&user| found.insert(user));
            waiting.extend(new.filter(|&&user| !self.all[user].is_annotated()));
        }
        found
    }

    /// Keeps the bodies of `live`, stubs what they name, and deletes the rest.
    pub fn slice(&self, live: &UnitSet) -> Vec<Rewrite> {
        let used: UnitSet = live.iter().flat_map(|&id| self.all[id].uses.keys().copied()).collect();
        let mut rewrites = Vec::from_iter(self.header.clone());
        for (id, unit) in self.all.iter().enumerate().filter(|(id, _)| !live.contains(id)) {
            // A method that was deleted would get its default, which may not fit the instance.
            if unit.is_method || used.contains(&id) || self.pinned.contains(&id) {
                rewrites.extend(unit.stubs());
            } else {
                rewrites.extend(
                    unit.definitions
                        .iter()
                        .chain(&unit.signature)
                        .map(|it| Rewrite::new(it.span, Vec::new())),
                );
            }
        }
        rewrites
    }
}
