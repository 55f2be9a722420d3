file: Knapsack.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: wrong-recursive-argument
    lines: [21]
    replace: "table ! (i - 1, room - weight item)"
    with: "table ! (i, room - weight item)"
  - kind: misread-requirement
    lines: [17]
    replace: "max without with"
    with: "with"
  - kind: boundary
    single_token: true
    lines: [16]
    replace: "weight item > room"
    with: "weight item >= room"
  - kind: missing-call
    lines: [24]
    replace: "pack capacity . reverse . sortOn"
    with: "pack capacity . sortOn"
  - kind: wrong-recursive-argument
    lines: [29]
    replace: "pack (room - weight item) rest"
    with: "pack room rest"
  - kind: wrong-base-case
    lines: [30]
    replace: "| otherwise = pack room rest"
    with: "| otherwise = []"
  - kind: misread-requirement
    lines: [26]
    replace: "fromIntegral (worth item) / fromIntegral (weight item)"
    with: "fromIntegral (worth item)"
