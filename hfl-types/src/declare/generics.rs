//! The `Rep` of a type that derives `Generic`, and the `Rep1` of one that derives `Generic1`.

use hfl_syntax::ast::Associativity;

use super::Declarer;
use crate::infer::balanced;
use crate::{
    Con, ConId, Definition, Field, Instance, Names, Predicate, Substitution, TyConId, Type, Value,
    World, known,
};

impl Declarer<'_> {
    /// Adds the equation that goes with a derived instance.
    pub(super) fn representation(&mut self, instance: &Instance) {
        let (world, ty) = (&*self.world, &instance.head.arguments[0]);
        let family = world.tycon(world.class(instance.head.class).associated[0]);
        let (Definition::Family { equations, .. }, Some(tycon)) =
            (&family.definition, world.data_type(ty))
        else {
            return;
        };
        let parameter =
            (instance.head.class == known::GENERIC1).then_some(instance.variables.len() as u32);
        let builder = Builder { world, names: &world.module(family.module).exports, parameter };
        let whole = ty.with_arguments(
            ty.arguments().iter().cloned().chain(parameter.map(Type::variable)).collect(),
        );
        let head = Predicate {
            class: *equations,
            arguments: vec![builder.data_type(tycon, &whole), ty.clone()],
        };
        self.world.add_instance(Instance { head, ..instance.clone() });
    }
}

struct Builder<'w> {
    world: &'w World,
    /// The exports of the module that defines `Generic`.
    names: &'w Names,
    /// The last parameter, for `Generic1`.
    parameter: Option<u32>,
}

fn symbol(text: &str) -> Type {
    Type::literal(&format!("\"{text}"))
}

fn promoted(con: ConId, arguments: Vec<Type>) -> Type {
    Type::Con(TyConId::promoted(con), arguments)
}

fn truth(holds: bool) -> Type {
    promoted(if holds { known::TRUE } else { known::FALSE }, Vec::new())
}

impl Builder<'_> {
    /// A type of that module, or else one of its constructors, applied.
    fn named<const N: usize>(&self, name: &str, arguments: [Type; N]) -> Type {
        match (self.names.types.get(name), self.names.values.get(name)) {
            (None, Some(&Value::Con(con))) => promoted(con, arguments.into()),
            (tycon, _) => Type::Con(*tycon.expect("the libraries define it"), arguments.into()),
        }
    }

    fn joined(&self, parts: Vec<Type>, operator: &str, empty: &str) -> Type {
        balanced(parts, &|left, right| self.named(operator, [left, right]))
            .unwrap_or_else(|| self.named(empty, []))
    }

    fn data_type(&self, tycon: TyConId, ty: &Type) -> Type {
        let row = self.world.tycon(tycon);
        let cons = row.constructors().map(|con| self.world.con(con));
        let is_newtype = truth(cons.clone().any(|con| con.newtype));
        let module = symbol(&self.world.module(row.module).name);
        let meta = self.named("MetaData", [symbol(&row.name), module, symbol("main"), is_newtype]);
        let sum = self.joined(cons.map(|con| self.constructor(con, ty)).collect(), ":+:", "V1");
        self.named("M1", [self.named("D", []), meta, sum])
    }

    fn constructor(&self, con: &Con, ty: &Type) -> Type {
        let (fields, result) = con.scheme.ty.uncurried();
        let types = Substitution::matching(result, ty).unwrap_or_default();
        let associativity = match con.fixity.associativity {
            Associativity::Left => "LeftAssociative",
            Associativity::Right => "RightAssociative",
            Associativity::None => "NotAssociative",
        };
        let precedence = Type::literal(&con.fixity.precedence.to_string());
        let fixity = if con.infix {
            self.named("InfixI", [self.named(associativity, []), precedence])
        } else {
            self.named("PrefixI", [])
        };
        let meta = self
            .named("MetaCons", [symbol(&con.name), fixity, truth(con.labels().next().is_some())]);
        let fields =
            con.fields.iter().zip(fields).map(|(field, ty)| self.field(field, &types.apply(ty)));
        self.named("M1", [self.named("C", []), meta, self.joined(fields.collect(), ":*:", "U1")])
    }

    fn field(&self, field: &Field, ty: &Type) -> Type {
        let label = match &field.label {
            Some((name, _)) => promoted(known::JUST, vec![symbol(name)]),
            None => promoted(known::NOTHING, Vec::new()),
        };
        let strictness = if field.strict {
            ["SourceStrict", "DecidedStrict"]
        } else {
            ["NoSourceStrictness", "DecidedLazy"]
        };
        let [written, decided] = strictness.map(|name| self.named(name, []));
        let meta = self
            .named("MetaSel", [label, self.named("NoSourceUnpackedness", []), written, decided]);
        self.named("M1", [self.named("S", []), meta, self.contents(ty)])
    }

    fn contents(&self, ty: &Type) -> Type {
        let Some(parameter) = self.parameter.filter(|&parameter| ty.mentions(parameter)) else {
            return self.named("K1", [self.named("R", []), ty.clone()]);
        };
        let Some((last, earlier)) = ty.arguments().split_last() else {
            return self.named("Par1", []);
        };
        let outer = ty.with_arguments(earlier.to_vec());
        if *last == Type::variable(parameter) {
            self.named("Rec1", [outer])
        } else {
            self.named(":.:", [outer, self.contents(last)])
        }
    }
}
