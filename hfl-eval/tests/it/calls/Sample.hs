{-# LANGUAGE UndecidableInstances #-}

-- | Seeded arguments for any function, and the shape of any result.
module Sample
  ( Seed, Arguments (..), Sample (..), Shaped (..), trials
  , split, below, oneOf, total, listOf, sampleFunction
  ) where

import Data.Bits (shiftR, xor)
import Data.Char (ord)
import Data.Int
import Data.List (foldl')
import Data.List.NonEmpty (NonEmpty (..))
import Data.Ratio (Ratio, (%))
import Data.Word
import Control.Exception (throw)
import Numeric.Natural (Natural)
import Observe

data Arguments
  = Small
  | -- | Numbers include the bounds of their types, infinities and NaN.
    Extreme
  | -- | Any part may be undefined, and a list may go on for longer than any finite result needs.
    Partial
  deriving (Eq)

data Seed = Seed !Arguments !Int

mix :: Int -> Seed -> Seed
mix salt (Seed arguments bits) = Seed arguments (scramble (scramble (bits * 5 + salt + 1)))
  where
    scramble n = (n `xor` shiftR n 29) * 6364136223846793005 + 1442695040888963407

split :: Seed -> (Seed, Seed)
split seed = (mix 1 seed, mix 2 seed)

below :: Int -> Seed -> Int
below n (Seed _ bits) = shiftR bits 20 `mod` n

oneOf :: [a] -> Seed -> a
oneOf choices seed = choices !! below (length choices) seed

total :: Seed -> Seed
total (Seed _ bits) = Seed Small bits

-- | Whether this is one of the times, one in so many, that such arguments show what they are.
sometimes :: Arguments -> Int -> Seed -> Bool
sometimes wanted odds seed@(Seed arguments _) = arguments == wanted && below odds (mix 3 seed) == 0

class Shaped a => Sample a where
  -- | A value that is defined at the top.
  defined :: Seed -> a

  sample :: Seed -> a
  sample seed = if sometimes Partial 7 seed then throw Bottom else defined (mix 4 seed)

  definedList :: Seed -> [a]
  definedList = listOf sample

class Shaped a where
  shape :: Seed -> a -> Shape

instance {-# OVERLAPPABLE #-} Show a => Shaped a where
  shape _ x = Text (showsPrec 11 x "")

-- | One line for each trial of a function.
trials :: Shaped a => String -> Arguments -> Int -> a -> IO String
trials name numbers count function = unlines <$> mapM trial (zip [0 ..] (take count (cycle [Small, numbers, Partial])))
  where
    trial (n, arguments) = observe (outcome arguments) (shape (mix n (Seed arguments salt)) function)
    outcome arguments = if arguments == Partial then WithoutMessages else WithMessages
    salt = foldl' (\h c -> h * 31 + ord c) 0 name

instance (Sample a, Shaped b) => Shaped (a -> b) where
  shape seed f = Parts [Text "{", shape left x, Text " -> ", shape right (f x), Text "}"]
    where
      (left, right) = split seed
      x = sample left

-- | A function that is constant, or else evaluates all of its argument.
sampleFunction :: Shaped a => (Seed -> b) -> Seed -> a -> b
sampleFunction result seed x
  | sometimes Partial 3 seed = spend (result (mix 0 seed))
  | otherwise = spend (result $! mix (fingerprint (shape (total seed) x)) seed)

instance {-# OVERLAPPABLE #-} (Sample a, Sample b) => Sample (a -> b) where
  defined = sampleFunction sample
  sample = defined

-- Sorting by anything but an order would show the algorithm.
instance {-# OVERLAPPING #-} Sample a => Sample (a -> a -> Ordering) where
  defined seed x y = compare (key x) (key y)
    where
      key = sampleFunction (below 4) (total seed)
  sample = defined

listOf :: (Seed -> a) -> Seed -> [a]
listOf element seed
  | sometimes Partial 5 seed = items 60 ++ throw Bottom
  | sometimes Partial 4 (mix 5 seed) = items size ++ throw Bottom
  | otherwise = items size
  where
    size = oneOf [0, 0, 1, 1, 2, 2, 3, 4, 5, 7] seed
    items n = [element (mix i seed) | i <- [10 .. n + 9]]

instance Shaped a => Shaped [a] where
  shape seed = listShape (shape seed)

instance Sample a => Sample [a] where
  defined = definedList

instance Sample Char where
  defined seed = oneOf (if below 4 (mix 0 seed) == 0 then "\NUL\t\r\DEL\160\233\223\453\931\1633\8232\8364\128512_'\"\\+" else "aabbcZ01 \n,") seed
  definedList seed
    | below 3 (mix 0 seed) == 0 = concat (listOf (oneOf phrases) (total seed))
    | otherwise = listOf sample seed
    where
      phrases = words "1 23 - 0x1F .5 e2 ( ) [ ] , True Just 'a' \"b\\n\" ab ab %" ++ [" ", " "]

whole :: Num a => [Integer] -> Seed -> a
whole extremes seed = fromInteger (if sometimes Extreme 2 seed then oneOf extremes seed else oneOf [-3, -1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 9] seed)

sized :: Num a => Int -> Seed -> a
sized bits seed
  | sometimes Extreme 2 (mix 0 seed) = fromInteger (oneOf [-1, 2 ^ (bits - 1), 2 ^ (bits - 1) - 1, 2 ^ (bits `div` 2), 63, 64, 100] seed)
  | otherwise = fromIntegral (below 6 seed)

instance Sample Int where defined = whole [-2 ^ 63, 2 ^ 63 - 1, 2 ^ 62, -2 ^ 61, 2 ^ 32, 1000003, 63, 64]
instance Sample Integer where defined = whole [-2 ^ 63, 2 ^ 63, 2 ^ 64 + 1, 2 ^ 62, -10 ^ 30, 3 ^ 70]
instance Sample Natural where defined = fromInteger . abs . defined
instance Sample Int8 where defined = sized 8
instance Sample Int16 where defined = sized 16
instance Sample Int32 where defined = sized 32
instance Sample Int64 where defined = sized 64
instance Sample Word where defined = sized 64
instance Sample Word8 where defined = sized 8
instance Sample Word16 where defined = sized 16
instance Sample Word32 where defined = sized 32
instance Sample Word64 where defined = sized 64

floating :: RealFloat a => Seed -> a
floating seed
  | sometimes Extreme 2 seed = oneOf [0 / 0, 1 / 0, -1 / 0, -0, 1e-30, 1e7, -3e18, 123456.789] seed
  | otherwise = oneOf [0, 0.1, 0.5, 1, 1.5, 2.5, 3, -0.75, -1, -2.5, 12.345] seed

instance Sample Double where defined = floating
instance Sample Float where defined = floating

instance (Integral a, Show a) => Sample (Ratio a) where
  defined seed = whole [1000001] seed % oneOf [1, 1, 2, 3, 10] (mix 0 seed)

instance Sample () where defined _ = ()
instance Sample Bool where defined = oneOf [False, True]
instance Sample Ordering where defined = oneOf [LT, EQ, GT]

instance Shaped a => Shaped (Maybe a) where
  shape seed = maybe (Text "Nothing") (\x -> parts "Just" [shape seed x])

instance Sample a => Sample (Maybe a) where
  defined seed = if below 3 seed == 0 then Nothing else Just (sample (mix 0 seed))

instance (Shaped a, Shaped b) => Shaped (Either a b) where
  shape seed = either (\x -> parts "Left" [shape seed x]) (\y -> parts "Right" [shape seed y])

instance (Sample a, Sample b) => Sample (Either a b) where
  defined seed = if below 3 seed == 0 then Left (sample (mix 0 seed)) else Right (sample (mix 0 seed))

instance Shaped a => Shaped (NonEmpty a) where
  shape seed (x :| xs) = parts ":|" [shape seed x, shape seed xs]

instance Sample a => Sample (NonEmpty a) where
  defined = uncurry (:|) . defined

instance (Shaped a, Shaped b) => Shaped (a, b) where
  shape seed (a, b) = parts "," [shape seed a, shape seed b]

instance (Sample a, Sample b) => Sample (a, b) where
  defined seed = (sample (mix 1 seed), sample (mix 2 seed))

instance (Shaped a, Shaped b, Shaped c) => Shaped (a, b, c) where
  shape seed (a, b, c) = parts "," [shape seed a, shape seed b, shape seed c]

instance (Sample a, Sample b, Sample c) => Sample (a, b, c) where
  defined seed = (sample (mix 1 seed), sample (mix 2 seed), sample (mix 3 seed))

instance (Show a, Show b, Show c, Show d, Sample a, Sample b, Sample c, Sample d) => Sample (a, b, c, d) where
  defined seed = case defined seed of (a, b, ~(c, d)) -> (a, b, c, d)
