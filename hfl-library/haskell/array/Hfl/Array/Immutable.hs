-- | Immutable arrays, boxed and unboxed.
module Hfl.Array.Immutable
  ( IArray (..), Array, UArray (..), array, listArray, accumArray, (//), accum, amap, ixmap, (!),
    bounds, indices, elems, assocs,
    (!?), genArray, foldlArray, foldlArray', foldrArray, foldrArray', foldlArrayM', foldrArrayM',
    traverseArray_, forArray_
  ) where

import Data.Foldable (Foldable (..), foldlM, foldrM, traverse_)
import Data.Ix (Ix (..))
import Hfl.Array.Cells
import Hfl.Array.Slice qualified as Slice
import Hfl.Array.Unbox
import Hfl.Base.Foldable (elementsBy)
import Hfl.Base.Prim (indexSlot, slotCount, unsafePerformIO)

infixl 9 !, !?, //

newtype UArray i e = UArray (Array i e)

class IArray a e where
  cells :: a i e -> Array i e
  fromCells :: (Storage e -> Array i e) -> a i e

instance IArray Array e where
  cells a = a
  fromCells make = make (Boxed (errorWithoutStackTrace "(Array.!): undefined array element"))

instance Unbox e => IArray UArray e where
  cells (UArray a) = a
  fromCells make = UArray (make (Unboxed blank))

made :: IArray a e => (Storage e -> IO (Array i e)) -> a i e
made action = fromCells (\storage -> unsafePerformIO (action storage))

array :: (IArray a e, Ix i) => (i, i) -> [(i, e)] -> a i e
array limits entries = made (\s -> allocate s limits (unset s) >>= assign s entries)

listArray :: (IArray a e, Ix i) => (i, i) -> [e] -> a i e
listArray limits xs = made (\s -> allocate s limits (unset s) >>= fill s xs)

accumArray :: (IArray a e, Ix i) => (e -> x -> e) -> e -> (i, i) -> [(i, x)] -> a i e
accumArray f start limits entries = made (\s -> allocate s limits start >>= accumulate f entries)

(//) :: (IArray a e, Ix i) => a i e -> [(i, e)] -> a i e
a // entries = made (\s -> duplicate (cells a) >>= assign s entries)

accum :: (IArray a e, Ix i) => (e -> x -> e) -> a i e -> [(i, x)] -> a i e
accum f a entries = made (\_ -> duplicate (cells a) >>= accumulate f entries)

amap :: (IArray a x, IArray a e, Ix i) => (x -> e) -> a i x -> a i e
amap f a = listArray (bounds a) (map f (elems a))

ixmap :: (IArray a e, Ix i, Ix j) => (i, i) -> (i -> j) -> a j e -> a i e
ixmap limits f a = listArray limits [a ! f i | i <- range limits]

(!) :: (IArray a e, Ix i) => a i e -> i -> e
a ! i = case cells a of Array limits slots -> indexSlot slots (index limits i)

bounds :: (IArray a e, Ix i) => a i e -> (i, i)
bounds a = case cells a of Array limits _ -> limits

indices :: (IArray a e, Ix i) => a i e -> [i]
indices = range . bounds

elems :: (IArray a e, Ix i) => a i e -> [e]
elems = toList . cells

assocs :: (IArray a e, Ix i) => a i e -> [(i, e)]
assocs a = zip (indices a) (elems a)

(!?) :: (IArray a e, Ix i) => a i e -> i -> Maybe e
a !? i = if inRange (bounds a) i then Just (a ! i) else Nothing

genArray :: (IArray a e, Ix i) => (i, i) -> (i -> e) -> a i e
genArray limits f = listArray limits (map f (range limits))

foldlArray, foldlArray' :: (IArray a e, Ix i) => (b -> e -> b) -> b -> a i e -> b
foldlArray f z = foldl f z . elems
foldlArray' f z = foldl' f z . elems

foldrArray, foldrArray' :: (IArray a e, Ix i) => (e -> b -> b) -> b -> a i e -> b
foldrArray f z = foldr f z . elems
foldrArray' f z = foldr' f z . elems

foldlArrayM' :: (Monad m, IArray a e, Ix i) => (b -> e -> m b) -> b -> a i e -> m b
foldlArrayM' f z a = foldlM (f $!) z (elems a) >>= (return $!)

foldrArrayM' :: (Monad m, IArray a e, Ix i) => (e -> b -> m b) -> b -> a i e -> m b
foldrArrayM' f z a = foldrM (\x !total -> f x total) z (elems a) >>= (return $!)

traverseArray_ :: (Applicative f, IArray a e, Ix i) => (e -> f b) -> a i e -> f ()
traverseArray_ f = traverse_ f . elems

forArray_ :: (Applicative f, IArray a e, Ix i) => a i e -> (e -> f b) -> f ()
forArray_ = flip traverseArray_

-- | An array of the same shape with other elements.
listed :: Array i x -> [e] -> Array i e
listed a@(Array limits _) xs = case Slice.fromList (take (length a) xs) of
  Slice.Slice slots _ _ -> Array limits slots

instance Functor (Array i) where
  fmap f a = listed a (map f (toList a))

instance Foldable (Array i) where
  foldr f z = foldr f z . toList
  foldl f z = foldl f z . toList
  foldl' f z = foldl' f z . toList
  toList = Slice.toList . contents
  length (Array _ slots) = slotCount slots
  null a = length a == 0
  elementsBy _ = toList

instance Ix i => Traversable (Array i) where
  traverse f a = listed a <$> traverse f (toList a)

instance (Ix i, Eq e) => Eq (Array i e) where
  a == b = null a && null b || bounds a == bounds b && contents a == contents b

instance (Ix i, Ord e) => Ord (Array i e) where
  compare a b = compare (assocs a) (assocs b)

instance (Ix i, Show i, Show e) => Show (Array i e) where
  showsPrec precedence a =
    showParen (precedence > 9) $
      showString "array " . showsPrec 11 (bounds a) . showChar ' ' . shows (assocs a)

instance (Ix i, Read i, Read e) => Read (Array i e) where
  readsPrec precedence = readParen (precedence > 10) $ \text ->
    [ (array limits entries, rest)
      | ("array", afterName) <- lex text,
        (limits, afterLimits) <- readsPrec 11 afterName,
        (entries, rest) <- readsPrec 11 afterLimits
    ]

deriving instance (Ix i, Eq e) => Eq (UArray i e)
deriving instance (Ix i, Ord e) => Ord (UArray i e)

instance (Ix i, Show i, Show e) => Show (UArray i e) where
  showsPrec precedence (UArray a) = showsPrec precedence a
