//! Scopes for expressions that stand outside a module, as those of a list of tests do.

use std::sync::Arc;

use hfl_syntax::Name;
use hfl_syntax::ast::QualifiedName;

use super::{Filter, Scope};
use crate::{Checked, Names, Value, World};

impl Checked {
    /// This module's scope alone, which is cheap to keep.
    pub fn without_code(&self) -> Checked {
        self.with_scope(self.scope.clone())
    }
    /// This module's scope, with another's imports as well.
    pub fn with_imports_of(&self, other: &Checked) -> Checked {
        let mut scope = Scope::clone(&self.scope);
        let written = other.scope.imports.iter().filter(|import| import.span.is_some());
        scope.imports.extend(written.cloned());
        self.with_scope(scope)
    }

    /// What this module defines or exports, among the imports of `outside` in place of its own.
    ///
    /// Where both have a variable of some name, `is_preferred` says whether this module's is meant.
    pub fn seen_from(
        &self,
        world: &World,
        outside: &Checked,
        is_preferred: impl Fn(&Name) -> bool,
    ) -> Checked {
        let mut own = world.module(self.module).exports.clone();
        own.values.extend(self.scope.own.values.clone());
        own.types.extend(self.scope.own.types.clone());
        own.values.retain(|name, value| {
            let is_taken = outside.lookup(world, &QualifiedName::plain(name.clone())).is_some();
            !is_taken || matches!(value, Value::Con(_)) || is_preferred(name)
        });
        let mut scope = Scope::clone(&outside.scope);
        scope.imports.iter_mut().for_each(|import| import.filter.hide(&own));
        self.with_scope(Scope { module: self.module, name: self.scope.name.clone(), own, ..scope })
    }

    fn with_scope(&self, scope: impl Into<Arc<Scope>>) -> Checked {
        Checked {
            module: self.module,
            scope: scope.into(),
            bindings: Vec::new(),
            errors: Vec::new(),
            facts: Default::default(),
            defined: Default::default(),
        }
    }
}

impl Filter {
    fn hide(&mut self, names: &Names) {
        match self {
            Filter::All => *self = Filter::Hiding(names.clone()),
            Filter::Hiding(hidden) => {
                hidden.values.extend(names.values.clone());
                hidden.types.extend(names.types.clone());
            }
            Filter::Only(listed) => {
                listed.values.retain(|name, _| !names.values.contains_key(name));
                listed.types.retain(|name, _| !names.types.contains_key(name));
            }
        }
    }
}
