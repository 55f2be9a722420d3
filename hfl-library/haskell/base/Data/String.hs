-- | Strings, and the class behind overloaded string literals.
module Data.String (String, IsString (..), lines, words, unlines, unwords) where

import Hfl.Base.String
