//! What text means.

use hfl_syntax::ast::{DeclKind, ExprKind, Literal, NodeId};
use hfl_syntax::visit::Visit;
use hfl_syntax::{Extensions, SourceFile, Span, parse_expression, parse_expression_at};

use crate::{module, shape};

const EVERYTHING: &str = include_str!("../fixtures/Everything.hs");

#[test]
fn every_form_parses_and_every_node_has_its_own_id() {
    struct Ids(Vec<NodeId>);
    impl Visit<'_> for Ids {
        fn visit_id(&mut self, id: &NodeId) {
            self.0.push(*id);
        }
    }
    let module = module(EVERYTHING);
    assert_eq!((module.name(), module.imports.len(), module.decls.len()), ("Everything", 3, 19));
    let mut ids = Ids(Vec::new());
    ids.walk_module(&module);
    ids.0.sort();
    assert!(ids.0.is_sorted_by(|a, b| a < b));
    assert!(ids.0.last() < Some(&module.next_id));
}

#[test]
fn layout_means_what_braces_mean() {
    let cases = [
        ("f = let a = 1; b = 2 in a", "f = let {a = 1; b = 2} in a"),
        ("f = let a = 1\n        b = 2\n  in a", "f = let {a = 1; b = 2} in a"),
        ("f = (case x of A -> 1, 2)", "f = (case x of {A -> 1}, 2)"),
        ("f = [x | let a = 1, b]", "f = [x | let {a = 1}, b]"),
        ("f = if a then do b else do c", "f = if a then do {b} else do {c}"),
        ("f = do\n  a\n  where a = 1", "f = do {a} where {a = 1}"),
        ("f = do\n  a\n  b\n  >>= c", "f = do {a; b} >>= c"),
        ("f = do\n  if a\n  then b\n  else c\n  d", "f = do {if a then b else c; d}"),
        ("f = do\n  a $ do\n  b\n  c", "f = do {a $ do {b; c}}"),
        ("f = do\n  let a = 1\n   in a\n  b", "f = do {let {a = 1} in a; b}"),
        (
            "f = case x of\n  A -> y\n    where y = 1\n  B -> 2",
            "f = case x of {A -> y where {y = 1}; B -> 2}",
        ),
        ("f = case x of\n  A -> y\n  where y = 1", "f = case x of {A -> y} where {y = 1}"),
        ("f = 1 where\ng = 2", "{f = 1 where {}; g = 2}"),
        ("f = R {\na = 1\n}", "f = R {a = 1}"),
        ("f = do\n\ta\n        b", "f = do {a; b}"),
        ("é = do {- ü -} a\n               b", "é = do {a; b}"),
        ("  f = 1\n  g = 2", "f = 1; g = 2"),
        ("class C a where\ndata D", "class C a where {}; data D"),
    ];
    for (implicit, explicit) in cases {
        assert_eq!(shape(&module(implicit)), shape(&module(explicit)), "{implicit}");
    }
}

/// The program with angle brackets round each application of an operator.
fn grouped(text: &str) -> String {
    struct Groups(Vec<Span>);
    impl Visit<'_> for Groups {
        fn visit_expr(&mut self, expr: &hfl_syntax::ast::Expr) {
            if let ExprKind::Binary(_) | ExprKind::Negate(_) = expr.kind {
                self.0.push(expr.span);
            }
            self.walk_expr(expr);
        }
    }
    let mut groups = Groups(Vec::new());
    groups.walk_module(&module(text));
    let mut marks: Vec<_> =
        groups.0.iter().flat_map(|it| [(it.start, '‹'), (it.end, '›')]).collect();
    marks.sort();
    let mut text = text.to_owned();
    marks.into_iter().rev().for_each(|(at, mark)| text.insert(at as usize, mark));
    text
}

#[test]
fn operators_group_by_the_fixity_in_scope() {
    for expected in [
        "f = ‹‹a + ‹b * c›› - d›",
        "f = ‹a : ‹b ++ c››",
        "f = ‹‹-‹a ^ 2›› + b›",
        "f = ‹a == ‹-b››",
        "f = ‹a $ \\x -> ‹x $ b››",
        "f = ‹a % ‹b + c››; infixl 1 %; a % b = a",
        "f = ‹‹a + b› * c›; a + b = a",
        "f = ‹a * ‹b `div` c›› where div = g",
        "f div = ‹a * ‹b `div` c››; g = ‹‹a * b› `div` c›",
        "f = let {infixr 0 #; (#) = g} in ‹a # ‹b # c››; h = ‹‹a # b› # c›",
        "f = do {x <- ‹‹a * b› `div` c›; div <- g; ‹a * ‹b `div` c››}",
    ] {
        assert_eq!(grouped(&expected.replace(['‹', '›'], "")), expected);
    }
}

#[test]
fn neighbouring_equations_form_one_function() {
    let clauses = |decl: &hfl_syntax::ast::Decl| match &decl.kind {
        DeclKind::Function(it) => (it.name.name.to_string(), it.clauses.len()),
        _ => ("pattern".into(), 1),
    };
    let module = module("f 0 = 1\nn `f` m = 2\nx = 1\nx = 2\na ! b = 3\ng !b = 4\n!c = 5\nh:t = 6");
    let expected =
        [("f", 2), ("x", 1), ("x", 1), ("!", 1), ("g", 1), ("pattern", 1), ("pattern", 1)];
    assert_eq!(
        module.decls.iter().map(clauses).collect::<Vec<_>>(),
        expected.map(|(name, n)| (name.into(), n))
    );
}

#[test]
fn literals_have_their_exact_values() {
    let read = |text, extension| {
        let mut extensions = Extensions::default();
        extensions.apply(extension);
        match parse_expression(text, extensions, &mut NodeId(0)).unwrap().kind {
            ExprKind::Literal(literal) => literal,
            other => panic!("{text} is {other:?}"),
        }
    };
    let fractional =
        |mantissa: i32, exponent| Literal::Fractional { mantissa: mantissa.into(), exponent };
    assert_eq!(read("0xFF_FF", ""), Literal::Integer(65535.into()));
    assert_eq!(read("18446744073709551616", ""), Literal::Integer((1u128 << 64).into()));
    assert_eq!(read("12.50e-3", ""), fractional(1250, -5));
    assert_eq!(read("1e3", ""), fractional(1, 3));
    assert_eq!(read("1.5e3", "NumDecimals"), Literal::Integer(1500.into()));
    assert_eq!(read("1.5", "NumDecimals"), fractional(15, -1));
    assert_eq!(read("-1", "NegativeLiterals"), Literal::Integer((-1).into()));
    assert_eq!(read(r"'\xD800'", ""), Literal::Char(0xD800));
    let escapes = read("\"\\SOH\\SO\\&H\\^A\\o17\\DEL\\ \n \\\\\"λ\"", "");
    assert_eq!(escapes, Literal::String([1, 14, 72, 1, 15, 127, 34, 955].into()));
}

#[test]
fn part_of_a_file_keeps_its_place() {
    let source = SourceFile::new("tests.txt", "ignored (\nf 1\n)");
    let mut next_id = NodeId(10);
    let expr =
        parse_expression_at(&source, source.line_span(2), Extensions::default(), &mut next_id);
    assert_eq!((source.slice(expr.unwrap().span), next_id), ("f 1", NodeId(13)));
}
