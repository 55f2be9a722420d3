import Control.DeepSeq
import Control.Exception
import Control.Parallel.Strategies
import Data.List.Split
import qualified Data.Map as Map
import Safe

attempt x = try (evaluate x) >>= putStrLn . either (\(ErrorCall problem) -> problem) (const "fine")

main = do
  print (splitOn ", " "a, b, , ", splitOn "" "ab", splitOn "," "", endBy ";" "a;b;", wordsBy (== '-') "-a--b", linesBy (== '.') "a..")
  print (chunksOf 2 "abcde", splitPlaces [2, 9, 1] "abcd", splitPlacesBlanks [2, 9, 1] "abcd", divvy 3 2 "abcdef")
  print (take 2 (splitOn "ab" (cycle "xab")), take 3 (head (splitOneOf ";" (repeat 'x'))))
  sequence_
    [ print [split (edit (place (oneOf ":;"))) text | text <- ["", ":", ":a;:b::", "a:b"]]
      | place <- [id, dropDelims, keepDelimsL, keepDelimsR],
        edit <- [id, condense, dropInnerBlanks, dropBlanks, dropInitBlank . dropFinalBlank]
    ]
  print (headMay "", lastDef 'z' "", atMay [1 ..] 4, readMay " 12 " :: Maybe Int, maximumMay "abc", succMay True)
  mapM_ attempt [at [1] 3, headNote "why" [], readNote "why" "a rather long piece of text", lookupJust 1 [] :: Int]
  print (parMap rdeepseq (* 2) [1, 2, 3 :: Int], map succ "abcde" `using` parListChunk 2 rseq)
  attempt (force (Map.singleton 'k' (Just [1, error "deep" :: Int])))
  attempt ([error "sparked"] `using` parList rseq)
  attempt ([error "evaluated"] `using` evalList rseq)
