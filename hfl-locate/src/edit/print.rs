//! An edit as changes to the text, which keep the user's layout and comments.

use std::collections::BTreeMap;

use hfl_syntax::ast::*;
use hfl_syntax::{SourceFile, Span};

use super::{Edit, Form, NodeIndex, Outline, Piece, Scope, Splice, imports, is_new};

/// New text for a span of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextEdit {
    pub span: Span,
    pub text: String,
}

// How tightly an expression holds together, above the operators' 0 to 9.
const OPEN_ENDED: i8 = -1;
const NEGATION: i8 = 6;
const CALL: i8 = 10;
const ATOM: i8 = 11;

/// Operators that may be chained without brackets, whichever way the tree leans.
const ASSOCIATIVE: [&str; 7] = ["&&", "||", "++", ".", "<>", "+", "*"];

/// What a position asks of the expression in it.
#[derive(Clone, Copy)]
struct Slot<'e> {
    tightness: i8,
    beside: Option<&'e Expr>,
}

impl Slot<'_> {
    const fn of(tightness: i8) -> Self {
        Slot { tightness, beside: None }
    }
}

impl Edit {
    /// Its changes to the text of one module, in order, any imports included.
    pub fn text_edits(&self, outline: &Outline, scope: usize) -> Vec<TextEdit> {
        let mut printer = Printer { scope: &outline.scopes[scope], imports: BTreeMap::new() };
        let mut edits: Vec<_> = (self.splices.iter())
            .filter(|splice| outline.units[outline[splice.node].unit].scope == scope)
            .map(|splice| printer.splice(outline, splice))
            .collect();
        let imports = printer.imports.iter();
        edits.extend(imports.map(|(module, names)| imports::import(printer.scope, module, names)));
        edits.sort_by_key(|edit| edit.span);
        edits
    }

    /// What it does, as the subject of a sentence.
    pub fn describe(&self, outline: &Outline) -> String {
        let original = |node| quoted(outline.place(node).text());
        if let [first, second] = &self.splices[..] {
            let new = |it: &Splice| {
                Printer { scope: outline.scope(it.node), imports: BTreeMap::new() }
                    .parts(outline, it.node, &it.piece)
                    .concat()
            };
            let takes = |to, from: &Splice| {
                new(to).trim_matches(['(', ')'])
                    == outline.place(from.node).text().trim_matches(['(', ')'])
            };
            if takes(first, second) && takes(second, first) {
                return format!(
                    "exchanging {} and {}",
                    original(first.node),
                    original(second.node)
                );
            }
        }
        let changes = self.splices.iter().map(|Splice { node, piece }| {
            let mut printer = Printer { scope: outline.scope(*node), imports: BTreeMap::new() };
            let new = printer.parts(outline, *node, piece);
            let is_added = |part: &&String| *part != outline.place(*node).text();
            match &new[..] {
                [] => format!("removing {}", original(*node)),
                [only] => format!("changing {} to {}", original(*node), quoted(only)),
                [first, ..] => {
                    format!("adding {}", quoted(new.iter().find(is_added).unwrap_or(first)))
                }
            }
        });
        changes.collect::<Vec<_>>().join(" and ")
    }
}

impl Scope<'_> {
    /// An expression as it would stand in a sentence.
    pub fn quote(&self, expr: &Expr) -> String {
        quoted(&Printer { scope: self, imports: BTreeMap::new() }.bare(expr))
    }
}

/// Code in backquotes, on one line, and cut short if it is long.
fn quoted(code: &str) -> String {
    let words = code.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut = words.char_indices().nth(48).map(|(at, _)| format!("{}…", &words[..at]));
    format!("`{}`", cut.unwrap_or(words))
}

/// A new line that starts in the column of `offset`, with the file's own line ending and margin.
pub(super) fn line_break(source: &SourceFile, offset: u32) -> String {
    let start = source.line_span(source.line_of(offset)).start;
    let newline = if source.text().contains("\r\n") { "\r\n" } else { "\n" };
    let margin = source.slice(Span { start, end: offset }).char_indices().map(|(at, c)| {
        if c == '\t' || (at == 0 && c == '>' && source.is_literate()) { c } else { ' ' }
    });
    newline.chars().chain(margin).collect()
}

struct Printer<'s, 'p, 'e> {
    scope: &'s Scope<'p>,
    imports: BTreeMap<&'e str, Vec<&'e QualifiedName>>,
}

impl<'e> Printer<'_, '_, 'e> {
    fn text(&self, span: Span) -> String {
        self.scope.module.source.slice(span).to_owned()
    }

    fn splice(&mut self, outline: &Outline, Splice { node, piece }: &'e Splice) -> TextEdit {
        let (source, at) = (&self.scope.module.source, &outline[*node]);
        let parts = self.parts(outline, *node, piece);
        let span = match piece {
            _ if parts.is_empty() => with_separator(outline, *node),
            Piece::Expr(new) if self.tightness(new) < ATOM => at.span,
            Piece::Pattern(_) if !is_atomic(piece) => at.span,
            _ => at.bracketed,
        };
        let before = &source.text()
            [source.line_span(source.line_of(span.start)).start as usize..span.start as usize];
        let separator = match piece {
            Piece::Clauses(_) | Piece::Guards(_) => line_break(source, span.start),
            _ if before.trim() == "," => {
                line_break(source, span.start - before.len() as u32) + before
            }
            _ => ", ".to_owned(),
        };
        TextEdit { span, text: parts.join(&separator) }
    }

    fn parts(&mut self, outline: &Outline, node: NodeIndex, piece: &'e Piece) -> Vec<String> {
        let is_bracketed = outline[node].span != outline[node].bracketed;
        // The name and the sign of an equation, or those of a case alternative.
        let owner = outline.ancestors(node).find_map(|at| match outline[at].form {
            Form::Declaration(Decl { kind: DeclKind::Function(it), .. }) => {
                Some((Some(&it.name), "="))
            }
            Form::Declaration(_) => Some((None, "=")),
            Form::Expr(_) => Some((None, "->")),
            _ => None,
        });
        let (name, sign) = owner.unwrap_or((None, "="));
        match piece {
            Piece::Expr(new) if outline.is_operator(node) => vec![self.operator(new)],
            Piece::Expr(new) if is_bracketed => vec![self.expr(new, Slot::of(OPEN_ENDED))],
            Piece::Expr(new) => vec![self.expr(new, self.slot(outline, node))],
            Piece::Pattern(new) => vec![self.pattern(new, !is_bracketed)],
            Piece::Elements(new) => {
                new.iter().map(|it| self.expr(it, Slot::of(OPEN_ENDED))).collect()
            }
            Piece::Qualifiers(new) => new.iter().map(|it| self.qualifier(it)).collect(),
            Piece::Guards(new) => new.iter().map(|it| self.guarded(it, sign)).collect(),
            Piece::Clauses(new) => new.iter().map(|it| self.clause(it, name, sign)).collect(),
        }
    }

    fn slot<'p>(&self, outline: &Outline<'p>, node: NodeIndex) -> Slot<'p> {
        let is_first = outline[node].parent == Some(node - 1);
        match outline.parent_kind(node) {
            Some(ExprKind::App(..)) => Slot::of(if is_first { CALL } else { ATOM }),
            Some(ExprKind::Update(..) | ExprKind::TypeApp(..)) if is_first => Slot::of(ATOM),
            Some(ExprKind::Binary(binary)) => self.operand(&binary.operator, is_first),
            Some(ExprKind::LeftSection(_, operator)) => self.operand(operator, true),
            Some(ExprKind::RightSection(operator, _)) => self.operand(operator, false),
            Some(ExprKind::Negate(_)) => Slot::of(NEGATION + 1),
            Some(ExprKind::Typed(..)) => Slot::of(0),
            _ => Slot::of(OPEN_ENDED),
        }
    }

    fn operand<'o>(&self, operator: &'o Expr, is_left: bool) -> Slot<'o> {
        let Fixity { associativity, precedence } = self.scope.fixity(operator);
        let leans = if is_left { Associativity::Left } else { Associativity::Right };
        Slot {
            tightness: precedence as i8 + i8::from(associativity != leans),
            beside: Some(operator),
        }
    }

    fn tightness(&self, expr: &Expr) -> i8 {
        use ExprKind::*;
        match &expr.kind {
            App(..) | TypeApp(..) => CALL,
            Binary(binary) => self.scope.fixity(&binary.operator).precedence as i8,
            Negate(_) => NEGATION,
            Lambda(..) | LambdaCase(_) | Let(..) | If(_) | MultiWayIf(_) | Case(..) | Do(_)
            | Typed(..) => OPEN_ENDED,
            _ => ATOM,
        }
    }

    fn expr(&mut self, expr: &'e Expr, slot: Slot) -> String {
        let text = self.bare(expr);
        let chains = match (&expr.kind, slot.beside.map(|operator| &operator.kind)) {
            (ExprKind::Binary(inner), Some(ExprKind::Var(outer))) => {
                ASSOCIATIVE.contains(&outer.name.as_str())
                    && matches!(&inner.operator.kind, ExprKind::Var(name) if name == outer)
            }
            _ => false,
        };
        if self.tightness(expr) < slot.tightness && !chains { format!("({text})") } else { text }
    }

    fn bare(&mut self, expr: &'e Expr) -> String {
        let free = Slot::of(OPEN_ENDED);
        match &expr.kind {
            ExprKind::Var(name) | ExprKind::Con(name) if name.is_operator() => {
                format!("({})", self.name(name))
            }
            ExprKind::Var(name) | ExprKind::Con(name) => self.name(name),
            _ if !is_new(expr.span) => self.text(expr.span),
            ExprKind::Literal(value) => literal(value),
            ExprKind::App(function, arguments) => {
                let mut words = vec![self.expr(function, Slot::of(CALL))];
                words.extend(arguments.iter().map(|it| self.expr(it, Slot::of(ATOM))));
                words.join(" ")
            }
            ExprKind::Binary(it) => {
                let left = self.expr(&it.left, self.operand(&it.operator, true));
                let right = self.expr(&it.right, self.operand(&it.operator, false));
                format!("{left} {} {right}", self.operator(&it.operator))
            }
            ExprKind::Negate(inner) => format!("-{}", self.expr(inner, Slot::of(NEGATION + 1))),
            ExprKind::LeftSection(operand, operator) => {
                format!(
                    "({} {})",
                    self.expr(operand, self.operand(operator, true)),
                    self.operator(operator)
                )
            }
            ExprKind::RightSection(operator, operand) => {
                format!(
                    "({} {})",
                    self.operator(operator),
                    self.expr(operand, self.operand(operator, false))
                )
            }
            ExprKind::List(elements) => format!("[{}]", self.separated(elements)),
            ExprKind::Tuple(parts) => format!("({})", self.separated(parts)),
            ExprKind::Range { from, then, to } => {
                let start = self.separated([from].into_iter().chain(then).map(Box::as_ref));
                format!("[{start} .. {}]", self.separated(to.as_deref()))
            }
            ExprKind::If(parts) => {
                let [condition, then, otherwise] = parts.each_ref().map(|it| self.expr(it, free));
                format!("if {condition} then {then} else {otherwise}")
            }
            _ => unreachable!("no edit builds any other form"),
        }
    }

    fn separated(&mut self, parts: impl IntoIterator<Item = &'e Expr>) -> String {
        let parts = parts.into_iter().map(|it| self.expr(it, Slot::of(OPEN_ENDED)));
        parts.collect::<Vec<_>>().join(", ")
    }

    fn name(&mut self, name: &'e QualifiedName) -> String {
        let Some(module) = self.scope.missing_import(name) else { return name.to_string() };
        let names = self.imports.entry(module).or_default();
        if !names.contains(&name) {
            names.push(name);
        }
        name.name.to_string()
    }

    fn operator(&mut self, operator: &'e Expr) -> String {
        match &operator.kind {
            ExprKind::Var(name) | ExprKind::Con(name) if name.is_operator() => self.name(name),
            _ => format!("`{}`", self.bare(operator)),
        }
    }

    fn pattern(&self, pattern: &Pattern, must_be_atomic: bool) -> String {
        let all = |parts: &[Pattern], atomic| {
            parts.iter().map(|it| self.pattern(it, atomic)).collect::<Vec<_>>()
        };
        let text = match &pattern.kind {
            _ if !is_new(pattern.span) => self.text(pattern.span),
            PatternKind::Var(name) => name.to_string(),
            PatternKind::Literal(value) => literal(value),
            PatternKind::List(parts) => format!("[{}]", all(parts, false).join(", ")),
            PatternKind::Tuple(parts) => format!("({})", all(parts, false).join(", ")),
            PatternKind::Paren(inner) => format!("({})", self.pattern(inner, false)),
            PatternKind::As(name, inner) => format!("{}@{}", name.name, self.pattern(inner, true)),
            PatternKind::Con(con, parts) if con.name.name == ":" => {
                format!("{} : {}", self.pattern(&parts[0], true), self.pattern(&parts[1], false))
            }
            PatternKind::Con(con, parts) if con.name.is_operator() => {
                all(parts, true).join(&format!(" {} ", con.name))
            }
            PatternKind::Con(con, parts) => {
                [vec![con.name.to_string()], all(parts, true)].concat().join(" ")
            }
            _ => "_".to_owned(),
        };
        if must_be_atomic && !is_atomic_pattern(pattern) { format!("({text})") } else { text }
    }

    fn qualifier(&mut self, statement: &'e Statement) -> String {
        match &statement.kind {
            StatementKind::Expr(condition) if is_new(statement.span) => {
                self.expr(condition, Slot::of(0))
            }
            _ => self.text(statement.span),
        }
    }

    fn guarded(&mut self, guarded: &'e Guarded, sign: &str) -> String {
        if !is_new(guarded.span) {
            return self.text(guarded.span);
        }
        let conditions: Vec<_> = guarded.guards.iter().map(|it| self.qualifier(it)).collect();
        format!(
            "| {} {sign} {}",
            conditions.join(", "),
            self.expr(&guarded.body, Slot::of(OPEN_ENDED))
        )
    }

    fn clause(&mut self, clause: &'e Clause, function: Option<&Ident>, sign: &str) -> String {
        let (Body::Plain(body), true) = (&clause.rhs.body, is_new(clause.span)) else {
            return self.text(clause.span);
        };
        let mut words: Vec<_> =
            clause.patterns.iter().map(|it| self.pattern(it, function.is_some())).collect();
        if let Some(Ident { name, .. }) = function {
            let is_operator = QualifiedName::plain(name.clone()).is_operator();
            words.insert(0, if is_operator { format!("({name})") } else { name.to_string() });
        }
        format!("{} {sign} {}", words.join(" "), self.expr(body, Slot::of(OPEN_ENDED)))
    }
}

/// Whether an expression of this form can be printed anew around a changed part.
pub(crate) fn can_rebuild(kind: &ExprKind) -> bool {
    use ExprKind::*;
    matches!(kind, App(..) | Binary(_) | Negate(_) | LeftSection(..) | RightSection(..))
        || matches!(kind, List(_) | Tuple(_) | Range { .. } | If(_))
}

fn is_atomic(piece: &Piece) -> bool {
    matches!(piece, Piece::Pattern(pattern) if is_atomic_pattern(pattern))
}

fn is_atomic_pattern(pattern: &Pattern) -> bool {
    match &pattern.kind {
        PatternKind::Con(_, fields) => fields.is_empty(),
        PatternKind::Literal(Literal::Integer(n)) => *n >= 0.into(),
        PatternKind::View(..) | PatternKind::Typed(..) => false,
        _ => true,
    }
}

/// An item of a sequence, with what parts it from a neighbour.
fn with_separator(outline: &Outline, node: NodeIndex) -> Span {
    let span = outline[node].bracketed;
    let neighbours = outline.siblings(node).into_iter().map(|at| outline[at].bracketed);
    let (before, after): (Vec<_>, Vec<_>) =
        neighbours.filter(|&it| it != span).partition(|it| it.start < span.start);
    match (before.last(), after.first()) {
        (_, Some(next)) => Span { start: span.start, end: next.start },
        (Some(previous), None) => Span { start: previous.end, end: span.end },
        (None, None) => span,
    }
}

fn literal(value: &Literal) -> String {
    // `\&` keeps a numeric escape apart from a digit that follows it.
    let escaped = |code: u32, quote: char, next: Option<u32>| match char::from_u32(code) {
        Some(c) if c == quote || c == '\\' => format!("\\{c}"),
        Some('\n') => "\\n".to_owned(),
        Some('\t') => "\\t".to_owned(),
        Some(c) if c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric() => c.to_string(),
        _ if next.and_then(char::from_u32).is_some_and(|c| c.is_ascii_digit()) => {
            format!("\\{code}\\&")
        }
        _ => format!("\\{code}"),
    };
    match value {
        Literal::Integer(n) => n.to_string(),
        Literal::Fractional { mantissa, exponent } => format!("{mantissa}e{exponent}"),
        Literal::Char(code) => format!("'{}'", escaped(*code, '\'', None)),
        Literal::String(codes) => {
            let all = codes
                .iter()
                .enumerate()
                .map(|(at, &code)| escaped(code, '"', codes.get(at + 1).copied()));
            format!("\"{}\"", all.collect::<String>())
        }
    }
}
