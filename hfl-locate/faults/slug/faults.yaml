file: Slug.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [14]
    replace: "isAlphaNum c = toLower c"
    with: "isAlphaNum c = c"
  - kind: missing-call
    lines: [10]
    replace: "map clean\n        . filter (/= '\\'')"
    with: "map clean"
  - kind: missing-call
    lines: [7, 8]
    replace: "        . filter (`notElem` stopWords)\n"
    with: ""
  - kind: wrong-constant
    single_token: true
    lines: [18]
    replace: "\"an\","
    with: "\"and\","
  - kind: boundary
    single_token: true
    lines: [22]
    replace: "slug <= limit"
    with: "slug < limit"
  - kind: wrong-expression
    lines: [23]
    replace: "take (limit + 1) slug"
    with: "take limit slug"
  - kind: misread-requirement
    lines: [14]
    replace: "| isAlphaNum c ="
    with: "| isAlphaNum c && c > '9' ="
