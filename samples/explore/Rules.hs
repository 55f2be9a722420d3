-- | A property over an abstract board, with no generator. Try `hfl explore Rules.hs`.
module Rules where

import Board
import Data.Maybe (isNothing)

infixr 0 ==>

(==>) :: Bool -> Bool -> Bool
premise ==> claim = not premise || claim

-- | A piece stays where it was put, whatever is played afterwards.
prop_pieceStays :: Board -> Player -> Square -> [(Player, Square)] -> Bool
prop_pieceStays board player square moves =
  isNothing (at square board) ==> at square (foldr (uncurry place) (place player square board) moves) == Just player
