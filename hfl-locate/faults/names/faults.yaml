file: Names.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [8]
    replace: ": map toLower cs"
    with: ": cs"
  - kind: missing-case
    lines: [20, 21]
    replace: "  | null given = surname\n"
    with: ""
  - kind: missing-case
    lines: [13, 14]
    replace: "citation [] = \"Anonymous\"\n"
    with: ""
  - kind: misread-requirement
    lines: [22]
    replace: "unwords (map initial given)"
    with: "initial (head given)"
  - kind: missing-condition
    lines: [33]
    replace: "hour < 5 || hour >= 18"
    with: "hour >= 18"
  - kind: wrong-constant
    single_token: true
    lines: [16]
    replace: "\" et al.\""
    with: "\" et al\""
  - kind: argument-order
    lines: [26]
    replace: "prefix ++ [capitalise (last parts)]"
    with: "[capitalise (last parts)] ++ prefix"
  - kind: wrong-variable
    single_token: true
    lines: [22]
    replace: "(map initial given)"
    with: "(map initial parts)"
