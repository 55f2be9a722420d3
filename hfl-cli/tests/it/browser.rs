//! The web pages, in Chromium at the widths of a desktop, a tablet and a phone.

use std::process::Command;

use serde_json::{Value, json};

use crate::course::{GRADE, course};
use crate::support::{Folder, Output};

const WIDTHS: [u32; 3] = [1280, 900, 390];

/// What a probe may call. A frame gives the page its width, which a window cannot go below 500 for.
const TOOLS: &str = r#"
    const all = query => [...document.querySelectorAll(query)];
    const textOf = query => all(query).map(it => it.textContent).join("");
    const one = query => document.querySelector(query);
    const choose = name => all("label").find(it => it.innerText.includes(name)).click();
    const isInView = it => {
        const box = it.getBoundingClientRect();
        const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        return top !== null && it.contains(top);
    };
    const isShaded = it => getComputedStyle(it).backgroundColor !== "rgba(0, 0, 0, 0)";
"#;

/// What the body of a JavaScript function returns on a page, at each of the [`WIDTHS`].
fn probe(page: &str, body: &str) -> Vec<Value> {
    let script = format!(
        "<script>addEventListener('load', () => setTimeout(() => {{
            {TOOLS}
            let answer;
            try {{ answer = (() => {{ {body} }})(); }} catch (error) {{ answer = String(error); }}
            parent.postMessage([innerWidth, answer], '*');
        }}, 100));</script>"
    );
    let frames = WIDTHS.map(|width| {
        format!("<iframe src=page.html width={width} height=700 style='position:fixed'></iframe>")
    });
    let host = format!(
        "<script>const answers = {{}}; addEventListener('message', ({{data}}) => {{
            answers[data[0]] = data[1];
            document.title = JSON.stringify(answers);
        }});</script>{}",
        frames.concat()
    );
    let folder = Folder::with(&[("page.html", &(page.to_owned() + &script)), ("host.html", &host)]);
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    chromium.args(["--no-first-run", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"]);
    chromium.args(["--window-size=1400,900", "--virtual-time-budget=5000"]);
    if Output::of(Command::new("id").arg("-u")).stdout.trim() == "0" {
        // It refuses to start as root otherwise.
        chromium.arg("--no-sandbox");
    }
    chromium
        .arg(format!("--user-data-dir={}", folder.path("profile").display()))
        .arg(folder.path("host.html"));
    let dom = Output::of(&mut chromium).stdout;
    let title =
        dom.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>")).expect(&dom).0;
    let answers: Value = serde_json::from_str(title).unwrap();
    WIDTHS.iter().map(|width| answers[width.to_string()].clone()).collect()
}

fn assert_everywhere(page: &str, body: &str, expected: Value) {
    assert_eq!(probe(page, body), [expected.clone(), expected.clone(), expected]);
}

fn page(code: &str, tests: &str, flags: &str) -> String {
    let folder = Folder::with(&[("A.hs", code), ("tests.txt", tests)]);
    folder.hfl(&format!("locate A.hs --tests tests.txt --format html{flags}")).stdout
}

#[test]
#[ignore = "needs Chromium"]
fn choosing_a_test_shows_what_it_evaluated_and_nothing_else() {
    let page = Folder::brackets().hfl("locate --method ochiai --format html").stdout;
    let body = r#"
        const worst = textOf(".block .s4");
        choose("stray closer");
        const lines = all(".block .on").map(it => it.closest("div").firstChild.lastChild.textContent.trim());
        return [worst, [...new Set(lines)].join(), all(".block span:not(.on)").some(isShaded), all(".block .on").some(isInView)];
    "#;
    assert_everywhere(&page, body, json!(["')'", "6,10,11,13,14", false, true]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_repair_and_then_a_chosen_suspect_are_in_view() {
    let filler: String = (0..80).map(|it| format!("unused{it} = ()\n")).collect();
    let code = format!("{filler}big :: Int -> Bool\nbig r = {}r > 10\n", " ".repeat(120));
    let page = page(&code, "big 10 == True\nbig 9 == False\nbig 11 == True", "");
    let body = r##"
        const atFirst = isInView(one("#repair"));
        const suspect = one(".snippet").textContent;
        one(".suspects a").click();
        const chosen = all(":target .m");
        const answer = [atFirst, chosen.every(isInView), textOf(":target .m.s4") === suspect];
        one("#to-repair").click();
        return [...answer, isInView(one("#repair")),
            one(".block i").offsetWidth < innerWidth / 5, one("main").offsetWidth > innerWidth * 0.6,
            textOf(".suspects").includes("score 0.00"), /(^|\s)`/.test(textOf(".suspects"))];
    "##;
    assert_everywhere(&page, body, json!([true, true, true, true, true, true, false, false]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_compound_suspect_stands_out_whole() {
    let page =
        page("f r = if r < 0 then 0 else r * 10", "f 1 == 11\nf (-1) == 0", " --method ochiai");
    assert_everywhere(&page, r#"return textOf(".block .m.s4");"#, json!("r * 10"));
}

#[test]
#[ignore = "needs Chromium"]
fn independent_errors_are_not_rivals() {
    let code = "f :: Int -> Bool\nf n = n + 1\n\ng :: String -> String\ng s = s ++ mark\n  where mark = '!'\n";
    let page = Folder::with(&[("A.hs", code)]).hfl("check A.hs --format html").stdout;
    let body = r#"return [all("aside h2").map(it => it.textContent), /Line \d has/.test(textOf(".suspects"))];"#;
    assert_everywhere(&page, body, json!([["Type error 1 of 2", "Type error 2 of 2"], true]));
}

#[test]
#[ignore = "needs Chromium"]
fn long_values_show_where_they_differ() {
    let failing = page(
        "f n = [1 .. n] ++ [0] ++ [1 .. n]",
        "f 500 == [1 .. 500] ++ [7] ++ [1 .. 500]",
        " --method ochiai",
    );
    let body =
        r#"return [all("mark").map(it => it.textContent), textOf(".whole samp").length > 7000];"#;
    assert_everywhere(&failing, body, json!([["7", "0"], true]));
    assert!(!page("f n = n", "f 1 == 1", "").contains("id=\"suspicion-key\""));
}

#[test]
#[ignore = "needs Chromium"]
fn the_overview_sorts_and_links() {
    let course = course();
    course.hfl(&format!("{GRADE} --html pages"));
    let body = r##"
        const total = all("th button")[1];
        total.click();
        const lowest = one("tbody a");
        total.click();
        return [lowest.textContent, decodeURIComponent(lowest.getAttribute("href")), one("tbody b").textContent,
            one("#hardest li").textContent.trim(), one("#causes dd").textContent,
            document.documentElement.scrollWidth <= innerWidth];
    "##;
    let expected = json!([
        "Max Born",
        "Max Born_4113.html",
        "10",
        "6 of 13 fail median/takes the middle",
        "Kim Soto, Lou Reed",
        true
    ]);
    assert_everywhere(&course.read("pages/index.html"), body, expected);
    assert!(course.path("pages/Max Born_4113.html").is_file());
}

#[test]
#[ignore = "needs Chromium"]
fn a_failing_test_opens_as_calls_that_lead_to_the_source() {
    let padding = "\n".repeat(200);
    let code = format!("label n = \"<b>\" ++ show (half n)\n{padding}half n = n `div` 3\n");
    let body = "choose('label 8');
        const calls = all('.calls code').filter(it => it.checkVisibility()).map(it => it.textContent);
        all('.to-source')[1].click();
        return [calls, one('.taken code').textContent, isInView(one('.taken i'))];";
    // The answer comes back in a title, which escapes the tag once more.
    let calls = ["label 8 = \"&lt;b&gt;2\"", "half 8 = 2"];
    let page = page(&code, "label 8 == \"<b>4\"", "");
    assert_everywhere(&page, body, json!([calls, "half n = n `div` 3", true]));
}
