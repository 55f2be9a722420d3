file: Algebra.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: misread-requirement
    lines: [10]
    replace: "Mul (Mul (N n) (Pow a (n - 1))) (derive a)"
    with: "Mul (N n) (Pow a (n - 1))"
  - kind: missing-case
    lines: [25, 26]
    replace: "times _ (N 0) = N 0\n"
    with: ""
  - kind: missing-case
    lines: [14, 15]
    replace: "simplify (Pow a 1) = simplify a\n"
    with: ""
  - kind: missing-call
    lines: [16]
    replace: "= Pow (simplify a) n"
    with: "= Pow a n"
  - kind: misread-requirement
    lines: [9]
    replace: "Add (Mul (derive a) b) (Mul a (derive b))"
    with: "Mul (derive a) (derive b)"
  - kind: wrong-constant
    single_token: true
    lines: [39]
    replace: "go 2 a"
    with: "go 1 a"
  - kind: wrong-variable
    single_token: true
    lines: [37]
    replace: "go 0 b)"
    with: "go 0 a)"
