import Control.Exception
import Control.Monad
import qualified Data.Array as Boxed
import Data.Array.IO
import Data.Array.ST
import Data.Array.Unboxed

attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall problem) -> problem) (const "fine")

sieve :: Int -> UArray Int Bool
sieve n = runSTUArray $ do
  prime <- newArray (2, n) True
  forM_ [2 .. n] $ \i -> readArray prime i >>= \p -> when p (forM_ [i * i, i * i + i .. n] (\j -> writeArray prime j False))
  return prime

main = do
  let fibs = Boxed.listArray (0, 50) (0 : 1 : [fibs ! (i - 1) + fibs ! (i - 2) | i <- [2 ..]])
      grid = Boxed.listArray ((0, 'a'), (1, 'b')) [1 ..]
  print (fibs ! 50, [i | (i, True) <- assocs (sieve 30)])
  print (Just grid, grid // [((1, 'a'), 0)], sum grid, fmap even grid, traverse Just grid == Just grid)
  print (Boxed.accumArray (flip (:)) [] (0, 2) (zip (cycle [0, 1]) "abc"), ixmap (1, 2) (\i -> (i - 1, 'a')) grid)
  print (amap succ (listArray (1, 3) [5, 6] :: UArray Int Int), read (show grid) == grid, Boxed.listArray (1, 0) "")
  cells <- newListArray (0, 2) "abc" :: IO (IOArray Int Char)
  before <- freeze cells
  listed <- getElems cells
  writeArray cells 1 'X'
  after <- mapArray succ cells >>= getAssocs
  print (before :: UArray Int Char, listed, after, cells == cells)
  mapM_ attempt [Boxed.listArray (0, 1 :: Int) "a" ! i | i <- [0, 1, 2]]
  attempt (Boxed.listArray (0, 0) [undefined])
  attempt (listArray (0, 0) [error "unboxed"] :: UArray Int Int)
  attempt (grid ! (2, 'a'))
