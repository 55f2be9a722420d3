-- | Noughts and crosses. The board is abstract: only 'emptyBoard' and 'place' make one.
module Board (Board, Player, Square, noughts, crosses, corner, edge, centre, emptyBoard, place, at) where

data Player = Noughts | Crosses deriving (Eq)

newtype Square = Square Int deriving (Eq)

newtype Board = Board [(Square, Player)]

noughts, crosses :: Player
noughts = Noughts
crosses = Crosses

corner, edge, centre :: Square
corner = Square 0
edge = Square 1
centre = Square 4

emptyBoard :: Board
emptyBoard = Board []

-- | A move to a square that is taken should be ignored. This forgets to look.
place :: Player -> Square -> Board -> Board
place player square (Board pieces) = Board ((square, player) : pieces)

at :: Square -> Board -> Maybe Player
at square (Board pieces) = lookup square pieces
