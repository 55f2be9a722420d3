file: Routes.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: misread-requirement
    lines: [10]
    replace: "[(a, [b]), (b, [a])]"
    with: "[(a, [b])]"
  - kind: wrong-library-function
    lines: [9]
    replace: "Map.fromListWith (++)"
    with: "Map.fromList"
  - kind: wrong-accumulator
    lines: [17]
    replace: "go (Set.union seen next)"
    with: "go seen"
  - kind: wrong-constant
    single_token: true
    lines: [23]
    replace: "[0 ..]"
    with: "[1 ..]"
  - kind: missing-call
    lines: [26]
    replace: "Set.toList . Set.fromList . concat"
    with: "concat"
  - kind: wrong-library-function
    lines: [19]
    replace: "Map.findWithDefault [] town table"
    with: "table Map.! town"
