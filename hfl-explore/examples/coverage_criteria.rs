//! Which coverage criterion keeps the tests that matter? This reruns the experiment of Fischer and
//! Kuchen, "Data-flow testing of declarative programs" (ICFP 2008), on programs of our own.
//!
//! Each program gets one planted fault at a time. Tests are generated for the faulty program and
//! reduced under a criterion, blind to their outcomes. The correct program then says which fail.

use hfl_explore::{Bound, Criteria, Error, Flows, Goal, Keep, Options, explore};
use hfl_syntax::{Package, SourceFile};

/// A program, and faults as the text to replace and what replaces it.
struct Program {
    name: &'static str,
    text: &'static str,
    faults: &'static [(&'static str, &'static str)],
}

const PROGRAMS: [Program; 7] = [
    Program {
        name: "AVL insert",
        text: include_str!("programs/AvlInsert.hs"),
        faults: &[
            ("z d = node (node a x b) y (node c z d)", "z d = node (node a x c) y (node b z d)"),
            ("= node (node a x inner) z d", "= node (node inner x a) z d"),
            ("height left > height right + 1", "height left > height right + 2"),
            ("= balance left key (insert new right)", "= node left key (insert new right)"),
        ],
    },
    Program {
        name: "AVL delete",
        text: include_str!("programs/AvlDelete.hs"),
        faults: &[
            ("(least, balance rest key right)", "(least, node rest key right)"),
            ("in balance left least rest", "in node left least rest"),
            ("height a >= height inner", "height a > height inner"),
            ("= (key, right)", "= (key, Leaf)"),
        ],
    },
    Program {
        name: "Heapsort",
        text: include_str!("programs/Heapsort.hs"),
        faults: &[
            ("Heap y (left : ys)", "Heap y (left : xs)"),
            ("Heap x (right : xs)", "Heap x (right : take 2 xs)"),
            ("(mergePairs rest)", "(mergePairs (take 1 rest))"),
        ],
    },
    Program {
        name: "Strassen",
        text: include_str!("programs/Strassen.hs"),
        faults: &[
            ("(c `minus` a)", "(a `minus` c)"),
            ("(g `plus` h)", "(f `plus` h)"),
            ("(combine op c g)", "(combine op c f)"),
        ],
    },
    Program {
        name: "Dijkstra",
        text: include_str!("programs/Dijkstra.hs"),
        faults: &[
            ("far + abs long", "abs long"),
            ("= entry : first : rest", "= entry : rest"),
            ("= visit done queue", "= []"),
        ],
    },
    Program {
        name: "Kruskal",
        text: include_str!("programs/Kruskal.hs"),
        faults: &[
            ("(left, right) : parents", "(from, right) : parents"),
            ("= root parents above", "= above"),
            ("(sort roads)", "(sort (take 4 roads))"),
        ],
    },
    Program {
        name: "Matrix chain",
        text: include_str!("programs/MatrixChain.hs"),
        faults: &[
            ("splits i j (k + 1)", "splits i j (k + 2)"),
            ("side ! k *", "side ! i *"),
            ("min first (least rest)", "min first (head rest)"),
        ],
    },
];

const CRITERIA: [(&str, Criteria); 4] = [
    ("Expression", Criteria { expressions: true, flows: Flows { control: false, data: false } }),
    ("Control flow", Criteria { expressions: false, flows: Flows { control: true, data: false } }),
    ("Data flow", Criteria { expressions: false, flows: Flows { control: false, data: true } }),
    ("Both flows", Criteria { expressions: false, flows: Flows { control: true, data: true } }),
];

/// The size of the reduced suite for a faulty text, and whether one of its tests fails.
fn reduce(program: &Program, faulty: &str, criteria: Criteria) -> Result<(usize, bool), Error> {
    let mut options = Options::default();
    options.goal = Goal::Against(SourceFile::new("Reference.hs", program.text));
    options.bound = Bound::Steps(10_000_000);
    options.keep = Keep::Covering;
    options.criteria = criteria;
    let package = Package::from_sources([SourceFile::new("Faulty.hs", faulty)]);
    let examples = explore(&package, &options)?.suite.examples;
    Ok((examples.len(), examples.iter().any(|example| example.fails)))
}

fn main() -> Result<(), Error> {
    println!(
        "Each cell has the mean size of the reduced suites, then ● for each fault that its suite exposes.\n"
    );
    println!(
        "| Program | {} |\n{}|",
        CRITERIA.map(|(name, _)| name).join(" | "),
        "| --- ".repeat(5)
    );
    for program in &PROGRAMS {
        print!("| {} |", program.name);
        for (_, criteria) in CRITERIA {
            let (mut tests, mut marks) = (0, String::new());
            for (right, wrong) in program.faults {
                assert!(program.text.contains(right), "{} has no `{right}`", program.name);
                let (size, exposes) =
                    reduce(program, &program.text.replacen(right, wrong, 1), criteria)?;
                tests += size;
                marks.push(if exposes { '●' } else { '○' });
            }
            print!(" {:.1} {marks} |", tests as f64 / program.faults.len() as f64);
        }
        println!();
    }
    Ok(())
}
