file: Folders.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: wrong-accumulator
    lines: [17]
    replace: "(walk (name : above))"
    with: "(walk [name])"
  - kind: missing-case
    lines: [15, 16]
    replace: "      | take 1 name == \".\" = []\n"
    with: ""
  - kind: missing-case
    lines: [28, 29]
    replace: "    visit stack \"\" = stack\n"
    with: ""
  - kind: wrong-library-function
    lines: [30]
    replace: "drop 1 stack"
    with: "tail stack"
  - kind: argument-order
    lines: [23]
    replace: "take n . sortOn (negate . snd)"
    with: "sortOn (negate . snd) . take n"
  - kind: missing-call
    lines: [26]
    replace: "reverse . foldl"
    with: "foldl"
  - kind: wrong-library-function
    single_token: true
    lines: [9]
    replace: "= sum (map"
    with: "= product (map"
