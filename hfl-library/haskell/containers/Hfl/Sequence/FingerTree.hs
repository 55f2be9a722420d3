-- | The 2-3 finger tree of Hinze and Paterson, measured by length.
--
-- Pieces of every depth have one type, so nothing here recurses polymorphically. A finger holds one
-- to four pieces, outermost first; the middle holds pieces one level deeper.
module Hfl.Sequence.FingerTree
  ( Seq (..), Piece (..), View (..), size, pushFront, pushBack, popFront, popBack, appendAround,
    splitBefore, elementAt, replaceAt, foldRight, mirror, copies
  ) where

data Piece a
  = One a
  | Two !Int !(Piece a) !(Piece a)
  | Three !Int !(Piece a) !(Piece a) !(Piece a)

data Seq a = Empty | Only !(Piece a) | Deep !Int ![Piece a] (Seq a) ![Piece a]

-- | A piece from one end, and the rest.
data View a = NoView | View !(Piece a) !(Seq a)

weight :: Piece a -> Int
weight (One _) = 1
weight (Two n _ _) = n
weight (Three n _ _ _) = n

weights :: [Piece a] -> Int
weights [] = 0
weights (p : ps) = weight p + weights ps

size :: Seq a -> Int
size Empty = 0
size (Only p) = weight p
size (Deep n _ _ _) = n

parts :: Piece a -> [Piece a]
parts (Two _ a b) = [a, b]
parts (Three _ a b c) = [a, b, c]
parts p = [p]

pair :: Piece a -> Piece a -> Piece a
pair a b = Two (weight a + weight b) a b

triple :: Piece a -> Piece a -> Piece a -> Piece a
triple a b c = Three (weight a + weight b + weight c) a b c

pushFront, pushBack :: Piece a -> Seq a -> Seq a
pushFront !p Empty = Only p
pushFront p (Only q) = Deep (weight p + weight q) [p] Empty [q]
pushFront p (Deep n front middle back) = case front of
  [a, b, c, d] -> middle `seq` Deep (n + weight p) [p, a] (pushFront (triple b c d) middle) back
  _ -> Deep (n + weight p) (p : front) middle back
pushBack !p Empty = Only p
pushBack p (Only q) = Deep (weight p + weight q) [q] Empty [p]
pushBack p (Deep n front middle back) = case back of
  [a, b, c, d] -> middle `seq` Deep (n + weight p) front (pushBack (triple d c b) middle) [p, a]
  _ -> Deep (n + weight p) front middle (p : back)

popFront, popBack :: Seq a -> View a
popFront (Deep n (p : front) middle back) = View p (withFront (n - weight p) front middle back)
popFront (Only p) = View p Empty
popFront _ = NoView
popBack (Deep n front middle (p : back)) = View p (withBack (n - weight p) front middle back)
popBack (Only p) = View p Empty
popBack _ = NoView

fromFinger :: [Piece a] -> Seq a
fromFinger = foldr pushFront Empty

-- | Makes a tree of a known size whose front finger, or back finger, may be empty.
withFront, withBack :: Int -> [Piece a] -> Seq a -> [Piece a] -> Seq a
withFront !n [] middle back = case popFront middle of
  NoView -> fromFinger (reverse back)
  View p rest -> Deep n (parts p) rest back
withFront n front middle back = Deep n front middle back
withBack !n front middle [] = case popBack middle of
  NoView -> fromFinger front
  View p rest -> Deep n front rest (reverse (parts p))
withBack n front middle back = Deep n front middle back

-- | Joins two trees round some pieces of their depth.
appendAround :: Seq a -> [Piece a] -> Seq a -> Seq a
appendAround Empty between right = foldr pushFront right between
appendAround left between Empty = foldl (flip pushBack) left between
appendAround (Only p) between right = appendAround Empty (p : between) right
appendAround left between (Only p) = pushBack p (appendAround left between Empty)
appendAround (Deep n front middle inner) between (Deep n' inner' middle' back) =
  Deep (n + weights between + n') front joined back
  where
    !joined = appendAround middle (bundle (reverse inner ++ between ++ inner')) middle'

-- | Groups two or more pieces into pieces of the next depth.
bundle :: [Piece a] -> [Piece a]
bundle [a, b, c, d] = [pair a b, pair c d]
bundle (a : b : c : rest) = triple a b c : bundle rest
bundle [a, b] = [pair a b]
bundle rest = rest

-- | The pieces that end by an index, last first; the others; and the index within those.
cut :: Int -> [Piece a] -> [Piece a] -> ([Piece a], [Piece a], Int)
cut !i before (p : ps) | i >= weight p = cut (i - weight p) (p : before) ps
cut i before ps = (before, ps, i)

-- | Cuts a tree before the piece that holds an index, which must be in range.
splitBefore :: Int -> Seq a -> (Seq a, Seq a)
splitBefore !i (Deep n front middle back)
  | i < inFront, (before, after, offset) <- cut i [] front =
      (fromFinger (reverse before), Deep (n - i + offset) after middle back)
  | i >= toBack, (before, after, offset) <- cut (i - toBack) [] (reverse back) =
      (withBack (i - offset) front middle before, fromFinger after)
  | (left, rest) <- splitBefore (i - inFront) middle,
    View p right <- popFront rest,
    (before, after, offset) <- cut (i - inFront - size left) [] (parts p) =
      (withBack (i - offset) front left before, Deep (n - i + offset) after right back)
  where
    inFront = weights front
    toBack = n - weights back
splitBefore _ tree = (Empty, tree)

-- | The element at an index, if that is in range.
elementAt :: Int -> Seq a -> Maybe a
elementAt index tree = if index < 0 || index >= size tree then Nothing else inTree index tree
  where
    inTree !i (Deep n front middle back)
      | i < inFront = fromFront i front
      | i < n - weights back = inTree (i - inFront) middle
      | otherwise = fromBack (n - i) back
      where
        !inFront = weights front
    inTree i (Only p) = inPiece i p
    inTree _ Empty = Nothing
    fromFront !i (p : ps) = if i < weight p then inPiece i p else fromFront (i - weight p) ps
    fromFront _ [] = Nothing
    fromBack !j (p : ps) =
      if j <= weight p then inPiece (weight p - j) p else fromBack (j - weight p) ps
    fromBack _ [] = Nothing
    inPiece !_ (One x) = Just x
    inPiece i p = fromFront i (parts p)

-- | Replaces the element at an index, if that is in range, by a 'One' made from it.
replaceAt :: (a -> Piece a) -> Int -> Seq a -> Seq a
replaceAt f !i tree@(Deep n front middle back)
  | i < 0 || i >= n = tree
  | i < inFront = Deep n (editAt (editPiece f) i front) middle back
  | i < n - weights back =
    let !edited = replaceAt f (i - inFront) middle in Deep n front edited back
  | otherwise = Deep n front middle (editAt fromEnd (n - 1 - i) back)
  where
    !inFront = weights front
    fromEnd j p = editPiece f (weight p - 1 - j) p
replaceAt f i (Only p) | i >= 0 && i < weight p = Only (editPiece f i p)
replaceAt _ _ tree = tree

editPiece :: (a -> Piece a) -> Int -> Piece a -> Piece a
editPiece f !_ (One x) = f x
editPiece f i (Two n a b)
  | i < weight a = Two n (editPiece f i a) b
  | otherwise = Two n a (editPiece f (i - weight a) b)
editPiece f i (Three n a b c)
  | i < weight a = Three n (editPiece f i a) b c
  | i < n - weight c = Three n a (editPiece f (i - weight a) b) c
  | otherwise = Three n a b (editPiece f (i - n + weight c) c)

editAt :: (Int -> Piece a -> Piece a) -> Int -> [Piece a] -> [Piece a]
editAt _ !_ [] = []
editAt f i (p : ps)
  | i < weight p = let !edited = f i p in edited : ps
  | otherwise = (p :) $! editAt f (i - weight p) ps

foldRight :: (a -> b -> b) -> b -> Seq a -> b
foldRight f = tree
  where
    tree z Empty = z
    tree z (Only p) = piece p z
    tree z (Deep _ front middle back) = foldr piece (tree (foldl (flip piece) z back) middle) front
    piece (One x) z = f x z
    piece (Two _ a b) z = piece a (piece b z)
    piece (Three _ a b c) z = piece a (piece b (piece c z))

-- | Reverses the fingers now and the middle on demand.
mirror :: Seq a -> Seq a
mirror tree = case tree of
  Empty -> Empty
  Only p -> Only (flipped p)
  Deep n front middle back -> Deep n (map flipped back) (mirror middle) (map flipped front)
  where
    flipped (Two n a b) = Two n (flipped b) (flipped a)
    flipped (Three n a b c) = Three n (flipped c) (flipped b) (flipped a)
    flipped p = p

-- | Copies of one piece, shared so that they take logarithmic time and space.
copies :: Int -> Piece a -> Seq a
copies n p
  | n <= 4 = fromFinger (replicate n p)
  | otherwise = Deep (n * weight p) (replicate (1 + spare) p) (copies inner (triple p p p)) [p]
  where
    (inner, spare) = (n - 2) `quotRem` 3
