-- | The list functions of the Prelude, and a few more.
module GHC.List (module Exported) where

import Data.List as Exported
  ( all, and, any, break, concat, concatMap, cycle, drop, dropWhile, elem, filter, foldl, foldl', foldl1, foldl1', foldr
  , foldr1, head, init, iterate, iterate', last, length, lookup, map, maximum, minimum, notElem, null, or, product
  , repeat, replicate, reverse, scanl, scanl', scanl1, scanr, scanr1, span, splitAt, sum, tail, take, takeWhile
  , uncons, unsnoc, unzip, unzip3, zip, zip3, zipWith, zipWith3, (!!), (!?), (++)
  )
