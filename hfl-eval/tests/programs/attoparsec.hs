{-# LANGUAGE OverloadedStrings #-}

-- Results and failures of attoparsec, on whole input and on input in pieces.
import Control.Applicative
import Control.Monad (forM_, void)
import Data.Attoparsec.Text
import Data.Char (isAlpha)
import Prelude hiding (take, takeWhile)

parsers :: [Parser ()]
parsers =
  [ void (char 'a'), void "ab", void "xb", void digit, void (decimal :: Parser Int), skip (== 'a'), endOfInput, endOfLine
  , empty, fail "f" <?> "l", void (take 2), void (notChar 'x'), void (letter <* space), void double, void (asciiCI "a")
  , void (takeWhile1 (== 'a')), (void (char 'a') <?> "in") <?> "out"
  ]

main :: IO ()
main = do
  forM_ parsers $ \p -> print (parseOnly p "x", parseOnly p "", parse p "x")
  print [parse double s `feed` "" | s <- ["1.", "1.e3", "1e", "-1.5e+2x", "+3", ".5"]]
  print (foldl feed (parse (match ("abcd" <|> "ab" *> takeWhile isAlpha)) "a") ["b", "c", "e", "f g"])
  print (parseOnly (signed decimal `sepBy` ("," *> skipSpace) <* endOfInput) "1, -2,+3" :: Either String [Int])
  print (parseOnly ((,) <$> manyTill anyChar "--" <*> many1 (satisfy (inClass "a-c_"))) "x-y--b_d")
  print (parseOnly (runScanner (0 :: Int) (\n c -> if n < 2 && c /= '!' then Just (n + 1) else Nothing)) "hello")
