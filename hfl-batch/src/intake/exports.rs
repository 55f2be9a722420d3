//! How course platforms name what they export.

/// The name that a student's files share, and the student's own, if a platform made this name.
/// `export` is the name of the folder that holds it.
pub(super) fn recognise(name: &str, export: &str) -> Option<(String, String)> {
    moodle(name).or_else(|| canvas(name)).or_else(|| classroom(name, export))
}

/// The student behind any other name.
pub(super) fn plain(name: &str) -> String {
    let mut name = name;
    while let Some((stem, extension)) = name.rsplit_once('.')
        && ["hs", "lhs", "txt", "zip"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    {
        name = stem;
    }
    name.to_owned()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `Ada Lovelace_1234_assignsubmission_file`, as a folder or before a file's own name.
fn moodle(name: &str) -> Option<(String, String)> {
    let (shared, _) = name.split_once("_assignsubmission_")?;
    let (student, _) = shared.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    Some((shared.to_owned(), student.to_owned()))
}

/// `lovelaceada_1234_567890_Sorting.hs`, with `LATE_` after the student's name if it was.
fn canvas(name: &str) -> Option<(String, String)> {
    let (student, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let [user, attachment, _] = rest.splitn(3, '_').collect::<Vec<_>>()[..] else { return None };
    // A date in a file's name has shorter numbers.
    let is_canvas = is_number(user) && is_number(attachment) && attachment.len() > 4;
    is_canvas.then(|| (format!("{student}_{user}"), student.to_owned()))
}

/// `sorting-ada`, in the `sorting-submissions` that `gh classroom clone` makes.
fn classroom(name: &str, export: &str) -> Option<(String, String)> {
    let export = plain(export);
    let student =
        name.strip_prefix(export.strip_suffix("submissions").filter(|it| it.ends_with('-'))?)?;
    Some((name.to_owned(), plain(student)))
}
