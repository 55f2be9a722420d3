-- | Cutting lists into pieces.
module Data.List.Split
  ( Splitter, split, defaultSplitter, whenElt, oneOf, onSublist, startsWith, startsWithOneOf,
    endsWith, endsWithOneOf, dropDelims, keepDelimsL, keepDelimsR, condense, dropInitBlank,
    dropFinalBlank, dropInnerBlanks, dropBlanks, splitOn, splitOneOf, endBy, endByOneOf, sepBy,
    sepByOneOf, unintercalate, splitWhen, wordsBy, linesBy, chunksOf, chunk, splitEvery,
    splitPlaces, splitPlacesBlanks, chop, divvy,
    mapSplitter
  ) where

import Data.List (genericSplitAt)

data Splitter a = Splitter
  { -- | One test for each element of a delimiter.
    delimiter :: [a -> Bool],
    placement :: Placement,
    runs :: Runs,
    keepsFirstBlank :: Bool,
    keepsLastBlank :: Bool
  }

-- | Where a delimiter goes in the result.
data Placement = Alone | Nowhere | WithNext | WithPrevious

-- | What becomes of delimiters that stand next to each other.
data Runs = BlanksBetween | NoBlanksBetween | Merged

data Piece a = Delimiter [a] | Between [a]

-- | The delimiter at the start of a list, and the rest.
delimiterAt :: [a -> Bool] -> [a] -> Maybe ([a], [a])
delimiterAt [] rest = Just ([], rest)
delimiterAt (test : tests) (x : xs) | test x =
  (\(ys, rest) -> (x : ys, rest)) <$> delimiterAt tests xs
delimiterAt _ _ = Nothing

-- | Alternates text and delimiters, beginning and ending with text.
pieces :: [a -> Bool] -> [a] -> [Piece a]
pieces [] xs = Between [] : concatMap (\x -> [Delimiter [], Between [x]]) xs
pieces tests list = Between text : later
  where
    (text, later) = go list
    go [] = ([], [])
    go xs@(x : rest) = case delimiterAt tests xs of
      Just (found, after) -> ([], Delimiter found : pieces tests after)
      Nothing -> let (more, others) = go rest in (x : more, others)

blank :: Piece a -> Bool
blank (Between []) = True
blank _ = False

split :: Splitter a -> [a] -> [[a]]
split splitter = map items . trimLast . trimFirst . place . close . pieces (delimiter splitter)
  where
    close (Delimiter d : Between [] : later@(Delimiter d' : rest)) = case runs splitter of
      BlanksBetween -> Delimiter d : Between [] : close later
      NoBlanksBetween -> Delimiter d : close later
      Merged -> close (Delimiter (d ++ d') : rest)
    close (piece : rest) = piece : close rest
    close [] = []
    place [] = []
    place (piece : rest) = case (placement splitter, piece, rest) of
      (Nowhere, Delimiter _, _) -> place rest
      (WithNext, Delimiter d, Between xs : later) -> Between (d ++ xs) : place later
      (WithPrevious, Between xs, _) -> Between (xs ++ concatMap items (take 1 rest)) : place (drop 1 rest)
      _ -> piece : place rest
    trimFirst (piece : rest) | not (keepsFirstBlank splitter) && blank piece = rest
    trimFirst others = others
    trimLast = if keepsLastBlank splitter then id else withoutLastBlank
    withoutLastBlank [] = []
    withoutLastBlank (piece : rest) =
      if blank piece && null rest then [] else piece : withoutLastBlank rest
    items (Delimiter xs) = xs
    items (Between xs) = xs

defaultSplitter :: Splitter a
defaultSplitter = whenElt (const False)

whenElt :: (a -> Bool) -> Splitter a
whenElt test = Splitter [test] Alone BlanksBetween True True

oneOf, onSublist, startsWith, startsWithOneOf, endsWith, endsWithOneOf :: Eq a => [a] -> Splitter a
oneOf xs = whenElt (`elem` xs)
onSublist xs = defaultSplitter {delimiter = map (==) xs}
startsWith = dropInitBlank . keepDelimsL . onSublist
startsWithOneOf = dropInitBlank . keepDelimsL . oneOf
endsWith = dropFinalBlank . keepDelimsR . onSublist
endsWithOneOf = dropFinalBlank . keepDelimsR . oneOf

dropDelims, keepDelimsL, keepDelimsR, condense :: Splitter a -> Splitter a
dropDelims splitter = splitter {placement = Nowhere}
keepDelimsL splitter = splitter {placement = WithNext}
keepDelimsR splitter = splitter {placement = WithPrevious}
condense splitter = splitter {runs = Merged}

dropInitBlank, dropFinalBlank, dropInnerBlanks, dropBlanks :: Splitter a -> Splitter a
dropInitBlank splitter = splitter {keepsFirstBlank = False}
dropFinalBlank splitter = splitter {keepsLastBlank = False}
dropInnerBlanks splitter = splitter {runs = NoBlanksBetween}
dropBlanks = dropInitBlank . dropFinalBlank . condense

splitOn, splitOneOf, endBy, endByOneOf, sepBy, sepByOneOf, unintercalate ::
  Eq a => [a] -> [a] -> [[a]]
splitOn separator xs = [text | Between text <- pieces (map (==) separator) xs]
splitOneOf separators = splitWhen (`elem` separators)
endBy = split . dropFinalBlank . dropDelims . onSublist
endByOneOf separators = linesBy (`elem` separators)
sepBy = splitOn
sepByOneOf = splitOneOf
unintercalate = splitOn

splitWhen, wordsBy, linesBy :: (a -> Bool) -> [a] -> [[a]]
splitWhen test xs = [text | Between text <- pieces [test] xs]
wordsBy test = filter (not . null) . splitWhen test
linesBy = split . dropFinalBlank . dropDelims . whenElt

chunksOf, chunk, splitEvery :: Int -> [a] -> [[a]]
chunksOf _ [] = []
chunksOf n xs = take n xs : chunksOf n (drop n xs)
chunk = chunksOf
splitEvery = chunksOf

splitPlaces, splitPlacesBlanks :: Integral n => [n] -> [a] -> [[a]]
splitPlaces (n : ns) xs@(_ : _) =
  let (front, rest) = genericSplitAt n xs in front : splitPlaces ns rest
splitPlaces _ _ = []
splitPlacesBlanks (n : ns) xs = let (front, rest) = genericSplitAt n xs in front : splitPlacesBlanks ns rest
splitPlacesBlanks [] _ = []

chop :: ([a] -> (b, [a])) -> [a] -> [b]
chop _ [] = []
chop f xs = let (y, rest) = f xs in y : chop f rest

divvy :: Int -> Int -> [a] -> [[a]]
divvy n step = filter ((== n) . length) . chop (\xs -> (take n xs, drop step xs))

mapSplitter :: (b -> a) -> Splitter a -> Splitter b
mapSplitter f splitter = splitter {delimiter = map (. f) (delimiter splitter)}
