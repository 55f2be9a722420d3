//! Pairing a module's types and values with a reference solution's, by name.

use hfl_types::{ModuleId, TyConId, Type, Value, World, known};
use rustc_hash::FxHashMap;

/// Leads from one module's entities to another's. Those of other modules are shared.
pub(crate) struct Twin {
    from: ModuleId,
    types: FxHashMap<TyConId, Option<TyConId>>,
    values: FxHashMap<hfl_syntax::Name, Value>,
}

impl Twin {
    pub fn new(world: &World, from: ModuleId, to: ModuleId, [own, other]: [&[Value]; 2]) -> Twin {
        let defined = |values: &[Value], module| {
            let built = values.iter().filter_map(|value| match value {
                Value::Con(con) => Some(world.con(*con).tycon),
                Value::Global(_) => None,
            });
            built.filter(|&tycon| world.tycon(tycon).module == module).collect::<Vec<_>>()
        };
        let others = defined(other, to);
        let namesake = |tycon| {
            others.iter().copied().find(|&it| world.tycon(it).name == world.tycon(tycon).name)
        };
        let values = other.iter().filter(|&&value| home(world, value) == to);
        Twin {
            from,
            types: defined(own, from).into_iter().map(|tycon| (tycon, namesake(tycon))).collect(),
            values: values.map(|&value| (world.value_name(value).clone(), value)).collect(),
        }
    }

    pub fn value(&self, world: &World, value: Value) -> Option<Value> {
        if home(world, value) == self.from {
            self.values.get(world.value_name(value)).copied()
        } else {
            Some(value)
        }
    }

    /// Whether equal values of a type look alike on both sides: no function, and nothing abstract or unlike.
    pub fn is_comparable(&self, world: &World, ty: &Type) -> bool {
        let Some(head) = ty.head().filter(|&head| head != known::FUNCTION && head != known::IO)
        else {
            return false;
        };
        let (tycon, module) = (world.tycon(head), world.module(self.from));
        let is_shared = |con| {
            let is_visible =
                module.name == "Main" || module.exports.values.contains_key(&world.con(con).name);
            is_visible && self.value(world, Value::Con(con)).is_some()
        };
        (tycon.module != self.from || tycon.constructors().all(is_shared))
            && ty.arguments().iter().all(|part| self.is_comparable(world, part))
    }

    pub fn ty(&self, ty: &Type) -> Option<Type> {
        let Type::Con(con, arguments) = ty else { return Some(ty.clone()) };
        let con = self.types.get(con).copied().unwrap_or(Some(*con))?;
        Some(Type::Con(
            con,
            arguments.iter().map(|argument| self.ty(argument)).collect::<Option<_>>()?,
        ))
    }
}

pub(crate) fn home(world: &World, value: Value) -> ModuleId {
    match value {
        Value::Global(global) => world.global(global).module,
        Value::Con(con) => world.tycon(world.con(con).tycon).module,
    }
}
