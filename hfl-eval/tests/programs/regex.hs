import Control.Monad (forM_)
import Data.Array (elems)
import Data.Text qualified as Text
import Text.Regex.TDFA

main :: IO ()
main = do
  let mail = "to ann.b@example.org, bo@x.io\nor not"
      address = "([[:alnum:].]+)@([a-z]+)\\.([a-z]{2,3})"
  print (mail =~ address :: Bool, mail =~ address :: Int, mail =~ address :: String, mail =~ address :: (Int, Int))
  print (mail =~ address :: (String, String, String, [String]), mail =~ address :: [[String]])
  print (getAllTextMatches (mail =~ "\\<[a-z]+\\>") :: [String], getAllTextSubmatches (mail =~ address) :: [String])
  print (mail =~ "z" :: (String, String, String), mail =~ "z" :: String, mail =~~ "z" :: Maybe String, mail =~~ "n+" :: Maybe String)
  print (Text.pack mail =~ Text.pack "^o.*$" :: Text.Text, getAllMatches (mail =~ "$") :: [(Int, Int)])
  print (matchTest (makeRegexOpts defaultCompOpt {caseSensitive = False} defaultExecOpt "^TO [^B]" :: Regex) mail)
  print [null (makeRegexM written :: Maybe Regex) | written <- ["(", "a|", "()", "*a", "a**", "[a", "a{2,1}", "a{", "[]a]", "a)", "\\d", "[a-]"]]
  print [getAllMatches ("aab\nba" =~ written) :: [(Int, Int)] | written <- ["a*", "^.", "a?b"]]
  let pieces = [atom ++ times | atom <- ["a", "(a|ab)", "[^a]", "(b+|(a))"], times <- ["", "*", "+", "{1,2}"]] ++ ["(b*)", "(b*)*", "(a?b?)*"]
  forM_ pieces $ \first ->
    putStrLn (first ++ " " ++ show (digest [elems (text =~ (first ++ second) :: MatchArray) | second <- pieces, text <- ["", "ab", "aabba\nb", "babab"]]))

digest :: Show a => a -> Int
digest = foldl (\h c -> (h * 31 + fromEnum c) `mod` 1000003) 0 . show
