-- | Hughes and Peyton Jones's pretty printer.
module Text.PrettyPrint.HughesPJ
  ( Doc, TextDetails (..), isEmpty, empty, char, text, ptext, sizedText, zeroWidthText, int, integer, float, double, rational
  , semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace
  , parens, brackets, braces, quotes, doubleQuotes, maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes
  , (<>), (<+>), ($$), ($+$), hcat, hsep, vcat, sep, cat, fsep, fcat, nest, hang, punctuate
  , Style (..), Mode (..), style, render, renderStyle, fullRender
  ) where

import Control.DeepSeq (NFData (..))
import Data.Function (on)
import Data.String (IsString (..))
import Hfl.Pretty
import Prelude hiding ((<>))
import Prelude qualified

infixl 6 <>, <+>
infixl 5 $$, $+$

instance Show Doc where show = render
instance Eq Doc where (==) = (==) `on` render
instance IsString Doc where fromString = text
instance Semigroup Doc where (<>) = beside False
instance Monoid Doc where mempty = Empty
instance NFData Doc where rnf = rnf . render

char :: Char -> Doc
char = Text 1 . Chr

text, ptext, zeroWidthText :: String -> Doc
text string = sizedText (length string) string
ptext string = Text (length string) (PStr string)
zeroWidthText = sizedText 0

sizedText :: Int -> String -> Doc
sizedText width = Text width . Str

int :: Int -> Doc
int = text . show

integer :: Integer -> Doc
integer = text . show

float :: Float -> Doc
float = text . show

double :: Double -> Doc
double = text . show

rational :: Rational -> Doc
rational = text . show

empty, semi, comma, colon, space, equals, lparen, rparen, lbrack, rbrack, lbrace, rbrace :: Doc
empty = Empty
semi = char ';'
comma = char ','
colon = char ':'
space = char ' '
equals = char '='
lparen = char '('
rparen = char ')'
lbrack = char '['
rbrack = char ']'
lbrace = char '{'
rbrace = char '}'

parens, brackets, braces, quotes, doubleQuotes :: Doc -> Doc
parens doc = lparen <> doc <> rparen
brackets doc = lbrack <> doc <> rbrack
braces doc = lbrace <> doc <> rbrace
quotes doc = char '\'' <> doc <> char '\''
doubleQuotes doc = char '"' <> doc <> char '"'

maybeParens, maybeBrackets, maybeBraces, maybeQuotes, maybeDoubleQuotes :: Bool -> Doc -> Doc
maybeParens wanted = if wanted then parens else id
maybeBrackets wanted = if wanted then brackets else id
maybeBraces wanted = if wanted then braces else id
maybeQuotes wanted = if wanted then quotes else id
maybeDoubleQuotes wanted = if wanted then doubleQuotes else id

(<>), (<+>), ($$), ($+$) :: Doc -> Doc -> Doc
(<>) = beside False
(<+>) = beside True
($$) = above True
($+$) = above False

hcat, hsep, vcat, sep, cat, fsep, fcat :: [Doc] -> Doc
hcat = foldr (<>) Empty
hsep = foldr (<+>) Empty
vcat = foldr ($$) Empty
sep = whenSeveral (\first others -> Group (hsep (first : others)) (vcat (first : others)))
cat = whenSeveral (\first others -> Group (hcat (first : others)) (vcat (first : others)))
fsep = whenSeveral (Fill True)
fcat = whenSeveral (Fill False)

whenSeveral :: (Doc -> [Doc] -> Doc) -> [Doc] -> Doc
whenSeveral combine docs = case filter (not . isEmpty) docs of
  [] -> Empty
  first : others -> combine first others

nest :: Int -> Doc -> Doc
nest !n doc = if isEmpty doc then Empty else Nest n doc

hang :: Doc -> Int -> Doc -> Doc
hang first n second = sep [first, nest n second]

punctuate :: Doc -> [Doc] -> [Doc]
punctuate mark (doc : others@(_ : _)) = (doc <> mark) : punctuate mark others
punctuate _ docs = docs

data Style = Style {mode :: Mode, lineLength :: Int, ribbonsPerLine :: Float}
  deriving (Eq, Show)

data Mode = PageMode | ZigZagMode | LeftMode | OneLineMode
  deriving (Eq, Show)

style :: Style
style = Style PageMode 100 1.5

render :: Doc -> String
render = renderStyle style

renderStyle :: Style -> Doc -> String
renderStyle (Style how width ribbons) = fullRender how width ribbons write ""
  where
    write (Chr c) = showChar c
    write (Str string) = showString string
    write (PStr string) = showString string

fullRender :: Mode -> Int -> Float -> (TextDetails -> a -> a) -> a -> Doc -> a
fullRender how width ribbons write end doc = foldr write end (drop 1 (pieces 0 (layOut choose doc)))
  where
    ribbon = round (fromIntegral width / ribbons)

    choose indent column flat other = if preferred then flat else other
      where
        preferred = case how of
          PageMode -> fits (min width (indent + ribbon))
          ZigZagMode -> fits (indent + ribbon)
          LeftMode -> fits maxBound
          OneLineMode -> False
        fits limit = column <= limit && firstLineWithin limit flat

    firstLineWithin limit (Piece column _ rest) = column <= limit && firstLineWithin limit rest
    firstLineWithin _ Impossible = False
    firstLineWithin _ _ = True

    -- A zigzag shifts the text sideways whenever it nears an edge.
    pieces shift (Piece _ details rest) = details : pieces shift rest
    pieces shift (Line indent rest) = case how of
      OneLineMode -> Chr ' ' : pieces shift rest
      LeftMode -> Chr '\n' : pieces shift rest
      ZigZagMode
        | indent + shift >= width - ribbon -> turn '/' (shift - stride)
        | indent + shift < 0 -> turn '\\' (shift + stride)
      _ -> indented shift
      where
        stride = (width - ribbon) `quot` 2
        turn mark shifted = Chr '\n' : Chr '\n' : Str (replicate stride mark) : indented shifted
        indented shifted = Chr '\n' : Str (replicate (indent + shifted) ' ') : pieces shifted rest
    pieces _ _ = []
