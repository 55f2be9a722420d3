f x = case x of
  0 -> [0 :: Int]
  1 -> 1 :: Int
plus :: Int -> Int -> Int
plus = (+)
fib x = case x of
  0 -> f x
  1 -> f x
  n -> fib (n - 1) `plus` fib (n - 2)
