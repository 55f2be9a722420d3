//! The world before any module: what has special syntax, and a place for each known name.

use hfl_syntax::Name;
use hfl_syntax::ast::{Associativity, Fixity};

use crate::known::{self, LARGEST_TUPLE};
use crate::{
    Class, Con, ConId, Definition, Field, Global, Module, Scheme, TyCon, TyConId, Type, Variable,
    World,
};

impl Default for World {
    fn default() -> World {
        World::new()
    }
}

impl World {
    /// A world with functions, lists, unit and tuples, and no library.
    pub fn new() -> World {
        let mut world = World::blank();
        world.add_module(Module { name: "Hfl.Wired".into(), library: true, ..Module::default() });
        for size in 0..=LARGEST_TUPLE {
            world.tycons.push(TyCon::default());
            world.cons.push(Con::default());
            let name = format!("({})", ",".repeat(size.saturating_sub(1)));
            let fields = (0..size as u32).map(Type::variable).collect();
            world.wire(
                known::tuple_type(size),
                &name,
                size,
                known::tuple_con(size),
                vec![(&name, fields)],
            );
        }
        world.reserve_known_names();

        let element = Type::variable(0);
        let list = vec![("[]", Vec::new()), (":", vec![element.clone(), Type::list(element)])];
        world.wire(known::LIST, "[]", 1, known::NIL, list);
        let cons = world.cons.get_mut(known::CONS.index());
        (cons.fixity, cons.infix) =
            (Fixity { associativity: Associativity::Right, precedence: 5 }, true);
        world.wire(known::FUNCTION, "->", 2, ConId(0), Vec::new());
        world.wire_equality();
        world
    }

    fn reserve_known_names(&mut self) {
        for &name in known::TYPE_NAMES {
            self.tycons.push(TyCon { name: name.into(), kind: kind(0).into(), ..TyCon::default() });
        }
        for &name in known::CON_NAMES {
            self.cons.push(Con { name: name.into(), ..Con::default() });
        }
        for &name in known::METHOD_NAMES.iter().chain(known::FUNCTION_NAMES) {
            self.globals.push(Global { name: name.into(), ..Global::default() });
        }
        for &name in known::CLASS_NAMES {
            let tycon = TyConId(self.tycons.push(TyCon { name: name.into(), ..TyCon::default() }));
            self.add_class(Class { tycon, ..Class::default() });
        }
    }

    fn wire(
        &mut self,
        tycon: TyConId,
        name: &str,
        arity: usize,
        first: ConId,
        cons: Vec<(&str, Vec<Type>)>,
    ) {
        let variables = variables(arity);
        let result = Type::Con(tycon, (0..arity as u32).map(Type::variable).collect());
        let siblings = cons.len() as u32;
        for (index, (name, fields)) in cons.into_iter().enumerate() {
            let ty = Type::curried(fields.clone(), result.clone());
            *self.cons.get_mut(first.index() + index) = Con {
                name: name.into(),
                tycon,
                first,
                siblings,
                fields: vec![Field::default(); fields.len()],
                scheme: Scheme { variables: variables.clone(), context: Vec::new(), ty },
                ..Con::default()
            };
        }
        *self.tycons.get_mut(tycon.index()) = TyCon {
            name: name.into(),
            parameters: variables.into_iter().map(|variable| variable.name).collect(),
            kind: kind(arity).into(),
            definition: Definition::Data { first, count: siblings },
            ..TyCon::default()
        };
    }

    fn wire_equality(&mut self) {
        let side = || Type::variable(0);
        let ty = Type::function(side(), Type::function(side(), Type::constant(known::CONSTRAINT)));
        let equality = self.tycons.get_mut(known::EQUALITY_NAME.index());
        equality.parameters = variables(2).into_iter().map(|variable| variable.name).collect();
        equality.kind = Scheme { variables: variables(1), context: Vec::new(), ty };
        equality.fixity = Fixity { associativity: Associativity::None, precedence: 4 };
        equality.definition = Definition::Class(known::EQUALITY);
        self.classes.get_mut(known::EQUALITY.index()).tycon = known::EQUALITY_NAME;
    }
}

fn variables(count: usize) -> Vec<Variable> {
    ('a'..)
        .zip(0..count as u32)
        .map(|(letter, id)| Variable { id, name: Name::from_iter([letter]) })
        .collect()
}

/// The kind of a type whose uses are not checked.
pub(crate) fn any_kind() -> Scheme {
    Scheme { variables: variables(1), context: Vec::new(), ty: Type::variable(0) }
}

/// The kind of a type constructor whose parameters are all plain types.
fn kind(arity: usize) -> Type {
    let plain = || Type::constant(known::TYPE);
    (0..arity).fold(plain(), |to, _| Type::function(plain(), to))
}
