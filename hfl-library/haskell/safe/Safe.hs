-- | Partial functions made total by a 'Maybe' or a default, or made to fail with a note.
module Safe
  ( abort, headMay, lastMay, headDef, lastDef, headNote, lastNote, tailMay, initMay, cycleMay,
    tailDef, initDef, cycleDef, tailNote, initNote, tailSafe, initSafe, minimumMay, maximumMay,
    minimumDef, maximumDef, minimumBound, maximumBound, minimumNote, maximumNote, minimumByMay,
    maximumByMay, minimumByDef, maximumByDef, foldr1May, foldl1May, foldl1May', foldr1Def,
    foldl1Def, fromJustDef, fromJustNote, atMay, atDef, at, atNote, readEitherSafe,
    readMay, readDef, readNote, lookupJust, lookupJustDef, findJust, findJustDef, elemIndexJust,
    findIndexJust, toEnumMay, toEnumDef, succMay, predMay, succDef, predDef, succSafe, predSafe,
    headErr, tailErr
  ) where

import Data.List (elemIndex, find, findIndex, foldl1', maximumBy, minimumBy)
import Data.Maybe (fromMaybe, listToMaybe)

unlessEmpty :: ([a] -> b) -> [a] -> Maybe b
unlessEmpty f xs = if null xs then Nothing else Just (f xs)

-- | Fails with the function's name and complaint, then the caller's note.
noted :: String -> String -> Maybe a -> a
noted complaint note =
  fromMaybe (error ("Safe." ++ complaint ++ (if null note then "" else ", " ++ note)))

abort :: String -> a
abort = error

headMay, lastMay :: [a] -> Maybe a
headMay = listToMaybe
lastMay = unlessEmpty last

headDef, lastDef :: a -> [a] -> a
headDef fallback = fromMaybe fallback . headMay
lastDef fallback = fromMaybe fallback . lastMay

headNote, lastNote :: String -> [a] -> a
headNote note = noted "headNote []" note . headMay
lastNote note = noted "lastNote []" note . lastMay

tailMay, initMay, cycleMay :: [a] -> Maybe [a]
tailMay = unlessEmpty tail
initMay = unlessEmpty init
cycleMay = unlessEmpty cycle

tailDef, initDef, cycleDef :: [a] -> [a] -> [a]
tailDef fallback = fromMaybe fallback . tailMay
initDef fallback = fromMaybe fallback . initMay
cycleDef fallback = fromMaybe fallback . cycleMay

tailNote, initNote :: String -> [a] -> [a]
tailNote note = noted "tailNote []" note . tailMay
initNote note = noted "initNote []" note . initMay

tailSafe, initSafe :: [a] -> [a]
tailSafe = tailDef []
initSafe = initDef []

minimumMay, maximumMay :: Ord a => [a] -> Maybe a
minimumMay = unlessEmpty minimum
maximumMay = unlessEmpty maximum

minimumDef, maximumDef, minimumBound, maximumBound :: Ord a => a -> [a] -> a
minimumDef fallback = fromMaybe fallback . minimumMay
maximumDef fallback = fromMaybe fallback . maximumMay
minimumBound bound xs = minimum (bound : xs)
maximumBound bound xs = maximum (bound : xs)

minimumNote, maximumNote :: Ord a => String -> [a] -> a
minimumNote note = noted "minimumNote []" note . minimumMay
maximumNote note = noted "maximumNote []" note . maximumMay

minimumByMay, maximumByMay :: (a -> a -> Ordering) -> [a] -> Maybe a
minimumByMay = unlessEmpty . minimumBy
maximumByMay = unlessEmpty . maximumBy

minimumByDef, maximumByDef :: a -> (a -> a -> Ordering) -> [a] -> a
minimumByDef fallback order = fromMaybe fallback . minimumByMay order
maximumByDef fallback order = fromMaybe fallback . maximumByMay order

foldr1May, foldl1May, foldl1May' :: (a -> a -> a) -> [a] -> Maybe a
foldr1May = unlessEmpty . foldr1
foldl1May = unlessEmpty . foldl1
foldl1May' = unlessEmpty . foldl1'

foldr1Def, foldl1Def :: a -> (a -> a -> a) -> [a] -> a
foldr1Def fallback f = fromMaybe fallback . foldr1May f
foldl1Def fallback f = fromMaybe fallback . foldl1May f

fromJustDef :: a -> Maybe a -> a
fromJustDef = fromMaybe

fromJustNote :: String -> Maybe a -> a
fromJustNote = noted "fromJustNote Nothing"

atMay :: [a] -> Int -> Maybe a
atMay xs i = if i < 0 then Nothing else headMay (drop i xs)

atDef :: a -> [a] -> Int -> a
atDef fallback xs = fromMaybe fallback . atMay xs

at :: [a] -> Int -> a
at xs i = noted ("at " ++ outOfRange xs i) "" (atMay xs i)

atNote :: String -> [a] -> Int -> a
atNote note xs i = noted ("atNote " ++ outOfRange xs i) note (atMay xs i)

outOfRange :: [a] -> Int -> String
outOfRange xs i
  | i < 0 = "index must not be negative, index=" ++ show i
  | otherwise = "index too large, index=" ++ show i ++ ", length=" ++ show (length xs)

readEitherSafe :: Read a => String -> Either String a
readEitherSafe text = case [x | (x, rest) <- reads text, ("", "") <- lex rest] of
  [x] -> Right x
  [] -> Left ("no parse on " ++ quoted)
  _ -> Left ("ambiguous parse on " ++ quoted)
  where
    quoted = "\"" ++ (if length text <= 15 then text else take 12 text ++ "...") ++ "\""

readMay :: Read a => String -> Maybe a
readMay = either (const Nothing) Just . readEitherSafe

readDef :: Read a => a -> String -> a
readDef fallback = fromMaybe fallback . readMay

readNote :: Read a => String -> String -> a
readNote note = either (\problem -> noted ("readNote " ++ problem) note Nothing) id . readEitherSafe

lookupJust :: Eq k => k -> [(k, a)] -> a
lookupJust key = noted "lookupJust, no matching value" "" . lookup key

lookupJustDef :: Eq k => a -> k -> [(k, a)] -> a
lookupJustDef fallback key = fromMaybe fallback . lookup key

findJust :: (a -> Bool) -> [a] -> a
findJust test = noted "findJust, no matching value" "" . find test

findJustDef :: a -> (a -> Bool) -> [a] -> a
findJustDef fallback test = fromMaybe fallback . find test

elemIndexJust :: Eq a => a -> [a] -> Int
elemIndexJust x = noted "elemIndexJust, no matching value" "" . elemIndex x

findIndexJust :: (a -> Bool) -> [a] -> Int
findIndexJust test = noted "findIndexJust, no matching value" "" . findIndex test

toEnumMay :: forall a. (Enum a, Bounded a) => Int -> Maybe a
toEnumMay i
  | fromEnum (minBound :: a) <= i && i <= fromEnum (maxBound :: a) = Just (toEnum i)
  | otherwise = Nothing

toEnumDef :: (Enum a, Bounded a) => a -> Int -> a
toEnumDef fallback = fromMaybe fallback . toEnumMay

succMay, predMay :: (Enum a, Eq a, Bounded a) => a -> Maybe a
succMay x = if x == maxBound then Nothing else Just (succ x)
predMay x = if x == minBound then Nothing else Just (pred x)

succDef, predDef :: (Enum a, Eq a, Bounded a) => a -> a -> a
succDef fallback = fromMaybe fallback . succMay
predDef fallback = fromMaybe fallback . predMay

succSafe, predSafe :: (Enum a, Eq a, Bounded a) => a -> a
succSafe = succDef maxBound
predSafe = predDef minBound

headErr :: [a] -> a
headErr = head

tailErr :: [a] -> [a]
tailErr = tail
