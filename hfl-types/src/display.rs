//! Types written as Haskell.

use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{Name, with_stack};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Predicate, Scheme, TyConId, Type, World, known};

/// Writes types, giving each variable one name throughout.
pub struct TypePrinter<'w> {
    world: &'w World,
    /// The names that free variables have in the source, by id.
    written: &'w [Name],
    chosen: FxHashMap<u32, Name>,
    taken: FxHashSet<Name>,
    /// How many names have been made up.
    invented: usize,
    /// The first type constructor shown under each name; any other is shown with its module.
    shown: FxHashMap<&'w Name, TyConId>,
}

/// Where a type stands, which decides whether it needs brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Position {
    Alone,
    BeforeArrow,
    Argument,
}

impl<'w> TypePrinter<'w> {
    /// A printer for types whose free variables have these names, by id. It invents any that are missing or empty.
    pub fn new(world: &'w World, names: &'w [Name]) -> Self {
        let (chosen, taken, shown) = Default::default();
        TypePrinter { world, written: names, chosen, taken, invented: 0, shown }
    }

    /// A type, such as `[a] -> Int`.
    pub fn ty(&mut self, ty: &Type) -> String {
        self.at(Position::Alone, ty)
    }

    /// A constraint, such as `Show (Maybe a)`.
    pub fn predicate(&mut self, predicate: &Predicate) -> String {
        if let (known::HOLDS, [constraint]) = (predicate.class, &predicate.arguments[..]) {
            let is_quantified = matches!(constraint, Type::Forall(_));
            return bracket(is_quantified, self.ty(constraint));
        }
        self.constructed(
            Position::Alone,
            self.world.class(predicate.class).tycon,
            &predicate.arguments,
        )
    }

    /// A type with its context and without its outermost `forall`, such as `Eq a => a -> Bool`.
    pub fn scheme(&mut self, scheme: &Scheme) -> String {
        for variable in scheme.variables.iter().filter(|variable| !variable.name.is_empty()) {
            self.choose(variable.id, &variable.name);
        }
        let context: Vec<String> =
            scheme.context.iter().map(|predicate| self.predicate(predicate)).collect();
        let ty = self.ty(&scheme.ty);
        match &context[..] {
            [] => ty,
            [only] => format!("{only} => {ty}"),
            several => format!("({}) => {ty}", several.join(", ")),
        }
    }

    fn at(&mut self, position: Position, ty: &Type) -> String {
        with_stack(|| match ty {
            _ if let Some(text) = ty.as_literal() => match text.split_at_checked(1) {
                Some(("\"", text)) => format!("{text:?}"),
                Some(("'", letter)) => format!("'{letter}'"),
                _ => text,
            },
            Type::Con(con, arguments) => self.constructed(position, *con, arguments),
            Type::Var(id, arguments) => {
                let name =
                    self.choose(*id, self.written.get(*id as usize).map_or("", Name::as_str));
                self.applied(position, name.to_string(), arguments)
            }
            Type::Forall(scheme) => {
                let names: Vec<Name> =
                    scheme.variables.iter().map(|v| self.choose(v.id, &v.name)).collect();
                let binder = if names.is_empty() {
                    String::new()
                } else {
                    format!("forall {}. ", names.join(" "))
                };
                bracket(position > Position::Alone, binder + &self.scheme(scheme))
            }
        })
    }

    fn constructed(&mut self, position: Position, con: TyConId, arguments: &[Type]) -> String {
        let tycon = self.world.tycon(con);
        let symbolic = QualifiedName::plain(tycon.name.clone()).is_operator();
        match (con, arguments) {
            _ if let Some(con) = con.as_promoted() => {
                let name = QualifiedName::plain(self.world.con(con).name.clone());
                self.applied(position, bracket(name.is_operator(), format!("'{name}")), arguments)
            }
            (known::LIST, [Type::Con(known::CHAR, _)]) => "String".into(),
            (known::LIST, [element]) => format!("[{}]", self.ty(element)),
            (known::TYPE, []) => "*".into(),
            (_, [left, right]) if symbolic => {
                let rest =
                    if con == known::FUNCTION { Position::Alone } else { Position::BeforeArrow };
                let text = format!(
                    "{} {} {}",
                    self.at(Position::BeforeArrow, left),
                    tycon.name,
                    self.at(rest, right)
                );
                bracket(position > Position::Alone, text)
            }
            _ if known::tuple_size(con) == Some(arguments.len()) => {
                format!(
                    "({})",
                    arguments.iter().map(|part| self.ty(part)).collect::<Vec<_>>().join(", ")
                )
            }
            _ if *self.shown.entry(&tycon.name).or_insert(con) != con => self.applied(
                position,
                format!("{}.{}", self.world.module(tycon.module).name, tycon.name),
                arguments,
            ),
            _ => self.applied(position, bracket(symbolic, tycon.name.to_string()), arguments),
        }
    }

    fn applied(&mut self, position: Position, head: String, arguments: &[Type]) -> String {
        let text = arguments
            .iter()
            .fold(head, |text, argument| text + " " + &self.at(Position::Argument, argument));
        bracket(position == Position::Argument && !arguments.is_empty(), text)
    }

    /// The variable's name: `written` if that is free, else a numbered form of it, else a new letter.
    fn choose(&mut self, id: u32, written: &str) -> Name {
        if let Some(name) = self.chosen.get(&id) {
            return name.clone();
        }
        let mut attempt = 0;
        let name = loop {
            let name: Name = match (written, attempt) {
                ("", _) => self.invent(),
                (_, 0) => written.into(),
                _ => format!("{written}{attempt}").into(),
            };
            let reserved = name != written && self.written.contains(&name);
            if !reserved && self.taken.insert(name.clone()) {
                break name;
            }
            attempt += 1;
        };
        self.chosen.insert(id, name.clone());
        name
    }

    fn invent(&mut self) -> Name {
        let (round, letter) = (self.invented / 26, char::from(b'a' + (self.invented % 26) as u8));
        self.invented += 1;
        if round == 0 { Name::from_iter([letter]) } else { format!("{letter}{round}").into() }
    }
}

fn bracket(needed: bool, text: String) -> String {
    if needed { format!("({text})") } else { text }
}
