-- | Puzzles on small numbers, whose types default to Integer.
module Main (main) where

collatz :: Integral a => a -> a
collatz 1 = 1
collatz n
  | even n = 1 + collatz (n `div` 2)
  | otherwise = 1 + collatz (3 * n + 1)

primes :: [Integer]
primes = 2 : filter isPrime [3, 5 ..]
  where
    isPrime n = all (\p -> n `mod` p /= 0) (takeWhile (\p -> p * p <= n) primes)

divisorSum :: Integral a => a -> a
divisorSum n = sum [d | d <- [1 .. n `div` 2], n `mod` d == 0]

main :: IO ()
main = do
  print (maximum [(collatz n, n) | n <- [1 .. 25000]])
  print (sum (takeWhile (< 120000) primes))
  print [n | n <- [2 .. 2000], let m = divisorSum n, m /= n, divisorSum m == n]
  print (length [() | c <- [1 .. 100], b <- [1 .. c], a <- [1 .. b], a ^ 2 + b ^ 2 == c ^ 2])
