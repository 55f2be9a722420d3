file: Columns.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: wrong-accumulator
    lines: [9]
    replace: "(chr (ord 'A' + r) : name)"
    with: "(name ++ [chr (ord 'A' + r)])"
  - kind: missing-call
    lines: [14]
    replace: "ord (toUpper c)"
    with: "ord c"
  - kind: missing-condition
    lines: [18]
    replace: "null letters || null digits"
    with: "null digits"
  - kind: missing-case
    lines: [18, 19]
    replace: "  | not (all isDigit digits) = Nothing\n"
    with: ""
  - kind: misread-requirement
    lines: [28]
    replace: "[min r1 r2 .. max r1 r2]"
    with: "[r1 .. r2]"
  - kind: clause-order
    lines: [28, 29]
    replace: "| r <- [min r1 r2 .. max r1 r2]\n         , c <- [c1 .. c2]"
    with: "| c <- [c1 .. c2]\n         , r <- [min r1 r2 .. max r1 r2]"
  - kind: wrong-accumulator
    lines: [13]
    replace: "total * 26 + digit c"
    with: "total + digit c"
  - kind: wrong-constant
    single_token: true
    lines: [10]
    replace: "`divMod` 26"
    with: "`divMod` 25"
