{-# LANGUAGE ApplicativeDo, BangPatterns, DuplicateRecordFields, HexFloatLiterals, LexicalNegation, LinearTypes, MagicHash #-}
{-# LANGUAGE PatternSynonyms, QualifiedDo, RecursiveDo, ScopedTypeVariables, UnboxedTuples, ViewPatterns #-}

import Control.Applicative (ZipList (..))
import qualified Control.Monad as P
import Data.IORef
import Data.Sequence (Seq (..), fromList)
import GHC.Exts (Int (..), Int#, isTrue#, (*#), (-#), (==#))
import GHC.Stack
import Prelude
import qualified Prelude as P

pattern Zero :: (Eq a, Num a) => a
pattern Zero = 0

pattern Pair a b = [a, b]

pattern Next :: Int -> Int
pattern Next n <- (earlier -> Just n) where
  Next n = n + 1

pattern Point {across, up} = (across, up)

earlier :: Int -> Maybe Int
earlier n = if n > 0 then Just (n - 1) else Nothing

double :: Int -> Int
double Zero = Zero
double (Next n) = Next (Next (double n))

ends :: Seq a -> [a]
ends (first :<| (_ :|> final)) = Pair first final
ends _ = []

factorial :: Int# -> Int#
factorial n = if isTrue# (n ==# 0#) then 1# else n *# factorial (n -# 1#)

both :: a %1 -> b %1 -> (# b, a #)
both a b = (# b, a #)

data Cat = Cat {name :: String, lives :: Int} deriving (Show)
data Dog = Dog {name :: String} deriving (Show)

data Ring = Ring Int (IORef Ring)

ring :: IO Int
ring = mdo
  putStrLn "before"
  one <- newIORef (Ring 1 two)
  two <- newIORef (Ring 2 one)
  Ring _ following <- readIORef one
  Ring n _ <- readIORef following
  return n

sums :: ZipList Int
sums = do
  a <- ZipList [1, 2]
  b <- ZipList [10, 20]
  pure (a + b)

inner, outer, frozen :: HasCallStack => [(String, Int, Int)]
inner = [(function, srcLocStartLine place, srcLocStartCol place) | (function, place) <- getCallStack callStack]
outer = inner
frozen = withFrozenCallStack outer

main :: IO ()
main = P.do
  print (double 3, ends (fromList "abc"), across (1, 2), case "xy" of Pair _ y -> y)
  print (I# (factorial 5#), case both 'a' True of (# b, a #) -> (b, a))
  print (0x1.8p1, 0xF.Fp-2 :: Double, abs -3, (- 1) 5, -1 `mod` 3)
  print ((Cat {name = "Tom", lives = 9}) {lives = 8}, Dog {name = "Rex"})
  ring >>= print
  print (do rec {xs <- Just (1 : ys); ys <- Just (2 : xs)}; return (take 3 ys))
  print sums
  let parity :: Int
        | even (double 1) = 0
        | otherwise = 1
  print parity
  print (outer, frozen)
