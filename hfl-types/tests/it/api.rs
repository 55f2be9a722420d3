//! What tools build on: expressions, rechecking, facts, probes and untyped code.

use hfl_syntax::ast::{DeclKind, NodeId, QualifiedName};
use hfl_syntax::{Extensions, SourceFile, parse_expression};
use hfl_types::{Goal, Options, Resolution, Type, TypePrinter, World, known};

use crate::{Loaded, load};

impl Loaded {
    fn type_of(&self, text: &str, goal: &Goal) -> Result<String, &'static str> {
        let mut expr =
            parse_expression(text, Extensions::default(), &mut self.syntax.next_id.clone())
                .unwrap();
        let checked = self.world.check_expression(
            self.passed(),
            &SourceFile::new("prompt", text),
            &mut expr,
            goal,
        );
        checked
            .map(|checked| TypePrinter::new(&self.world, &[]).scheme(&checked.scheme))
            .map_err(|errors| errors[0].code)
    }

    /// The last node whose text is this.
    fn node(&self, text: &str) -> NodeId {
        let spans = (0..)
            .zip(self.syntax.node_spans())
            .filter(|(_, span)| self.source.slice(*span) == text);
        NodeId(spans.max_by_key(|(_, span)| span.start).unwrap().0)
    }

    /// Rechecks every definition of an edited copy of the module, whose nodes have the same ids.
    fn recheck(&self, from: &str, to: &str) -> Vec<&'static str> {
        let edited = load(&self.source.text().replace(from, to), Options::default());
        let members = edited.syntax.decls.iter().flat_map(|decl| match &decl.kind {
            DeclKind::Instance(instance) => &instance.body[..],
            DeclKind::Class(class) => &class.body[..],
            _ => std::slice::from_ref(decl),
        });
        let definitions = members.filter(|decl| self.passed().defined_by(decl.id).is_some());
        definitions
            .filter_map(|decl| self.world.recheck(self.passed(), &edited.source, decl).err())
            .map(|errors| errors[0].code)
            .collect()
    }
}

#[test]
fn expressions_are_checked_as_in_ghci() {
    let loaded = load("module M () where\nhidden = 'x'", Options::default());
    let value = |text| loaded.type_of(text, &Goal::Value);
    assert_eq!(value("(hidden, 1 + 1, show [])").unwrap(), "(Char, Integer, String)");
    assert_eq!(value("Data.List.sort [hidden]").unwrap(), "String");
    assert_eq!(value("sort []"), Err("not-in-scope"));
    assert_eq!(loaded.type_of("1", &Goal::Type(Type::constant(known::DOUBLE))).unwrap(), "Double");
    assert_eq!(loaded.type_of("1", &Goal::Type(Type::constant(known::BOOL))), Err("no-instance"));
    for text in ["1", "return 1", "mempty", "getLine", "[]", "print 1", "pure ()"] {
        assert_eq!(loaded.type_of(text, &Goal::Prompt).unwrap(), "IO ()", "{text}");
    }
    assert_eq!(loaded.type_of("not", &Goal::Prompt), Err("no-instance"));
}

const EDITABLE: &str = "\
class Sized a where
  size :: a -> Int
  size _ = abs 1
instance Eq a => Sized [a] where
  size xs = length (filter (== head xs) xs)
inferred x = x * x
scoped :: forall a. a -> [a]
scoped x = repeat (x :: a)
(left, right) = (not True, 'r')
";

#[test]
fn an_unchanged_definition_gets_its_code_again() {
    let loaded = load(EDITABLE, Options::default());
    assert_eq!(loaded.recheck("", ""), [""; 0]);
    for decl in loaded.syntax.decls.iter().filter(|decl| matches!(decl.kind, DeclKind::Function(_)))
    {
        let again = loaded.world.recheck(loaded.passed(), &loaded.source, decl).unwrap();
        assert!(loaded.passed().bindings.contains(&again));
    }
}

#[test]
fn an_edit_must_keep_the_original_type() {
    let loaded = load(EDITABLE, Options::default());
    assert_eq!(loaded.recheck("x * x", "x - x"), [""; 0]);
    assert_eq!(loaded.recheck("x * x", "x / x"), ["no-instance"]);
    assert_eq!(loaded.recheck("== head", "< head"), ["no-instance"]);
    assert_eq!(loaded.recheck("abs", "show"), ["type-mismatch"]);
    assert_eq!(loaded.recheck("repeat", "id"), ["type-mismatch"]);
    assert_eq!(loaded.recheck("not", "show"), ["type-mismatch"]);
}

#[test]
fn facts_give_types_meanings_and_scopes() {
    let loaded = load(
        "f :: [t] -> Int\nf items = let n = length items in succ $ n",
        Options { record: true, ..Options::default() },
    );
    let facts = &loaded.passed().facts;
    let type_of = |text| {
        TypePrinter::new(&loaded.world, facts.type_variables())
            .ty(facts.type_of(loaded.node(text)).unwrap())
    };
    assert_eq!(
        ["length", "items", "succ $ n", "$"].map(type_of),
        ["[t] -> Int", "[t]", "Int", "(Int -> Int) -> Int -> Int"]
    );
    let succ = loaded.passed().lookup(&loaded.world, &QualifiedName::plain("succ"));
    assert_eq!(facts.resolution(loaded.node("succ")), succ.map(Resolution::Value));
    assert_eq!(facts.resolution(loaded.node("items")), Some(Resolution::Local(0)));
    assert!(
        facts
            .in_scope(loaded.node("succ"))
            .map(|variable| variable.name.as_str())
            .eq(["n", "items"])
    );
}

#[test]
fn a_probe_forgives_holes_and_what_they_leave_unknown() {
    let probe = |text| load(text, Options { probe: true, ..Options::default() }).codes();
    assert_eq!(probe("f = length (show _) + _ 1"), [""; 0]);
    assert_eq!(probe("f = _ && 'x'"), ["type-mismatch"]);
    assert_eq!(probe("f = show (_, not)"), ["no-instance"]);
}

#[test]
fn untyped_code_has_no_type_errors() {
    let text = "f :: Bool\nf = 1 + 'a'\nmap x = x x\nf = map missing\ng = show (map not)";
    assert_eq!(load(text, Options { untyped: true, ..Options::default() }).codes(), [""; 0]);
}

#[test]
fn a_local_helper_used_at_one_type_takes_no_dictionary() {
    let code = |signature| {
        let loaded = load(
            &format!(
                "f :: Int -> Int\nf = go where\n  go 0 = 1\n  go n = go (n - 1)\n  {signature}"
            ),
            Options::default(),
        );
        let binding = &loaded.passed().bindings[0];
        (binding.locals, format!("{:?}", binding.body).matches("Lit(").count())
    };
    assert_eq!(code(""), code("go :: Int -> Int"));
}

#[test]
fn an_image_holds_what_was_added_to_another() {
    let loaded = load("module M where\ndata T = T deriving Show", Options::default());
    let world = World::from_image(loaded.world.to_image().leak());
    assert_eq!(
        crate::load_into(world, "import M\nf = show T", Options::default()).codes(),
        [""; 0]
    );
    assert_eq!(hfl_library::world().find_module("M"), None);
}

#[test]
fn a_name_that_only_ghc_has_is_not_the_users_error() {
    for text in ["import System.IO\nf = utf16", "import GHC.Exts\nf (DictBox x) = x"] {
        assert_eq!(load(text, Options::default()).codes(), ["not-bundled"]);
    }
}

#[test]
fn only_an_error_that_an_unmodelled_extension_may_explain_is_excused() {
    let codes = |pragma: &str, body: &str| {
        crate::load(&format!("{{-# {pragma} #-}}\n{body}\n"), Options::default()).codes()
    };
    let impredicative = "f :: Maybe (forall a. a -> a) -> Int\nf (Just g) = g 1";
    assert_eq!(codes("LANGUAGE Safe", impredicative), ["polymorphic-argument"]);
    assert_eq!(codes("LANGUAGE ImpredicativeTypes", impredicative), ["unsupported"]);
    let slip = "x = not 'x'";
    assert_eq!(codes("LANGUAGE ImpredicativeTypes, NoPolyKinds", slip), ["type-mismatch"]);
    assert_eq!(codes("LANGUAGE FromALaterRelease", slip), ["unsupported"]);
    assert_eq!(codes("OPTIONS_GHC -fplugin=Solver", slip), ["unsupported"]);
}
