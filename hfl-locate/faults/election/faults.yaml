file: Election.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [12]
    replace: "group (sort firsts)"
    with: "group firsts"
  - kind: missing-call
    lines: [9]
    replace: "comparing (negate . snd)"
    with: "comparing snd"
  - kind: wrong-expression
    lines: [11]
    replace: "[first | first : _ <- ballots]"
    with: "map head ballots"
  - kind: misread-requirement
    lines: [21]
    replace: "sum (map snd standings)"
    with: "length ballots"
  - kind: missing-case
    lines: [15, 16]
    replace: "  [] -> Nothing\n"
    with: ""
  - kind: wrong-library-function
    single_token: true
    lines: [22]
    replace: "fst (last standings)"
    with: "fst (head standings)"
  - kind: wrong-constant
    single_token: true
    lines: [18]
    replace: "2 * votes"
    with: "3 * votes"
