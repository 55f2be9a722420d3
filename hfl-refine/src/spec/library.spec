-- The refinement types of library functions.
--
-- A type applies wherever a use fits it, so `length` has one only on lists. `Integral a =>`
-- asks for a type of integers or characters, and `Num a =>` for a number with no bounds. The first
-- that fits is used. `!` marks an argument that is always evaluated before the result.
-- A use that a type fits is taken to return once its preconditions are met, so some functions are
-- here only to say so.

type Nat = {v:Int | v >= 0}
type Pos = {v:Int | v > 0}
type Even = {v:Int | v mod 2 == 0}
type Odd = {v:Int | v mod 2 /= 0}
type GeInt N = {v:Int | v >= N}
type LeInt N = {v:Int | v <= N}
type BNat N = {v:Nat | v <= N}
type TT = {v:Bool | v}
type FF = {v:Bool | not v}
type ListNE a = {v:[a] | len v > 0}

predicate Max V X Y = if X > Y then V == X else V == Y
predicate Min V X Y = if X < Y then V == X else V == Y
predicate Prop X = X

measure len :: [a] -> Int
  len [] = 0
  len (_:xs) = 1 + len xs

measure listElts :: [a] -> Set a
  listElts [] = Set_empty 0
  listElts (x:xs) = Set_cup (Set_sng x) (listElts xs)

measure vlen :: Data.Vector.Vector a -> Nat
measure ulen :: Data.Vector.Unboxed.Vector a -> Nat
measure tlen :: Data.Text.Text -> Nat
measure seqLen :: Data.Sequence.Seq a -> Nat
measure keysSet :: Data.Map.Map k a -> Set k
measure intKeysSet :: Data.IntMap.IntMap a -> Set Int
measure lowBound :: Data.Array.Array Int a -> Int
measure highBound :: Data.Array.Array Int a -> Int

measure isJust :: Maybe a -> Bool
  isJust Nothing = false
  isJust (Just _) = true

measure isLeft :: Either a b -> Bool
  isLeft (Left _) = true
  isLeft (Right _) = false

-- Booleans and order

Prelude.not :: !x:Bool -> {v:Bool | v == (not x)}
(Prelude.&&) :: !x:Bool -> y:Bool -> {v:Bool | v == (x && y)}
(Prelude.||) :: !x:Bool -> y:Bool -> {v:Bool | v == (x || y)}
(Prelude.==) :: !x:a -> !y:a -> {v:Bool | v == (x == y)}
(Prelude./=) :: !x:a -> !y:a -> {v:Bool | v == (x /= y)}
(Prelude.<) :: !x:a -> !y:a -> {v:Bool | v == (x < y)}
(Prelude.<=) :: !x:a -> !y:a -> {v:Bool | v == (x <= y)}
(Prelude.>) :: !x:a -> !y:a -> {v:Bool | v == (x > y)}
(Prelude.>=) :: !x:a -> !y:a -> {v:Bool | v == (x >= y)}
Prelude.compare :: !x:a -> !y:a -> {v:Ordering | v == (if x < y then LT else if x == y then EQ else GT)}
Prelude.max :: !x:a -> !y:a -> {v:a | v == (if x <= y then y else x)}
Prelude.min :: !x:a -> !y:a -> {v:a | v == (if x <= y then x else y)}

-- `Natural`, which throws where it would go below zero

(Prelude.-) :: !x:Natural -> !y:{Natural | y <= x} -> {v:Natural | v == x - y}
Prelude.subtract :: !x:Natural -> !y:{Natural | x <= y} -> {v:Natural | v == y - x}
Prelude.negate :: !x:{Natural | x == 0} -> {v:Natural | v == 0}
Prelude.pred :: !x:{Natural | x > 0} -> {v:Natural | v == x - 1}
Prelude.fromInteger, Prelude.fromIntegral, Prelude.toEnum :: !x:{a | x >= 0} -> {v:Natural | v == x}
Prelude.floor, Prelude.ceiling, Prelude.round, Prelude.truncate :: !x:{a | x >= 0} -> Natural
Prelude.sum, Prelude.product, Data.List.genericLength :: _ -> Natural

-- Characters

Data.Char.ord, Prelude.fromEnum :: !c:Char -> {v:Nat | v == c && v <= 1114111}
Data.Char.chr, Prelude.toEnum :: !n:{Nat | n <= 1114111} -> {v:Char | v == n}
Prelude.succ :: !c:{Char | c < 1114111} -> {v:Char | v == c + 1}
Prelude.pred :: !c:{Char | c > 0} -> {v:Char | v == c - 1}
Data.Char.isDigit :: !c:Char -> {v:Bool | v == ('0' <= c && c <= '9')}
Data.Char.isAsciiLower :: !c:Char -> {v:Bool | v == ('a' <= c && c <= 'z')}
Data.Char.isAsciiUpper :: !c:Char -> {v:Bool | v == ('A' <= c && c <= 'Z')}
Data.Char.isHexDigit :: !c:Char
  -> {v:Bool | v == ('0' <= c && c <= '9' || 'a' <= c && c <= 'f' || 'A' <= c && c <= 'F')}
Data.Char.digitToInt :: !c:{Char | '0' <= c && c <= '9' || 'a' <= c && c <= 'f' || 'A' <= c && c <= 'F'}
  -> {v:Nat | v < 16 && (c <= '9' => v == c - '0')}
Data.Char.intToDigit :: !{n:Nat | n < 16} -> Char
Data.String.fromString :: !s:String -> {v:String | v == s}

-- Numbers

Prelude.toEnum, Prelude.fromEnum :: !x:Int -> {v:Int | v == x}
Prelude.toEnum :: !x:Int -> {v:Integer | v == x}
Data.Bits.shiftL, Data.Bits.shiftR, Data.Bits.setBit, Data.Bits.clearBit, Data.Bits.complementBit,
  Data.Bits.testBit :: Integral a => a -> !Nat -> _
Numeric.showHex, Numeric.showOct :: Integral a => !{n:a | n >= 0} -> _
(Prelude.+) :: !x:a -> !y:a -> {v:a | v == x + y}
(Prelude.-) :: !x:a -> !y:a -> {v:a | v == x - y}
(Prelude.*) :: !x:a -> !y:a -> {v:a | v == x * y}
Prelude.subtract :: !x:a -> !y:a -> {v:a | v == y - x}
Prelude.negate :: !x:a -> {v:a | v == 0 - x}
Prelude.abs :: !x:a -> {v:a | v == (if x < 0 then 0 - x else x)}
Prelude.signum :: !x:a -> {v:a | v == (if x < 0 then -1 else if x == 0 then 0 else 1)}
Prelude.fromInteger, Prelude.toInteger, Prelude.fromIntegral, Prelude.realToFrac, Prelude.toRational,
  Prelude.fromRational :: !x:a -> {v:b | v == x}
Prelude.succ :: Num a => !x:a -> {v:a | v == x + 1}
Prelude.pred :: Num a => !x:a -> {v:a | v == x - 1}
Prelude.even :: !x:a -> {v:Bool | v == (x mod 2 == 0)}
Prelude.odd :: !x:a -> {v:Bool | v == (x mod 2 /= 0)}
Prelude.div :: !x:a -> !y:{a | y /= 0} -> {v:a | v == div x y && (x >= 0 && y > 0 => 0 <= v && v <= x)}
Prelude.quot :: !x:a -> !y:{a | y /= 0} -> {v:a | v == quot x y && (x >= 0 && y > 0 => 0 <= v && v <= x)}
Prelude.mod :: !x:a -> !y:{a | y /= 0} -> {v:a | v == x mod y && (y > 0 => 0 <= v && v < y)}
Prelude.rem :: !x:a -> !y:{a | y /= 0} -> {v:a | v == rem x y && (x >= 0 && y > 0 => 0 <= v && v < y)}
Prelude.divMod :: x:a -> !y:{a | y /= 0} -> ({q:a | q == div x y}, {r:a | r == x mod y})
Prelude.quotRem :: x:a -> !y:{a | y /= 0} -> ({q:a | q == quot x y}, {r:a | r == rem x y})
Prelude.gcd :: !x:a -> !y:a -> {v:a | v >= 0 && (x /= 0 || y /= 0 => v > 0)}
Prelude.lcm :: a -> a -> {v:a | v >= 0}
(Prelude./) :: !x:a -> !y:{a | y /= 0} -> {v:a | v == ratio x y}
Prelude.recip :: !x:{a | x /= 0} -> {v:a | v == ratio 1 x}
(Data.Ratio.%) :: !x:a -> !y:{a | y /= 0} -> {v:_ | v == ratio x y}
(Prelude.^) :: x:a -> !n:{b | n >= 0}
  -> {v:a | (n == 0 => v == 1) && (n == 1 => v == x) && (n == 2 => v == x * x) && (x > 0 => v > 0)
         && (x >= 1 => v >= 1) && (n > 0 => (x == 0 <=> v == 0)) && (n mod 2 == 0 => v >= 0)}
(Prelude.^^), (Prelude.**) :: x:a -> !n:{b | x == 0 => n >= 0} -> {v:a | x > 0 => v > 0}
Prelude.acosh :: !x:{a | x >= 1} -> a
Prelude.atanh :: !x:{a | -1 < x && x < 1} -> a
Prelude.sqrt :: !x:{a | x >= 0} -> {v:a | v >= 0 && (x > 0 <=> v > 0)}
Prelude.log :: !x:{a | x > 0} -> {v:a | (x > 1 <=> v > 0) && (x < 1 <=> v < 0)}
Prelude.logBase :: !b:{a | b > 0 && b /= 1} -> !x:{a | x > 0} -> a
Prelude.exp :: !x:a -> {v:a | v > 0}
Prelude.sin, Prelude.cos :: a -> {v:a | -1 <= v && v <= 1}
Prelude.asin, Prelude.acos :: !x:{a | -1 <= x && x <= 1} -> a
Prelude.pi :: {v:a | 3.14 < v && v < 3.15}
Prelude.floor :: !x:a -> {v:b | v <= x && x < v + 1}
Prelude.ceiling :: !x:a -> {v:b | v - 1 < x && x <= v}
Prelude.enumFromTo :: Integral a => !lo:a -> !hi:a
  -> {xs:[{v:a | lo <= v && v <= hi}] | len xs == (if lo <= hi then hi - lo + 1 else 0)}
Prelude.enumFrom :: Integral a => lo:a -> {xs:[{v:a | lo <= v}] | len xs > 0}
Prelude.enumFromThenTo :: Integral a => a:a -> b:a -> c:a
  -> [{v:a | if a <= b then a <= v && v <= c else c <= v && v <= a}]

-- Functions, pairs and `Maybe`

Prelude.id :: !x:a -> {v:a | v == x}
Prelude.const, Prelude.asTypeOf :: !x:a -> b -> {v:a | v == x}
Prelude.seq :: !a -> !x:b -> {v:b | v == x}
Prelude.fst :: !p:(a, b) -> {v:a | v == fst p}
Prelude.snd :: !p:(a, b) -> {v:b | v == snd p}
Prelude.flip, Prelude.curry, Prelude.uncurry, Prelude.maybe, Prelude.either, (Prelude.$), (Prelude.$!),
  (Prelude..), Prelude.foldr, Prelude.foldl, Data.List.foldl', Prelude.unzip, Prelude.unzip3,
  Data.Function.on, (Data.Function.&), Data.Tuple.swap, Data.Maybe.fromMaybe, Data.Bool.bool :: _
Data.Maybe.isJust :: !m:Maybe a -> {v:Bool | v == isJust m}
Data.Maybe.isNothing :: !m:Maybe a -> {v:Bool | v == (not (isJust m))}
Data.Maybe.fromJust :: !m:{Maybe a | isJust m} -> {v:a | v == fromJust m}
Data.Either.isLeft :: !e:Either a b -> {v:Bool | v == isLeft e}
Data.Either.isRight :: !e:Either a b -> {v:Bool | v == (not (isLeft e))}

-- Lists

Prelude.length :: !xs:[a] -> {v:Int | v == len xs}
Prelude.null :: !xs:[a] -> {v:Bool | v == (len xs == 0)}
Prelude.head :: !xs:ListNE a -> {v:a | v == head xs}
Prelude.tail :: !xs:ListNE a -> {v:[a] | v == tail xs && len v == len xs - 1}
Prelude.init :: !xs:ListNE a -> {v:[a] | len v == len xs - 1}
Prelude.last, Prelude.maximum, Prelude.minimum :: !ListNE a -> a
Prelude.maximum, Prelude.minimum :: !NonEmpty a -> a
Prelude.foldr1, Prelude.foldl1, Data.List.maximumBy, Data.List.minimumBy :: _ -> !NonEmpty a -> a
Data.List.NonEmpty.fromList :: !ListNE a -> _
Data.List.genericIndex :: !xs:[a] -> !{i:b | 0 <= i && i < len xs} -> a
Data.List.inits, Data.List.tails :: xs:[a] -> {v:[[a]] | len v == len xs + 1}
Prelude.cycle :: !ListNE a -> ListNE a
Prelude.foldr1, Prelude.foldl1, Data.List.foldl1', Data.List.maximumBy, Data.List.minimumBy
  :: _ -> !ListNE a -> a
(Prelude.!!) :: !xs:[a] -> !{i:Nat | i < len xs} -> a
(Prelude.++) :: !xs:[a] -> ys:[a]
  -> {v:[a] | len v == len xs + len ys && listElts v == Set_cup (listElts xs) (listElts ys)}
Prelude.map, Prelude.fmap, (Prelude.<$>) :: (a -> b) -> !xs:[a] -> {v:[b] | len v == len xs}
Prelude.reverse, Data.List.sort :: !xs:[a] -> {v:[a] | len v == len xs && listElts v == listElts xs}
Data.List.sortBy, Data.List.sortOn, Prelude.scanl1, Prelude.scanr1 :: _ -> xs:[a] -> {v:[a] | len v == len xs}
Prelude.filter, Prelude.takeWhile, Prelude.dropWhile :: _ -> !xs:[a] -> {v:[a] | len v <= len xs}
Prelude.span, Prelude.break, Data.List.partition :: _ -> xs:[a]
  -> (ys:{[a] | len ys <= len xs}, {zs:[a] | len ys + len zs == len xs})
Prelude.take :: !n:Int -> xs:[a] -> {v:[a] | len v == (if n <= 0 then 0 else if n < len xs then n else len xs)}
Prelude.drop :: !n:Int -> xs:[a] -> {v:[a] | len v == (if n <= 0 then len xs else if n < len xs then len xs - n else 0)}
Prelude.splitAt :: n:Int -> xs:[a]
  -> (ys:{[a] | len ys == (if n <= 0 then 0 else if n < len xs then n else len xs)}, {zs:[a] | len ys + len zs == len xs})
Prelude.replicate :: !n:Int -> x:a -> {xs:[{v:a | v == x}] | len xs == (if n < 0 then 0 else n)}
Prelude.repeat :: a -> ListNE a
Prelude.iterate :: _ -> a -> ListNE a
Prelude.scanl, Prelude.scanr :: _ -> b -> xs:[a] -> {v:[b] | len v == len xs + 1}
Prelude.zip :: !xs:[a] -> ys:[b] -> {v:[(a, b)] | len v == (if len xs < len ys then len xs else len ys)}
Prelude.zipWith :: _ -> !xs:[a] -> ys:[b] -> {v:[c] | len v == (if len xs < len ys then len xs else len ys)}
Data.List.group :: [a] -> [ListNE a]
Data.List.groupBy :: _ -> [a] -> [ListNE a]

-- Sets

Data.Set.empty :: {v:Set a | v == Set_empty 0}
Data.Set.singleton :: x:a -> {v:Set a | v == Set_sng x}
Data.Set.null, Prelude.null :: !s:Set a -> {v:Bool | v == Set_emp s}
Data.Set.member :: x:a -> !s:Set a -> {v:Bool | v == Set_mem x s}
Data.Set.notMember :: x:a -> !s:Set a -> {v:Bool | v == (not (Set_mem x s))}
Data.Set.insert :: x:a -> !s:Set a -> {v:Set a | v == Set_cup s (Set_sng x)}
Data.Set.delete :: x:a -> !s:Set a -> {v:Set a | v == Set_dif s (Set_sng x)}
Data.Set.union :: s:Set a -> t:Set a -> {v:Set a | v == Set_cup s t}
Data.Set.intersection :: s:Set a -> t:Set a -> {v:Set a | v == Set_cap s t}
Data.Set.difference, (Data.Set.\\) :: s:Set a -> t:Set a -> {v:Set a | v == Set_dif s t}
Data.Set.isSubsetOf :: s:Set a -> t:Set a -> {v:Bool | v == Set_sub s t}
Data.Set.disjoint :: s:Set a -> t:Set a -> {v:Bool | v == Set_emp (Set_cap s t)}
Data.Set.fromList :: !xs:[a] -> {v:Set a | v == listElts xs}
Data.Set.toList, Data.Set.elems, Data.Set.toAscList :: !s:Set a -> {v:[a] | listElts v == s}
Data.Set.size, Prelude.length :: !s:Set a -> {v:Nat | (v == 0) == Set_emp s}
Data.Set.findMin, Data.Set.findMax, Prelude.maximum, Prelude.minimum
  :: !s:{Set a | not (Set_emp s)} -> {v:a | Set_mem v s}
Data.Set.deleteFindMin, Data.Set.deleteFindMax :: !{s:Set a | not (Set_emp s)} -> _

-- Maps

Data.Map.empty :: {v:_ | keysSet v == Set_empty 0}
Data.Map.singleton, Data.Map.Strict.singleton :: k:_ -> a -> {v:_ | keysSet v == Set_sng k}
Data.Map.insert, Data.Map.Strict.insert :: k:_ -> a -> !m:_ -> {v:_ | keysSet v == Set_cup (keysSet m) (Set_sng k)}
Data.Map.insertWith, Data.Map.Strict.insertWith
  :: _ -> k:_ -> a -> !m:_ -> {v:_ | keysSet v == Set_cup (keysSet m) (Set_sng k)}
Data.Map.delete :: k:_ -> !m:_ -> {v:_ | keysSet v == Set_dif (keysSet m) (Set_sng k)}
Data.Map.map, Data.Map.Strict.map :: _ -> !m:_ -> {v:_ | keysSet v == keysSet m}
Data.Map.adjust, Data.Map.Strict.adjust :: _ -> _ -> !m:_ -> {v:_ | keysSet v == keysSet m}
Data.Map.union :: m:_ -> n:_ -> {v:_ | keysSet v == Set_cup (keysSet m) (keysSet n)}
Data.Map.null, Prelude.null :: !m:Map k a -> {v:Bool | v == Set_emp (keysSet m)}
Data.Map.size :: !m:_ -> {v:Nat | (v == 0) == Set_emp (keysSet m)}
Data.Map.member :: k:_ -> !m:_ -> {v:Bool | v == Set_mem k (keysSet m)}
Data.Map.notMember :: k:_ -> !m:_ -> {v:Bool | v == (not (Set_mem k (keysSet m)))}
Data.Map.lookup :: k:_ -> !m:_ -> {v:Maybe a | isJust v == Set_mem k (keysSet m)}
Data.Map.keys :: !m:_ -> [{k:_ | Set_mem k (keysSet m)}]
(Data.Map.!) :: !m:_ -> {k:_ | Set_mem k (keysSet m)} -> a
Data.Map.findMin, Data.Map.findMax, Prelude.maximum, Prelude.minimum
  :: !{m:Map k a | not (Set_emp (keysSet m))} -> _

Data.IntMap.empty :: {v:_ | intKeysSet v == Set_empty 0}
Data.IntMap.singleton, Data.IntMap.Strict.singleton :: k:_ -> a -> {v:_ | intKeysSet v == Set_sng k}
Data.IntMap.insert, Data.IntMap.Strict.insert :: k:_ -> a -> !m:_ -> {v:_ | intKeysSet v == Set_cup (intKeysSet m) (Set_sng k)}
Data.IntMap.insertWith, Data.IntMap.Strict.insertWith
  :: _ -> k:_ -> a -> !m:_ -> {v:_ | intKeysSet v == Set_cup (intKeysSet m) (Set_sng k)}
Data.IntMap.delete :: k:_ -> !m:_ -> {v:_ | intKeysSet v == Set_dif (intKeysSet m) (Set_sng k)}
Data.IntMap.map, Data.IntMap.Strict.map :: _ -> !m:_ -> {v:_ | intKeysSet v == intKeysSet m}
Data.IntMap.adjust, Data.IntMap.Strict.adjust :: _ -> _ -> !m:_ -> {v:_ | intKeysSet v == intKeysSet m}
Data.IntMap.union :: m:_ -> n:_ -> {v:_ | intKeysSet v == Set_cup (intKeysSet m) (intKeysSet n)}
Data.IntMap.null, Prelude.null :: !m:IntMap a -> {v:Bool | v == Set_emp (intKeysSet m)}
Data.IntMap.size :: !m:_ -> {v:Nat | (v == 0) == Set_emp (intKeysSet m)}
Data.IntMap.member :: k:_ -> !m:_ -> {v:Bool | v == Set_mem k (intKeysSet m)}
Data.IntMap.notMember :: k:_ -> !m:_ -> {v:Bool | v == (not (Set_mem k (intKeysSet m)))}
Data.IntMap.lookup :: k:_ -> !m:_ -> {v:Maybe a | isJust v == Set_mem k (intKeysSet m)}
Data.IntMap.keys :: !m:_ -> [{k:_ | Set_mem k (intKeysSet m)}]
(Data.IntMap.!) :: !m:_ -> {k:_ | Set_mem k (intKeysSet m)} -> a
Data.IntMap.findMin, Data.IntMap.findMax, Prelude.maximum, Prelude.minimum
  :: !{m:IntMap a | not (Set_emp (intKeysSet m))} -> _

-- Vectors, sequences and arrays

Data.Vector.length, Prelude.length :: !x:Vector a -> {v:Int | v == vlen x}
Data.Vector.null, Prelude.null :: !x:Vector a -> {v:Bool | v == (vlen x == 0)}
(Data.Vector.!), Data.Vector.unsafeIndex :: !x:_ -> !{i:Nat | i < vlen x} -> a
Data.Vector.head, Data.Vector.last, Data.Vector.maximum, Data.Vector.minimum, Prelude.maximum,
  Prelude.minimum :: !{x:Vector a | vlen x > 0} -> a
Data.Vector.tail, Data.Vector.init :: !{x:_ | vlen x > 0} -> {v:_ | vlen v == vlen x - 1}
Data.Vector.fromList :: !xs:[a] -> {v:_ | vlen v == len xs}
Data.Vector.toList :: !x:_ -> {v:[a] | len v == vlen x}
Data.Vector.replicate :: !n:Int -> a -> {v:_ | vlen v == (if n < 0 then 0 else n)}
Data.Vector.generate :: !n:Int -> ({i:Nat | i < n} -> a) -> {v:_ | vlen v == (if n < 0 then 0 else n)}
Data.Vector.map :: _ -> !x:_ -> {v:_ | vlen v == vlen x}

Data.Vector.Unboxed.length :: !x:_ -> {v:Int | v == ulen x}
Data.Vector.Unboxed.null :: !x:_ -> {v:Bool | v == (ulen x == 0)}
(Data.Vector.Unboxed.!), Data.Vector.Unboxed.unsafeIndex :: !x:_ -> !{i:Nat | i < ulen x} -> a
Data.Vector.Unboxed.head, Data.Vector.Unboxed.last, Data.Vector.Unboxed.maximum,
  Data.Vector.Unboxed.minimum :: !{x:_ | ulen x > 0} -> a
Data.Vector.Unboxed.tail, Data.Vector.Unboxed.init :: !{x:_ | ulen x > 0} -> {v:_ | ulen v == ulen x - 1}
Data.Vector.Unboxed.fromList :: !xs:[a] -> {v:_ | ulen v == len xs}
Data.Vector.Unboxed.replicate :: !n:Int -> a -> {v:_ | ulen v == (if n < 0 then 0 else n)}
Data.Vector.Unboxed.generate :: !n:Int -> ({i:Nat | i < n} -> a) -> {v:_ | ulen v == (if n < 0 then 0 else n)}

Data.Sequence.length, Prelude.length :: !s:Seq a -> {v:Int | v == seqLen s}
Data.Sequence.null, Prelude.null :: !s:Seq a -> {v:Bool | v == (seqLen s == 0)}
Data.Sequence.fromList :: !xs:[a] -> {v:_ | seqLen v == len xs}
Data.Sequence.replicate :: !n:Nat -> a -> {v:_ | seqLen v == n}
Data.Sequence.index :: !s:_ -> !{i:Nat | i < seqLen s} -> a
Prelude.maximum, Prelude.minimum :: !{s:Seq a | seqLen s > 0} -> a

Data.Array.bounds :: !x:_ -> ({lo:Int | lo == lowBound x}, {hi:Int | hi == highBound x})
Data.Array.indices :: !x:_ -> [{i:Int | lowBound x <= i && i <= highBound x}]
Data.Array.listArray :: b:(Int, Int) -> {xs:[a] | len xs > snd b - fst b}
  -> {v:_ | lowBound v == fst b && highBound v == snd b}
(Data.Array.!) :: !x:_ -> !{i:Int | lowBound x <= i && i <= highBound x} -> a

Prelude.length :: _ -> Nat

-- Text

Data.Text.length :: !t:_ -> {v:Int | v == tlen t}
Data.Text.null :: !t:_ -> {v:Bool | v == (tlen t == 0)}
Data.Text.pack, Data.String.fromString :: !s:String -> {v:Text | tlen v == len s}
Data.Text.unpack :: !t:_ -> {v:String | len v == tlen t}
Data.Text.singleton :: Char -> {v:_ | tlen v == 1}
Data.Text.cons :: Char -> !t:_ -> {v:_ | tlen v == tlen t + 1}
Data.Text.reverse :: !t:_ -> {v:_ | tlen v == tlen t}
Data.Text.head, Data.Text.last, Data.Text.maximum, Data.Text.minimum :: !{t:_ | tlen t > 0} -> Char
Data.Text.tail, Data.Text.init :: !{t:_ | tlen t > 0} -> {v:_ | tlen v == tlen t - 1}
Data.Text.index :: !t:_ -> !{i:Nat | i < tlen t} -> Char
Data.Text.splitOn :: !{t:_ | tlen t > 0} -> _ -> ListNE _
Data.Text.breakOn, Data.Text.breakOnEnd, Data.Text.count, Data.Text.replace :: !{t:_ | tlen t > 0} -> _

-- Failure

Prelude.error, Prelude.errorWithoutStackTrace, Language.Haskell.Liquid.Prelude.liquidError :: {v:String | false} -> a
Control.Exception.throw :: {e:_ | false} -> a
Control.Exception.assert :: !{b:Bool | b} -> x:a -> {v:a | v == x}
Language.Haskell.Liquid.Prelude.liquidAssert :: !{b:Bool | b} -> x:a -> {v:a | v == x}
Language.Haskell.Liquid.Prelude.liquidAssertB :: !{b:Bool | b} -> {v:Bool | v}
Language.Haskell.Liquid.Prelude.liquidAssume :: b:Bool -> x:a -> {v:a | b && v == x}
Language.Haskell.Liquid.Prelude.crash :: !{b:Bool | b} -> a
Language.Haskell.Liquid.Prelude.safeZipWith :: _ -> xs:[a] -> {ys:[b] | len ys == len xs} -> {v:[c] | len v == len xs}
Language.Haskell.Liquid.Prelude.plus :: !x:Int -> !y:Int -> {v:Int | v == x + y}
Language.Haskell.Liquid.Prelude.minus :: !x:Int -> !y:Int -> {v:Int | v == x - y}
Language.Haskell.Liquid.Prelude.times :: !x:Int -> !y:Int -> {v:Int | v == x * y}
Language.Haskell.Liquid.Prelude.eq :: !x:Int -> !y:Int -> {v:Bool | v == (x == y)}
Language.Haskell.Liquid.Prelude.neq :: !x:Int -> !y:Int -> {v:Bool | v == (x /= y)}
Language.Haskell.Liquid.Prelude.leq :: !x:Int -> !y:Int -> {v:Bool | v == (x <= y)}
Language.Haskell.Liquid.Prelude.geq :: !x:Int -> !y:Int -> {v:Bool | v == (x >= y)}
Language.Haskell.Liquid.Prelude.lt :: !x:Int -> !y:Int -> {v:Bool | v == (x < y)}
Language.Haskell.Liquid.Prelude.gt :: !x:Int -> !y:Int -> {v:Bool | v == (x > y)}
Language.Haskell.Liquid.Prelude.isEven :: !x:Int -> {v:Bool | v == (x mod 2 == 0)}
Language.Haskell.Liquid.Prelude.isOdd :: !x:Int -> {v:Bool | v == (x mod 2 /= 0)}
(Language.Haskell.Liquid.Prelude.==>) :: !x:Bool -> y:Bool -> {v:Bool | v == (x => y)}
