file: Edits.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-case
    lines: [11, 12]
    replace: "                  , above + 1\n"
    with: ""
  - kind: misread-requirement
    lines: [13]
    replace: "(if s == t then 0 else 1)"
    with: "1"
  - kind: wrong-base-case
    lines: [8]
    replace: "cell (corner + 1)"
    with: "cell corner"
  - kind: missing-case
    lines: [18, 19]
    replace: "  | word `elem` dictionary = []\n"
    with: ""
  - kind: missing-call
    lines: [22]
    replace: "sortOn snd ["
    with: "["
  - kind: missing-call
    lines: [23]
    replace: "max 1 (length word `div` 3)"
    with: "length word `div` 3"
  - kind: wrong-constant
    single_token: true
    lines: [20]
    replace: "take 3"
    with: "take 2"
