//! Declarations.

use super::{Clause, Fixity, Ident, NodeId, Pattern, Rhs, Type, TypeBinder};
use crate::{Name, Span};

/// A declaration. `let` and `where` hold only the first four forms, and classes and instances
/// only the first eight.
#[derive(Clone, Debug)]
pub struct Decl {
    /// Its identity.
    pub id: NodeId,
    /// Its text.
    pub span: Span,
    /// Its form.
    pub kind: DeclKind,
}

/// The forms of a [`Decl`].
#[derive(Clone, Debug)]
pub enum DeclKind {
    /// `f, g :: t`
    Signature(Signature),
    /// `infixl 6 +, -`
    Fixity(Fixity, Vec<Ident>),
    /// Neighbouring equations for one name; `x = 1` is one clause with no patterns.
    Function(Function),
    /// `(a, b) = e`, `!x = e`
    Pattern(Box<Pattern>, Box<Rhs>),
    /// `default f :: t`, in a class.
    DefaultSignature(Signature),
    /// `type family F a`, or `type F a` in a class.
    Family(Box<Family>),
    /// `type instance F [a] = a`; in a class, a default.
    TypeInstance(Type, Type),
    /// `data` or `newtype`
    Data(Box<Data>),
    /// `type T a = t`
    Synonym(Box<Synonym>),
    /// `type T :: k`
    KindSignature(Ident, Type),
    /// `class`
    Class(Box<Class>),
    /// `instance`
    Instance(Box<Instance>),
    /// `deriving instance C t`; the instance has no body.
    Deriving(Option<Strategy>, Box<Instance>),
    /// `default (Int, Double)`
    Default(Vec<Type>),
    /// `foreign import`
    Foreign(Box<Foreign>),
    /// `type role T nominal _`
    Roles(Ident, Vec<Name>),
    /// `pattern P a <- p`
    PatternSynonym(Box<PatternSynonym>),
    /// `pattern P :: t`
    PatternSignature(Signature),
    /// A splice, which may declare anything.
    Splice,
}

/// A family of types.
#[derive(Clone, Debug)]
pub struct Family {
    /// Whether the keyword is `data`.
    pub is_data: bool,
    /// Its name.
    pub name: Ident,
    /// Its parameters.
    pub parameters: Vec<TypeBinder>,
    /// The kind of its result, if stated.
    pub kind: Option<Type>,
    /// The two sides of each equation, if it is closed.
    pub equations: Option<Vec<(Type, Type)>>,
}

/// `pattern P a b <- p where P a b = e`
#[derive(Clone, Debug)]
pub struct PatternSynonym {
    /// Its name.
    pub name: Ident,
    /// Its parameters.
    pub parameters: Vec<Ident>,
    /// Whether they stand in braces, and so are fields.
    pub is_record: bool,
    /// What it matches.
    pub pattern: Pattern,
    /// Whether `=` makes the pattern an expression too.
    pub is_invertible: bool,
    /// The equations after `where`.
    pub builder: Vec<Clause>,
}

/// `f, g :: t`
#[derive(Clone, Debug)]
pub struct Signature {
    /// The names it describes.
    pub names: Vec<Ident>,
    /// Their type.
    pub ty: Type,
}

/// A function or a variable. The parser does not compare its clauses' numbers of patterns.
#[derive(Clone, Debug)]
pub struct Function {
    /// The name, as written in the first clause.
    pub name: Ident,
    /// At least one equation.
    pub clauses: Vec<Clause>,
}

/// A `data` or `newtype` declaration.
#[derive(Clone, Debug)]
pub struct Data {
    /// Whether the keyword is `newtype`.
    pub is_newtype: bool,
    /// Whether `type data` makes its constructors types.
    pub is_type_level: bool,
    /// The applied family, if it is an instance of one. Each constructor then has its result.
    pub instance: Option<Type>,
    /// The constraints before `=>`.
    pub context: Vec<Type>,
    /// The type's name.
    pub name: Ident,
    /// Its parameters.
    pub parameters: Vec<TypeBinder>,
    /// The kind after `::`, which may add parameters.
    pub kind: Option<Type>,
    /// Its constructors.
    pub constructors: Vec<Constructor>,
    /// The classes of all its `deriving` clauses.
    pub deriving: Vec<Derived>,
}

/// A constructor, in either the ordinary or the GADT style.
#[derive(Clone, Debug)]
pub struct Constructor {
    /// Its text.
    pub span: Span,
    /// Its name.
    pub name: Ident,
    /// The variables after `forall`.
    pub forall: Vec<TypeBinder>,
    /// The constraints before `=>`.
    pub context: Vec<Type>,
    /// How it was written, which `Show` and `Read` follow.
    pub style: ConstructorStyle,
    /// Its fields, one for each name in `{ x, y :: t }`.
    pub fields: Vec<FieldDecl>,
    /// Its result type, in the GADT style.
    pub result: Option<Type>,
}

/// The ways to declare a constructor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstructorStyle {
    /// `C a b`
    Prefix,
    /// `a :+ b`
    Infix,
    /// `C { x :: a }`
    Record,
}

/// A field of a constructor.
#[derive(Clone, Debug)]
pub struct FieldDecl {
    /// Its name, in a record.
    pub name: Option<Ident>,
    /// Whether it is marked `!`, or unmarked under `StrictData`.
    pub strict: bool,
    /// Its type.
    pub ty: Type,
}

/// One class of a `deriving` clause.
#[derive(Clone, Debug)]
pub struct Derived {
    /// The clause's strategy, if stated.
    pub strategy: Option<Strategy>,
    /// The class, with all its arguments but the last.
    pub class: Type,
}

/// How to derive an instance.
#[derive(Clone, Debug)]
pub enum Strategy {
    /// `stock`
    Stock,
    /// `newtype`
    Newtype,
    /// `anyclass`
    Anyclass,
    /// `via t`
    Via(Box<Type>),
}

/// `type T a = t`
#[derive(Clone, Debug)]
pub struct Synonym {
    /// The synonym's name.
    pub name: Ident,
    /// Its parameters.
    pub parameters: Vec<TypeBinder>,
    /// What it stands for.
    pub ty: Type,
}

/// A `class` declaration.
#[derive(Clone, Debug)]
pub struct Class {
    /// Its superclasses.
    pub context: Vec<Type>,
    /// Its name.
    pub name: Ident,
    /// Its parameters.
    pub parameters: Vec<TypeBinder>,
    /// The functional dependencies after `|`.
    pub dependencies: Vec<Dependency>,
    /// Method signatures, fixities and defaults.
    pub body: Vec<Decl>,
}

/// `a b -> c`
#[derive(Clone, Debug)]
pub struct Dependency {
    /// The parameters that decide.
    pub from: Vec<Ident>,
    /// The parameters that are decided.
    pub to: Vec<Ident>,
}

/// An `instance` declaration.
#[derive(Clone, Debug)]
pub struct Instance {
    /// Its overlap pragma.
    pub overlap: Option<Overlap>,
    /// The variables after `forall`.
    pub forall: Vec<TypeBinder>,
    /// The constraints before `=>`.
    pub context: Vec<Type>,
    /// The class applied to its types.
    pub head: Type,
    /// Methods and their signatures.
    pub body: Vec<Decl>,
}

/// A pragma that lets instances overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    /// `OVERLAPPING`
    Overlapping,
    /// `OVERLAPPABLE`
    Overlappable,
    /// `OVERLAPS`
    Overlaps,
    /// `INCOHERENT`
    Incoherent,
}

/// `foreign import prim "primitive" name :: ty`
#[derive(Clone, Debug)]
pub struct Foreign {
    /// The name that the machine knows it by; none for a call to another language.
    pub primitive: Option<Name>,
    /// Its name in Haskell.
    pub name: Ident,
    /// Its type.
    pub ty: Type,
}
