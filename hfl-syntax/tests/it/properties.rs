//! Laws of the parser, on generated text.

use hfl_syntax::SourceFile;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{errors, module, resolved, shape};

#[derive(Clone, Debug)]
enum Term {
    Leaf(&'static str),
    Apply(Box<Term>, Box<Term>),
    Do(Vec<Term>),
    Let(Vec<Term>, Box<Term>),
    Case(Box<Term>, Vec<Term>),
}

fn term() -> impl Strategy<Value = Term> {
    let leaf = prop::sample::select(&["x", "1", "M.f", "[a, b]", "\"{-\"", "(+ 1)"]);
    leaf.prop_map(Term::Leaf).prop_recursive(5, 40, 3, |inner| {
        let several = || prop::collection::vec(inner.clone(), 1..4);
        prop_oneof![
            (inner.clone(), inner.clone()).prop_map(|(f, x)| Term::Apply(f.into(), x.into())),
            several().prop_map(Term::Do),
            (several(), inner.clone()).prop_map(|(all, body)| Term::Let(all, body.into())),
            (inner.clone(), several()).prop_map(|(x, all)| Term::Case(x.into(), all)),
        ]
    })
}

/// Writes a term with braces, or else with each block `step` columns further in.
fn write(term: &Term, indent: usize, step: Option<usize>) -> String {
    let inner = indent + step.unwrap_or(0);
    let part = |term: &Term| write(term, inner, step);
    let block = |start: &str, items: &[Term]| {
        let items = items.iter().map(|item| format!("{start}{}", part(item)));
        match step {
            Some(_) => items.map(|item| format!("\n{:inner$}{item}", "")).collect(),
            None => format!("{{{}}}", items.collect::<Vec<_>>().join("; ")),
        }
    };
    match term {
        Term::Leaf(text) => (*text).into(),
        Term::Apply(f, x) => format!("({}) ({})", part(f), part(x)),
        Term::Do(items) => format!("do {}", block("", items)),
        Term::Let(items, body) => format!("(let {} in {})", block("v = ", items), part(body)),
        Term::Case(x, items) => format!("case {} of {}", part(x), block("C _ -> ", items)),
    }
}

fn token_soup() -> impl Strategy<Value = String> {
    let words: Vec<_> =
        "f x C 1 'a' \"s\" ( ) [ ] { } , ; ` = :: -> <- => | \\ @ ! ~ - + : .. _ \n \n \t \
                         let in do case of if then else where data class instance import module \
                         deriving infixl type forall . {- -} -- ' \" é"
            .split(' ')
            .collect();
    prop::collection::vec((prop::sample::select(words), " ?"), 0..40)
        .prop_map(|words| words.iter().flat_map(|(word, gap)| [*word, gap]).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn indentation_and_braces_agree(term in term(), step in 1..5usize) {
        let [laid_out, braced] = [Some(step), None].map(|step| format!("f = {}", write(&term, 0, step)));
        prop_assert_eq!(shape(&module(&laid_out)), shape(&module(&braced)));
    }

    #[test]
    fn any_text_gives_a_tree_or_errors_that_can_be_drawn(text in prop_oneof![token_soup(), any::<String>()]) {
        let source = SourceFile::new("Main.hs", &text);
        let (module, errors) = resolved(&source);
        prop_assert!(module.node_spans().iter().all(|span| text.get(span.range()).is_some()));
        prop_assert!(errors.iter().all(|error| error.render(&source, false).contains(error.code)));
    }

    #[test]
    fn a_broken_declaration_hides_no_later_error(soup in token_soup()) {
        let line = soup.replace(['\n', '{', '\\'], " ").replace("--", " ");
        let text = format!("f = {line} x\ng = 1 ]");
        let found = errors(&text);
        let gave_up = found.len() >= 20 || found.iter().any(|error| error.code == "unsupported");
        prop_assert!(gave_up || found.iter().any(|error| error.span().end as usize == text.len()));
    }
}
