{-# LANGUAGE TypeFamilies #-}

-- | Version numbers.
module Data.Version (Version (..), showVersion, parseVersion, makeVersion) where

import Data.Char (isAlphaNum, isDigit)
import Data.List (intercalate, sort)
import GHC.Exts (IsList (..))
import Text.ParserCombinators.ReadP

data Version = Version {versionBranch :: [Int], versionTags :: [String]}
  deriving (Read, Show)

instance Eq Version where
  Version branch tags == Version branch' tags' = branch == branch' && sort tags == sort tags'

instance Ord Version where
  compare a b = compare (versionBranch a) (versionBranch b)

instance IsList Version where
  type Item Version = Int
  fromList = makeVersion
  toList = versionBranch

makeVersion :: [Int] -> Version
makeVersion branch = Version branch []

showVersion :: Version -> String
showVersion (Version branch tags) = intercalate "-" (intercalate "." (map show branch) : tags)

parseVersion :: ReadP Version
parseVersion = Version <$> sepBy1 (read <$> munch1 isDigit) (char '.') <*> many (char '-' *> munch1 isAlphaNum)
