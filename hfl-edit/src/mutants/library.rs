//! What programmers confuse with what, and what they forget to call.

/// Names of which one is often written for another. A name may be in several families.
const FAMILIES: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "/="],
    &["+", "-", "*"],
    &["*", "div", "/", "^"],
    &["div", "mod"],
    &["div", "quot"],
    &["mod", "rem"],
    &["quot", "rem"],
    &["divMod", "quotRem"],
    &["max", "min"],
    &["gcd", "lcm"],
    &["&&", "||"],
    &["all", "any"],
    &["and", "or"],
    &["sum", "product"],
    &["maximum", "minimum"],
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
    &["isUpper", "isAsciiUpper"],
    &["isLower", "isAsciiLower"],
    &["isAlpha", "isAsciiUpper", "isAsciiLower"],
    &["isNumber", "isDigit"],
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
    &["shiftL", "shiftR"],
    &["setBit", "clearBit"],
    &[".&.", ".|.", "xor"],
    &["when", "unless"],
    &["<*", "*>"],
    &["many", "some", "many1"],
];

/// Names that could stand for one another, and seldom do.
const DISTANT_FAMILIES: &[&[&str]] = &[
    &["+", "-", "*", "div", "mod", "/", "^"],
    &["max", "min", "+"],
    &["sum", "product", "maximum", "minimum", "length"],
    &["sort", "reverse", "nub"],
];

/// What `insertWith`, `fromListWith` and `unionWith` are usually given.
pub const COMBINERS: &[&str] = &["+", "++", "<>", "max", "min"];

pub const CHARACTER_CLASSES: &[&str] =
    &["isAlpha", "isDigit", "isAlphaNum", "isSpace", "isUpper", "isLower", "isAscii"];

/// Folds that need an element, and the step with which `foldr` does the same.
pub const FOLDS_OF_NON_EMPTY: &[(&str, &str)] = &[("maximum", "max"), ("minimum", "min")];

/// Functions that nobody applies twice in a row, or to a constant.
pub const POINTLESS_TWICE: &[&str] =
    &["reverse", "sort", "nub", "not", "negate", "abs", "swap", "transpose", "toUpper", "toLower"];

/// Operators whose operands may change places to no effect.
pub const COMMUTATIVE: &[&str] = &["+", "*", "==", "/=", "max", "min", "gcd", "lcm"];

/// Conditions of which exactly one holds.
const OPPOSITES: &[[&str; 2]] =
    &[["==", "/="], ["<", ">="], [">", "<="], ["elem", "notElem"], ["even", "odd"]];

pub fn are_opposites(a: &str, b: &str) -> bool {
    OPPOSITES.contains(&[a, b]) || OPPOSITES.contains(&[b, a])
}

/// The names that one may have been written for, each with whether it is a close relative.
pub fn relatives(name: &str) -> Vec<(&'static str, bool)> {
    let mut found: Vec<(&str, bool)> = Vec::new();
    for (families, is_close) in [(FAMILIES, true), (DISTANT_FAMILIES, false)] {
        for &relative in families.iter().filter(|family| family.contains(&name)).copied().flatten()
        {
            if relative != name && found.iter().all(|(known, _)| *known != relative) {
                found.push((relative, is_close));
            }
        }
    }
    found
}
