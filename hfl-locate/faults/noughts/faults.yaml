file: Noughts.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-case
    lines: [9, 10]
    replace: "  | wins 'X' && wins 'O' = Impossible\n"
    with: ""
  - kind: missing-case
    lines: [23, 24]
    replace: "    ++ transpose board\n"
    with: ""
  - kind: missing-case
    lines: [25]
    replace: "[diagonal board, diagonal (map reverse board)]"
    with: "[diagonal board]"
  - kind: misread-requirement
    lines: [9]
    replace: "crosses - noughts `notElem` [0, 1]"
    with: "abs (crosses - noughts) > 1"
  - kind: clause-order
    lines: [11, 12, 13]
    replace: "  | wins 'X' = Won 'X'\n  | wins 'O' = Won 'O'\n  | crosses + noughts == 9 = Drawn"
    with: "  | crosses + noughts == 9 = Drawn\n  | wins 'X' = Won 'X'\n  | wins 'O' = Won 'O'"
  - kind: wrong-constant
    single_token: true
    lines: [13]
    replace: "== 9"
    with: "== 8"
