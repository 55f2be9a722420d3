file: Wrap.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-case
    lines: [5, 6]
    replace: "    fill [] _ [] = []\n"
    with: ""
  - kind: wrong-accumulator
    lines: [10]
    replace: "(used + 1 + length w) ws"
    with: "(used + length w) ws"
  - kind: wrong-recursive-argument
    lines: [11]
    replace: "fill [] 0 (w : ws)"
    with: "fill [] 0 ws"
  - kind: missing-call
    lines: [11]
    replace: "= reverse line : fill"
    with: "= line : fill"
  - kind: wrong-recursive-argument
    lines: [16]
    replace: "pieces width (drop width word)"
    with: "[drop width word]"
  - kind: misread-requirement
    lines: [19]
    replace: "replicate (spare - left) ' '"
    with: "replicate left ' '"
  - kind: wrong-variable
    single_token: true
    lines: [22]
    replace: "left = spare"
    with: "left = width"
