//! The grammar of annotations, their types and their predicates.

use chumsky::prelude::*;
use hfl_syntax::ast::{Literal, QualifiedName};
use hfl_syntax::{Name, Span};

use super::combinators::{Grammar, Rule, any_of, as_word, exact, literal, name, token, word};
use super::lexer::{Kind, Token};
use super::{
    Alias, Annotation, Argument, Constructor, Equation, Expr, ExprKind, Signature, Type, TypeKind,
    Word,
};

const COMPARISONS: &[&str] = &["=", "==", "/=", "!=", "<", "<=", ">", ">=", "~~", "!~"];

fn built_in(name: &str, span: Span) -> Word {
    Word { name: QualifiedName::plain(name), span }
}

fn tuple_name(size: usize) -> String {
    format!("({})", ",".repeat(size.saturating_sub(1)))
}

fn call(name: &str, arguments: Vec<Expr>, span: Span) -> Expr {
    Expr { span, kind: ExprKind::Apply(built_in(name, span), arguments) }
}

fn binary(left: Expr, operator: Word, right: Expr) -> Expr {
    Expr { span: left.span.to(right.span), kind: ExprKind::Apply(operator, vec![left, right]) }
}

fn leftwards<'t>(operand: Rule<'t, Expr>, operator: impl Grammar<'t, Word>) -> Rule<'t, Expr> {
    let rest = operator.then(operand.clone()).repeated();
    operand.foldl(rest, |left, (operator, right)| binary(left, operator, right)).boxed()
}

fn rightwards<'t>(operand: Rule<'t, Expr>, operators: &'static [&'static str]) -> Rule<'t, Expr> {
    let chain = recursive(|chain| {
        let rest = any_of(operators).map(as_word).then(chain).or_not();
        operand.then(rest).map(|(left, rest)| match rest {
            Some((operator, right)) => binary(left, operator, right),
            None => left,
        })
    });
    chain.boxed()
}

/// Tokens that pass a test, and whole brackets of them.
fn balanced<'t>(passes: fn(&Token) -> bool) -> Rule<'t, ()> {
    let is_bracket = |token: &Token| matches!(token.plain(), "(" | ")" | "[" | "]" | "{" | "}");
    let one = recursive(|one| {
        let inside = one.or(exact(",").ignored()).repeated();
        let brackets = inside.delimited_by(any_of(&["(", "[", "{"]), any_of(&[")", "]", "}"]));
        let plain =
            move |token: &Token| passes(token) && !is_bracket(token) && token.plain() != ",";
        brackets.or(token("a type", plain).ignored())
    });
    one.repeated().boxed()
}

fn atom<'t>(expr: Rule<'t, Expr>) -> Rule<'t, Expr> {
    let signature = balanced(|_| true).after("::").or_not();
    let parts = expr.clone().then_ignore(signature).commas().between("(", ")");
    let tuple = parts.build(|mut parts: Vec<Expr>, span| match parts.len() {
        1 => parts.remove(0),
        size => call(&tuple_name(size), parts, span),
    });
    let list = expr.commas().between("[", "]").build(|elements: Vec<Expr>, span| {
        let cons = |rest, first| call(":", vec![first, rest], span);
        elements.into_iter().rfold(call("[]", Vec::new(), span), cons)
    });
    let simple = choice((
        name().map(|name| ExprKind::Apply(name, Vec::new())),
        literal().map(ExprKind::Literal),
        exact("_").map(|_| ExprKind::Hole),
    ));
    choice((simple.build(|kind, span| Expr { span, kind }), tuple, list)).boxed()
}

/// Operands joined by the operators that bind at least as tightly as `==`.
fn comparison<'t>(expr: Rule<'t, Expr>, comparison: Rule<'t, Expr>) -> Rule<'t, Expr> {
    let arguments = exact("mod").not().ignore_then(atom(expr.clone())).many();
    let application = atom(expr.clone()).then(arguments).filter(|(function, arguments)| {
        arguments.is_empty() || matches!(function.kind, ExprKind::Apply(..))
    });
    let application = application.build(|(mut function, more): (Expr, Vec<Expr>), span| {
        if let ExprKind::Apply(_, arguments) = &mut function.kind {
            arguments.extend(more);
        }
        Expr { span, ..function }
    });
    let conditional = group(["if", "then", "else"].map(|keyword| expr.clone().after(keyword)));
    let negation = any_of(&["not", "~"]).ignore_then(comparison);
    let operand = recursive(|operand| {
        let forms = choice((
            conditional.build(|parts: [Expr; 3], span| call("if", parts.into(), span)),
            negation.build(|inner, span| call("not", vec![inner], span)),
            operand.after("-").build(|inner, span| call("negate", vec![inner], span)),
            application,
        ));
        forms.labelled("an expression")
    });
    let quoted = leftwards(operand.boxed(), name().between("`", "`"));
    let product = leftwards(quoted, any_of(&["*", "/", "mod"]).map(as_word));
    let sum = leftwards(product, any_of(&["+", "-"]).map(as_word));
    leftwards(rightwards(sum, &[":"]), any_of(COMPARISONS).map(as_word))
}

fn expr<'t>() -> Rule<'t, Expr> {
    let connectives: [&[&str]; 4] = [&["&&"], &["||"], &["=>", "==>"], &["<=>"]];
    let expr = recursive(|expr| {
        let tighter = recursive(|itself| comparison(expr.boxed(), itself.boxed()));
        connectives.into_iter().fold(tighter.boxed(), rightwards)
    });
    expr.boxed()
}

/// Any `forall a.` and contexts, as the names of their classes.
fn context<'t>() -> Rule<'t, Vec<Name>> {
    let quantifier = name().many().between("forall", ".").ignored();
    let is_in_context = |token: &Token| matches!(token.kind, Kind::Name(_)) || token.plain() == "~";
    let constraints = balanced(is_in_context).then_ignore(exact("=>"));
    let classes = |tokens: &[Token]| {
        let names = tokens.iter().map(Token::plain);
        names.filter(|name| name.starts_with(char::is_uppercase)).map(Name::from).collect()
    };
    quantifier.or(constraints).repeated().to_slice().map(classes).boxed()
}

/// The `x` of `x:` or `x ::`.
fn binder<'t>() -> Rule<'t, Name> {
    let name = token("a name", |token| matches!(token.kind, Kind::Name(_)));
    name.then_ignore(any_of(&[":", "::"])).map(|token| token.plain().into()).boxed()
}

/// The `{` of braces that have, or lack, a bar of their own.
fn brace<'t>(has_bar: bool) -> Rule<'t, &'t Token> {
    token("{", move |token| token.plain() == "{" && token.has_bar == has_bar)
}

fn type_atom<'t>(ty: Rule<'t, Type>, expr: Rule<'t, Expr>) -> Rule<'t, Type> {
    let built = |name: &str, parts: Vec<Type>, span| {
        let argument = |ty: Type| Argument { span: ty.span, as_type: Some(ty), as_value: None };
        TypeKind::Apply(built_in(name, span), parts.into_iter().map(argument).collect())
    };
    let parts = ty.clone().commas();
    let list = parts.clone().between("[", "]").build(move |parts, span| built("[]", parts, span));
    let tuple =
        parts.between("(", ")").build(move |mut parts: Vec<Type>, span| match parts.len() {
            1 => parts.remove(0).kind,
            size => built(&tuple_name(size), parts, span),
        });
    let base = brace(true).ignore_then(binder().or_not()).then(ty).then_ignore(exact("|"));
    let implied =
        brace(false).map(|open| (None, Type { span: open.span, kind: TypeKind::Implied }));
    let refined = base.or(implied).then(expr).then_ignore(exact("}"));
    let kinds = choice((
        name().map(|name| TypeKind::Apply(name, Vec::new())),
        refined.map(|((binder, base), fact)| TypeKind::Refined(binder, base.into(), fact)),
        exact("_").map(|_| TypeKind::Hole),
        list,
        tuple,
    ));
    kinds.labelled("a type").build(|kind, span| Type { span, kind })
}

fn ty<'t>(expr: Rule<'t, Expr>) -> Rule<'t, Type> {
    let ty = recursive(|ty| {
        let type_atom = type_atom(ty.clone().boxed(), expr.clone());
        let value = atom(expr.clone()).or(expr.delimited_by(brace(false), exact("}")));
        let both = value.clone().rewind().or_not().then(type_atom.clone().map(Some));
        let argument = both.or(value.map(|value| (Some(value), None)));
        let argument =
            argument.build(|(as_value, as_type), span| Argument { span, as_type, as_value });
        let applied = name().then(argument.many());
        let applied = applied
            .build(|(head, arguments), span| Type { span, kind: TypeKind::Apply(head, arguments) })
            .or(type_atom);
        let named = binder().then(applied.clone());
        let lazy = named
            .build(|(name, ty), span| Type { span, kind: TypeKind::Named(name, ty.into()) })
            .or(applied);
        let strict = lazy.clone().after("!");
        let strict = strict.build(|ty, span| Type { span, kind: TypeKind::Strict(ty.into()) });
        let function = context().ignore_then(strict.or(lazy)).then(ty.after("->").or_not());
        function.build(|(from, to): (Type, Option<Type>), span| match to {
            Some(to) => Type { span, kind: TypeKind::Function(from.into(), to.into()) },
            None => from,
        })
    });
    ty.boxed()
}

fn signature<'t>(ty: Rule<'t, Type>, expr: Rule<'t, Expr>) -> Rule<'t, Annotation> {
    let names = word().commas().then_ignore(exact("::"));
    let introduced = any_of(&["assume", "assert", "local"]).then(names.clone());
    let start = names.map(|names| (false, names));
    let start = start.or(introduced.map(|(keyword, names)| (keyword.plain() == "assume", names)));
    let metric = expr.commas().between("[", "]").after("/").or_not();
    let signature = group((start, context(), ty, metric));
    let build = |((assumed, names), context, ty, metric): (_, _, _, Option<_>)| {
        Annotation::Signature(
            names,
            Signature { context, ty, metric: metric.unwrap_or_default(), assumed },
        )
    };
    signature.map(build).boxed()
}

fn alias<'t, T: 't>(body: Rule<'t, T>) -> Rule<'t, (Word, Alias<T>)> {
    let parameters = name().map(|word| word.name.name).many();
    let alias =
        parameters.then(body.after("=")).map(|(parameters, body)| Alias { parameters, body });
    word().then(alias).boxed()
}

/// An expression, which may stand in braces.
fn braced<'t>(expr: Rule<'t, Expr>) -> Rule<'t, Expr> {
    expr.clone().between("{", "}").or(expr).boxed()
}

fn equation<'t>(expr: Rule<'t, Expr>) -> Rule<'t, Equation> {
    let shape = |pattern: Expr| {
        let ExprKind::Apply(constructor, parts) = pattern.kind else { return None };
        let field = |part: Expr| match part.kind {
            ExprKind::Hole => Some(Name::default()),
            ExprKind::Apply(word, parts) if parts.is_empty() && !word.name.is_constructor() => {
                Some(word.name.name)
            }
            _ => None,
        };
        Some((constructor, parts.into_iter().map(field).collect::<Option<_>>()?))
    };
    let pattern = atom(expr.clone()).filter_map(shape).labelled("a constructor with variables");
    let result = name().delimited_by(brace(true), exact("|")).map(|word| Some(word.name.name));
    let constrained = result.then(expr.clone()).then_ignore(exact("}"));
    let body = constrained.or(braced(expr).map(|body| (None, body)));
    let start = token("an equation", |token| token.starts_part);
    let equation = start.ignore_then(pattern).then(body.after("="));
    let build =
        |((constructor, fields), (result, body))| Equation { constructor, fields, result, body };
    equation.map(build).then_ignore(exact(";").or_not()).boxed()
}

fn constructor<'t>(ty: Rule<'t, Type>, expr: Rule<'t, Expr>) -> Rule<'t, Constructor> {
    let signature = ty.clone().after("::").map(|mut rest| {
        let mut fields = Vec::new();
        while let TypeKind::Function(from, to) = rest.kind {
            fields.push(*from);
            rest = *to;
        }
        (fields, matches!(rest.kind, TypeKind::Refined(..)))
    });
    let labelled = word().then(ty.clone().after("::")).map(|(label, ty): (Word, Type)| Type {
        span: ty.span,
        kind: TypeKind::Named(label.name.name, ty.into()),
    });
    let record = labelled.commas().delimited_by(brace(false), exact("}"));
    let positional = exact("!").or_not().ignore_then(type_atom(ty, expr)).many();
    let fields = signature.or(record.or(positional).map(|fields| (fields, false)));
    let build = |(name, (fields, refines_result))| Constructor { name, fields, refines_result };
    context().ignore_then(word()).then(fields).map(build).boxed()
}

/// One whole annotation.
pub fn annotation<'t>() -> Rule<'t, Annotation> {
    let expr = expr();
    let ty = ty(expr.clone());

    let flags = literal().filter_map(|literal| match literal {
        Literal::String(text) => Some(text.iter().copied().filter_map(char::from_u32).collect()),
        _ => None,
    });
    // The Haskell declaration has the parameters, and any recursion on the type is tried as a size.
    let head = balanced(|token| {
        !matches!(token.plain(), "=" | "where") && !token.plain().starts_with('<')
    });
    let separator = any_of(&["=", "where", "|", ";"]).or_not();
    let constructors = separator.ignore_then(constructor(ty.clone(), expr.clone())).many();
    let data = any_of(&["data", "newtype"]).ignore_then(head).ignore_then(constructors);
    let measure = any_of(&["measure", "constant"]).ignore_then(word());
    let measure_type = any_of(&["::", ":"]).or_not().ignore_then(ty.clone());
    let defined = measure_type.then_ignore(exact(";").or_not()).then(equation(expr.clone()).many());
    let parameters = binder().then(ty.clone()).commas().between("(", ")");
    let qualifier = word().ignore_then(parameters).then_ignore(exact(":").or_not());
    let predicate = any_of(&["predicate", "expression"]).ignore_then(alias(braced(expr.clone())));

    let forms = [
        signature(ty.clone(), expr.clone()),
        flags.labelled("a flag in quotes").after("LIQUID").map(Annotation::Flags).boxed(),
        data.map(Annotation::Data).boxed(),
        alias(ty.clone()).after("type").map(|(name, it)| Annotation::TypeAlias(name, it)).boxed(),
        predicate.map(|(name, alias)| Annotation::Predicate(name, alias)).boxed(),
        (measure.then(defined.or_not()))
            .map(|(name, defined)| match defined {
                Some((ty, equations)) => Annotation::Measure(name, ty, equations),
                None => Annotation::LiftedMeasure(name),
            })
            .boxed(),
        word().after("inline").map(Annotation::Inline).boxed(),
        word().after("lazy").map(Annotation::Lazy).boxed(),
        word().after("ignore").map(Annotation::Ignore).boxed(),
        ty.clone().after("invariant").map(Annotation::Invariant).boxed(),
        ty.clone().between("using", "as").ignore_then(ty).map(Annotation::Invariant).boxed(),
        (qualifier.then(braced(expr)).after("qualif"))
            .map(|(parameters, body)| Annotation::Qualifier(parameters, body))
            .boxed(),
    ];
    choice(forms).then_ignore(exact(";").or_not()).boxed()
}
