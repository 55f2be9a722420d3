{-# LANGUAGE TypeFamilies #-}

-- | What a parser can read, and how a place in it is found and shown.
module Hfl.Megaparsec.Stream (Stream (..), VisualStream (..), TraversableStream (..), PosState (..)) where

import Data.ByteString qualified as Bytes
import Data.ByteString.Internal (w2c)
import Data.ByteString.Lazy qualified as LazyBytes
import Data.Foldable (foldl', toList)
import Data.Kind (Type)
import Data.List qualified as List
import Data.List.NonEmpty (NonEmpty)
import Data.Proxy (Proxy (..))
import Data.Sequence (Seq)
import Data.Sequence qualified as Seq
import Data.Text qualified as Text
import Data.Text.Lazy qualified as LazyText
import Data.Word (Word8)
import Text.Megaparsec.Pos

class (Ord (Token s), Ord (Tokens s)) => Stream s where
  type Token s :: Type
  type Tokens s :: Type
  tokenToChunk :: Proxy s -> Token s -> Tokens s
  tokenToChunk proxy one = tokensToChunk proxy [one]
  tokensToChunk :: Proxy s -> [Token s] -> Tokens s
  chunkToTokens :: Proxy s -> Tokens s -> [Token s]
  chunkLength :: Proxy s -> Tokens s -> Int
  chunkEmpty :: Proxy s -> Tokens s -> Bool
  chunkEmpty proxy chunk = chunkLength proxy chunk <= 0
  take1_ :: s -> Maybe (Token s, s)
  takeN_ :: Int -> s -> Maybe (Tokens s, s)
  takeWhile_ :: (Token s -> Bool) -> s -> (Tokens s, s)

-- | Nothing, if something is wanted of an input that has ended.
taking :: (s -> Bool) -> (Int -> s -> (s, s)) -> Int -> s -> Maybe (s, s)
taking isEmpty split n input = if n > 0 && isEmpty input then Nothing else Just (split n input)

instance Ord a => Stream [a] where
  type Token [a] = a
  type Tokens [a] = [a]
  tokensToChunk _ = id
  chunkToTokens _ = id
  chunkLength _ = length
  chunkEmpty _ = null
  take1_ = List.uncons
  takeN_ = taking null splitAt
  takeWhile_ = span

instance Ord a => Stream (Seq a) where
  type Token (Seq a) = a
  type Tokens (Seq a) = Seq a
  tokensToChunk _ = Seq.fromList
  chunkToTokens _ = toList
  chunkLength _ = length
  take1_ input = (,Seq.drop 1 input) <$> Seq.lookup 0 input
  takeN_ = taking null Seq.splitAt
  takeWhile_ = Seq.spanl

instance Stream Text.Text where
  type Token Text.Text = Char
  type Tokens Text.Text = Text.Text
  tokensToChunk _ = Text.pack
  chunkToTokens _ = Text.unpack
  chunkLength _ = Text.length
  take1_ = Text.uncons
  takeN_ = taking Text.null Text.splitAt
  takeWhile_ = Text.span

instance Stream LazyText.Text where
  type Token LazyText.Text = Char
  type Tokens LazyText.Text = LazyText.Text
  tokensToChunk _ = LazyText.pack
  chunkToTokens _ = LazyText.unpack
  chunkLength _ = fromIntegral . LazyText.length
  take1_ = LazyText.uncons
  takeN_ = taking LazyText.null (LazyText.splitAt . fromIntegral)
  takeWhile_ = LazyText.span

instance Stream Bytes.ByteString where
  type Token Bytes.ByteString = Word8
  type Tokens Bytes.ByteString = Bytes.ByteString
  tokensToChunk _ = Bytes.pack
  chunkToTokens _ = Bytes.unpack
  chunkLength _ = Bytes.length
  take1_ = Bytes.uncons
  takeN_ = taking Bytes.null Bytes.splitAt
  takeWhile_ = Bytes.span

instance Stream LazyBytes.ByteString where
  type Token LazyBytes.ByteString = Word8
  type Tokens LazyBytes.ByteString = LazyBytes.ByteString
  tokensToChunk _ = LazyBytes.pack
  chunkToTokens _ = LazyBytes.unpack
  chunkLength _ = fromIntegral . LazyBytes.length
  take1_ = LazyBytes.uncons
  takeN_ = taking LazyBytes.null (LazyBytes.splitAt . fromIntegral)
  takeWhile_ = LazyBytes.span

class Stream s => VisualStream s where
  showTokens :: Proxy s -> NonEmpty (Token s) -> String
  tokensLength :: Proxy s -> NonEmpty (Token s) -> Int
  tokensLength _ = length

instance VisualStream String where showTokens _ = quoted . toList
instance VisualStream Text.Text where showTokens _ = quoted . toList
instance VisualStream LazyText.Text where showTokens _ = quoted . toList
instance VisualStream Bytes.ByteString where showTokens _ = quoted . map w2c . toList
instance VisualStream LazyBytes.ByteString where showTokens _ = quoted . map w2c . toList

quoted :: String -> String
quoted " " = "space"
quoted "\r\n" = "crlf newline"
quoted [c] = maybe ['\'', c, '\''] id (lookup c invisible)
quoted text = "\"" ++ concatMap (\c -> maybe [c] (\name -> "<" ++ name ++ ">") (lookup c invisible)) text ++ "\""

invisible :: [(Char, String)]
invisible = zip (['\0' .. '\31'] ++ "\127\160") $
  [ "null", "start of heading", "start of text", "end of text", "end of transmission", "enquiry", "acknowledge", "bell"
  , "backspace", "tab", "newline", "vertical tab", "form feed", "carriage return", "shift out", "shift in", "data link escape"
  ] ++ map ("device control " ++) ["one", "two", "three", "four"]
    ++ ["negative acknowledge", "synchronous idle", "end of transmission block", "cancel", "end of medium", "substitute", "escape"]
    ++ map (++ " separator") ["file", "group", "record", "unit"] ++ ["delete", "non-breaking space"]

-- | The last place that was worked out, from which the next one is.
data PosState s = PosState
  {pstateInput :: s, pstateOffset :: !Int, pstateSourcePos :: !SourcePos, pstateTabWidth :: Pos, pstateLinePrefix :: String}
  deriving (Eq, Show)

class Stream s => TraversableStream s where
  reachOffset :: Int -> PosState s -> (Maybe String, PosState s)
  reachOffset offset = (Nothing,) . reachOffsetNoLine offset
  reachOffsetNoLine :: Int -> PosState s -> PosState s
  reachOffsetNoLine offset = snd . reachOffset offset

instance TraversableStream String where reachOffset = reach id
instance TraversableStream Text.Text where reachOffset = reach id
instance TraversableStream LazyText.Text where reachOffset = reach id
instance TraversableStream Bytes.ByteString where reachOffset = reach w2c
instance TraversableStream LazyBytes.ByteString where reachOffset = reach w2c

reach :: forall s. Stream s => (Token s -> Char) -> Int -> PosState s -> (Maybe String, PosState s)
reach letter offset (PosState input from start width prefix) =
  (Just (if null line then "<empty line>" else line), PosState rest (max from offset) (foldl' advance start passed) width prefix')
  where
    letters = map letter . chunkToTokens (Proxy @s)
    (passed, rest) = maybe ("", input) (\(chunk, after) -> (letters chunk, after)) (takeN_ (offset - from) input)
    prefix' = reverse (takeWhile (/= '\n') (reverse (prefix ++ passed)))
    line = expand 0 (prefix' ++ letters (fst (takeWhile_ ((/= '\n') . letter) rest)))
    toStop column = unPos width - column `rem` unPos width
    expand _ [] = []
    expand column ('\t' : later) = replicate (toStop column) ' ' ++ expand 0 later
    expand column (c : later) = c : expand (column + 1) later
    advance (SourcePos name row column) c = case c of
      '\n' -> SourcePos name (row <> pos1) pos1
      '\t' -> SourcePos name row (column <> mkPos (toStop (unPos column - 1)))
      _ -> SourcePos name row (column <> pos1)
