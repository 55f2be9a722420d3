//! Refinement types and their predicates.

use hfl_syntax::ast::QualifiedName;
use hfl_syntax::{Class, Diagnostic, Name, Span};

use super::lexer::{Kind, Token};
use super::{Argument, Expr, ExprKind, Type, TypeKind, Word};

pub type Parsed<T> = Result<T, Diagnostic>;

/// Bounds the work of reading each argument twice.
const MOST_NESTING: u32 = 100;

const KEYWORDS: &[&str] = &["if", "then", "else", "as", "where", "deriving"];
const COMPARISON: u8 = 5;

pub struct Parser<'t> {
    tokens: &'t [Token],
    pub at: usize,
    depth: u32,
}

/// How tightly an operator binds, and whether it groups to the right.
fn binding(operator: &str) -> Option<(u8, bool)> {
    Some(match operator {
        "<=>" => (1, true),
        "=>" | "==>" => (2, true),
        "||" => (3, true),
        "&&" => (4, true),
        "=" | "==" | "/=" | "!=" | "<" | "<=" | ">" | ">=" | "~~" | "!~" => (COMPARISON, false),
        ":" => (6, true),
        "+" | "-" => (7, false),
        "*" | "/" | "mod" => (8, false),
        "`" => (9, false),
        _ => return None,
    })
}

fn built_in(name: &str, span: Span) -> Word {
    Word { name: QualifiedName::plain(name), span }
}

pub fn tuple_name(size: usize) -> String {
    format!("({})", ",".repeat(size.saturating_sub(1)))
}

impl<'t> Parser<'t> {
    /// There must be a token.
    pub fn new(tokens: &'t [Token]) -> Self {
        Self { tokens, at: 0, depth: 0 }
    }

    pub fn token(&self) -> Option<&'t Token> {
        self.tokens.get(self.at)
    }

    pub fn peek(&self, ahead: usize) -> &'t str {
        self.tokens.get(self.at + ahead).and_then(Token::plain).unwrap_or("")
    }

    pub fn span(&self) -> Span {
        self.tokens[self.at.min(self.tokens.len() - 1)].span
    }

    pub fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].span)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.peek(0) == text;
        self.at += usize::from(found);
        found
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    pub fn expected(&self, what: &str) -> Diagnostic {
        let place = if self.token().is_some() { "here" } else { "after this" };
        let message = format!("the annotation needs {what} {place}");
        Diagnostic::new(Class::Syntax, "bad-annotation", self.span(), message)
    }

    /// What `parse` gives, or nothing with no token used.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Option<T> {
        let start = self.at;
        parse(self).inspect_err(|_| self.at = start).ok()
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MOST_NESTING {
            let message = format!("an annotation may nest only {MOST_NESTING} levels deep");
            return Err(Diagnostic::new(Class::Limit, "too-deep", self.span(), message));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// What `parse` makes of the tokens before the next line that starts with `name ::`.
    pub fn line<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let all = self.tokens;
        let starts_next = |at: &usize| {
            all[*at].starts_line && all.get(at + 1).and_then(Token::plain) == Some("::")
        };
        self.tokens = &all[..(self.at..all.len()).find(starts_next).unwrap_or(all.len())];
        let parsed = parse(self);
        self.tokens = all;
        parsed
    }

    /// Items between commas, and then the closing bracket.
    pub fn list<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("`{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Skips to the end of an item in brackets. To parse an argument's type there, as both of
    /// its readings would, doubles the work at each level.
    fn skip_item(&mut self) {
        let mut depth = 0;
        while self.token().is_some() {
            match self.peek(0) {
                "," | ")" | "]" | "}" if depth == 0 => break,
                ")" | "]" | "}" => depth -= 1,
                "(" | "[" | "{" => depth += 1,
                _ => {}
            }
            self.at += 1;
        }
    }

    pub fn at_name(&self) -> bool {
        matches!(self.token(), Some(Token { kind: Kind::Name(_), .. }))
            && !KEYWORDS.contains(&self.peek(0))
    }

    /// A name, or an operator with or without brackets.
    pub fn word(&mut self) -> Parsed<Word> {
        let bracketed = self.eat("(");
        let Some(Token { kind: Kind::Name(name) | Kind::Symbol(name), span, .. }) = self.token()
        else {
            return Err(self.expected("a name"));
        };
        self.at += 1;
        if bracketed {
            self.expect(")")?;
        }
        Ok(Word { name: name.clone(), span: *span })
    }

    /// The `x` of `x:` or `x ::`.
    fn binder(&mut self) -> Option<Name> {
        let name = self.peek(0);
        let found = self.at_name() && !name.is_empty() && matches!(self.peek(1), ":" | "::");
        self.at += 2 * usize::from(found);
        found.then(|| name.into())
    }

    pub fn refuse_abstract_refinement(&self) -> Parsed<()> {
        if self.peek(0).starts_with('<') {
            return Err(Diagnostic::unsupported(self.span(), "an abstract refinement"));
        }
        Ok(())
    }

    /// Skips `forall a.` and contexts, and gives the names of their classes.
    pub fn context(&mut self) -> Parsed<Vec<Name>> {
        let mut classes = Vec::new();
        loop {
            if self.eat("forall") {
                while self.at_name() {
                    self.at += 1;
                }
                self.refuse_abstract_refinement()?;
                self.expect(".")?;
                continue;
            }
            let ahead = &self.tokens[self.at..];
            let in_context = |token: &&Token| {
                matches!(token.kind, Kind::Name(_))
                    || matches!(token.plain(), Some("(" | ")" | "," | "[" | "]" | "~"))
            };
            let length = ahead.iter().take_while(in_context).count();
            let count = |bracket| {
                ahead[..length].iter().filter(|token| token.plain() == Some(bracket)).count()
            };
            if self.peek(length) != "=>" || count("(") != count(")") {
                return Ok(classes);
            }
            let names = ahead[..length].iter().filter_map(Token::plain);
            classes
                .extend(names.filter(|name| name.starts_with(char::is_uppercase)).map(Name::from));
            self.at += length + 1;
        }
    }

    pub fn ty(&mut self) -> Parsed<Type> {
        self.nested(|parser| {
            parser.context()?;
            let from = parser.parameter()?;
            if !parser.eat("->") {
                return Ok(from);
            }
            let to = parser.ty()?;
            Ok(Type {
                span: from.span.to(to.span),
                kind: TypeKind::Function(from.into(), to.into()),
            })
        })
    }

    fn parameter(&mut self) -> Parsed<Type> {
        let start = self.span();
        let kind = if self.eat("!") {
            TypeKind::Strict(self.nested(Self::parameter)?.into())
        } else if let Some(name) = self.binder() {
            TypeKind::Named(name, self.applied_type()?.into())
        } else {
            return self.applied_type();
        };
        Ok(Type { span: self.since(start), kind })
    }

    pub fn applied_type(&mut self) -> Parsed<Type> {
        let mut ty = self.type_atom()?;
        if let TypeKind::Apply(_, arguments) = &mut ty.kind {
            while self.at_argument() {
                arguments.push(self.argument()?);
            }
            ty.span = self.since(ty.span);
        }
        self.refuse_abstract_refinement()?;
        Ok(ty)
    }

    pub fn at_argument(&self) -> bool {
        let literal = matches!(self.token(), Some(Token { kind: Kind::Literal(_), .. }));
        literal || self.at_name() || matches!(self.peek(0), "(" | "[" | "{")
    }

    fn argument(&mut self) -> Parsed<Argument> {
        let (start, first) = (self.at, self.span());
        let as_value = self.attempt(|parser| {
            if !parser.eat("{") {
                return parser.atom();
            }
            let value = parser.expr()?;
            parser.expect("}").map(|()| value)
        });
        let after_value = std::mem::replace(&mut self.at, start);
        let as_type = match self.type_atom() {
            Err(error) if as_value.is_none() => return Err(error),
            as_type => as_type.inspect_err(|_| self.at = after_value).ok(),
        };
        Ok(Argument { span: self.since(first), as_type, as_value })
    }

    pub fn type_atom(&mut self) -> Parsed<Type> {
        let start = self.span();
        let built = |name: &str, parts: Vec<Type>| {
            let argument = |ty: Type| Argument { span: ty.span, as_type: Some(ty), as_value: None };
            TypeKind::Apply(built_in(name, start), parts.into_iter().map(argument).collect())
        };
        let kind = if self.eat("_") {
            TypeKind::Hole
        } else if self.eat("[") {
            built("[]", self.list("]", Self::ty)?)
        } else if self.eat("(") {
            let mut parts = self.list(")", Self::ty)?;
            if parts.len() == 1 {
                parts.remove(0).kind
            } else {
                built(&tuple_name(parts.len()), parts)
            }
        } else if self.eat("{") {
            self.refined(start)?
        } else if self.at_name() {
            TypeKind::Apply(self.word()?, Vec::new())
        } else {
            return Err(self.expected("a type"));
        };
        Ok(Type { span: self.since(start), kind })
    }

    /// What follows `{`: `v:t | p}`, `t | p}` or `p}`.
    fn refined(&mut self, start: Span) -> Parsed<TypeKind> {
        let mut depth = 0;
        let own = self.tokens[self.at..].iter().filter_map(Token::plain).find(|&text| {
            depth += i32::from(text == "{") - i32::from(text == "}");
            depth < 0 || depth == 0 && matches!(text, "|" | "|-")
        });
        let (binder, base) = match own {
            Some("|-") => return Err(Diagnostic::unsupported(start, "a bound")),
            Some("|") => {
                let parts = (self.binder(), self.ty()?);
                self.expect("|")?;
                parts
            }
            _ => (None, Type { span: start, kind: TypeKind::Implied }),
        };
        let predicate = self.expr()?;
        self.expect("}")?;
        Ok(TypeKind::Refined(binder, base.into(), predicate))
    }

    pub fn expr(&mut self) -> Parsed<Expr> {
        self.operators(0)
    }

    fn apply(&self, start: Span, word: Word, arguments: Vec<Expr>) -> Expr {
        Expr { span: self.since(start), kind: ExprKind::Apply(word, arguments) }
    }

    fn operators(&mut self, loosest: u8) -> Parsed<Expr> {
        let mut left = self.nested(Self::operand)?;
        while let Some((level, rightwards)) = binding(self.peek(0)).filter(|it| it.0 >= loosest) {
            let quoted = self.eat("`");
            let operator = self.word()?;
            if quoted {
                self.expect("`")?;
            }
            let right = self.nested(|parser| parser.operators(level + u8::from(!rightwards)))?;
            left = self.apply(left.span, operator, vec![left, right]);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let (name, arguments) = if self.eat("if") {
            let condition = self.expr()?;
            self.expect("then")?;
            let consequence = self.expr()?;
            self.expect("else")?;
            ("if", vec![condition, consequence, self.expr()?])
        } else if self.eat("not") || self.eat("~") {
            ("not", vec![self.operators(COMPARISON)?])
        } else if self.eat("-") {
            ("negate", vec![self.nested(Self::operand)?])
        } else if self.peek(0) == "\\" {
            return Err(Diagnostic::unsupported(start, "a lambda in a refinement"));
        } else {
            let mut expr = self.atom()?;
            if let ExprKind::Apply(_, arguments) = &mut expr.kind {
                while self.at_argument() && !matches!(self.peek(0), "{" | "mod") {
                    arguments.push(self.atom()?);
                }
            }
            return Ok(Expr { span: self.since(start), ..expr });
        };
        Ok(self.apply(start, built_in(name, start), arguments))
    }

    pub fn atom(&mut self) -> Parsed<Expr> {
        let span = self.span();
        if let Some(Token { kind: Kind::Literal(literal), .. }) = self.token() {
            self.at += 1;
            Ok(Expr { span, kind: ExprKind::Literal(literal.clone()) })
        } else if self.eat("_") {
            Ok(Expr { span, kind: ExprKind::Hole })
        } else if self.eat("(") {
            let mut parts = self.list(")", |parser| {
                let part = parser.expr()?;
                if parser.eat("::") {
                    parser.skip_item();
                }
                Ok(part)
            })?;
            if parts.len() == 1 {
                return Ok(parts.remove(0));
            }
            Ok(self.apply(span, built_in(&tuple_name(parts.len()), span), parts))
        } else if self.eat("[") {
            let elements = self.list("]", Self::expr)?;
            let cons = |rest, first| self.apply(span, built_in(":", span), vec![first, rest]);
            Ok(elements.into_iter().rfold(self.apply(span, built_in("[]", span), Vec::new()), cons))
        } else if self.at_name() {
            let word = self.word()?;
            Ok(self.apply(span, word, Vec::new()))
        } else {
            Err(self.expected("an expression"))
        }
    }
}
