{-# LANGUAGE OverloadedStrings #-}
import Control.Exception
import Data.Char
import Data.String.Conversions (cs)
import qualified Data.Text as T
import qualified Data.Text.IO as T
import qualified Data.Text.Lazy as Lazy
import qualified Data.Text.Read as T

attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall problem) -> problem) (const "fine")

main = do
  let t = " the cat's  hat,\nthe \223 end\n" :: T.Text
  print (T.words t, T.lines t, T.strip t, T.toTitle t, T.toUpper t, T.toCaseFold t, T.reverse t)
  print (T.splitOn "the" t, T.replace "aa" "b" "aaaaa", T.breakOn "at" t, T.breakOnEnd "at" t, T.count "t" t)
  print (T.breakOnAll "::" "a::b::c", T.split (== ',') ",a,", T.group "aabccc", T.chunksOf 4 "abcdef", T.tails "ab")
  print (T.center 6 '*' "abc", T.justifyLeft 2 '.' "abc", T.takeEnd 2 t, T.dropWhileEnd isSpace t, T.unsnoc "ab")
  print (T.stripPrefix " the" t, T.isSuffixOf "d\n" t, T.isInfixOf "" "", T.commonPrefixes "abc" "abd", T.transpose ["ab", "c"])
  print (compare (T.drop 1 "bab") "b", T.zipWith max "ad" "cb", T.mapAccumL (\n c -> (n + 1, succ c)) 0 "ab", read "\"x\"" :: T.Text)
  print (T.signed T.decimal "-12x", T.hexadecimal "0xfF", T.double "1.25e2!", T.double "3.e", T.decimal "x")
  T.putStr (T.unlines [T.intercalate ", " (T.words "a b"), T.cons '<' (T.snoc (T.replicate 2 "ab") '>')])
  print (take 2 (Lazy.words (Lazy.cycle "to be ")), Lazy.splitOn "," (Lazy.fromChunks ["a,", "b"]), Lazy.length "abc")
  putStrLn (cs (T.filter isAsciiLower t))
  mapM_ attempt [T.tail "", T.replace "" "a" "b", T.singleton (T.index "a" 1), T.pack ['a', error "strict"]]
