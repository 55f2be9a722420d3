-- | POSIX's extended regular expressions, as written.
module Hfl.Regex.Syntax (Pattern (..), Dialect (..), parsePattern) where

import Control.Applicative (empty, many, optional, some, (<|>))
import Control.Monad (guard, mfilter)
import Control.Monad.Trans.State (StateT (..), get, put)
import Data.Char
import Data.Maybe (fromMaybe, isNothing)

data Pattern
  = One (Char -> Bool)
  | -- | Tests the characters on either side of a place.
    Anchor (Maybe Char -> Maybe Char -> Bool)
  | Sequence [Pattern]
  | Choice [Pattern]
  | Repeat Int (Maybe Int) Pattern
  | Group Int Pattern

data Dialect = Dialect {ignoresCase, seesLines, hasWordAnchors :: Bool}

-- | The state is how many groups have opened, and the text that is left.
type Parser = StateT (Int, String) Maybe

-- | Gives the pattern and the number of its groups.
parsePattern :: Dialect -> String -> Maybe (Pattern, Int)
parsePattern dialect text = case runStateT alternatives (0, text) of
  Just (whole, (groups, "")) -> Just (whole, groups)
  _ -> Nothing
  where
    alternatives = Choice <$> ((:) <$> branch <*> many (mark '|' *> branch))
    branch = Sequence <$> some (atom >>= \inner -> (repetition <*> pure inner) <|> pure inner)

    atom = next >>= \c -> case c of
      '(' -> Group <$> openGroup <*> (alternatives <|> pure (Sequence [])) <* mark ')'
      '[' -> (\negated members -> oneOf (negated /= Nothing) (\x -> any ($ x) members)) <$> optional (mark '^') <*> bracket
      '.' -> pure (oneOf True (const False))
      '^' -> pure (Anchor (\before _ -> endsLine before))
      '$' -> pure (Anchor (\_ after -> endsLine after))
      '\\' -> (\escaped -> fromMaybe (literal escaped) (guard (hasWordAnchors dialect) >> anchor escaped)) <$> next
      '{' -> optional number >>= maybe (pure (literal c)) (const empty)
      _ -> literal c <$ guard (c `notElem` ")|*+?")

    literal c = oneOf False (== c)
    endsLine = maybe True (\c -> c == '\n' && seesLines dialect)
    oneOf negated member
      | negated = One (\c -> not (inAnyCase c || endsLine (Just c)))
      | otherwise = One inAnyCase
      where
        inAnyCase c = member c || ignoresCase dialect && (member (toLower c) || member (toUpper c))

next :: Parser Char
next = get >>= \(groups, text) -> case text of
  c : rest -> c <$ put (groups, rest)
  [] -> empty

mark :: Char -> Parser Char
mark c = mfilter (== c) next

number :: Parser Int
number = read <$> some (mfilter isDigit next)

openGroup :: Parser Int
openGroup = get >>= \(groups, text) -> groups + 1 <$ put (groups + 1, text)

repetition :: Parser (Pattern -> Pattern)
repetition = next >>= \c -> case c of
  '*' -> pure (Repeat 0 Nothing)
  '+' -> pure (Repeat 1 Nothing)
  '?' -> pure (Repeat 0 (Just 1))
  '{' -> number >>= \least -> Repeat least <$> mfilter (all (>= least)) (mark ',' *> optional number <|> pure (Just least)) <* mark '}'
  _ -> empty

-- | The members of a set, and its closing bracket. Only the first may be a bracket itself.
bracket :: Parser [Char -> Bool]
bracket = (:) <$> member next <*> many (member plain) <* mark ']'
  where
    plain = mfilter (/= ']') next
    member start = named <|> (start >>= \low -> (mark '-' *> plain >>= \high -> pure (\c -> low <= c && c <= high)) <|> pure (== low))
    named = characterClass <$> (mark '[' *> mark ':' *> some (mfilter isAlpha next) <* mark ':' <* mark ']')

characterClass :: String -> Char -> Bool
characterClass name c = isAscii c && any ($ c) (lookup name classes)
  where
    classes =
      [ ("alnum", isAlphaNum), ("alpha", isAlpha), ("blank", (`elem` " \t")), ("cntrl", isControl), ("digit", isDigit)
      , ("graph", \x -> isPrint x && x /= ' '), ("lower", isLower), ("print", isPrint), ("space", isSpace), ("upper", isUpper)
      , ("punct", \x -> isPunctuation x || isSymbol x), ("xdigit", isHexDigit), ("word", \x -> isAlphaNum x || x == '_')
      ]

anchor :: Char -> Maybe Pattern
anchor c = Anchor <$> case c of
  '`' -> Just (\before _ -> isNothing before)
  '\'' -> Just (\_ after -> isNothing after)
  '<' -> onWords (<)
  '>' -> onWords (>)
  'b' -> onWords (/=)
  'B' -> onWords (==)
  _ -> Nothing
  where
    onWords test = Just (\before after -> test (inWord before) (inWord after))
    inWord = any (characterClass "word")
