-- | Generators of random values, and their combinators.
module Hfl.QuickCheck.Gen
  ( Gen (..), QCGen (..), mkQCGen, newQCGen, derived
  , variant, sized, getSize, resize, scale, promote
  , choose, chooseInt, chooseInteger, chooseEnum, chooseBoundedIntegral, chooseAny
  , generate, sample, sample', suchThat, suchThatMap, suchThatMaybe
  , oneof, frequency, elements, growingElements, sublistOf, shuffle
  , listOf, listOf1, vectorOf, infiniteListOf
  ) where

import Data.IORef
import Data.List (sortOn)
import Data.Maybe (fromJust, isJust)
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Base.Random (deriveSeed)
import Hfl.Random.Generator (RandomGen (..), mkStdGen)
import Hfl.Random.Values (Random (..))

-- | A well-mixed seed of 60 bits.
newtype QCGen = QCGen Int deriving (Show, Read)

mkQCGen :: Int -> QCGen
mkQCGen n = QCGen (deriveSeed n 0)

derived :: Int -> QCGen -> QCGen
derived key (QCGen seed) = QCGen (deriveSeed seed key)

instance RandomGen QCGen where
  genWord64 seed@(QCGen bits) = (fst (genWord64 (mkStdGen bits)), derived 0 seed)
  split seed = (derived 1 seed, derived 2 seed)

{-# NOINLINE nextSeed #-}
nextSeed :: IORef Int
nextSeed = unsafePerformIO (newIORef 1)

-- | A different seed at each call, and the same ones in every run.
newQCGen :: IO QCGen
newQCGen = atomicModifyIORef' nextSeed (\n -> (n + 1, mkQCGen n))

newtype Gen a = MkGen {unGen :: QCGen -> Int -> a}

instance Functor Gen where
  fmap f (MkGen gen) = MkGen (\seed size -> f (gen seed size))

instance Applicative Gen where
  pure x = MkGen (\_ _ -> x)
  MkGen f <*> MkGen x = MkGen $ \seed size ->
    let !left = derived 1 seed; !right = derived 2 seed in f left size (x right size)

instance Monad Gen where
  MkGen first >>= rest = MkGen $ \seed size ->
    let !left = derived 1 seed; !right = derived 2 seed in unGen (rest (first left size)) right size

variant :: Integral n => n -> Gen a -> Gen a
variant key (MkGen gen) = MkGen (\seed -> gen (derived (fromIntegral key) (derived 3 seed)))

sized :: (Int -> Gen a) -> Gen a
sized gen = MkGen (\seed size -> unGen (gen size) seed size)

getSize :: Gen Int
getSize = MkGen (\_ size -> size)

resize :: Int -> Gen a -> Gen a
resize size (MkGen gen)
  | size < 0 = errorWithoutStackTrace "Test.QuickCheck.resize: negative size"
  | otherwise = MkGen (\seed _ -> gen seed size)

scale :: (Int -> Int) -> Gen a -> Gen a
scale f gen = sized (\size -> resize (f size) gen)

-- | Runs many generators from one seed.
promote :: Functor f => f (Gen a) -> Gen (f a)
promote gens = MkGen (\seed size -> fmap (\gen -> unGen gen seed size) gens)

choose :: Random a => (a, a) -> Gen a
choose range = MkGen (\(QCGen seed) _ -> fromSeed range seed)

chooseAny :: Random a => Gen a
chooseAny = MkGen (\seed _ -> fst (random seed))

chooseInt :: (Int, Int) -> Gen Int
chooseInt = choose

chooseInteger :: (Integer, Integer) -> Gen Integer
chooseInteger = choose

chooseEnum :: Enum a => (a, a) -> Gen a
chooseEnum (low, high) = toEnum <$> chooseInt (fromEnum low, fromEnum high)

chooseBoundedIntegral :: (Bounded a, Integral a) => (a, a) -> Gen a
chooseBoundedIntegral (low, high) = fromInteger <$> chooseInteger (toInteger low, toInteger high)

-- | Goes on with a number from 0 to just below a small bound.
below :: Int -> (Int -> Gen a) -> Gen a
below bound rest = MkGen $ \seed@(QCGen bits) size ->
  let !n = bits `rem` bound; !other = derived 2 seed in unGen (rest n) other size

generate :: Gen a -> IO a
generate (MkGen gen) = fmap (\seed -> gen seed 30) newQCGen

sample' :: Gen a -> IO [a]
sample' gen = generate (mapM (`resize` gen) [0, 2 .. 20])

sample :: Show a => Gen a -> IO ()
sample gen = sample' gen >>= mapM_ print

suchThat :: Gen a -> (a -> Bool) -> Gen a
gen `suchThat` wanted = gen `suchThatMaybe` wanted >>= maybe (scale (+ 1) (gen `suchThat` wanted)) return

suchThatMap :: Gen a -> (a -> Maybe b) -> Gen b
gen `suchThatMap` f = fromJust <$> fmap f gen `suchThat` isJust

-- | Tries each size from the present one to twice that.
suchThatMaybe :: Gen a -> (a -> Bool) -> Gen (Maybe a)
MkGen gen `suchThatMaybe` wanted = MkGen $ \seed size ->
  let from n
        | n > 2 * size = Nothing
        | otherwise = let x = gen (derived n seed) n in if wanted x then Just x else from (n + 1)
  in from size

nonEmpty :: String -> [a] -> b -> b
nonEmpty name [] _ = errorWithoutStackTrace ("QuickCheck." ++ name ++ " used with empty list")
nonEmpty _ _ result = result

oneof :: [Gen a] -> Gen a
oneof gens = nonEmpty "oneof" gens (below (length gens) (gens !!))

frequency :: [(Int, Gen a)] -> Gen a
frequency choices
  | any ((< 0) . fst) choices = errorWithoutStackTrace "QuickCheck.frequency: negative weight"
  | total == 0 = nonEmpty "frequency" choices (errorWithoutStackTrace "QuickCheck.frequency: all weights were zero")
  | otherwise = below total (pick choices)
  where
    total = sum (map fst choices)
    pick ((weight, gen) : rest) n = if n < weight || null rest then gen else pick rest (n - weight)

elements :: [a] -> Gen a
elements xs = nonEmpty "elements" xs (MkGen (\(QCGen bits) _ -> xs !! (bits `rem` count)))
  where count = length xs

-- | Chooses from a prefix that grows with the size, and is the whole list at size 100.
growingElements :: [a] -> Gen a
growingElements xs = nonEmpty "growingElements" xs $
  sized (\size -> elements (take (max 1 (length xs * (size + 1) `div` 100)) xs))

sublistOf :: [a] -> Gen [a]
sublistOf xs = fmap (\coins -> [x | (x, True) <- zip xs coins]) (infiniteListOf (elements [False, True]))

shuffle :: [a] -> Gen [a]
shuffle xs = fmap (map snd . sortOn fst . (`zip` xs)) (infiniteListOf (MkGen (\(QCGen bits) _ -> bits)))

listOf, listOf1, infiniteListOf :: Gen a -> Gen [a]
listOf gen = sized (\size -> below (size + 1) (`vectorOf` gen))
listOf1 gen = sized (\size -> below (max 1 size) (\n -> vectorOf (n + 1) gen))
infiniteListOf = vectorOf maxBound

vectorOf :: Int -> Gen a -> Gen [a]
vectorOf count (MkGen gen) = MkGen $ \seed size ->
  let from !n
        | n >= count = []
        | otherwise = let !own = derived n seed in gen own size : from (n + 1)
  in from 0
