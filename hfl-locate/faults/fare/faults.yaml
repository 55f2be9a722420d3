file: Fare.hs
tests: tests.txt
steps: 1000000
faults:
  - kind: missing-condition
    lines: [8]
    replace: "(h >= 7 && h < 10) || (h >= 16 && h < 19)"
    with: "h >= 7 && h < 10"
  - kind: missing-call
    lines: [13]
    replace: "abs (toZone trip - fromZone trip)"
    with: "toZone trip - fromZone trip"
  - kind: wrong-expression
    lines: [11]
    replace: "discount (base + surcharge)"
    with: "discount base + surcharge"
  - kind: missing-condition
    lines: [18]
    replace: "Senior | not (isPeak (hour trip)) ->"
    with: "Senior ->"
  - kind: missing-case
    lines: [24, 25]
    replace: "cap Child = 300\n"
    with: ""
  - kind: wrong-constant
    single_token: true
    lines: [14]
    replace: "60 *"
    with: "80 *"
  - kind: wrong-library-function
    single_token: true
    lines: [22]
    replace: "= min (cap"
    with: "= max (cap"
