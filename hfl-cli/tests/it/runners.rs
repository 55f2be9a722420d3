//! Generated suites with hooks and shared state end under hfl as they do under GHC.

use std::process::Command;

use fastrand::Rng;

use crate::support::{Folder, Output, outcomes};

const SUITES: u64 = 60;

const HEADER: &str = "\
import Control.Exception
import Data.IORef
import System.Environment
import System.IO
import System.IO.Unsafe
import Test.Hspec
import qualified Test.Tasty as T
import qualified Test.Tasty.HUnit as T
{-# NOINLINE global #-}
global :: IORef Int
global = unsafePerformIO (newIORef 0)
bump :: IORef Int -> IO ()
bump ref = modifyIORef ref (+ 1)
idle, boom :: IO ()
idle = return ()
boom = throwIO (userError \"boom\")
shared :: (IORef Int -> Handle -> IO ()) -> IO ()
shared run = newIORef 0 >>= \\ref -> withFile \"digits.txt\" ReadMode (run ref)
";

struct Generator {
    random: Rng,
    tests: u32,
}

impl Generator {
    fn one_of(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.random.usize(..choices.len())]
    }

    fn name(&mut self) -> String {
        self.tests += 1;
        format!("\"t{}\"", self.tests)
    }

    fn action(&mut self) -> String {
        let reads = ["readIORef ref", "readIORef global", "fmap fromEnum (hGetChar file)"];
        match self.random.u32(..8) {
            0..=3 => {
                let claim = self.one_of(&["even", "odd", "(< 2)", "(> 0)"]);
                format!("{} >>= (`shouldSatisfy` {claim})", self.one_of(&reads))
            }
            4..=6 => self.effect().to_owned(),
            _ => format!("{} >> boom", self.effect()),
        }
    }

    fn effect(&mut self) -> &'static str {
        self.one_of(&["bump ref", "bump ref", "bump global", "idle"])
    }

    fn several(&mut self, part: impl Fn(&mut Self) -> String) -> Vec<String> {
        (0..self.random.u32(1..4)).map(|_| part(self)).collect()
    }

    /// Hspec 2.8 runs the hooks round an `afterAll` once more for it, so that stands outermost.
    fn spec(&mut self, depth: u32, is_hooked: bool) -> String {
        if depth == 0 || self.random.u32(..4) == 0 {
            let it = self.one_of(&["it", "it", "it", "it", "it", "it", "it", "it", "xit", "fit"]);
            return format!("{it} {} ({})", self.name(), self.action());
        }
        let (wrapper, hooks) = match self.random.u32(..if is_hooked { 8 } else { 10 }) {
            0 | 1 => (
                format!(
                    "{} \"g\"",
                    self.one_of(&["describe", "describe", "fdescribe", "xdescribe"])
                ),
                true,
            ),
            2 => (format!("before_ ({})", self.effect()), true),
            3 => (format!("after_ ({})", self.effect()), true),
            4 => (format!("around_ (bracket_ ({}) ({}))", self.effect(), self.effect()), true),
            5 => (format!("beforeAll_ ({})", self.action()), true),
            6 | 7 => ("describe \"g\"".to_owned(), false),
            8 => (format!("afterAll_ ({})", self.effect()), false),
            _ => (format!("aroundAll_ (bracket_ ({}) ({}))", self.effect(), self.effect()), true),
        };
        let inner = self.several(|it| it.spec(depth - 1, is_hooked || hooks));
        format!("{wrapper} (do {{ {} }})", inner.join("; "))
    }

    fn tree(&mut self, depth: u32) -> String {
        if depth == 0 || self.random.u32(..4) == 0 {
            return format!("T.testCase {} ({})", self.name(), self.action());
        }
        let group =
            format!("T.testGroup \"g\" [{}]", self.several(|it| it.tree(depth - 1)).join(", "));
        match self.random.u32(..3) {
            0 => format!(
                "T.withResource ({}) (\\_ -> {}) (\\_ -> {group})",
                self.effect(),
                self.effect()
            ),
            _ => group,
        }
    }
}

fn suite(seed: u64) -> String {
    let mut generator = Generator { random: Rng::with_seed(seed), tests: 0 };
    let run = match seed % 3 {
        0 => format!(
            "T.defaultMain (T.testGroup \"all\" [{}])",
            generator.several(|it| it.tree(3)).join(", ")
        ),
        _ => format!("hspec (do {{ {} }})", generator.several(|it| it.spec(3, false)).join("; ")),
    };
    format!("suite{seed} :: IO ()\nsuite{seed} = shared (\\ref file -> {run})\n")
}

/// `name: outcome` for each test in the report of Hspec or tasty.
fn reported(output: &str) -> Vec<String> {
    let lines: Vec<_> = output.lines().map(str::trim).take_while(|it| *it != "Failures:").collect();
    let tests = lines.iter().enumerate().filter_map(|(index, line)| {
        let name = line.split([' ', ':']).next()?;
        name.strip_prefix('t')?.parse::<u32>().ok()?;
        let is_pending = lines.get(index + 1).is_some_and(|next| next.starts_with("# PENDING"));
        let outcome = if line.contains("FAIL") {
            "failed"
        } else if is_pending {
            "skipped"
        } else {
            "passed"
        };
        Some(format!("{name}: {outcome}"))
    });
    tests.collect()
}

#[test]
#[ignore = "needs GHC"]
fn generated_suites_end_as_under_ghc() {
    let digits = "3141592653589793".repeat(20);
    let suites: Vec<_> = (0..SUITES).map(suite).collect();
    let names: Vec<_> = (0..SUITES).map(|seed| format!("suite{seed}")).collect();
    let dispatch =
        format!("main = getArgs >>= \\[n] -> withArgs [] ([{}] !! read n)", names.join(", "));
    let all = format!("{HEADER}{}{dispatch}", suites.concat());
    let oracle = Folder::with(&[("All.hs", &all), ("digits.txt", &digits)]);
    let run = |program: &std::ffi::OsStr, argument: &str| {
        Output::of(Command::new(program).arg(argument).current_dir(oracle.path("")))
    };
    let built = run("ghc".as_ref(), "All.hs");
    assert_eq!(built.status, 0, "{}", built.transcript());

    let mut order_mattered = 0;
    for (seed, suite) in suites.iter().enumerate() {
        let expected = run(oracle.path("All").as_os_str(), &seed.to_string());
        let main = format!("{HEADER}{suite}main = suite{seed}\n");
        let folder = Folder::with(&[("test/Spec.hs", &main), ("digits.txt", &digits)]);
        let actual = folder.hfl("test --format json");
        let own_name = |test: String| test.rsplit('/').next().unwrap().to_owned();
        let tests: Vec<_> = outcomes(&actual.json()).into_iter().map(own_name).collect();
        assert_eq!(tests, reported(&expected.stdout), "{suite}{}", expected.stdout);
        assert_eq!(actual.status == 1, expected.status == 1, "{suite}");
        order_mattered += u32::from(actual.stdout.contains("It passes alone"));
    }
    assert!(order_mattered >= 10, "only {order_mattered} suites depend on their order");
}
