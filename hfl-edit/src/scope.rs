//! The names that an edit of one module may use.

use std::sync::OnceLock;

use hfl_load::UserModule;
use hfl_syntax::ast::{Decl, Expr, ExprKind, Fixity, Item, QualifiedName};
use hfl_types::{Binding, LocalVariable, Scheme, Value, World};

use crate::narrow::Narrowed;

/// Where a name is looked for if neither the module nor any of its imports has it.
const EVERYDAY_MODULES: [&str; 4] = ["Data.List", "Data.Char", "Data.Maybe", "Data.Tuple"];

/// A variable or constructor, as it must be written.
#[derive(Clone)]
pub(crate) struct Named<'p> {
    pub name: QualifiedName,
    pub scheme: &'p Scheme,
}

/// A module under test.
pub struct Scope<'p> {
    /// All that the program knows.
    pub world: &'p World,
    /// The module.
    pub module: &'p UserModule,
    chosen: OnceLock<Vec<Named<'p>>>,
    pub(crate) narrowed: Narrowed,
}

impl<'p> Scope<'p> {
    /// The top-level scope of a module that was checked with its facts recorded.
    pub fn new(world: &'p World, module: &'p UserModule) -> Self {
        Self { world, module, chosen: OnceLock::new(), narrowed: Narrowed::default() }
    }

    /// The type of a local variable, as the program uses it.
    pub(crate) fn scheme_of<'a>(&'a self, variable: &'a LocalVariable) -> &'a Scheme {
        self.narrowed.variables.get(&variable.span).unwrap_or(&variable.scheme)
    }

    fn named(&self, name: QualifiedName, value: Value) -> Named<'p> {
        let scheme = match value {
            Value::Global(global) => &self.world.global(global).scheme,
            Value::Con(con) => &self.world.con(con).scheme,
        };
        Named { name, scheme }
    }

    /// What a name means at the top level.
    pub(crate) fn lookup(&self, name: QualifiedName) -> Option<Named<'p>> {
        let value = self.module.checked.lookup(self.world, &name)?;
        Some(self.named(name, value))
    }

    /// A function by its plain name. If only an import is lacking, it is qualified by its module.
    pub(crate) fn function(&self, name: &str) -> Option<Named<'p>> {
        self.lookup(QualifiedName::plain(name)).or_else(|| {
            let imports = self.module.syntax.imports.iter().filter(|import| !import.qualified);
            let mut modules =
                imports.map(|import| import.module.name.as_str()).chain(EVERYDAY_MODULES);
            modules.find_map(|module| {
                let global = self.world.library_global(module, name)?;
                let name = QualifiedName { qualifier: Some(module.into()), name: name.into() };
                Some(self.named(name, Value::Global(global)))
            })
        })
    }

    /// The module that must be imported before a name from [`function`](Self::function) can be written.
    pub(crate) fn missing_import<'n>(&self, name: &'n QualifiedName) -> Option<&'n str> {
        let qualifier = name.qualifier.as_ref()?;
        let mut prefixes = self.prefixes();
        (!prefixes.any(|prefix| prefix == qualifier)).then_some(qualifier)
    }

    /// The prefixes that the module's imports ask for.
    pub(crate) fn prefixes(&self) -> impl Iterator<Item = &'p str> + use<'p> {
        let imports = self.module.syntax.imports.iter();
        (imports.filter(|import| import.qualified || import.alias.is_some()))
            .map(|import| import.alias.as_ref().unwrap_or(&import.module).name.as_str())
    }

    /// The names that the programmer chose to have: the program's own, and those imported one by one.
    pub(crate) fn chosen(&self) -> &[Named<'p>] {
        self.chosen.get_or_init(|| {
            let imports =
                self.module.syntax.imports.iter().filter(|it| !it.hiding && !it.qualified);
            let items: Vec<_> = imports.flat_map(|import| import.items.iter().flatten()).collect();
            let is_listed = |name: &QualifiedName| {
                items
                    .iter()
                    .any(|item| matches!(item, Item::Value(it) if it.name.name == name.name))
            };
            let is_users = |value| {
                let module = match value {
                    Value::Global(global) => self.world.global(global).module,
                    Value::Con(con) => self.world.tycon(self.world.con(con).tycon).module,
                };
                !self.world.module(module).library
            };
            let mut names: Vec<_> = (self.module.checked.names(self.world).into_iter())
                .filter(|(name, value)| {
                    name.qualifier.is_none() && (is_listed(name) || is_users(*value))
                })
                .collect();
            names.sort_by_key(|&(_, value)| value);
            names.into_iter().map(|(name, value)| self.named(name, value)).collect()
        })
    }

    /// The code of an edited binding, unless it is ill typed.
    pub fn recheck(&self, declaration: &Decl) -> Option<Binding> {
        self.world.recheck(&self.module.checked, &self.module.source, declaration).ok()
    }

    pub(crate) fn fixity(&self, operator: &Expr) -> Fixity {
        let (ExprKind::Var(name) | ExprKind::Con(name)) = &operator.kind else {
            return Fixity::default();
        };
        self.fixity_of(name)
    }

    /// How tightly an operator binds.
    pub fn fixity_of(&self, name: &QualifiedName) -> Fixity {
        match self.module.checked.lookup(self.world, name) {
            Some(Value::Global(global)) => self.world.global(global).fixity,
            Some(Value::Con(con)) => self.world.con(con).fixity,
            None => Fixity::default(),
        }
    }
}
