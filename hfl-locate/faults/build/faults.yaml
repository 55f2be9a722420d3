file: Build.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [10]
    replace: "nub (concatMap snd rules)"
    with: "concatMap snd rules"
  - kind: missing-condition
    lines: [10]
    replace: ", name `notElem` map fst rules]"
    with: "]"
  - kind: missing-case
    lines: [12, 13]
    replace: "      | null ready = Nothing\n"
    with: ""
  - kind: wrong-accumulator
    lines: [14]
    replace: "(done ++ sort (map fst ready))"
    with: "(sort (map fst ready) ++ done)"
  - kind: wrong-recursive-argument
    lines: [23]
    replace: "(queue ++ users name)"
    with: "(users name)"
  - kind: wrong-base-case
    lines: [22]
    replace: "seen = spread seen queue"
    with: "seen = seen"
  - kind: missing-call
    lines: [14]
    replace: "sort (map fst ready)"
    with: "map fst ready"
