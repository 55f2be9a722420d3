-- | Groups tests of several kinds, and runs them.
module Test.Tasty
  ( TestName, TestTree, testGroup, defaultMain, localOption, withResource, Timeout (..), mkTimeout
  ) where

import Control.Exception (bracket)
import Control.Monad (forM)
import Data.IORef
import Hfl.QuickCheck.Run (stdArgs)
import Hfl.Tasty
import Hfl.Test
import System.Exit (exitFailure, exitSuccess)
import System.IO.Unsafe (unsafePerformIO)

testGroup :: TestName -> [TestTree] -> TestTree
testGroup name trees = TestTree (\args -> Group name [tree args | TestTree tree <- trees])

localOption :: IsOption v => v -> TestTree -> TestTree
localOption option (TestTree tree) = TestTree (tree . applyOption option)

data Timeout = Timeout Integer String | NoTimeout deriving (Show)

instance IsOption Timeout where
  applyOption _ = id

mkTimeout :: Integer -> Timeout
mkTimeout microseconds = Timeout microseconds (show (fromInteger microseconds / 1e6 :: Double) ++ "s")

-- | Tests are isolated, so each one acquires and releases the resource for itself.
withResource :: IO a -> (a -> IO ()) -> (IO a -> TestTree) -> TestTree
withResource acquire release build = unsafePerformIO $ do
  current <- newIORef (errorWithoutStackTrace "withResource: the resource was used outside a test")
  let TestTree tree = build (readIORef current)
      supplied (Group name inner) = Group name (map supplied inner)
      supplied (Leaf name test) = Leaf name (\input -> bracket acquire release (\x -> writeIORef current x >> test input))
  return (TestTree (supplied . tree))

defaultMain :: TestTree -> IO ()
defaultMain (TestTree build) = do
  allPassed <- runOrHandOver [tree] True $ do
    failures <- runTree (nameWidth 0 tree) 0 tree
    putStrLn $ if failures == 0
      then "\nAll " ++ total ++ " tests passed"
      else "\n" ++ show failures ++ " out of " ++ total ++ " tests failed"
    return (failures == 0)
  if allPassed then exitSuccess else exitFailure
  where
    tree = build stdArgs
    total = show (length (leaves [tree]))

-- | The column that the longest name of a test reaches.
nameWidth :: Int -> Tree -> Int
nameWidth indent (Leaf name _) = indent + length name
nameWidth indent (Group _ inner) = maximum (0 : map (nameWidth (indent + 2)) inner)

-- | Prints each result and counts the failures.
runTree :: Int -> Int -> Tree -> IO Int
runTree width indent tree = case tree of
  Group name inner -> say name >> sum <$> forM inner (runTree width (indent + 2))
  Leaf name test -> do
    verdict <- runWhole test
    say (name ++ ": " ++ replicate (width - indent - length name) ' ' ++ if isFailure verdict then "FAIL" else "OK")
    mapM_ (say . ("  " ++)) (lines (prefix (outcome verdict) ++ explained verdict))
    return (fromEnum (isFailure verdict))
  where
    say line = putStrLn (replicate indent ' ' ++ line)
    prefix Crashed = "Exception: "
    prefix _ = ""
