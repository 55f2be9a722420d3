-- | Matrices as lists of rows, for programs with refinement types.
module Language.Haskell.Liquid.List (transpose) where

import Data.List qualified as List

-- | The first columns of a matrix.
transpose :: Int -> [[a]] -> [[a]]
transpose columns = take columns . List.transpose
