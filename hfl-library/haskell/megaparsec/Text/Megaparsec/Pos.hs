-- | Lines and columns, which count from one.
module Text.Megaparsec.Pos
  ( Pos, mkPos, unPos, pos1, defaultTabWidth, InvalidPosException (..), SourcePos (..), initialPos, sourcePosPretty
  ) where

import Control.DeepSeq (NFData (..))
import Control.Exception (Exception, throw)
import Data.Data (Data)
import GHC.Generics (Generic)

newtype Pos = Pos Int
  deriving (Eq, Ord, Show, Read, Data, Generic, NFData)

instance Semigroup Pos where
  Pos a <> Pos b = Pos (a + b)

newtype InvalidPosException = InvalidPosException Int
  deriving (Eq, Show)

instance Exception InvalidPosException

mkPos :: Int -> Pos
mkPos n = if n > 0 then Pos n else throw (InvalidPosException n)

unPos :: Pos -> Int
unPos (Pos n) = n

pos1, defaultTabWidth :: Pos
pos1 = Pos 1
defaultTabWidth = Pos 8

data SourcePos = SourcePos {sourceName :: FilePath, sourceLine :: !Pos, sourceColumn :: !Pos}
  deriving (Eq, Ord, Show, Read, Data, Generic)

instance NFData SourcePos where
  rnf = rnf . sourceName

initialPos :: String -> SourcePos
initialPos name = SourcePos name pos1 pos1

sourcePosPretty :: SourcePos -> String
sourcePosPretty (SourcePos name (Pos line) (Pos column)) = [c | not (null name), c <- name ++ ":"] ++ show line ++ ":" ++ show column
