file: Version.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [11]
    replace: "(dropWhileEnd (== 0) (numbers core),"
    with: "(numbers core,"
  - kind: missing-call
    lines: [12]
    replace: "(dropWhile (== 'v') text)"
    with: "text"
  - kind: missing-case
    lines: [17, 18]
    replace: "latest [] = Nothing\n"
    with: ""
  - kind: misread-requirement
    lines: [27]
    replace: "| otherwise = 0"
    with: "| otherwise = n"
  - kind: wrong-expression
    lines: [11]
    replace: "null suffix"
    with: "not (null suffix)"
  - kind: misread-requirement
    lines: [19]
    replace: "maximumBy compareVersions versions"
    with: "maximum versions"
  - kind: argument-order
    lines: [15]
    replace: "(release a) (release b)"
    with: "(release b) (release a)"
