{-# LANGUAGE OverloadedStrings #-}
-- The preconditions of lookups and indexing.
module Containers where

import Data.Array
import qualified Data.IntMap as IntMap
import Data.List.NonEmpty (NonEmpty)
import qualified Data.Map.Strict as Map
import qualified Data.Sequence as Seq
import qualified Data.Set as Set
import qualified Data.Text as T
import qualified Data.Vector.Unboxed as U

maps :: Map.Map Int Int -> IntMap.IntMap Int -> [Int]
maps m n =
  [ if Map.member 3 m then m Map.! 3 else Map.insert 4 0 m Map.! 4
  , sum [n IntMap.! k | k <- IntMap.keys n] + Map.findWithDefault 0 1 m
  , m Map.! 3 -- fails
  , n IntMap.! 3 -- fails
  ]

largest :: Set.Set Int -> NonEmpty Int -> [Int]
largest s some =
  [ if Set.null s then maximum some else maximum s + Set.findMin s
  , maximum s -- fails
  ]

indexed :: U.Vector Int -> Seq.Seq Int -> Array Int Int -> [Int]
indexed v s a =
  [ sum [v U.! i | i <- [0 .. U.length v - 1]] + sum [a ! i | i <- indices a]
  , if length s > 2 then Seq.index s 2 else 0
  , v U.! 0 -- fails
  , Seq.index s 0 -- fails
  , a ! 0 -- fails
  ]

texts :: T.Text -> [Char]
texts t =
  [ if T.null t then T.head "x" else T.last t
  , T.head t -- fails
  , T.head (head (T.splitOn "," t)) -- fails
  ]
