//! The rows of the [`World`](crate::World).

use hfl_syntax::ast::Fixity;
use hfl_syntax::{Name, Span};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    ClassId, ConId, GlobalId, InstanceId, ModuleId, Predicate, Scheme, TyConId, Type, Variable,
};

/// A checked module, as its importers see it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Module {
    /// Its name, such as `Data.List`.
    pub name: Name,
    /// Whether it is bundled.
    pub library: bool,
    /// The modules that it imports, directly or not, whose instances need that; in order of id.
    pub dependencies: Vec<ModuleId>,
    /// What it exports.
    pub exports: Names,
    /// What it should give its importers and, for a lack of hfl's, does not.
    pub gaps: crate::Gaps,
}

/// Unqualified names and what they stand for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Names {
    /// Variables, fields, methods and constructors.
    pub values: FxHashMap<Name, Value>,
    /// Data types, synonyms and classes.
    pub types: FxHashMap<Name, TyConId>,
    /// What comes with a type or class as if it were its constructor or method: mostly pattern synonyms.
    pub bundled: Vec<(TyConId, GlobalId)>,
}

/// What a top-level name in an expression stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Value {
    /// A variable, field or method.
    Global(GlobalId),
    /// A constructor.
    Con(ConId),
}

/// A top-level value.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Global {
    /// Its name. The members of an instance are named after their methods.
    pub name: Name,
    /// Where it is defined.
    pub module: ModuleId,
    /// Its type. For an instance and its members, see the [`Instance`].
    pub scheme: Scheme,
    /// How it behaves as an operator.
    pub fixity: Fixity,
    /// What made it.
    pub kind: GlobalKind,
    /// The declaration that it comes from.
    pub span: Span,
    /// Whether the checker wrote its code, as for selectors and derived methods.
    pub generated: bool,
}

/// The ways to come by a [`Global`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum GlobalKind {
    /// A function, a variable, a foreign import or a checked expression.
    #[default]
    Value,
    /// The tuple of the variables that a top-level pattern binds.
    Pattern,
    /// The selector of a record field of this type.
    Field(TyConId),
    /// The selector of a method, which stands at `index` in the class's dictionaries.
    Method {
        /// The class.
        class: ClassId,
        /// Its place in a dictionary.
        index: u32,
    },
    /// A pattern synonym: the function from a value to a list, which holds its parts if it matches.
    Matcher {
        /// How many parts there are. Unless there is one, they come as a tuple.
        arity: u32,
        /// The function that the synonym is in an expression.
        builder: Option<GlobalId>,
    },
    /// The default definition of this method.
    Default(GlobalId),
    /// The function from an instance's context to its dictionary.
    Instance(InstanceId),
    /// The function from an instance's context to one superclass or method.
    Member {
        /// The instance.
        instance: InstanceId,
        /// Its place in the dictionary.
        index: u32,
    },
}

/// A data constructor.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Con {
    /// Its name: `Just`, `:`, `[]`, `()`, `(,)`.
    pub name: Name,
    /// The type that it builds.
    pub tycon: TyConId,
    /// The first constructor of that type.
    pub first: ConId,
    /// How many constructors that type has.
    pub siblings: u32,
    /// Whether that type is a newtype.
    pub newtype: bool,
    /// Its declared fields. At run time its dictionaries come before them.
    pub fields: Vec<Field>,
    /// Its type as a function. Its context gives its dictionaries.
    pub scheme: Scheme,
    /// How it behaves as an operator.
    pub fixity: Fixity,
    /// Whether it was declared between its fields.
    pub infix: bool,
}

/// A field of a constructor.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Field {
    /// Its name and selector, in a record.
    pub label: Option<(Name, GlobalId)>,
    /// Whether building the value evaluates it.
    pub strict: bool,
}

impl Con {
    /// How many dictionaries it holds, ahead of its fields.
    pub fn dictionaries(&self) -> usize {
        self.scheme.context.len()
    }

    /// How many arguments it takes at run time, dictionaries included.
    pub fn arity(&self) -> usize {
        self.dictionaries() + self.fields.len()
    }

    /// Whether its argument at this run-time position is strict.
    pub fn is_strict(&self, argument: usize) -> bool {
        argument.checked_sub(self.dictionaries()).is_some_and(|field| self.fields[field].strict)
    }

    /// The names of its fields, with their positions.
    pub fn labels(&self) -> impl Iterator<Item = (usize, &Name)> {
        let fields = self.fields.iter().enumerate();
        fields.filter_map(|(position, field)| Some((position, &field.label.as_ref()?.0)))
    }

    /// The selectors of its named fields.
    pub fn selectors(&self) -> impl Iterator<Item = GlobalId> {
        self.fields.iter().filter_map(|field| Some(field.label.as_ref()?.1))
    }
}

/// A name at the level of types.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TyCon {
    /// Its name: `Maybe`, `[]`, `->`, `(,)`.
    pub name: Name,
    /// Where it is defined.
    pub module: ModuleId,
    /// Its parameters, which its definition numbers from zero.
    pub parameters: Vec<Name>,
    /// Its kind.
    pub kind: Scheme,
    /// How it behaves as an operator.
    pub fixity: Fixity,
    /// What it is.
    pub definition: Definition,
    /// The positions of the parameters that a role annotation makes nominal.
    pub nominal: Vec<usize>,
}

/// What a [`TyCon`] is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Definition {
    /// A type with no constructors.
    #[default]
    Opaque,
    /// A data type or newtype.
    Data {
        /// Its first constructor.
        first: ConId,
        /// How many it has.
        count: u32,
    },
    /// Another name for a type.
    Synonym(Type),
    /// Another name for some constraints.
    Constraints(Vec<Predicate>),
    /// A class.
    Class(ClassId),
    /// A function on types.
    Family {
        /// A hidden class whose instances are its equations: the result, then the arguments.
        equations: ClassId,
        /// Whether they are tried in order.
        is_closed: bool,
    },
    /// A family of data types, with the hidden type that has the constructors of each instance.
    DataFamily(Vec<TyConId>),
}

impl TyCon {
    /// Its constructors, if it is a data type.
    pub fn constructors(&self) -> impl ExactSizeIterator<Item = ConId> + Clone + use<> {
        match self.definition {
            Definition::Data { first, count } => first.0..first.0 + count,
            _ => 0..0,
        }
        .map(ConId)
    }
}

/// A class. Its dictionaries hold its superclasses, then its methods.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Class {
    /// Its entry among the types, which has its name and parameters.
    pub tycon: TyConId,
    /// Its superclasses, over its parameters.
    pub superclasses: Vec<Predicate>,
    /// Its methods.
    pub methods: Vec<Method>,
    /// Its functional dependencies.
    pub dependencies: Vec<Dependency>,
    /// Its associated types.
    pub associated: Vec<TyConId>,
}

/// A method of a class.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    /// Its name.
    pub name: Name,
    /// Its selector, whose scheme starts with the class's parameters and the class itself.
    pub selector: GlobalId,
    /// The function from a dictionary to its default definition.
    pub default: Option<GlobalId>,
}

/// A functional dependency, as positions among a class's parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dependency {
    /// The parameters that decide.
    pub from: Vec<usize>,
    /// The parameters that they decide.
    pub to: Vec<usize>,
}

impl Class {
    /// How many members its dictionaries have.
    pub fn size(&self) -> u32 {
        (self.superclasses.len() + self.methods.len()) as u32
    }
}

/// An instance: `forall variables. context => head`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    /// Where it is defined.
    pub module: ModuleId,
    /// Its type variables.
    pub variables: Vec<Variable>,
    /// What it needs.
    pub context: Vec<Predicate>,
    /// What it provides.
    pub head: Predicate,
    /// The function from its context to its dictionary.
    pub dictionary: GlobalId,
    /// The function from its context to each member of that dictionary.
    pub members: Vec<GlobalId>,
    /// Whether it may be chosen over a more general instance.
    pub overlapping: bool,
    /// Whether a more specific instance may be chosen over it.
    pub overlappable: bool,
    /// Whether it applies without an import. A bundled instance does, unless its module is
    /// there only to be imported for its instances, as `Text.Show.Functions` is.
    pub ambient: bool,
}
