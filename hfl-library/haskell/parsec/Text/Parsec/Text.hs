-- | Parsers of 'Text'.
module Text.Parsec.Text (Parser, GenParser, parseFromFile) where

import Data.Text (Text)
import Data.Text.IO qualified as Text
import Text.Parsec.Error (ParseError)
import Text.Parsec.Prim

type Parser = Parsec Text ()
type GenParser st = Parsec Text st

parseFromFile :: Parser a -> FilePath -> IO (Either ParseError a)
parseFromFile p path = parse p path <$> Text.readFile path
