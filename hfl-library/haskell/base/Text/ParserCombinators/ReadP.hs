{-# LANGUAGE NoImplicitPrelude #-}

-- | Parsers that follow all their alternatives at once.
module Text.ParserCombinators.ReadP
  ( ReadP, ReadS, get, look, (+++), (<++), gather, pfail, eof, satisfy, char, string, munch, munch1
  , skipSpaces, choice, count, between, option, optional, many, many1, skipMany, skipMany1
  , sepBy, sepBy1, endBy, endBy1, chainr, chainl, chainl1, chainr1, manyTill, readP_to_S, readS_to_P
  ) where

import Hfl.Base.Char
import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.Foldable
import Hfl.Base.List
import Hfl.Base.Monad hiding (many)
import Hfl.Base.Ord
import Hfl.Base.Traversable

infixr 5 +++, <++

type ReadS a = String -> [(a, String)]

-- | What the alternatives still alive want next.
data Process a
  = Stuck
  | Consume (Char -> Process a)
  | Peek (String -> Process a)
  | Yield a (Process a)
  | Finished [(a, String)]

newtype ReadP a = ReadP (forall r. (a -> Process r) -> Process r)

andThen :: ReadP a -> (a -> Process r) -> Process r
andThen (ReadP parser) next = parser next

run :: Process a -> ReadS a
run process input = case process of
  Consume next | c : rest <- input -> run (next c) rest
  Peek next -> run (next input) input
  Yield x others -> (x, input) : run others input
  Finished results -> results
  _ -> []

finish :: [(a, String)] -> Process a
finish results = if null results then Stuck else Finished results

-- | Two processes in step. The order of these cases sets the order of a parser's results.
merge :: Process a -> Process a -> Process a
merge (Yield x left) right = Yield x (merge left right)
merge left (Yield x right) = Yield x (merge left right)
merge Stuck right = right
merge left Stuck = left
merge (Consume left) (Consume right) = Consume (\c -> merge (left c) (right c))
merge left@(Finished _) right = Peek (\input -> finish (run left input ++ run right input))
merge left right@(Finished _) = Peek (\input -> finish (run left input ++ run right input))
merge left right = Peek (\input -> merge (peek left input) (peek right input))
  where
    peek (Peek next) input = next input
    peek process _ = process

-- | Goes on once a process has consumed as many characters as the text has.
skipping :: String -> Process a -> Process a
skipping [] process = process
skipping (_ : text) process = Consume (\_ -> skipping text process)

instance Functor ReadP where
  fmap f parser = ReadP (\next -> parser `andThen` \x -> next (f x))

instance Applicative ReadP where
  pure x = ReadP (\next -> next x)
  (<*>) = ap
  liftA2 = liftM2
  first *> second = ReadP (\next -> first `andThen` \_ -> second `andThen` next)

instance Monad ReadP where
  parser >>= k = ReadP (\next -> parser `andThen` \x -> k x `andThen` next)
  (>>) = (*>)

instance MonadFail ReadP where
  fail _ = pfail

instance Alternative ReadP where
  empty = pfail
  (<|>) = (+++)

instance MonadPlus ReadP

get :: ReadP Char
get = ReadP Consume

look :: ReadP String
look = ReadP Peek

pfail :: ReadP a
pfail = ReadP (\_ -> Stuck)

eof :: ReadP ()
eof = look >>= \input -> guard (null input)

(+++) :: ReadP a -> ReadP a -> ReadP a
left +++ right = ReadP (\next -> merge (left `andThen` next) (right `andThen` next))

-- | Tries the second parser only if the first has no result.
(<++) :: ReadP a -> ReadP a -> ReadP a
preferred <++ fallback = ReadP (\next -> Peek (probe next [] (start preferred)))
  where
    probe next consumed process input = case process of
      Consume continue | c : rest <- input -> probe next (c : consumed) (continue c) rest
      Peek continue -> probe next consumed (continue input) input
      Yield _ _ -> skipping consumed (resume process next)
      Finished _ -> resume process next
      _ -> fallback `andThen` next

start :: ReadP a -> Process a
start parser = parser `andThen` \x -> Yield x Stuck

-- | Hands each result of a process to a continuation.
resume :: Process a -> (a -> Process r) -> Process r
resume process next = case process of
  Stuck -> Stuck
  Consume continue -> Consume (\c -> resume (continue c) next)
  Peek continue -> Peek (\input -> resume (continue input) next)
  Yield x others -> merge (next x) (resume others next)
  Finished results -> finish (concatMap (\(x, rest) -> run (next x) rest) results)

-- | Also gives the text that the parser consumed.
gather :: ReadP a -> ReadP (String, a)
gather parser = ReadP (\next -> go next [] (start parser))
  where
    go next consumed process = case process of
      Stuck -> Stuck
      Consume continue -> Consume (\c -> go next (c : consumed) (continue c))
      Peek continue -> Peek (\input -> go next consumed (continue input))
      Yield x others -> merge (next (reverse consumed, x)) (go next consumed others)
      Finished _ -> error "do not use readS_to_P in gather!"

satisfy :: (Char -> Bool) -> ReadP Char
satisfy wanted = ReadP (\next -> Consume (\c -> if wanted c then next c else Stuck))

char :: Char -> ReadP Char
char c = satisfy (c ==)

string :: String -> ReadP String
string text = ReadP (\next -> Peek (match (next text) text))
  where
    match process [] _ = process
    match process (c : cs) (d : ds) | c == d = Consume (\_ -> match process cs ds)
    match _ _ _ = Stuck

munch :: (Char -> Bool) -> ReadP String
munch wanted = ReadP (\next -> Peek (\input -> let text = takeWhile wanted input in skipping text (next text)))

munch1 :: (Char -> Bool) -> ReadP String
munch1 wanted = liftA2 (:) (satisfy wanted) (munch wanted)

skipSpaces :: ReadP ()
skipSpaces = void (munch isSpace)

choice :: [ReadP a] -> ReadP a
choice [] = pfail
choice parsers = foldr1 (+++) parsers

count :: Int -> ReadP a -> ReadP [a]
count n parser = sequence (replicate n parser)

between :: ReadP open -> ReadP close -> ReadP a -> ReadP a
between open close parser = open *> parser <* close

option :: a -> ReadP a -> ReadP a
option absent parser = parser +++ pure absent

optional :: ReadP a -> ReadP ()
optional parser = option () (void parser)

-- The repeating parsers accumulate, so that offering each longer result takes constant time.
many :: ReadP a -> ReadP [a]
many parser = go []
  where
    go found = pure (reverse found) +++ (parser >>= \x -> go (x : found))

many1 :: ReadP a -> ReadP [a]
many1 parser = liftA2 (:) parser (many parser)

skipMany :: ReadP a -> ReadP ()
skipMany parser = void (many parser)

skipMany1 :: ReadP a -> ReadP ()
skipMany1 parser = parser *> skipMany parser

sepBy :: ReadP a -> ReadP separator -> ReadP [a]
sepBy parser separator = option [] (sepBy1 parser separator)

sepBy1 :: ReadP a -> ReadP separator -> ReadP [a]
sepBy1 parser separator = liftA2 (:) parser (many (separator *> parser))

endBy :: ReadP a -> ReadP separator -> ReadP [a]
endBy parser separator = many (parser <* separator)

endBy1 :: ReadP a -> ReadP separator -> ReadP [a]
endBy1 parser separator = many1 (parser <* separator)

chainr :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainr operand operator absent = option absent (chainr1 operand operator)

chainl :: ReadP a -> ReadP (a -> a -> a) -> a -> ReadP a
chainl operand operator absent = option absent (chainl1 operand operator)

chainr1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainr1 operand operator = operand >>= \x -> option x (liftA2 (\f y -> f x y) operator (chainr1 operand operator))

chainl1 :: ReadP a -> ReadP (a -> a -> a) -> ReadP a
chainl1 operand operator = operand >>= go
  where
    go x = option x (operator >>= \f -> operand >>= \y -> go (f x y))

manyTill :: ReadP a -> ReadP end -> ReadP [a]
manyTill parser end = go []
  where
    go found = (reverse found <$ end) <++ (parser >>= \x -> go (x : found))

readP_to_S :: ReadP a -> ReadS a
readP_to_S parser = run (start parser)

readS_to_P :: ReadS a -> ReadP a
readS_to_P reader = ReadP (\next -> Peek (\input -> resume (Finished (reader input)) next))
