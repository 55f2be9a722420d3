//! Random well-typed programs, full of laziness and of ways to crash.

pub const ENTRIES: [&str; 4] = ["first", "second", "third", "fourth"];

/// In a template, `<I>`, `<B>`, `<L>`, `<M>`, `<P>` and `<F>` stand for an `Int`, a `Bool`, a list, a
/// `Maybe`, a pair and a function, and `<T>` for the template's own type. `[I x]` puts an `Int` named `x` in
/// scope until the next `|>`. `#` is a number that makes names unique, and `%` is the type's name.
const ANY: &[&str] = &[
    "if <B> then <T> else <T>",
    "let { v# = <I> } in [I v#]<T>",
    "let { !v# = <I> } in [I v#]<T>",
    "let { v# = <L>; w# = <B> } in [L v#][B w#]<T>",
    "let { (v#, w#) = <P> } in [I v#][I w#]<T>",
    "let { v# : w# = <L> } in [I v#][L w#]<T>",
    "let { v# = <I> : w#; w# = <I> : take 2 v# } in [L v#]<T>",
    "let { f# x# = [I x#]<I>|> } in [F f#]<T>",
    "case <P> of { (v#, w#) -> [I v#][I w#]<T> }",
    "case <P> of { ~(v#, 1) -> [I v#]<T> }",
    "case <M> of { Nothing -> <T>; Just v# -> [I v#]<T> }",
    "case <M> of { Just 1 -> <T>; Just v# | [I v#]<B> -> <T>|>; _ -> <T> }",
    "case <L> of { [] -> <T>; [v#] | [I v#]<B> -> <T>|>; v# : w# -> [I v#][L w#]<T> }",
    "case <I> of { 0 -> <T>; 1 -> <T>; v# | Just w# <- <M>, <B> -> [I v#][I w#]<T> }",
    "case Strict <I> <I> of { Strict v# w# -> [I v#][I w#]<T> }",
    "case toEnum (<I> `mod` 6) of { A -> <T>; B -> <T>; C -> <T>; E -> <T>; _ -> <T> }",
    "<I> `seq` <T>",
    "(\\v# -> [I v#]<T>|>) <I>",
    "(\\v# -> [I v#]<T>|>) $! <I>",
    "maybe <T> (\\v# -> [I v#]<T>|>) <M>",
    "const <T> <I>",
    "let { go# :: Int -> Int -> %; go# n# a# | n# <= 0 = [I a#]<T> | otherwise = [I n#]go# (n# - 1) <I>|> } in go# 3 <I>",
    "let { go# :: [Int] -> Int -> %; go# [] !a# = [I a#]<T>; go# (x# : r#) a# = [I x#]go# r# <I>|> } in go# <L> <I>",
];

const INT: &[&str] = &[
    "<I> + <I>",
    "<I> - <I>",
    "<I> * <I>",
    "<I> + 1",
    "<I> `div` <I>",
    "<I> `mod` 2",
    "negate <I>",
    "max <I> <I>",
    "<F> <I>",
    "<F> $ <I>",
    "head <L>",
    "sum <L>",
    "length <L>",
    "fst <P>",
    "snd <P>",
    "lax (Strict <I> <I>)",
    "foldr (\\v# w# -> [I v#][I w#]<I>|>) <I> <L>",
    "<L> !! 1",
    "twice <F> <I>",
    "fromIntegral (toInteger <I> * 3)",
    "wide <I> <I> <I> <I> <I> <I>",
];
const BOOL: &[&str] = &[
    "<I> < <I>",
    "<I> == <I>",
    "<I> >= 2",
    "1 < <I>",
    "<B> && <B>",
    "<B> || <B>",
    "not <B>",
    "null <L>",
    "<L> == <L>",
    "even <I>",
];
const LIST: &[&str] = &[
    "<I> : <L>",
    "[<I>, <I>]",
    "<L> ++ <L>",
    "map <F> <L>",
    "take 2 <L>",
    "tail <L>",
    "[1 .. min 3 <I>]",
    "concat [ [[I v#]<I>|>] | v# <- <L> ]",
    "[ v# | v# <- <L>, [I v#]<B> ]",
    "<L> >>= \\v# -> [I v#]<L>",
];
const MAYBE: &[&str] =
    &["Just <I>", "fmap <F> <M>", "do { v# <- <M>; [I v#]w# <- <M>; return [I w#]<I> }"];
const PAIR: &[&str] = &["(<I>, <I>)", "divMod <I> <I>"];
const FUNCTION: &[&str] =
    &["\\v# -> [I v#]<I>", "(+ <I>)", "(<I> -)", "<F> . <F>", "const <I>", "max <I>"];

/// Each type's letter, name, leaves and templates.
const TYPES: [(char, &str, &[&str], &[&str]); 6] = [
    ('I', "Int", &["(0 :: Int)", "(1 :: Int)", "(2 :: Int)", "(maxBound :: Int)"], INT),
    ('B', "Bool", &["True", "False"], BOOL),
    ('L', "[Int]", &["([] :: [Int])", "[1, 2 :: Int]"], LIST),
    ('M', "Maybe Int", &["(Nothing :: Maybe Int)", "(Just (1 :: Int))"], MAYBE),
    ('P', "(Int, Int)", &["(0 :: Int, 1 :: Int)"], PAIR),
    ('F', "(Int -> Int)", &["(abs :: Int -> Int)"], FUNCTION),
];

const PRELUDE: &str = "data Strict = Strict { firm :: !Int, lax :: Int }
data Letter = A | B | C | D | E | F deriving Enum
twice :: Num a => (a -> a) -> a -> a
twice f x = f (f (x + 0))
wide :: Int -> Int -> Int -> Int -> Int -> Int -> Int
wide a b c d e f = if e > 0 then a + f else b * d
";

/// The program that some bytes choose. Running out of them ends each expression.
pub fn generate(choices: &[u8]) -> String {
    let mut generator = Generator {
        choices: choices.iter(),
        scope: vec![('I', "a".into()), ('L', "b".into())],
        names: 0,
    };
    let calls = ["2 [1, 2, 3]", "0 []", "(error \"argument\") [5]", "1 (1 : error \"tail\")"];
    let entries: String = ENTRIES
        .iter()
        .zip(calls)
        .map(|(entry, call)| format!("{entry} = show (subject {call})\n"))
        .collect();
    format!(
        "{PRELUDE}subject :: Int -> [Int] -> Int\nsubject a b = {}\n{entries}",
        generator.expression('I', 5)
    )
}

struct Generator<'a> {
    choices: std::slice::Iter<'a, u8>,
    scope: Vec<(char, String)>,
    names: u32,
}

impl Generator<'_> {
    fn choose(&mut self, count: usize) -> usize {
        self.choices.next().map_or(0, |&choice| usize::from(choice) % count)
    }

    fn expression(&mut self, letter: char, depth: u32) -> String {
        let (_, name, leaves, templates) =
            TYPES.into_iter().find(|entry| entry.0 == letter).unwrap();
        self.names += 1;
        let templates = match self.choose(if depth == 0 { 12 } else { 48 }) {
            1 if self.choose(3) == 0 => return format!("(error \"{}\" :: {name})", self.names),
            0..12 => {
                let variables = self
                    .scope
                    .iter()
                    .rev()
                    .filter(|(of, _)| *of == letter)
                    .map(|(_, name)| name.clone());
                let leaves: Vec<String> =
                    variables.chain(leaves.iter().map(ToString::to_string)).collect();
                return leaves[self.choose(leaves.len()).min(self.choose(leaves.len()))].clone();
            }
            12..30 => ANY,
            _ => templates,
        };
        let template = templates[self.choose(templates.len())]
            .replace('#', &self.names.to_string())
            .replace('%', name);
        format!("({})", self.expand(&template.replace("<T>", &format!("<{letter}>")), depth - 1))
    }

    fn expand(&mut self, mut template: &str, depth: u32) -> String {
        let (outer, mut text) = (self.scope.len(), String::new());
        loop {
            template = match template.as_bytes() {
                [] => break,
                [b'<', letter @ b'A'..=b'Z', b'>', ..] => {
                    text += &self.expression(char::from(*letter), depth);
                    &template[3..]
                }
                [b'[', letter @ b'A'..=b'Z', b' ', ..] => {
                    let (variable, rest) = template[3..].split_once(']').unwrap();
                    self.scope.push((char::from(*letter), variable.into()));
                    rest
                }
                [b'|', b'>', ..] => {
                    self.scope.truncate(outer);
                    &template[2..]
                }
                [other, ..] => {
                    text.push(char::from(*other));
                    &template[1..]
                }
            };
        }
        self.scope.truncate(outer);
        text
    }
}
