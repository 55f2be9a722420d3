file: Heap.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: wrong-recursive-argument
    lines: [30]
    replace: "x : drain (meld a b)"
    with: "x : drain a ++ drain b"
  - kind: wrong-variable
    single_token: true
    lines: [19]
    replace: "(meld left d)"
    with: "(meld left c)"
  - kind: wrong-base-case
    lines: [16]
    replace: "meld h Empty = h"
    with: "meld _ Empty = Empty"
  - kind: wrong-expression
    lines: [26]
    replace: "1 + size a + size b"
    with: "1 + max (size a) (size b)"
  - kind: wrong-variable
    single_token: true
    lines: [12]
    replace: "x b a"
    with: "x a a"
  - kind: wrong-recursive-argument
    lines: [18]
    replace: "node x a (meld b right)"
    with: "node x a right"
