-- | Places in a source text.
module Text.Parsec.Pos
  ( SourceName, Line, Column, SourcePos, sourceName, sourceLine, sourceColumn, newPos, initialPos
  , incSourceLine, incSourceColumn, setSourceName, setSourceLine, setSourceColumn, updatePosChar, updatePosString
  ) where

import Data.List (foldl')

type SourceName = String
type Line = Int
type Column = Int

data SourcePos = SourcePos SourceName !Line !Column
  deriving (Eq, Ord)

instance Show SourcePos where
  show (SourcePos name line column) = quoted ++ "(line " ++ show line ++ ", column " ++ show column ++ ")"
    where
      quoted = if null name then "" else "\"" ++ name ++ "\" "

newPos :: SourceName -> Line -> Column -> SourcePos
newPos = SourcePos

initialPos :: SourceName -> SourcePos
initialPos name = SourcePos name 1 1

sourceName :: SourcePos -> SourceName
sourceName (SourcePos name _ _) = name

sourceLine, sourceColumn :: SourcePos -> Int
sourceLine (SourcePos _ line _) = line
sourceColumn (SourcePos _ _ column) = column

setSourceName :: SourcePos -> SourceName -> SourcePos
setSourceName (SourcePos _ line column) name = SourcePos name line column

setSourceLine, setSourceColumn, incSourceLine, incSourceColumn :: SourcePos -> Int -> SourcePos
setSourceLine (SourcePos name _ column) line = SourcePos name line column
setSourceColumn (SourcePos name line _) column = SourcePos name line column
incSourceLine pos n = setSourceLine pos (sourceLine pos + n)
incSourceColumn pos n = setSourceColumn pos (sourceColumn pos + n)

-- | Tab stops are eight columns apart.
updatePosChar :: SourcePos -> Char -> SourcePos
updatePosChar (SourcePos name line column) c
  | c == '\n' = SourcePos name (line + 1) 1
  | c == '\t' = SourcePos name line ((column + 7) `div` 8 * 8 + 1)
  | otherwise = SourcePos name line (column + 1)

updatePosString :: SourcePos -> String -> SourcePos
updatePosString = foldl' updatePosChar
