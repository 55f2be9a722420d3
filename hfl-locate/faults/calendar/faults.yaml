file: Calendar.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [6]
    replace: "(y `mod` 100 /= 0 || y `mod` 400 == 0)"
    with: "y `mod` 100 /= 0"
  - kind: missing-case
    lines: [20, 21]
    replace: "  | m == 12 = (y + 1, 1, 1)\n"
    with: ""
  - kind: missing-case
    lines: [12]
    replace: "9, 11]"
    with: "9]"
  - kind: clause-order
    lines: [10, 11]
    replace: "  | m == 2 && isLeap y = 29\n  | m == 2 = 28"
    with: "  | m == 2 = 28\n  | m == 2 && isLeap y = 29"
  - kind: missing-call
    lines: [25]
    replace: "abs (ordinal a - ordinal b)"
    with: "ordinal a - ordinal b"
  - kind: boundary
    single_token: true
    lines: [20]
    replace: "d < monthLength"
    with: "d <= monthLength"
  - kind: misread-requirement
    lines: [16]
    replace: "sum (map (monthLength y) [1 .. m - 1]) + d"
    with: "31 * (m - 1) + d"
