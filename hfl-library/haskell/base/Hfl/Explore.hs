-- | What generated tests wrap round the code that they call.
--
-- A verdict is True, False, or unit for an input that is beside the point.
module Hfl.Explore
  ( settle, settleAction, settleOpen, implies, step
  , summary, pages, agrees, alike, upTo
  , hidden, listOf, maybeOf, eitherOf, pairOf
  ) where

import Control.Exception
import Data.Char (isAlpha, isDigit)
import Hfl.Base.Prim (primCoerce, unsafePerformIO)
import System.Exit (ExitCode)

foreign import prim "shapeOf" shapeIndex :: a -> Int
foreign import prim "conFields" conFields :: a -> [a]

-- | Whether the one element of the list is a hole that has no value yet.
foreign import prim "isOpen" isOpen :: [a] -> Bool

-- | Evaluates the first thousand parts of a value, as printing it would. An endless result is no fault.
settle :: a -> Bool
settle x = walk (const False) x

-- | The same, but free variables stay free.
settleOpen :: a -> Bool
settleOpen !x = walk (\part -> isOpen [part]) x

walk :: (a -> Bool) -> a -> Bool
walk skip value = go 1000 [value]
  where
    go !fuel (x : rest) | fuel > (0 :: Int) =
      go (fuel - 1) (if not (skip x) && shapeIndex x == 3 then conFields x ++ rest else rest)
    go _ _ = True

-- | An action may well exit, or miss the input that it expects.
settleAction :: IO a -> Bool
settleAction action = unsafePerformIO $
  fmap settle action `catches` [Handler (\(_ :: IOException) -> return True), Handler (\(_ :: ExitCode) -> return True)]

implies :: Bool -> Bool -> Bool
implies premise claim = if premise then claim else primCoerce ()

-- | The start of a value's text, all evaluated.
summary :: (a -> String) -> a -> String
summary display x = let text = take 2000 (display x) in foldr seq text text

-- | All of a value's text. A page is evaluated before its cell is, so the cells show how far each side came.
pages :: (a -> String) -> a -> [String]
pages display x = go (display x)
  where
    go [] = []
    go text = let page = take 2000 text in foldr seq (page : go (drop 2000 text)) page

-- | Asks the reference for each page first.
agrees :: [String] -> [String] -> Bool
agrees !expected actual = case (expected, actual) of
  (page : more, page' : more') -> alike page page' && agrees more more'
  _ -> null expected == null actual

-- | Whether two texts are the same but for rounding, which the order of a sum may change.
alike :: String -> String -> Bool
alike expected actual = expected == actual || '.' `elem` expected && go expected actual
  where
    go xs@(x : xs') ys@(y : ys')
      | starts x && starts y, (m, xs'') <- span continues xs, (n, ys'') <- span continues ys =
          (m == n || near m n) && go xs'' ys''
      | otherwise = x == y && go xs' ys'
    go xs ys = null xs && null ys
    starts c = isDigit c || c == '-'
    continues c = starts c || c == '.' || c == 'e'

near :: String -> String -> Bool
near "0.0" "-0.0" = True
near "-0.0" "0.0" = True
near m n
  | all ('.' `elem`) [m, n], any ((> 15) . length) [m, n], [(x, "")] <- reads m, [(y, "")] <- reads n =
      abs (x - y) <= 1e-12 * (if x == 0 || y == 0 then 1 else abs x :: Double)
  | otherwise = False

upTo :: Int -> (a -> String) -> a -> String
upTo limit display = take limit . display

-- | A value that each side may represent in its own way.
hidden :: a -> String
hidden !_ = "_"

listOf :: (a -> String) -> [a] -> String
listOf element xs = '[' : drop 1 (concatMap ((',' :) . element) xs) ++ "]"

maybeOf :: (a -> String) -> Maybe a -> String
maybeOf inner = maybe "Nothing" (applied "Just " . inner)

eitherOf :: (a -> String) -> (b -> String) -> Either a b -> String
eitherOf left right = either (applied "Left " . left) (applied "Right " . right)

pairOf :: (a -> String) -> (b -> String) -> (a, b) -> String
pairOf first second (x, y) = '(' : first x ++ ',' : second y ++ ")"

applied :: String -> String -> String
applied constructor text = constructor ++ case dropWhile isAlpha text of
  ' ' : _ -> '(' : text ++ ")"
  _ -> text

-- | A function that is one thing at one argument, and another function elsewhere.
step :: Eq a => a -> b -> (a -> b) -> a -> b
step point value elsewhere x = if x == point then value else elsewhere x
