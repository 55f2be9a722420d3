module Machine (Op (..), run) where

import Data.Map (Map)
import qualified Data.Map as Map

data Op = Set Char Int | Copy Char Char | Add Char Char | Decrement Char | JumpIfPositive Char Int
  deriving (Eq, Show)

data State = State {counter :: Int, registers :: Map Char Int}

run :: [Op] -> [(Char, Int)]
run program = Map.toList (registers (until halted advance (State 0 Map.empty)))
  where
    halted state = counter state < 0 || counter state >= length program
    advance state = execute (program !! counter state) state

execute :: Op -> State -> State
execute op (State at values) = case op of
  Set r n -> store r n
  Copy from to -> store to (value from)
  Add from to -> store to (value to + value from)
  Decrement r -> store r (value r - 1)
  JumpIfPositive r by
    | value r > 0 -> State (at + by) values
    | otherwise -> State (at + 1) values
  where
    value r = Map.findWithDefault 0 r values
    store r n = State (at + 1) (Map.insert r n values)
