file: Glob.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: wrong-base-case
    lines: [4]
    replace: "matches [] name = null name"
    with: "matches [] _ = True"
  - kind: missing-condition
    lines: [9]
    replace: "c /= '/' && matches"
    with: "matches"
  - kind: wrong-recursive-argument
    lines: [9]
    replace: "matches ('*' : rest) more"
    with: "matches rest more"
  - kind: missing-case
    lines: [17, 18]
    replace: "inClass ('!' : members) c = not (inClass members c)\n"
    with: ""
  - kind: missing-condition
    lines: [19]
    replace: "(low <= c && c <= high) || inClass rest c"
    with: "low <= c && c <= high"
  - kind: missing-call
    lines: [13]
    replace: "(drop 1 after)"
    with: "after"
  - kind: wrong-library-function
    single_token: true
    lines: [24]
    replace: "-> any"
    with: "-> all"
  - kind: argument-order
    lines: [24]
    replace: "(`matches` name)"
    with: "(name `matches`)"
