import Control.Exception
import Data.Char
import Data.Ratio
import Text.ParserCombinators.ReadP
import qualified Text.Read as R

-- | Prints as much of a value as there is, then the first line of its exception.
see :: Show a => a -> IO ()
see x = mapM_ putChar (show x ++ "\n") `catch` \(SomeException e) -> putStrLn ("! " ++ head (lines (show e)))

data Shape = Dot | Circle Double | Int :+ Int | Box {width :: Int, label :: String}
  deriving (Show, Read)

newtype Tag = Tag Int
  deriving (Show)

instance Read Tag where
  readPrec = R.parens (R.prec 10 (do R.Ident "Tag" <- R.lexP; Tag <$> R.step R.readPrec))
  readListPrec = R.readListPrecDefault

arithmetic :: ReadP Int
arithmetic = chainl1 (chainr1 atom ((^) <$ char '^')) (((+) <$ char '+') +++ ((-) <$ char '-'))
  where
    atom = (read <$> munch1 isDigit) <++ between (char '(') (char ')') arithmetic

main :: IO ()
main = do
  see (['\0' .. '\170'], "\SO\&H\1234\&5\"'", '\'', '"', '\1114111')
  see (Just (Left (-1)) :: Maybe (Either Int ()), [Just (-0.5)], (1, 2, 3, 4, 5, 6, 7, 8, 9), showsPrec 7 (-1) "")
  mapM_ (see . lex) ["", " 0x1Fg", "0b1", "1e5x", "1.e", "1e+", "1.5e-3 ", "'a'b", "'''", "\"a\\  \\b\\&\\SOH\\^A\"z", "..a", "_x'", "`a`", "→x"]
  see (map R.readMaybe ["1", "1e3", "1.0", " ( -3 ) ", "- 3", "+3", "0x10", "0o17", "--3", "-(3)", "99999999999999999999", "", "1 2"] :: [Maybe Int])
  see (map R.readMaybe ["1", "1e3", "1.", "NaN", "-Infinity", ".5", "1e999999999999", "1e-99999999999", "-0", "0.1"] :: [Maybe Double])
  see (and [read (show (7 ^ n)) == 7 ^ n | n <- [0 .. 200]])
  see (R.readMaybe "Just -3" :: Maybe (Maybe Int), readsPrec 7 "-3" :: [(Int, String)], R.readMaybe "Just Just 1" :: Maybe (Maybe (Maybe Int)))
  see (read " [ (1,'a', \"b\\n\") ,((2,'\\t',['c']))]" :: [(Int, Char, String)], read "-1 % 2" :: Rational, read "(())" :: ())
  see (read "[Left True,Right (Just LT)]" :: [Either Bool (Maybe Ordering)], reads "[1,2] x" :: [([Int], String)])
  see (read "[Dot, Circle (-1), 1 :+ 2, Box {width = -1, label = \"x\"}]" :: [Shape], read "[Tag 1, (Tag (-2))]" :: [Tag])
  see (read "x" :: Int)
  see (lexLitChar "\\nab", readLitChar "\\1234\\&5", readLitChar "\\DELx", showLitChar '\200' "1")
  see (readP_to_S (many get) "ab", readP_to_S arithmetic "1+2^2^(3-1)-4", readP_to_S (gather (count 2 get) <* eof) "ab")
  see (readP_to_S (choice [pure 1, 2 <$ look, pure 3, readS_to_P (\s -> [(4, s), (5, drop 1 s)]), 6 <$ get]) "ab")
  see (readP_to_S ((,) <$> option 'x' get <*> option 'y' get) "ab", readP_to_S (manyTill get (string "--")) "a-b--c")
  see (readP_to_S (sepBy (munch1 isAlpha) (skipSpaces *> char ',')) "a ,bc", readP_to_S (endBy1 (readS_to_P reads) (char ';')) "1;2;" :: [([Int], String)])
  see (readP_to_S (many (string "a" +++ string "aa")) "aaa", readP_to_S (chainr1 (digitToInt <$> satisfy isDigit) ((-) <$ char '-')) "5-3-1")
  let characters = ['\0' .. '\x17F'] ++ ['\x1C4' .. '\x1CC'] ++ ['\x300' .. '\x52F'] ++ ['\x1E00' .. '\x20BF']
      digest f = foldl (\total c -> (total * 31 + f c) `mod` 1000003) 0 characters
      tests = [isControl, isSpace, isLower, isUpper, isAlpha, isAlphaNum, isPrint, isMark, isNumber, isPunctuation, isSymbol, isSeparator]
  see ([digest (fromEnum . test) | test <- tests], map (digest . (ord .)) [toUpper, toTitle])
  see (map toLower "İÀΣZ", map generalCategory "aÉ٣ \n€\xD800\xE000")
