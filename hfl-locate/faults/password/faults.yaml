file: Password.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [13]
    replace: "any isUpper password && any isLower password"
    with: "any isUpper password"
  - kind: missing-call
    lines: [16]
    replace: "`isInfixOf` map toLower password"
    with: "`isInfixOf` password"
  - kind: missing-call
    lines: [22]
    replace: "max 0 (base + bonus - 15 * length (weaknesses password))"
    with: "base + bonus - 15 * length (weaknesses password)"
  - kind: missing-call
    lines: [24]
    replace: "min 16 (length password)"
    with: "length password"
  - kind: boundary
    single_token: true
    lines: [15]
    replace: "(>= 3)"
    with: "(> 3)"
  - kind: wrong-constant
    single_token: true
    lines: [22]
    replace: "15 *"
    with: "10 *"
  - kind: missing-case
    lines: [13, 14]
    replace: "      , (NoDigit, not (any isDigit password))\n"
    with: ""
