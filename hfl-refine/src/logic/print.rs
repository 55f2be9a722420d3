//! Terms as annotations are written, or as Haskell that computes them.

use hfl_types::{ConId, known};

use super::{Meaning, Op, Sym, Term, Vocabulary};

/// How to write terms.
pub struct Dialect<'a> {
    pub vocabulary: &'a Vocabulary<'a>,
    /// Whether the text must run as Haskell.
    pub haskell: bool,
    /// What to call a variable, if it may be mentioned.
    pub name: &'a dyn Fn(Sym) -> Option<String>,
}

const APPLICATION: u8 = 10;
const ATOM: u8 = 11;

impl Dialect<'_> {
    /// The term's text, unless something in it has no name.
    pub fn write(&self, term: &Term) -> Option<String> {
        self.at(0, term)
    }

    fn at(&self, context: u8, term: &Term) -> Option<String> {
        let (level, text) = self.leveled(term)?;
        Some(if level < context { format!("({text})") } else { text })
    }

    fn leveled(&self, term: &Term) -> Option<(u8, String)> {
        let (op, arguments) = match term {
            Term::Var(sym) => {
                let name = (self.name)(*sym)?;
                return Some((if name.contains(' ') { 0 } else { ATOM }, name));
            }
            Term::Int(value) => {
                return Some((if *value < 0.into() { 6 } else { ATOM }, value.to_string()));
            }
            Term::Bool(value) if self.haskell => {
                return Some((ATOM, if *value { "Prelude.True" } else { "Prelude.False" }.into()));
            }
            Term::Bool(value) => return Some((ATOM, value.to_string())),
            Term::App(op, arguments) => (*op, &**arguments),
        };
        match (op, arguments) {
            (Op::Not, [Term::App(Op::Eq, sides)]) if self.tested(sides).is_none() => {
                self.infix(4, "/=", sides)
            }
            (Op::Not, [Term::App(Op::Lt, sides)]) => self.infix(4, ">=", sides),
            (Op::Not, [Term::App(Op::Le, sides)]) => self.infix(4, ">", sides),
            (Op::Not, _) => self.prelude("not", arguments),
            (Op::Eq, _) if let Some((value, con)) = self.tested(arguments) => {
                let name = &self.vocabulary.world.con(con).name;
                let value = self.at(APPLICATION, value)?;
                Some(match (self.haskell, con) {
                    (true, known::NIL) => (0, format!("Prelude.null ({value})")),
                    (true, known::CONS) => (0, format!("Prelude.not (Prelude.null ({value}))")),
                    (true, _) => (
                        0,
                        format!(
                            "case {value} of {{ ({name}) {{}} -> Prelude.True; _ -> Prelude.False }}"
                        ),
                    ),
                    (false, known::CONS) => (4, format!("{value} is _ : _")),
                    (false, _) => (4, format!("{value} is {name}")),
                })
            }
            (Op::Eq, _) => self.infix(4, "==", arguments),
            (Op::Lt, [left @ Term::Int(_), right]) => {
                self.infix(4, ">", &[right.clone(), left.clone()])
            }
            (Op::Le, [left @ Term::Int(_), right]) => {
                self.infix(4, ">=", &[right.clone(), left.clone()])
            }
            (Op::Lt, _) => self.infix(4, "<", arguments),
            (Op::Le, _) => self.infix(4, "<=", arguments),
            (Op::Add, _) => self.infix(6, "+", arguments),
            (Op::Sub, _) => self.infix(6, "-", arguments),
            (Op::Mul, _) => self.infix(7, "*", arguments),
            (Op::Divide, [Term::Int(digits), Term::Int(scale)])
                if scale.to_string().trim_end_matches('0') == "1" =>
            {
                let value = digits.to_f64().value() / scale.to_f64().value();
                Some((if value < 0.0 { 6 } else { ATOM }, format!("{value:?}")))
            }
            (Op::Divide, _) => self.infix(7, "/", arguments),
            (Op::Div, _) => self.prelude("div", arguments),
            (Op::Mod, _) => self.prelude("mod", arguments),
            (Op::Quot, _) => self.prelude("quot", arguments),
            (Op::Rem, _) => self.prelude("rem", arguments),
            (Op::And, _) => self.infix(3, "&&", arguments),
            (Op::Or, _) => self.infix(2, "||", arguments),
            (Op::Implies, [premise, conclusion]) if self.haskell => {
                self.leveled(&(!premise.clone()).or(conclusion.clone()))
            }
            (Op::Implies, _) => self.infix(1, "=>", arguments),
            (Op::Ite, [test, yes, no]) => Some((
                0,
                format!(
                    "if {} then {} else {}",
                    self.write(test)?,
                    self.write(yes)?,
                    self.write(no)?
                ),
            )),
            (Op::Empty, _) if !self.haskell => Some((APPLICATION, "Set_empty 0".into())),
            (Op::Empty, _) => self.set("", "empty", arguments),
            (Op::Singleton, _) => self.set("sng", "singleton", arguments),
            (Op::Union, _) => self.set("cup", "union", arguments),
            (Op::Intersection, _) => self.set("cap", "intersection", arguments),
            (Op::Difference, _) => self.set("dif", "difference", arguments),
            (Op::Member, _) => self.set("mem", "member", arguments),
            (Op::Subset, _) => self.set("sub", "isSubsetOf", arguments),
            (Op::Fun(fun), _) => {
                let function = self.vocabulary.function(fun);
                match function.meaning {
                    Meaning::Internal => None,
                    Meaning::Constructor(known::CONS) => self.infix(5, ":", arguments),
                    Meaning::Constructor(con)
                        if known::tuple_size(self.vocabulary.world.con(con).tycon).is_some() =>
                    {
                        let parts: Option<Vec<String>> =
                            arguments.iter().map(|part| self.write(part)).collect();
                        Some((ATOM, format!("({})", parts?.join(", "))))
                    }
                    Meaning::Measure { runs: false } if self.haskell => {
                        match function.name.as_str() {
                            "len" => self.prelude("length", arguments),
                            "listElts" => self.set("", "fromList", arguments),
                            "isJust" => self.prefix("Data.Maybe.isJust", arguments),
                            _ => None,
                        }
                    }
                    _ if function.name.is_empty() => None,
                    _ => self.prefix(&function.name, arguments),
                }
            }
            _ => None,
        }
    }

    /// The value and constructor of an equation that says which constructor built a value.
    fn tested<'t>(&self, sides: &'t [Term]) -> Option<(&'t Term, ConId)> {
        match sides {
            [Term::App(Op::Fun(Vocabulary::TAG), value), Term::Int(con)] => {
                Some((&value[0], ConId(u32::try_from(con).ok()?)))
            }
            _ => None,
        }
    }

    fn infix(&self, level: u8, operator: &str, operands: &[Term]) -> Option<(u8, String)> {
        let leftwards = level >= 6;
        let operand =
            |(index, operand)| self.at(level + u8::from(index > 0 || !leftwards), operand);
        let operands: Option<Vec<String>> = operands.iter().enumerate().map(operand).collect();
        let qualifier = if self.haskell && operator != ":" { "Prelude." } else { "" };
        Some((level, operands?.join(&format!(" {qualifier}{operator} "))))
    }

    fn prefix(&self, name: &str, arguments: &[Term]) -> Option<(u8, String)> {
        let add = |text, argument| Some(format!("{text} {}", self.at(ATOM, argument)?));
        Some((
            if arguments.is_empty() { ATOM } else { APPLICATION },
            arguments.iter().try_fold(name.to_owned(), add)?,
        ))
    }

    fn prelude(&self, name: &str, arguments: &[Term]) -> Option<(u8, String)> {
        self.prefix(&format!("{}{name}", if self.haskell { "Prelude." } else { "" }), arguments)
    }

    fn set(&self, logical: &str, haskell: &str, arguments: &[Term]) -> Option<(u8, String)> {
        self.prefix(
            &if self.haskell { format!("Data.Set.{haskell}") } else { format!("Set_{logical}") },
            arguments,
        )
    }
}
