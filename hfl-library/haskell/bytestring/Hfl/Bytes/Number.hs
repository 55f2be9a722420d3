-- | Helps to read numbers from bytes.
module Hfl.Bytes.Number (digit, fitting) where

digit :: Char -> Integer
digit c = toInteger (fromEnum c - fromEnum '0')

-- | A number that its type cannot hold is no number.
fitting :: (Integral a, Integral b) => Maybe (a, rest) -> Maybe (b, rest)
fitting (Just (n, rest)) | let !fitted = fromIntegral n, toInteger fitted == toInteger n = Just (fitted, rest)
fitting _ = Nothing
