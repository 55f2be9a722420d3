-- | What the code that the type checker generates calls: derived instances, and missing parts.
module Hfl.Base.Derive
  ( missingMethod, missingField, noSuchField, stopUnchecked, stopUnsupported
  , derivedSameConstructor, derivedCompareConstructors, derivedLessConstructor
  , derivedFromEnum, derivedToEnum, derivedSucc, derivedPred, derivedEnumFrom, derivedEnumFromThen
  , derivedRange, derivedUnsafeIndex, derivedInRange, derivedRangeStep, derivedIndexStep
  , derivedShowText, derivedShowPrefix, derivedShowInfix, derivedShowRecord
  , derivedReadChoice, derivedReadStart, derivedReadToken, derivedReadField
  ) where

import Hfl.Base.Exception (NoMethodError (..), RecConError (..), RecSelError (..), throw)
import Hfl.Base.Ix (Ix (..))
import Hfl.Base.Prim (primConAt, primConIndex)

-- | Cheaper than a constructor's index, and in the same order.
foreign import prim "conId" conId :: a -> Int

missingMethod, missingField, noSuchField :: String -> a
missingMethod message = throw (NoMethodError message)
missingField message = throw (RecConError message)
noSuchField message = throw (RecSelError message)

foreign import prim "unchecked" primUnchecked :: String -> a
foreign import prim "unsupported" primUnsupported :: String -> a

-- | No handler catches these, so a test that expects an exception cannot pass by them.
stopUnchecked, stopUnsupported :: String -> a
stopUnchecked message = foldr seq (primUnchecked message) message
stopUnsupported message = foldr seq (primUnsupported message) message

derivedSameConstructor :: a -> a -> Bool
derivedSameConstructor x y = conId x == conId y

derivedCompareConstructors :: a -> a -> Ordering
derivedCompareConstructors x y = compare (conId x) (conId y)

derivedLessConstructor :: a -> a -> Bool
derivedLessConstructor x y = conId x < conId y

derivedFromEnum :: a -> Int
derivedFromEnum x = primConIndex x

-- | Given the type's name and its last constructor, as are the next two.
derivedToEnum :: String -> a -> Int -> a
derivedToEnum name final n
  | 0 <= n && n <= highest = primConAt final n
  | otherwise = enumError "toEnum" name ("tag (" ++ show n ++ ") is outside of enumeration's range (0," ++ show highest ++ ")")
  where
    highest = primConIndex final

derivedSucc :: String -> a -> a -> a
derivedSucc name final x
  | derivedSameConstructor x final = enumError "succ" name "tried to take `succ' of last tag in enumeration"
  | otherwise = primConAt x (primConIndex x + 1)

derivedPred :: String -> a -> a
derivedPred name x
  | primConIndex x == 0 = enumError "pred" name "tried to take `pred' of first tag in enumeration"
  | otherwise = primConAt x (primConIndex x - 1)

enumError :: String -> String -> String -> a
enumError method name problem = error (method ++ "{" ++ name ++ "}: " ++ problem)

derivedEnumFrom :: a -> a -> [a]
derivedEnumFrom final x = derivedRange (x, final)

derivedEnumFromThen :: a -> a -> a -> a -> [a]
derivedEnumFromThen first final x y = map (primConAt x) [from, next .. primConIndex limit]
  where
    from = primConIndex x
    next = primConIndex y
    limit = if next < from then first else final

derivedRange :: (a, a) -> [a]
derivedRange (low, high) = map (primConAt low) [primConIndex low .. primConIndex high]

derivedUnsafeIndex :: (a, a) -> a -> Int
derivedUnsafeIndex (low, _) x = primConIndex x - primConIndex low

derivedInRange :: (a, a) -> a -> Bool
derivedInRange (low, high) x = primConIndex low <= primConIndex x && primConIndex x <= primConIndex high

-- | Goes through the range of one field, and for each value through those of the later fields.
derivedRangeStep :: Ix a => (a, a) -> (a -> [b]) -> [b]
derivedRangeStep bounds later = concatMap later (range bounds)

-- | Extends the index of the earlier fields by one more.
derivedIndexStep :: Ix a => (a, a) -> a -> Int -> Int
derivedIndexStep bounds x earlier = earlier * rangeSize bounds + unsafeIndex bounds x

derivedShowText :: String -> ShowS
derivedShowText name rest = name ++ rest

derivedShowPrefix :: Int -> String -> [ShowS] -> ShowS
derivedShowPrefix outer name fields rest
  | outer > 10 = '(' : name ++ spaced fields (')' : rest)
  | otherwise = name ++ spaced fields rest

spaced :: [ShowS] -> ShowS
spaced [] rest = rest
spaced (field : fields) rest = ' ' : field (spaced fields rest)

derivedShowInfix :: Int -> Int -> String -> ShowS -> ShowS -> ShowS
derivedShowInfix outer own operator left right =
  showParen (outer > own) (\rest -> left (' ' : operator ++ ' ' : right rest))

derivedShowRecord :: Int -> String -> [String] -> [ShowS] -> ShowS
derivedShowRecord outer name labels fields = showParen (outer > 10) (\rest -> name ++ labelled " {" labels fields rest)

labelled :: String -> [String] -> [ShowS] -> ShowS
labelled opening (label : labels) (field : fields) rest = opening ++ label ++ " = " ++ field (labelled ", " labels fields rest)
labelled _ _ _ rest = '}' : rest

-- | Each reader comes with the highest precedence at which it needs no brackets.
derivedReadChoice :: [(Int, ReadS a)] -> Int -> ReadS a
derivedReadChoice choices outer text = bare ++ bracketed
  where
    bare = [parse | (own, reader) <- choices, outer <= own, parse <- reader text]
    bracketed = [parse | ("(", inside) <- lex text, parse <- derivedReadToken (derivedReadChoice choices 0) ")" inside]

derivedReadStart :: a -> ReadS a
derivedReadStart constructor text = [(constructor, text)]

derivedReadToken :: ReadS a -> String -> ReadS a
derivedReadToken before wanted text = [(x, rest) | (x, after) <- before text, (token, rest) <- lex after, token == wanted]

derivedReadField :: ReadS (a -> b) -> ReadS a -> ReadS b
derivedReadField before field text = [(build x, rest) | (build, after) <- before text, (x, rest) <- field after]
