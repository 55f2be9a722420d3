//! The makers of the bundled libraries' types.

use hfl_types::{Module, Substitution, TyConId, Type, Value, World, known};

use super::{Builder, Maker, Spelling};
use crate::typing;

/// The functions that make a library's abstract types.
const BUILDERS: [&str; 5] = ["fromList", "pack", "listArray", "%", "mkStdGen"];

impl Builder<'_> {
    pub(super) fn library_makers(&mut self, ty: &Type, head: TyConId) -> Vec<Maker> {
        let world = self.world;
        let constructors = world.tycon(head).constructors();
        if head == known::LIST || known::tuple_size(head).is_some() {
            return constructors.filter_map(|con| self.constructor(con, ty)).collect();
        }
        if head == known::IO {
            return self.giving(self.library("Prelude", "return"), 1, ty).into_iter().collect();
        }
        for module in homes(world, head) {
            let qualified = |maker, value| {
                let name = format!("{}.{}", module.name, world.value_name(value));
                Maker { spelling: Spelling::Qualified(value, name), ..maker }
            };
            let exports = &module.exports.values;
            let visible = constructors
                .clone()
                .filter(|&con| exports.get(&world.con(con).name) == Some(&Value::Con(con)));
            let mut makers: Vec<Maker> = visible
                .filter_map(|con| Some(qualified(self.constructor(con, ty)?, Value::Con(con))))
                .collect();
            for name in BUILDERS {
                if let (true, Some(&Value::Global(global))) = (makers.is_empty(), exports.get(name))
                {
                    let arity = world.global(global).scheme.ty.uncurried().0.len();
                    makers.extend(
                        self.giving(global, arity, ty)
                            .map(|maker| qualified(maker, Value::Global(global))),
                    );
                }
            }
            if !makers.is_empty() {
                return makers;
            }
        }
        self.number(ty).into_iter().collect()
    }

    /// The call of a function with so many arguments, if it can give this type.
    pub(super) fn giving(
        &mut self,
        global: hfl_types::GlobalId,
        arity: usize,
        ty: &Type,
    ) -> Option<Maker> {
        let at = typing::global_at(self.world, global, |whole| Some(whole.uncurried().1), ty)?;
        self.caller(Value::Global(global), &at.ty, arity)
    }

    /// A `Float`, a `Word` or the like, from a literal.
    fn number(&mut self, ty: &Type) -> Option<Maker> {
        let conversions = [("realToFrac", known::DOUBLE), ("fromInteger", known::INTEGER)];
        let maker = conversions.into_iter().find_map(|(name, from)| {
            let whole = Type::function(Type::constant(from), ty.clone());
            self.caller(Value::Global(self.library("Prelude", name)), &whole, 1)
        });
        maker.map(|maker| Maker { spelling: Spelling::Literal, cost: 0, ..maker })
    }

    /// The type's QuickCheck generator, if that may keep an invariant: it is the user's, or a modifier's.
    pub(super) fn generator(&mut self, ty: &Type) -> Option<Maker> {
        let world = self.world;
        let drawn = self.library("Hfl.QuickCheck.Explore", "drawn");
        let class = world.global(drawn).scheme.context[0].class;
        let mut instances =
            world.instances_at(class, ty.head()).iter().map(|&id| world.instance(id));
        instances.find(|instance| {
            let module = world.module(instance.module);
            let is_special = !module.library || module.name == "Test.QuickCheck.Modifiers";
            is_special && Substitution::matching(&instance.head.arguments[0], ty).is_some()
        })?;
        self.giving(drawn, 3, ty)
    }
}

/// The public modules that export a type: the Prelude, then those with the shortest names.
pub(crate) fn homes(world: &World, head: TyConId) -> impl Iterator<Item = &Module> {
    let mut names: Vec<_> =
        world.library_names().filter(|name| !name.starts_with("Hfl.")).collect();
    names.sort_by_key(|&name| (name != "Prelude", name.len(), name));
    let modules =
        names.into_iter().filter_map(|name| world.library_module(name)).map(|id| world.module(id));
    modules.filter(move |module| module.exports.types.get(&world.tycon(head).name) == Some(&head))
}
