//! What the solver says.

use std::fmt;

use dashu_int::IBig;

use crate::logic::{Op, Sym, Term};

/// An s-expression.
#[derive(Clone, Debug)]
pub enum Reply {
    Atom(String),
    List(Vec<Reply>),
}

impl Reply {
    /// Reads whole lines until they make one expression.
    pub fn read<E>(mut next_line: impl FnMut() -> Result<String, E>) -> Result<Reply, E> {
        let (mut items, mut enclosing) = (Vec::new(), Vec::new());
        while items.is_empty() || !enclosing.is_empty() {
            let line = next_line()?;
            // Only an error has quoted text, in which brackets need not pair.
            if let Some(message) = line.strip_prefix("(error ") {
                let words = ["error", message.trim_end_matches(')')];
                return Ok(Reply::List(words.map(|word| Reply::Atom(word.into())).into()));
            }
            for word in line.replace('(', " ( ").replace(')', " ) ").split_whitespace() {
                match word {
                    "(" => enclosing.push(std::mem::take(&mut items)),
                    ")" if let Some(outer) = enclosing.pop() => {
                        let list = Reply::List(std::mem::replace(&mut items, outer));
                        items.push(list);
                    }
                    _ => items.push(Reply::Atom(word.into())),
                }
            }
        }
        Ok(if items.len() == 1 { items.remove(0) } else { Reply::List(items) })
    }

    pub fn is(&self, word: &str) -> bool {
        matches!(self, Reply::Atom(atom) if atom == word)
    }

    pub fn items(&self) -> &[Reply] {
        if let Reply::List(items) = self { items } else { &[] }
    }

    /// The term that it spells, if that has only variables, arithmetic and connectives.
    pub fn term(&self) -> Option<Term> {
        self.term_within(&mut Vec::new())
    }

    fn term_within<'r>(&'r self, bound: &mut Vec<(&'r Reply, Term)>) -> Option<Term> {
        let (head, rest) = match self {
            Reply::Atom(atom) => {
                return bound
                    .iter()
                    .rfind(|entry| entry.0.is(atom))
                    .map(|entry| entry.1.clone())
                    .or_else(|| constant(atom));
            }
            Reply::List(items) => items.split_first()?,
        };
        if let (true, [bindings, body]) = (head.is("let"), rest) {
            let outer = bound.len();
            for binding in bindings.items() {
                let [name, value] = binding.items() else { return None };
                let value = value.term_within(bound)?;
                bound.push((name, value));
            }
            let body = body.term_within(bound);
            bound.truncate(outer);
            return body;
        }
        let mut parts: Vec<Term> =
            rest.iter().map(|part| part.term_within(bound)).collect::<Option<_>>()?;
        let Reply::Atom(head) = head else { return None };
        if matches!(head.as_str(), ">" | ">=") {
            parts.reverse();
        }
        let chain =
            |op: Op, parts: Vec<Term>| parts.into_iter().reduce(|left, right| op.of([left, right]));
        let op = match (head.as_str(), &parts[..]) {
            ("to_real", [_]) => return parts.pop(),
            ("-", [_]) => return Some(Op::Sub.of([Term::int(0), parts.pop()?])),
            ("+", _) => return chain(Op::Add, parts),
            ("-", _) => return chain(Op::Sub, parts),
            ("*", _) => return chain(Op::Mul, parts),
            ("/", [_, _]) => Op::Divide,
            ("mod", [_, Term::Int(divisor)]) if *divisor > IBig::ZERO => Op::Mod,
            ("div", [_, Term::Int(divisor)]) if *divisor > IBig::ZERO => Op::Div,
            ("=", [_, _]) => Op::Eq,
            ("<" | ">", [_, _]) => Op::Lt,
            ("<=" | ">=", [_, _]) => Op::Le,
            ("=>", [_, _]) => Op::Implies,
            ("not", [_]) => Op::Not,
            ("ite", [_, _, _]) => Op::Ite,
            ("and", _) => Op::And,
            ("or", _) => Op::Or,
            _ => return None,
        };
        Some(op.of(parts))
    }
}

fn constant(atom: &str) -> Option<Term> {
    match atom.strip_prefix('x') {
        Some(number) => number.parse().ok().map(|number| Sym(number).into()),
        None => atom
            .parse()
            .map(Term::Bool)
            .or_else(|_| atom.trim_end_matches(".0").parse().map(Term::Int))
            .ok(),
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reply::Atom(atom) => f.write_str(atom),
            Reply::List(items) => {
                write!(f, "({})", items.iter().map(Reply::to_string).collect::<Vec<_>>().join(" "))
            }
        }
    }
}
