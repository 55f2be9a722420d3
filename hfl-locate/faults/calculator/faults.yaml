file: Calculator.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-case
    lines: [17, 18]
    replace: "step (0 : _ : _) \"/\" = Left ByZero\n"
    with: ""
  - kind: missing-case
    lines: [11, 12]
    replace: "    finish [] = Left Underflow\n"
    with: ""
  - kind: argument-order
    lines: [20]
    replace: "Right (a - b : rest)"
    with: "Right (b - a : rest)"
  - kind: missing-condition
    lines: [29]
    replace: "not (null digits) && all isDigit digits"
    with: "all isDigit digits"
  - kind: wrong-accumulator
    lines: [23]
    replace: "Right (negate a : rest)"
    with: "Right [negate a]"
  - kind: wrong-library-function
    single_token: true
    lines: [30]
    replace: "isNumber digits = all"
    with: "isNumber digits = any"
  - kind: wrong-accumulator
    lines: [17]
    replace: "Right (read token : stack)"
    with: "Right (stack ++ [read token])"
