-- A seed gives the numbers that it gives with the random package.
import Data.Int
import Data.Word
import System.Random

main :: IO ()
main = do
  let g = mkStdGen 42
      drawn :: (Random a, Show a) => (a, a) -> IO ()
      drawn range = print (take 6 (randomRs range g))
  print (split g, genWord64 g, genWord32 g)
  drawn (1, 6 :: Int)
  drawn (10, -10 :: Int)
  drawn (1, 6 :: Integer)
  drawn (0, 2 ^ 100 :: Integer)
  drawn ('a', 'z')
  drawn (False, True)
  drawn (1, 100 :: Word8)
  drawn (-5, 100 :: Int32)
  drawn ((1, 'a'), (6 :: Int, 'c'))
  print (take 3 (randoms g) :: [Int])
  print (map (round . (* 1e9)) (take 3 (randoms g) :: [Double]) :: [Int])
  setStdGen g
  newStdGen >>= print
  randomRIO (1, 100 :: Int) >>= print
