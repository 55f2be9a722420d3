//! Which top-level bindings name which, and so which of them are tests.

use hfl_load::{Loader, ModuleIndex, UserModule};
use hfl_syntax::Role;
use hfl_syntax::ast::{Body, Decl, DeclKind, Expr, ExprKind, QualifiedName};

use hfl_types::{GlobalId, Module, Value, World};
use rustc_hash::{FxHashMap, FxHashSet};

/// The modules of the test frameworks start with one of these.
const FRAMEWORKS: [&str; 7] =
    ["Test.", "Hedgehog", "Hfl.Test", "Hfl.Hspec", "Hfl.QuickCheck", "Hfl.Tasty", "Hfl.Hedgehog"];

/// A module's top-level bindings and methods.
pub(crate) fn bindings(module: &UserModule) -> impl Iterator<Item = (&Decl, GlobalId)> {
    let members = module.syntax.decls.iter().flat_map(|decl| match &decl.kind {
        DeclKind::Class(class) => &class.body,
        DeclKind::Instance(instance) => &instance.body,
        _ => std::slice::from_ref(decl),
    });
    members.filter_map(|decl| Some((decl, module.checked.defined_by(decl.id)?)))
}

/// The variable that a plain name means at a module's top level.
pub(crate) fn top_level(loader: &Loader, module: ModuleIndex, name: &str) -> Option<GlobalId> {
    match loader.modules()[module].checked.lookup(loader.world(), &QualifiedName::plain(name))? {
        Value::Global(global) => Some(global),
        Value::Con(_) => None,
    }
}

#[derive(Default)]
pub(crate) struct Mentions {
    named: FxHashMap<GlobalId, Vec<GlobalId>>,
    /// The bindings that name something from a test framework, or are called `prop_`.
    tests: FxHashSet<GlobalId>,
}

impl Mentions {
    /// Empty unless there are properties, or tests among the code, as most packages have neither.
    pub fn of(loader: &Loader) -> Self {
        let world = loader.world();
        let matters = |module: &UserModule| {
            let imports_framework =
                module.syntax.imports.iter().any(|it| it.module.name.starts_with("Test."));
            (module.role == Role::Code && imports_framework)
                || bindings(module).any(|(_, global)| is_property(world, global))
        };
        let mut mentions = Self::default();
        if !loader.modules().iter().any(matters) {
            return mentions;
        }
        for module in loader.modules() {
            for (decl, global) in bindings(module) {
                let values = module.checked.used_by(world, decl);
                if is_property(world, global)
                    || values.iter().any(|&value| is_from_framework(world, value))
                {
                    mentions.tests.insert(global);
                }
                let globals = values.into_iter().filter_map(|it| {
                    if let Value::Global(global) = it { Some(global) } else { None }
                });
                mentions.named.insert(global, globals.collect());
            }
        }
        mentions
    }

    /// Some bindings, and all that they name, directly or not.
    pub fn reachable(&self, roots: impl IntoIterator<Item = GlobalId>) -> FxHashSet<GlobalId> {
        let (mut reached, mut waiting) = (FxHashSet::default(), Vec::from_iter(roots));
        while let Some(global) = waiting.pop() {
            if reached.insert(global) {
                waiting.extend(self.named.get(&global).into_iter().flatten());
            }
        }
        reached
    }

    pub fn uses_framework(&self, global: GlobalId) -> bool {
        !self.reachable([global]).is_disjoint(&self.tests)
    }

    /// In each module under test that has a test main or a property of its own: those, what
    /// else uses a framework, and the lists that any of them names.
    pub fn test_code(&self, loader: &Loader, mains: &[GlobalId]) -> FxHashSet<GlobalId> {
        let mut code = FxHashSet::default();
        for module in loader.modules().iter().filter(|module| module.role == Role::Code) {
            let globals = || bindings(module).map(|(_, global)| global);
            if globals().any(|it| mains.contains(&it) || is_property(loader.world(), it)) {
                let tests = || globals().filter(|it| self.tests.contains(it) || mains.contains(it));
                let named: FxHashSet<_> =
                    tests().filter_map(|it| self.named.get(&it)).flatten().collect();
                let tables =
                    bindings(module).filter(|(decl, it)| is_table(decl) && named.contains(it));
                code.extend(tests().chain(tables.map(|(_, global)| global)));
            }
        }
        code
    }
}

fn is_property(world: &World, global: GlobalId) -> bool {
    world.global(global).name.starts_with("prop_")
}

fn is_from_framework(world: &World, value: Value) -> bool {
    is_framework(world.module(match value {
        Value::Global(global) => world.global(global).module,
        Value::Con(con) => world.tycon(world.con(con).tycon).module,
    }))
}

pub(crate) fn is_framework(module: &Module) -> bool {
    module.library && FRAMEWORKS.iter().any(|prefix| module.name.starts_with(prefix))
}

fn is_table(decl: &Decl) -> bool {
    let DeclKind::Function(function) = &decl.kind else { return false };
    let clause = &function.clauses[0];
    clause.patterns.is_empty()
        && matches!(&clause.rhs.body, Body::Plain(Expr { kind: ExprKind::List(_), .. }))
}
