-- | Writes down any part of a value that is defined, and how the other parts fail.
module Observe (Shape (..), Bottom (..), Outcome (..), parts, listShape, fingerprint, observe, spend, report) where

import Control.Exception
import Data.Char (ord)
import Data.IORef
import Data.List (foldl')
import System.IO.Unsafe (unsafePerformIO)
import System.Timeout (timeout)

-- | Text in pieces that fail independently.
data Shape = Text String | Parts [Shape]

parts :: String -> [Shape] -> Shape
parts name fields = Parts (Text ('(' : name) : concatMap (\field -> [Text " ", field]) fields ++ [Text ")"])

listShape :: (a -> Shape) -> [a] -> Shape
listShape element list = Parts [Text "[", from (24 :: Int) list, Text "]"]
  where
    from 0 _ = Text ".."
    from _ [] = Text ""
    from n (x : xs) = Parts [element x, Text ",", from (n - 1) xs]

longestText :: Int
longestText = 400

-- | Evaluates all that would be written down.
fingerprint :: Shape -> Int
fingerprint (Text text) = foldl' (\h c -> h * 31 + ord c) 7 (take longestText text)
fingerprint (Parts shapes) = foldl' (\h shape -> h * 131 + fingerprint shape) 11 shapes

-- | What the undefined parts of an argument throw.
data Bottom = Bottom
  deriving (Show)

instance Exception Bottom

fuse :: IORef Int
fuse = unsafePerformIO (newIORef 0)
{-# NOINLINE fuse #-}

-- | Counts a call of a generated function. Too many end the trial, which would otherwise not end.
spend :: a -> a
spend x = unsafePerformIO $ do
  left <- readIORef fuse
  writeIORef fuse $! left - 1
  if left > 0 then return x else throwIO Bottom
{-# NOINLINE spend #-}

-- | Haskell does not say which of several failures is seen, so with undefined arguments all look alike.
data Outcome = WithMessages | WithoutMessages

observe :: Outcome -> Shape -> IO String
observe outcome shape = do
  writeIORef fuse 1500
  text <- walk shape
  left <- readIORef fuse
  return (if left < 0 then "does not end" else text "")
  where
    walk :: Shape -> IO ShowS
    walk piece = guarded (evaluate piece) $ \found -> case found of
      Text text -> characters longestText text
      Parts shapes -> foldr (.) id <$> mapM walk shapes
    characters :: Int -> String -> IO ShowS
    characters 0 _ = return (".." ++)
    characters n text = guarded (evaluate (case text of c : _ -> c `seq` text; [] -> [])) $ \found -> case found of
      c : rest -> (printable c .) <$> characters (n - 1) rest
      [] -> return id
    guarded :: IO a -> (a -> IO ShowS) -> IO ShowS
    guarded action continue = try action >>= either failure continue
    failure :: SomeException -> IO ShowS
    failure thrown | Just (SomeAsyncException _) <- fromException thrown = throwIO thrown
    failure thrown = case outcome of
      WithoutMessages -> return ("_|_" ++)
      WithMessages -> (\text -> ("<<" ++) . text . (">>" ++)) <$> characters longestText (message thrown)

-- | Prints the trials of each call, and a form feed. GHC has no budget of steps, so a clock stands in.
report :: [IO String] -> IO ()
report = mapM_ (\call -> timeout 10000000 call >>= putStr . (++ "\f\n") . maybe "ran out of time" id)

printable :: Char -> ShowS
printable c = if ' ' <= c && c <= '~' then (c :) else shows c

-- | Leaves out places in the libraries' sources.
message :: SomeException -> String
message thrown
  | Just (ErrorCall text) <- fromException thrown = text
  | Just (PatternMatchFail _) <- fromException thrown = "no pattern matches"
  | otherwise = show thrown
