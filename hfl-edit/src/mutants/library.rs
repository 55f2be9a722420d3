//! What programmers confuse with what, and what they forget to call.

/// Names of which one is often written for another. A name may be in several families.
const FAMILIES: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "/="],
    &["+", "-", "*", "div", "mod", "/", "^"],
    &["div", "quot"],
    &["mod", "rem"],
    &["quot", "rem"],
    &["divMod", "quotRem"],
    &["max", "min", "+"],
    &["gcd", "lcm"],
    &["&&", "||"],
    &["all", "any"],
    &["and", "or"],
    &["sum", "product", "maximum", "minimum", "length"],
    &["head", "last", "maximum", "minimum"],
    &["tail", "init"],
    &["take", "drop"],
    &["takeWhile", "dropWhile", "dropWhileEnd", "filter"],
    &["span", "break", "partition"],
    &["fst", "snd"],
    &["first", "second"],
    &["succ", "pred"],
    &["abs", "negate", "signum"],
    &["even", "odd"],
    &["floor", "ceiling", "round", "truncate"],
    &["foldl", "foldr"],
    &["foldl'", "foldr"],
    &["foldl1", "foldr1"],
    &["scanl", "scanr"],
    &["toUpper", "toLower"],
    &["isAlpha", "isDigit", "isAlphaNum", "isUpper", "isLower", "isSpace", "isPunctuation"],
    &["isLetter", "isAlphaNum", "isAsciiUpper", "isAsciiLower"],
    &["isDigit", "isHexDigit", "isOctDigit"],
    &["elem", "notElem"],
    &["member", "notMember"],
    &["words", "lines"],
    &["unwords", "unlines", "concat"],
    &["isPrefixOf", "isSuffixOf", "isInfixOf"],
    &["++", "union", "intersect", "\\\\"],
    &["union", "intersection", "difference"],
    &["sin", "cos", "tan"],
    &["exp", "log", "sqrt"],
    &["isJust", "isNothing"],
    &["lefts", "rights"],
    &["minBound", "maxBound"],
    &["minimumBy", "maximumBy"],
    &["findMin", "findMax"],
    &["keys", "elems"],
    &["toList", "toAscList", "toDescList"],
    &["inits", "tails", "subsequences", "permutations"],
    &["sort", "reverse", "nub"],
    &["shiftL", "shiftR"],
    &["setBit", "clearBit"],
    &[".&.", ".|.", "xor"],
    &["when", "unless"],
    &["<*", "*>"],
    &["many", "some", "many1"],
];

/// Functions of one argument from which small expressions are built.
pub const MEASURES: &[&str] = &[
    "length",
    "null",
    "head",
    "last",
    "tail",
    "init",
    "sum",
    "maximum",
    "minimum",
    "fst",
    "snd",
    "show",
    "abs",
    "even",
    "odd",
    "isNothing",
];

/// What `insertWith`, `fromListWith` and `unionWith` are usually given.
pub const COMBINERS: &[&str] = &["+", "++", "<>", "max", "min"];

pub const CHARACTER_CLASSES: &[&str] =
    &["isAlpha", "isDigit", "isAlphaNum", "isSpace", "isUpper", "isLower"];

/// Operators whose operands may change places to no effect.
pub const COMMUTATIVE: &[&str] = &["+", "*", "==", "/=", "max", "min", "gcd", "lcm"];

/// Conditions of which exactly one holds.
const OPPOSITES: &[[&str; 2]] =
    &[["==", "/="], ["<", ">="], [">", "<="], ["elem", "notElem"], ["even", "odd"]];

pub fn are_opposites(a: &str, b: &str) -> bool {
    OPPOSITES.contains(&[a, b]) || OPPOSITES.contains(&[b, a])
}

pub fn relatives(name: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    for &relative in FAMILIES.iter().filter(|family| family.contains(&name)).copied().flatten() {
        if relative != name && !found.contains(&relative) {
            found.push(relative);
        }
    }
    found
}
