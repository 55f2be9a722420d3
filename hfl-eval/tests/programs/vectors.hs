import Control.Exception
import Control.Monad
import Data.Ord
import qualified Data.Vector as V
import qualified Data.Vector.Mutable as M
import qualified Data.Vector.Unboxed as U
import qualified Data.Vector.Unboxed.Mutable as UM

attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall problem) -> problem) (const "fine")

main = do
  let v = V.fromList [3, 1, 4, 1, 5 :: Int]
      fibs = V.generate 40 (\i -> if i < 2 then i else fibs V.! (i - 1) + fibs V.! (i - 2))
  print (Just v, V.last fibs, v V.!? 5, V.slice 1 3 v V.// [(0, 9)], V.span odd v, V.accum (+) v [(1, 2), (1, 3)])
  print (V.imap (*) v, V.prescanl (+) 0 v, V.minIndex v, V.uniq (V.cons 3 v), V.backpermute v (V.enumFromN 2 2))
  print (V.maximumBy (comparing (`mod` 2)) v, V.minimumBy (comparing (`mod` 2)) v, V.ifoldr (\i x s -> i * x - s) 0 v, sum v)
  print (V.modify (\m -> M.swap m 0 4 >> M.modify m negate 1) v, V.take 2 v >>= V.replicate 2, read (show v) == v)
  let squares = U.create (UM.new 5 >>= \m -> m <$ forM_ [1 .. 3] (\i -> UM.write m i (i * i)))
  print (squares, U.sum (U.zipWith (*) squares (U.reverse squares)), U.indexed (U.filter even squares))
  m <- V.thaw v
  M.set (M.drop 3 m) 0
  V.freeze m >>= print . (V.++ v)
  mapM_ attempt [v V.! 5, V.maximum V.empty, V.length (V.slice 2 5 v), V.length (V.map undefined v)]
  attempt (U.map (\_ -> error "unboxed" :: Int) squares)
