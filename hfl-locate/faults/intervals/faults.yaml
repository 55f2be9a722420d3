file: Intervals.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [8]
    replace: "go . sortOn fst . filter"
    with: "go . filter"
  - kind: wrong-expression
    lines: [12]
    replace: "(a, max b d)"
    with: "(a, d)"
  - kind: wrong-recursive-argument
    lines: [13]
    replace: "(a, b) : go ((c, d) : rest)"
    with: "(a, b) : (c, d) : go rest"
  - kind: wrong-expression
    lines: [12]
    replace: "c <= b + 1"
    with: "c <= b"
  - kind: missing-call
    lines: [22]
    replace: "merged = merge intervals"
    with: "merged = intervals"
  - kind: boundary
    single_token: true
    lines: [10]
    replace: "lo <= hi"
    with: "lo < hi"
  - kind: wrong-recursive-argument
    lines: [12]
    replace: "go ((a, max b d) : rest)"
    with: "(a, max b d) : go rest"
