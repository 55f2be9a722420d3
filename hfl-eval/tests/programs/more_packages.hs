import Control.Exception (ErrorCall (..))
import Control.Monad.Catch
import Control.Monad.Except
import Control.Monad.ST.Lazy qualified as Lazy
import Control.Monad.State
import Control.Monad.Trans.Maybe
import Data.Array.Base
import Data.Array.ST
import Data.HashMap.Strict qualified as HashMap
import Data.HashSet qualified as HashSet
import Data.Hashable
import Data.List (sort)
import Data.STRef.Lazy
import System.Console.GetOpt
import Text.PrettyPrint

-- | Many keys share a hash.
newtype Clash = Clash Int deriving (Eq, Ord, Show)

instance Hashable Clash where
  hashWithSalt salt (Clash n) = hashWithSalt salt (n `mod` 3)

options :: [OptDescr String]
options =
  [ Option "v" ["verbose"] (NoArg "v") "say more\nand more"
  , Option "V?" ["version"] (NoArg "V") ""
  , Option "o" ["output", "out"] (OptArg show "FILE") "where to write"
  , Option "L" [] (ReqArg id "DIR") "where to look"
  ]

guarded :: (MonadMask m, MonadIO m) => m String -> m String
guarded action = fst <$> generalBracket (return ()) (\_ exit -> liftIO (putStrLn (takeWhile (/= ' ') (show exit)))) (const action)

main :: IO ()
main = do
  let counts = HashMap.fromListWith (+) [(Clash (n * n `mod` 10), 1 :: Int) | n <- [1 .. 20]]
  print (sort (HashMap.toList counts), HashMap.size counts, sum counts, counts == HashMap.fromList (reverse (HashMap.toList counts)))
  print (sort (HashMap.toList (HashMap.unionWith (-) counts (HashMap.mapKeys (\(Clash n) -> Clash (n + 3)) counts))))
  print (HashMap.singleton "a" 'b', read "fromList [1,1]" :: HashSet.HashSet Int, hash (0.0 :: Double) == hash (-0.0 :: Double))

  print (throwM (ErrorCall "no") :: Maybe (), either show id (throwM (ErrorCall "a") `catch` \(ErrorCall m) -> Right (m ++ "b")))
  runExceptT (guarded (throwError 'e')) >>= print
  runMaybeT (guarded (return "x") >> guarded mzero) >>= print
  runStateT (try (modify succ >> guarded (throwM (ErrorCall "x"))) `finally` modify (* 10)) (1 :: Int) >>= print @(Either ErrorCall String, Int)
  runStateT (bracket (modify succ) (\_ -> modify (* 2)) (\_ -> modify (+ 10))) (1 :: Int) >>= print

  print (take 4 (Lazy.runST (newSTRef 1 >>= \r -> let go = (:) <$> readSTRef r <*> (modifySTRef r (* 2) >> go) in go)))
  let squares = runSTUArray (newArray ('a', 'c') 2 >>= \a -> a <$ (unsafeRead a 0 >>= unsafeWrite a 2 . (^ 2))) :: UArray Char Int
  print (squares, unsafeAt squares 2, numElements squares)

  putStr (usageInfo "usage:" options)
  forM_ [RequireOrder, Permute, ReturnInOrder reverse] $ \order ->
    forM_ ["-vLlib file -o -ox --out=y --outp", "--ver --verb=1 -xv --no=1 -- -v", "-L a - -L"] (print . getOpt order options . words)

  let call name = hang (text name) 2 . parens . fsep . punctuate comma
  print (call "outer" [call ("f" ++ show n) (map int [1 .. n]) | n <- [3, 30, 8]] $$ nest 4 (text "where" <+> vcat (map char "xy")))
