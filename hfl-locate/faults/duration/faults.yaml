file: Duration.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-case
    lines: [9, 10]
    replace: "describe 0 = \"now\"\n"
    with: ""
  - kind: missing-case
    lines: [22, 23]
    replace: "list [only] = only\n"
    with: ""
  - kind: misread-requirement
    lines: [20]
    replace: "(if n == 1 then \"\" else \"s\")"
    with: "\"s\""
  - kind: wrong-variable
    single_token: true
    lines: [16]
    replace: ": parts rest smaller"
    with: ": parts left smaller"
  - kind: wrong-constant
    single_token: true
    lines: [7]
    replace: "86400"
    with: "84600"
  - kind: wrong-accumulator
    lines: [32]
    replace: "read digits * size + more"
    with: "read digits * size"
  - kind: missing-condition
    lines: [29]
    replace: "(digits@(_ : _), letter"
    with: "(digits, letter"
  - kind: wrong-constant
    single_token: true
    lines: [24]
    replace: "\" and \""
    with: "\" & \""
