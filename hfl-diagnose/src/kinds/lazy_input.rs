//! `readFile` and `hGetContents` read only when the text is used.

use super::{Detector, Kind};
use crate::diagnosis::Lesson;
use crate::finding::{Finding, Standing, Symptom};
use crate::subject::Subject;

pub const KIND: Kind = Kind {
    lesson: Lesson {
        code: "lazy-input",
        title: "`readFile` and `hGetContents` read only when the text is used",
        text: "These return at once, and read later, as the text is needed. Until it has all been \
            read the file stays open, so it cannot be written; and if its handle is closed \
            first, the text is lost. Force the text before going on.",
        wrong: r#"
-- | >>> writeFile "count" "1" >> bump "count" >> readFile "count"
-- "2"
bump :: FilePath -> IO ()
bump path = do
  text <- readFile path
  writeFile path (show (read text + 1 :: Int))
"#,
        right: r#"
-- | >>> writeFile "count" "1" >> bump "count" >> readFile "count"
-- "2"
bump :: FilePath -> IO ()
bump path = do
  text <- readFile path
  length text `seq` writeFile path (show (read text + 1 :: Int))
"#,
    },
    detectors: &[Detector::Reads(find)],
};

fn find(subject: &Subject) -> Vec<Finding> {
    let mut found = Vec::new();
    for call in subject.uses(&["readFile", "hGetContents"]) {
        let name = subject.library_name(call.function);
        let is_lazy = subject
            .type_of(call.function)
            .and_then(|ty| ty.uncurried().1.arguments().first()?.element())
            .is_some();
        let remark = |consequence: &str, words| {
            let message =
                format!("`{name}` is lazy: it reads only when the text is used. {consequence}");
            let advice = "Force the text first, as in ‘length text `seq` return ()’.";
            Finding::new(Standing::Remark, call.span, message)
                .advice(advice)
                .symptom(Symptom::Says(words))
        };
        if is_lazy {
            found.push(remark(
                "So the file is still open when it is opened again for writing.",
                "file is locked",
            ));
        }
        if is_lazy && name == "hGetContents" {
            found.push(remark(
                "By then its handle has been closed.",
                "delayed read on closed handle",
            ));
        }
    }
    found
}
