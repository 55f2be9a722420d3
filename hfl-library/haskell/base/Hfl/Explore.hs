-- | What generated tests wrap round the code that they call.
--
-- A verdict is True, False, or unit for an input that is beside the point.
module Hfl.Explore (settle, settleAction, settleOpen, implies, summary, agrees, step) where

import Control.Exception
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

agrees :: String -> String -> Bool
agrees !expected actual = expected == actual

-- | A function that is one thing at one argument, and another function elsewhere.
step :: Eq a => a -> b -> (a -> b) -> a -> b
step point value elsewhere x = if x == point then value else elsewhere x
