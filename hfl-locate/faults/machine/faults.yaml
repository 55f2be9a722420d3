file: Machine.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [14]
    replace: "counter state < 0 || counter"
    with: "counter"
  - kind: argument-order
    lines: [20]
    replace: "store to (value from)"
    with: "store from (value to)"
  - kind: misread-requirement
    lines: [24]
    replace: "State (at + by)"
    with: "State by"
  - kind: wrong-accumulator
    lines: [25]
    replace: "| otherwise -> State (at + 1)"
    with: "| otherwise -> State at"
  - kind: wrong-library-function
    lines: [28]
    replace: "Map.insert r n"
    with: "Map.insertWith (+) r n"
  - kind: boundary
    single_token: true
    lines: [24]
    replace: "value r > 0"
    with: "value r >= 0"
  - kind: wrong-constant
    single_token: true
    lines: [27]
    replace: "findWithDefault 0"
    with: "findWithDefault 1"
