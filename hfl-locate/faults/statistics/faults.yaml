file: Statistics.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [15]
    replace: "sorted = sort xs"
    with: "sorted = xs"
  - kind: misread-requirement
    lines: [13]
    replace: "Just (mean [sorted !! (half - 1), sorted !! half])"
    with: "Just (sorted !! half)"
  - kind: missing-case
    lines: [9, 10]
    replace: "median [] = Nothing\n"
    with: ""
  - kind: wrong-expression
    lines: [26]
    replace: "(x - centre) ^ 2"
    with: "abs (x - centre)"
  - kind: misread-requirement
    lines: [32]
    replace: "((== n) . length)"
    with: "(not . null)"
  - kind: wrong-operator
    single_token: true
    lines: [22]
    replace: "fromListWith (+)"
    with: "fromListWith (*)"
  - kind: wrong-library-function
    single_token: true
    lines: [23]
    replace: "Map.elems counts"
    with: "Map.keys counts"
