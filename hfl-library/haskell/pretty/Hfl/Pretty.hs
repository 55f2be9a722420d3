-- | Documents as they were put together, and the walk that lays one out.
module Hfl.Pretty (Doc (..), TextDetails (..), Output (..), Choose, isEmpty, beside, above, layOut) where

data TextDetails = Chr !Char | Str String | PStr String
  deriving (Eq, Show)

-- | A first part is never 'Empty'. A flag says whether there is a space, or whether lines may dovetail.
data Doc
  = Empty
  | Text !Int TextDetails
  | Nest Int Doc
  | Beside Bool Doc Doc
  | Above Bool Doc Doc
  | -- | The first on one line, or else the second.
    Group Doc Doc
  | -- | No part is 'Empty'.
    Fill Bool Doc [Doc]

isEmpty :: Doc -> Bool
isEmpty Empty = True
isEmpty _ = False

beside, above :: Bool -> Doc -> Doc -> Doc
beside spaced first second = if isEmpty first then second else Beside spaced first second
above dovetails first second = if isEmpty first then second else Above dovetails first second

-- | How far from its margin a document starts, in every layout.
offset :: Doc -> Int
offset doc = case doc of
  Nest n inner -> n + offset inner
  Beside _ first _ -> offset first
  Above _ first _ -> offset first
  Group _ upright -> offset upright
  Fill _ first _ -> offset first
  _ -> 0

-- | A line says how far it is indented, and a piece at which column it ends.
data Output = End | Line !Int Output | Piece !Int TextDetails Output | Impossible

-- | Picks the flatter layout or the other, given the indentation of the line and the column.
type Choose = Int -> Int -> Output -> Output -> Output

data Place = Place {indent :: !Int, column :: !Int}

-- | Whether a line may end.
data Room = Flat | Free

layOut :: Choose -> Doc -> Output
layOut choose whole = newLine (offset whole) (\start -> walk Free 0 whole start (const End))
  where
    newLine at continue = Line at (continue (Place at at))

    put width details place continue = let end = column place + width in Piece end details (continue place {column = end})

    gap spaced place continue = if spaced then put 1 (Chr ' ') place continue else continue place

    either' Flat _ flat _ = flat
    either' Free place flat other = choose (indent place) (column place) flat other

    walk :: Room -> Int -> Doc -> Place -> (Place -> Output) -> Output
    walk room !margin doc place continue = case doc of
      Empty -> continue place
      Text width details -> put width details place continue
      Nest n inner -> walk room (margin + n) inner place continue
      Beside spaced first second -> walk room margin first place $ \after ->
        if isEmpty second then continue after else gap spaced after (\start -> here room second start continue)
      Above dovetails first second -> walk room margin first place (\after -> below room dovetails margin second after continue)
      Group flat upright -> either' room place (here Flat flat place continue) (walk room margin upright place continue)
      Fill _ only [] -> walk room margin only place continue
      Fill spaced first (second : others) ->
        either' room place
          (here Flat first place (\after -> along second others after))
          (walk room margin (Above True first (Fill spaced second others)) place continue)
        where
          along part later after = gap spaced after $ \start -> here Flat part start $ \end -> case later of
            [] -> continue end
            next : rest -> either' room end (along next rest end) (below room True margin (Fill spaced next rest) end continue)

    here room doc place = walk room (column place - offset doc) doc place

    below room dovetails margin doc place continue
      | isEmpty doc = continue place
      | dovetails && padding > 0 = put padding (Str (replicate padding ' ')) place rest
      | Flat <- room = Impossible
      | otherwise = newLine (margin + offset doc) rest
      where
        padding = margin + offset doc - column place
        rest start = walk room margin doc start continue
