-- | Values of one type or another.
module Data.Either (Either (..), either, lefts, rights, partitionEithers, isLeft, isRight, fromLeft, fromRight) where

lefts :: [Either a b] -> [a]
lefts choices = [x | Left x <- choices]

rights :: [Either a b] -> [b]
rights choices = [y | Right y <- choices]

partitionEithers :: [Either a b] -> ([a], [b])
partitionEithers [] = ([], [])
partitionEithers (choice : choices) = case choice of
  Left x -> (x : fst later, snd later)
  Right y -> (fst later, y : snd later)
  where
    later = partitionEithers choices

isLeft :: Either a b -> Bool
isLeft (Left _) = True
isLeft (Right _) = False

isRight :: Either a b -> Bool
isRight choice = not (isLeft choice)

fromLeft :: a -> Either a b -> a
fromLeft _ (Left x) = x
fromLeft other (Right _) = other

fromRight :: b -> Either a b -> b
fromRight _ (Right y) = y
fromRight other (Left _) = other
