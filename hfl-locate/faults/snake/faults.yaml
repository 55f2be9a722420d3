file: Snake.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [25]
    replace: "x < 0 || y < 0 ||"
    with: "x < 0 ||"
  - kind: missing-condition
    lines: [18]
    replace: "outside next || next `elem` init body"
    with: "outside next"
  - kind: wrong-recursive-argument
    lines: [19]
    replace: "(filter (/= next) food)"
    with: "food"
  - kind: wrong-accumulator
    lines: [19]
    replace: "food = go (turn + 1)"
    with: "food = go turn"
  - kind: missing-call
    lines: [18]
    replace: "`elem` init body"
    with: "`elem` body"
  - kind: boundary
    single_token: true
    lines: [25]
    replace: "y >= size"
    with: "y > size"
  - kind: argument-order
    lines: [10]
    replace: "'L' = (-1, 0)"
    with: "'L' = (0, -1)"
  - kind: wrong-variable
    single_token: true
    lines: [24]
    replace: "y + dy"
    with: "y + dx"
