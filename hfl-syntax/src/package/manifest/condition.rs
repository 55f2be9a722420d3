//! The conditions of a package file, such as `impl(ghc >= 8) && !flag(small)`.

use chumsky::prelude::*;
use rustc_hash::FxHashMap;

use super::version::{Range, range};
use crate::compiler::{ARCH, OS};
use crate::{Compiler, nests_shallowly};

/// Each flag's setting, by its name in lower case.
pub(crate) type Flags = FxHashMap<String, bool>;

/// What conditions ask about.
#[derive(Clone, Default)]
pub(crate) struct Configuration {
    pub compiler: Compiler,
    pub flags: Flags,
}

impl Configuration {
    /// Whether a condition holds, if it is one.
    pub fn holds(&self, condition: &str) -> Option<bool> {
        let condition = condition.to_lowercase();
        nests_shallowly(&condition).then(|| self.condition().parse(&condition).into_output())?
    }

    fn condition<'t>(&'t self) -> impl Parser<'t, &'t str, bool> {
        recursive(|condition| {
            let name = any().filter(|c: &char| c.is_alphanumeric() || "_-.".contains(*c));
            let name = name.repeated().at_least(1).to_slice().padded();
            let operand = name.then(range().or_not()).delimited_by(just('('), just(')'));
            let test = name.then(operand.or_not()).map(|(test, operand)| self.test(test, operand));
            let atom = test.filter(Option::is_some).map(Option::unwrap_or_default);
            let atom = atom.or(condition.delimited_by(just('('), just(')'))).padded();
            let negated = just('!').padded().repeated().foldr(atom, |_, holds: bool| !holds);
            let more = just("&&").ignore_then(negated.clone()).repeated();
            let all = negated.foldl(more, |left, right| left && right).boxed();
            all.clone().foldl(just("||").ignore_then(all).repeated(), |left, right| left || right)
        })
    }

    fn test(&self, test: &str, operand: Option<(&str, Option<Range>)>) -> Option<bool> {
        Some(match (test, operand) {
            ("true", None) => true,
            ("false", None) => false,
            ("os", Some((os, None))) => os == OS,
            ("arch", Some((arch, None))) => arch == ARCH,
            ("flag", Some((flag, None))) => self.flags.get(flag) == Some(&true),
            ("impl", Some((compiler, range))) => {
                compiler == "ghc" && range.is_none_or(|it| it.admits(&self.compiler.version()))
            }
            _ => return None,
        })
    }
}
