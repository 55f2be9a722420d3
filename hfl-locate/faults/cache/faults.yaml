file: Cache.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-call
    lines: [15]
    replace: "(take capacity (touch key value cache),"
    with: "(touch key value cache,"
  - kind: misread-requirement
    lines: [18]
    replace: "-> (touch key value cache, Just"
    with: "-> (cache, Just"
  - kind: missing-call
    lines: [22]
    replace: "filter ((/= key) . fst) cache"
    with: "cache"
  - kind: wrong-accumulator
    lines: [21]
    replace: "(key, value) : others"
    with: "others ++ [(key, value)]"
  - kind: wrong-accumulator
    lines: [17]
    replace: "Nothing -> (cache,"
    with: "Nothing -> ([],"
  - kind: wrong-operator
    single_token: true
    lines: [22]
    replace: "(/= key)"
    with: "(== key)"
