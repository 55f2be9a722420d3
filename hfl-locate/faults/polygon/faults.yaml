file: Polygon.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: misread-requirement
    lines: [6]
    replace: "(drop 1 points ++ take 1 points)"
    with: "(drop 1 points)"
  - kind: missing-call
    lines: [9]
    replace: "abs (sum (map cross (edges points)))"
    with: "sum (map cross (edges points))"
  - kind: missing-call
    lines: [16]
    replace: "sqrt (dx * dx + dy * dy)"
    with: "dx * dx + dy * dy"
  - kind: missing-condition
    lines: [22]
    replace: "(all (>= 0) turns || all (<= 0) turns)"
    with: "all (>= 0) turns"
  - kind: missing-condition
    lines: [22]
    replace: "length points >= 3 && (all (>= 0) turns || all (<= 0) turns)"
    with: "all (>= 0) turns || all (<= 0) turns"
  - kind: wrong-operator
    single_token: true
    lines: [10]
    replace: "x1 * y2 - x2"
    with: "x1 * y2 + x2"
  - kind: argument-order
    lines: [29]
    replace: "(xs, ys) = unzip"
    with: "(ys, xs) = unzip"
