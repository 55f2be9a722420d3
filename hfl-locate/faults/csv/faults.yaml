file: Csv.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: clause-order
    lines: [13, 14]
    replace: "    quoted field ('\"' : '\"' : rest) = quoted ('\"' : field) rest\n    quoted field ('\"' : rest) = plain field rest"
    with: "    quoted field ('\"' : rest) = plain field rest\n    quoted field ('\"' : '\"' : rest) = quoted ('\"' : field) rest"
  - kind: missing-case
    lines: [10, 11]
    replace: "    plain \"\" (' ' : rest) = plain \"\" rest\n"
    with: ""
  - kind: missing-case
    lines: [15]
    replace: "quoted (c : field) rest\n    quoted field [] = [reverse field]"
    with: "quoted (c : field) rest"
  - kind: wrong-accumulator
    lines: [9]
    replace: "reverse field : plain \"\" rest"
    with: "reverse field : plain field rest"
  - kind: missing-condition
    lines: [24]
    replace: "c == ',' || c == '\"'"
    with: "c == ','"
  - kind: missing-call
    lines: [22]
    replace: "concatMap escape text"
    with: "text"
  - kind: wrong-variable
    single_token: true
    lines: [15]
    replace: "(c : rest) = quoted (c"
    with: "(c : rest) = plain (c"
