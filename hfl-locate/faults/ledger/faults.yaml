file: Ledger.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [17]
    replace: "| n > 0 && now >= n"
    with: "| now >= n"
  - kind: wrong-accumulator
    lines: [18]
    replace: "fees = fees account + 5"
    with: "fees = 5"
  - kind: missing-call
    lines: [19]
    replace: "max 0 now * rate"
    with: "now * rate"
  - kind: missing-call
    lines: [24]
    replace: "reverse (refused final)"
    with: "refused final"
  - kind: misread-requirement
    lines: [33]
    replace: "net = balance account - fees account"
    with: "net = balance account"
  - kind: boundary
    single_token: true
    lines: [29]
    replace: "net < 0"
    with: "net <= 0"
  - kind: wrong-expression
    lines: [19]
    replace: "now * rate `div` 100"
    with: "now * (rate `div` 100)"
