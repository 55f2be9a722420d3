-- | A backtracking parser over input that may arrive in pieces.
module Hfl.Attoparsec
  ( Parser, IResult (..), Result, parse, parseOnly, eitherResult, feed
  , failing, (<?>), peekChar, advance, match, lookAhead
  ) where

import Control.Applicative (Alternative (..), liftA2)
import Control.Monad (MonadPlus (..), ap)
import Data.List (intercalate)
import Data.Text (Text)
import Data.Text qualified as Text

infix 0 <?>

data IResult i r = Fail i [String] String | Partial (i -> IResult i r) | Done i r
  deriving (Functor)

type Result = IResult Text

instance (Show i, Show r) => Show (IResult i r) where
  showsPrec precedence result = showParen (precedence > 10) $ case result of
    Fail rest contexts message -> showString "Fail" . argument rest . argument contexts . argument message
    Partial _ -> showString "Partial _"
    Done rest x -> showString "Done" . argument rest . argument x

argument :: Show a => a -> ShowS
argument x = showChar ' ' . showsPrec 11 x

-- | The pieces so far, the latest first, their count, and whether more may come. Backtracking keeps it.
data Supply = Supply [String] !Int !Bool

-- | The rest of one piece, the pieces entered and the characters passed. Backtracking resets it.
data Cursor = Cursor String !Int !Int

newtype Parser a = Parser
  { step ::
      forall r.
      Supply -> Cursor -> (a -> Supply -> Cursor -> Result r) -> ([String] -> String -> Supply -> Cursor -> Result r) -> Result r
  }

remaining :: Supply -> Cursor -> String
remaining (Supply pieces count _) (Cursor rest entered _) = concat (rest : reverse (take (count - entered) pieces))

run :: Bool -> Parser a -> Text -> Result a
run open p text = step p (Supply [] 0 open) (Cursor (Text.unpack text) 0 0) done failed
  where
    done x supply cursor = Done (Text.pack (remaining supply cursor)) x
    failed contexts message supply cursor = Fail (Text.pack (remaining supply cursor)) contexts message

parse :: Parser a -> Text -> Result a
parse = run True

parseOnly :: Parser a -> Text -> Either String a
parseOnly p = eitherResult . run False p

eitherResult :: Result r -> Either String r
eitherResult (Done _ x) = Right x
eitherResult (Fail _ [] message) = Left message
eitherResult (Fail _ contexts message) = Left (intercalate " > " contexts ++ ": " ++ message)
eitherResult (Partial _) = Left "Result: incomplete input"

feed :: Monoid i => IResult i r -> i -> IResult i r
feed (Partial continue) more = continue more
feed (Fail rest contexts message) more = Fail (rest <> more) contexts message
feed (Done rest x) more = Done (rest <> more) x

-- | The next character, asking for another piece if need be. An empty piece ends the input.
peekChar :: Parser (Maybe Char)
peekChar = Parser $ \start here ok _ ->
  let look supply cursor@(Cursor (c : _) _ _) = ok (Just c) supply cursor
      look supply@(Supply pieces count open) cursor@(Cursor [] entered passed)
        | entered < count = look supply (Cursor (pieces !! (count - entered - 1)) (entered + 1) passed)
        | open = Partial (\more -> look (Supply (Text.unpack more : pieces) (count + 1) (not (Text.null more))) cursor)
        | otherwise = ok Nothing supply cursor
   in look start here

-- | Passes the character that 'peekChar' has just seen.
advance :: Parser ()
advance = Parser (\supply (Cursor rest entered passed) ok _ -> ok () supply (Cursor (drop 1 rest) entered (passed + 1)))

match :: Parser a -> Parser (Text, a)
match p = Parser $ \supply start@(Cursor _ _ from) ok ->
  step p supply start (\x s end@(Cursor _ _ to) -> ok (Text.pack (take (to - from) (remaining s start)), x) s end)

lookAhead :: Parser a -> Parser a
lookAhead p = Parser (\supply cursor ok -> step p supply cursor (\x s _ -> ok x s cursor))

failing :: String -> Parser a
failing message = Parser (\supply cursor _ failed -> failed [] message supply cursor)

(<?>) :: Parser a -> String -> Parser a
p <?> name = Parser (\supply cursor ok failed -> step p supply cursor ok (\contexts -> failed (name : contexts)))

instance Functor Parser where
  fmap f p = Parser (\supply cursor ok failed -> step p supply cursor (\x s c -> ok (f x) s c) failed)

instance Applicative Parser where
  pure x = Parser (\supply cursor ok _ -> ok x supply cursor)
  (<*>) = ap
  p *> q = p >>= \_ -> q

instance Monad Parser where
  p >>= next = Parser (\supply cursor ok failed -> step p supply cursor (\x s c -> step (next x) s c ok failed) failed)

instance MonadFail Parser where
  fail message = failing ("Failed reading: " ++ message)

instance Alternative Parser where
  empty = fail "empty"
  p <|> q = Parser (\supply cursor ok failed -> step p supply cursor ok (\_ _ s _ -> step q s cursor ok failed))
  many p = items where items = liftA2 (:) p items <|> pure []
  some p = liftA2 (:) p (many p)

instance MonadPlus Parser where
  mzero = fail "mzero"

instance Semigroup (Parser a) where
  (<>) = (<|>)

instance Monoid (Parser a) where
  mempty = fail "mempty"
