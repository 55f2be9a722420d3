//! The kinds of annotation.

use hfl_syntax::ast::Literal;
use hfl_syntax::{Class, Diagnostic, Name, SourceFile, Span};

use super::lexer::{Kind, Token, tokens};
use super::parser::{Parsed, Parser};
use super::{Alias, Annotation, Constructor, Equation, Expr, ExprKind, Signature, Type, TypeKind};

const KEYWORDS: &[&str] = &[
    "LIQUID",
    "assert",
    "assume",
    "constant",
    "data",
    "expression",
    "ignore",
    "inline",
    "invariant",
    "lazy",
    "local",
    "measure",
    "newtype",
    "predicate",
    "qualif",
    "type",
    "using",
];

/// Hints to Liquid Haskell that promise nothing, so that nothing is lost without them.
const HINTS: &[&str] = &[
    "Decrease",
    "LAZYVAR",
    "automatic",
    "autosize",
    "decrease",
    "embed",
    "include",
    "infix",
    "infixl",
    "infixr",
    "lazyvar",
    "ple",
];

const UNSUPPORTED: &[(&str, &str)] = &[
    ("axiomatize", "reflection"),
    ("bound", "a bound"),
    ("class", "a refined class"),
    ("define", "reflection"),
    ("fail", "an expected failure"),
    ("instance", "a refined instance"),
    ("opaque", "reflection"),
    ("private", "reflection"),
    ("reflect", "reflection"),
    ("relational", "a relational type"),
    ("rewrite", "rewriting"),
    ("rewriteWith", "rewriting"),
];

fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word) || HINTS.contains(&word) || UNSUPPORTED.iter().any(|it| it.0 == word)
}

/// The annotations at `span`, which is the inside of one comment.
pub fn parse(source: &SourceFile, span: Span) -> Parsed<Vec<Annotation>> {
    let tokens = tokens(source, span)?;
    let Some(first) = tokens.first() else { return Ok(Vec::new()) };
    let starts_another = |rest: &[Token]| {
        let mut parser = Parser::new(rest);
        let is_signature = !parser.peek(0).starts_with(char::is_uppercase)
            && parser.word().is_ok()
            && matches!(parser.peek(0), "::" | ",");
        rest[0].column <= first.column && (is_signature || rest[0].plain().is_some_and(is_keyword))
    };
    split(&tokens, starts_another)
        .into_iter()
        .filter_map(|tokens| annotation(tokens).transpose())
        .collect()
}

/// Cuts before each line, outside brackets, that `starts_part` accepts.
fn split(tokens: &[Token], starts_part: impl Fn(&[Token]) -> bool) -> Vec<&[Token]> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, token) in tokens.iter().enumerate() {
        if at > 0 && depth == 0 && token.starts_line && starts_part(&tokens[at..]) {
            parts.push(&tokens[std::mem::replace(&mut start, at)..at]);
        }
        match token.plain() {
            Some("(" | "[" | "{") => depth += 1,
            Some(")" | "]" | "}") => depth -= 1,
            _ => {}
        }
    }
    parts.push(&tokens[start..]);
    parts
}

fn whole<T>(tokens: &[Token], parse: impl FnOnce(&mut Parser) -> Parsed<T>) -> Parsed<T> {
    let mut parser = Parser::new(tokens);
    let parsed = parse(&mut parser)?;
    parser.eat(";");
    if parser.token().is_none() { Ok(parsed) } else { Err(parser.expected("to end")) }
}

fn annotation(tokens: &[Token]) -> Parsed<Option<Annotation>> {
    let parser = Parser::new(tokens);
    let (keyword, next) = (parser.peek(0), parser.peek(1));
    if matches!(next, "::" | ",") || !is_keyword(keyword) {
        return whole(tokens, |parser| signature(parser, false)).map(Some);
    }
    let reflected = if next == "reflect" { next } else { keyword };
    if let Some((_, feature)) = UNSUPPORTED.iter().find(|it| it.0 == reflected) {
        return Err(Diagnostic::unsupported(parser.span(), feature));
    }
    if HINTS.contains(&keyword) || keyword == "data" && matches!(next, "variance" | "size") {
        return Ok(None);
    }
    if matches!(keyword, "measure" | "constant") {
        return measure(tokens).map(Some);
    }
    let parsed = whole(tokens, |parser| {
        parser.at += 1;
        Ok(match keyword {
            "LIQUID" => flags(parser)?,
            "data" | "newtype" => data(parser)?,
            "type" => Annotation::TypeAlias(parser.word()?, alias(parser, Parser::ty)?),
            "predicate" | "expression" => {
                Annotation::Predicate(parser.word()?, alias(parser, braced)?)
            }
            "inline" => Annotation::Inline(parser.word()?),
            "lazy" => Annotation::Lazy(parser.word()?),
            "ignore" => Annotation::Ignore(parser.word()?),
            "invariant" => Annotation::Invariant(parser.ty()?),
            "using" => {
                parser.ty()?;
                parser.expect("as")?;
                Annotation::Invariant(parser.ty()?)
            }
            "qualif" => qualifier(parser)?,
            _ => signature(parser, keyword == "assume")?,
        })
    });
    parsed.map(Some)
}

fn flags(parser: &mut Parser) -> Parsed<Annotation> {
    let Some(Token { kind: Kind::Literal(Literal::String(text)), .. }) = parser.token() else {
        return Err(parser.expected("a flag in quotes"));
    };
    parser.at += 1;
    Ok(Annotation::Flags(text.iter().copied().filter_map(char::from_u32).collect()))
}

fn signature(parser: &mut Parser, assumed: bool) -> Parsed<Annotation> {
    let names = parser.list("::", Parser::word)?;
    let (context, ty) = (parser.context()?, parser.ty()?);
    let mut metric = Vec::new();
    if parser.eat("/") {
        parser.expect("[")?;
        metric = parser.list("]", Parser::expr)?;
    }
    Ok(Annotation::Signature(names, Signature { context, ty, metric, assumed }))
}

fn alias<'t, T>(
    parser: &mut Parser<'t>,
    body: impl FnOnce(&mut Parser<'t>) -> Parsed<T>,
) -> Parsed<Alias<T>> {
    let mut parameters = Vec::new();
    while parser.at_name() {
        parameters.push(parser.word()?.name.name);
    }
    parser.refuse_abstract_refinement()?;
    parser.expect("=")?;
    Ok(Alias { parameters, body: body(parser)? })
}

/// An expression, which may stand in braces.
fn braced(parser: &mut Parser) -> Parsed<Expr> {
    let open = parser.eat("{");
    let body = parser.expr()?;
    if open {
        parser.expect("}")?;
    }
    Ok(body)
}

fn qualifier(parser: &mut Parser) -> Parsed<Annotation> {
    parser.word()?;
    parser.expect("(")?;
    let parameters = parser.list(")", |parser| {
        let name = parser.word()?.name.name;
        parser.expect(":")?;
        Ok((name, parser.ty()?))
    })?;
    parser.eat(":");
    Ok(Annotation::Qualifier(parameters, braced(parser)?))
}

fn measure(tokens: &[Token]) -> Parsed<Annotation> {
    let mut parser = Parser::new(tokens);
    parser.at += 1;
    let name = parser.word()?;
    if parser.token().is_none() {
        return Ok(Annotation::LiftedMeasure(name));
    }
    let is_name = |token: &Token| token.starts_line && token.plain() == Some(name.base());
    let column =
        tokens[parser.at..].iter().find(|token| is_name(token)).map_or(0, |token| token.column);
    let parts = split(&tokens[parser.at..], |rest| is_name(&rest[0]) && rest[0].column <= column);
    let ty = whole(parts[0], |parser| {
        _ = parser.eat("::") || parser.eat(":");
        parser.ty()
    })?;
    let equations =
        parts[1..].iter().map(|tokens| whole(tokens, equation)).collect::<Parsed<_>>()?;
    Ok(Annotation::Measure(name, ty, equations))
}

fn equation(parser: &mut Parser) -> Parsed<Equation> {
    parser.word()?;
    let pattern = parser.atom()?;
    let malformed = |span| {
        let message = "a measure's equation takes one constructor, applied to variables";
        Diagnostic::new(Class::Syntax, "bad-annotation", span, message)
    };
    let ExprKind::Apply(constructor, parts) = pattern.kind else {
        return Err(malformed(pattern.span));
    };
    let field = |part: Expr| match part.kind {
        ExprKind::Hole => Ok(Name::default()),
        ExprKind::Apply(word, arguments) if arguments.is_empty() && !word.name.is_constructor() => {
            Ok(word.name.name)
        }
        _ => Err(malformed(part.span)),
    };
    let fields = parts.into_iter().map(field).collect::<Parsed<_>>()?;
    parser.expect("=")?;
    if parser.peek(0) != "{" || parser.peek(2) != "|" {
        return Ok(Equation { constructor, fields, result: None, body: braced(parser)? });
    }
    let result = Some(parser.peek(1).into());
    parser.at += 3;
    let body = parser.expr()?;
    parser.expect("}")?;
    Ok(Equation { constructor, fields, result, body })
}

fn data(parser: &mut Parser) -> Parsed<Annotation> {
    // The Haskell declaration has the parameters, and any recursion on the type is tried as a size.
    while parser.token().is_some() && !matches!(parser.peek(0), "=" | "where") {
        parser.refuse_abstract_refinement()?;
        parser.at += 1;
    }
    let mut constructors = Vec::new();
    while parser.token().is_some() {
        if !["=", "where", "|", ";"].iter().any(|separator| parser.eat(separator))
            && constructors.is_empty()
        {
            return Err(parser.expected("`=`"));
        }
        constructors.push(constructor(parser)?);
    }
    Ok(Annotation::Data(constructors))
}

fn constructor(parser: &mut Parser) -> Parsed<Constructor> {
    parser.context()?;
    let name = parser.word()?;
    let mut fields = Vec::new();
    if parser.eat("::") {
        let mut rest = parser.line(Parser::ty)?;
        while let TypeKind::Function(from, to) = rest.kind {
            fields.push(*from);
            rest = *to;
        }
        if matches!(rest.kind, TypeKind::Refined(..)) {
            return Err(Diagnostic::unsupported(rest.span, "a constructor with a refined result"));
        }
    } else if parser.peek(0) == "{" && (parser.peek(2) == "::" || parser.peek(1) == "}") {
        parser.at += 1;
        fields = parser.list("}", |parser| {
            let label = parser.word()?;
            parser.expect("::")?;
            let ty = parser.ty()?;
            Ok(Type { span: ty.span, kind: TypeKind::Named(label.name.name, ty.into()) })
        })?;
    } else {
        while parser.eat("!") || parser.at_argument() {
            fields.push(parser.type_atom()?);
        }
    }
    Ok(Constructor { name, fields })
}
