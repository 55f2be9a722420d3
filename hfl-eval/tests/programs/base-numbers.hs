import Control.Exception
import Data.Char
import Data.Ix
import Data.Ratio
import Numeric

-- | Prints as much of a value as there is, then the first line of its exception.
see :: Show a => a -> IO ()
see x = mapM_ putChar (show x ++ "\n") `catch` \(SomeException e) -> putStrLn ("! " ++ head (lines (show e)))

doubles :: [Double]
doubles =
  [ 0, -0, 0.1, 0.05, 0.5, -1.5, 2.5, 1 / 3, 9.995, 99.5, 1234567, 1e7, 123456.789, 1e23, 2 ^ 53, 2 ^ 70, 5e22
  , 5e-324, 2.2250738585072014e-308, 1.7976931348623157e308, 1 / 0, -1 / 0
  ]

divisions :: (Integral a, Show a) => [a] -> IO ()
divisions numbers = sequence_ [see (quot a b, rem a b, divMod a b, gcd a b, lcm a b) | a <- numbers, b <- numbers]

floating :: (RealFloat a, Show a, Read a) => a -> IO ()
floating x = do
  see (Just x, decodeFloat x, exponent x, significand x, scaleFloat 3 x, read (show x) == x, signum x)
  see (isInfinite x, isDenormalized x, isNegativeZero x, uncurry encodeFloat (decodeFloat x) == x)
  see [length (show (f x :: Integer)) `seq` f x `rem` 10 ^ 20 | f <- [truncate, round, ceiling, floor]]
  see [take 40 (f n x "") | f <- [showEFloat, showFFloat, showGFloat], n <- [Nothing, Just 0, Just 2]]
  see (showFFloatAlt (Just 0) x "" == showFFloat (Just 0) x ".", showHFloat x "")

main :: IO ()
main = do
  divisions [minBound, -7, -1, 0, 2, maxBound :: Int]
  divisions [-(2 ^ 70), -7, 0, 6, 3 ^ 50 :: Integer]
  divisions [0, 7, maxBound :: Word]
  mapM_ floating doubles
  mapM_ floating [0, 0.1, 1 / 3, -2.5, 16777216, 1e10, 3.4028235e38, 1e-45, 1 / 0 :: Float]
  see (sum [length (show (1.7 ^^ n :: Double)) | n <- [-300 .. 300]], sum [length (show (1.7 ^^ n :: Float)) | n <- [-99 .. 99]])
  let functions :: Floating a => [a -> a]
      functions = [exp, log, sqrt, sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh, acosh . (+ 1), atanh, logBase 10, (** 1.5)]
  mapM_ (\x -> see (map ($ x) functions)) [0.3, 0.9, 2, 1000 :: Double]
  see (map ($ 0.5) (take 12 functions) :: [Float])
  see [atan2 y x :: Double | y <- [-1, -0, 0, 2], x <- [-1, -0, 0, 3]]
  see (let nan = 0 / 0 :: Double in (nan, nan == nan, compare nan 1, max nan 1, min nan 1, nan > 1, nan >= 1))
  see ([1.1 ^ n :: Double | n <- [0 .. 13]], 2 ^^ (-3), 3 ^ 100, 3 ^ 100 :: Int)
  see (2 ^ (-1))
  see (map fromInteger [2 ^ 53 + 1, 2 ^ 53 + 3, 2 ^ 64 - 1, 3 ^ 100, 10 ^ 400] :: [Double])
  see (map fromRational [1 % 3, 10 ^ 40 % 7, 1 % 10 ^ 320, 1 % 10 ^ 400] :: [Double], realToFrac (0.1 :: Float) :: Double)
  see (properFraction (-3.75 :: Double), properFraction (7 % 2), toRational 0.75, floatToDigits 10 12.5, floatToDigits 3 0.5)
  see ([1 .. 0], [5, 3 .. -1], take 3 [1, 1 .. 1], [maxBound - 1 :: Int ..], take 3 [minBound + 2, minBound + 1 :: Int ..])
  see ([0.1 .. 1], [0.1, 0.2 .. 1], [1, 0.5 .. -1 :: Float], [1 % 2 .. 3], ['a', 'c' .. 'i'], [False ..], [GT, EQ ..], [() ..])
  mapM_ see [succ maxBound, pred minBound, fromEnum (maxBound :: Word), index (1, 2 :: Int) 5, index ((1, 1), (2, 2)) (3, 3)]
  mapM_ see [chr (-1), succ maxBound, intToDigit 16, toEnum 955]
  mapM_ see [succ True, toEnum 2]
  mapM_ see [pred 0, toEnum (-1), -1, 2 ^ 63 + 2 ^ 63 :: Word]
  mapM_ see [3 % (-6), 1 % 2 + 1 % 3, (2 % 3) / (-4 % 9), 1 % 0, recip 0, approxRational pi 0.001, approxRational (-0.3) 0.1]
  see (map round [1 % 2, 3 % 2, -5 % 2, 7 % 3], floor (-1 % 2), ceiling (1 % 2), Just (1 % 2), compare (1 % 3) (1 % 2))
  see (range ((0, 'a'), (1, 'b')), index ((0, 0, 0), (2, 3, 4)) (1, 2, 3), rangeSize (3, 1), inRange (LT, EQ) GT)
  mapM_ see [showHex 48879 "", showOct 8 "", showIntAtBase 2 intToDigit 10 "", showHex (-1) "", showSigned showInt 7 (-1) ""]
  see (readHex "fFz", readOct "78", readDec " 1" :: [(Int, String)], readFloat "1.5e2x", readSigned readDec " -12 x")
