-- | Groups tests of several kinds, and runs them.
module Test.Tasty
  ( TestName, TestTree, testGroup, defaultMain, defaultMainWithIngredients, defaultIngredients, includingOptions
  , localOption, adjustOption, askOption, withResource, Timeout (..), mkTimeout
  ) where

import Control.Exception (throwIO)
import Control.Monad (forM)
import Data.Char (isAlphaNum, toUpper)
import Data.Functor.Identity (Identity (..))
import Data.List (intercalate, isInfixOf)
import Data.Proxy (Proxy (..))
import Hfl.Tasty
import Hfl.Tasty.Properties (propertyOptions)
import Hfl.Test
import Hfl.Test.HandOver
import Hfl.Test.Options qualified as Command
import System.Environment (getArgs, lookupEnv)
import System.Exit (exitFailure, exitSuccess)

testGroup :: TestName -> [TestTree] -> TestTree
testGroup name trees = TestTree (\options -> Group name <$> forM trees (\(TestTree build) -> build options))

localOption :: IsOption v => v -> TestTree -> TestTree
localOption = adjustOption . const

adjustOption :: IsOption v => (v -> v) -> TestTree -> TestTree
adjustOption change (TestTree build) = TestTree (build . changeOption change)

askOption :: IsOption v => (v -> TestTree) -> TestTree
askOption inner = TestTree (\options -> let TestTree build = inner (lookupOption options) in build options)

-- | The first test that runs acquires the resource, and the last releases it.
withResource :: IO a -> (a -> IO ()) -> (IO a -> TestTree) -> TestTree
withResource acquire release inner = TestTree $ \options -> do
  (perform, acquired) <- memoised (\() -> acquire)
  let outsideTest = errorWithoutStackTrace "withResource: the resource was used outside a test"
      TestTree build = inner (acquired >>= maybe outsideTest (either throwIO return))
      supplied test input = perform () >>= either throwIO (\_ -> test input)
  tree <- build options
  return (Closing (acquired >>= mapM_ (mapM_ release)) [mapTests supplied tree])

defaultMain :: TestTree -> IO ()
defaultMain = defaultMainWithIngredients defaultIngredients

defaultIngredients :: [Ingredient]
defaultIngredients = []

includingOptions :: [OptionDescription] -> Ingredient
includingOptions = Ingredient

defaultMainWithIngredients :: [Ingredient] -> TestTree -> IO ()
defaultMainWithIngredients ingredients (TestTree build) = do
  let known = map described ([Option (Proxy @Pattern), Option (Proxy @Timeout)] ++ propertyOptions ++ concat [it | Ingredient it <- ingredients])
  variables <- forM known (\(Command.Option (option : _) _ _) -> fmap ((option ++ "=") ++) <$> lookupEnv (variableFor option))
  arguments <- (concatMap (maybe [] pure) variables ++) <$> getArgs
  options <- Command.readOptions "tasty" (known ++ cosmetic) arguments mempty
  let Pattern isWanted = lookupOption options
  trees <- closed . keeping isWanted . pure <$> build options
  failures <- runOrHandOver trees (return . failureCount) $ do
    failures <- sum <$> forM trees (\tree -> runTree (nameWidth 0 tree) 0 tree)
    let total = show (length (leaves trees))
    putStrLn $ if failures == 0
      then "\nAll " ++ total ++ " tests passed"
      else "\n" ++ show failures ++ " out of " ++ total ++ " tests failed"
    return failures
  if failures == 0 then exitSuccess else exitFailure

-- | @TASTY_MAX_SIZE@, for @--max-size@.
variableFor :: String -> String
variableFor option = "TASTY" ++ map (\c -> if c == '-' then '_' else toUpper c) (drop 1 option)

described :: OptionDescription -> Command.Option OptionSet
described (Option (_ :: Proxy v)) = Command.Option (("--" ++ name) : short) True (fmap (setOption @v) . parseValue)
  where
    Tagged (Identity name) = optionName @v
    short = ['-' : take 1 name | name `elem` ["pattern", "timeout"]]

cosmetic :: [Command.Option OptionSet]
cosmetic = Command.ignored ["--hide-successes", "--quiet", "-q"] ["--color", "--ansi-tricks", "--num-threads", "-j", "--quickcheck-replay"]

newtype Pattern = Pattern ([String] -> Bool)

instance IsOption Pattern where
  defaultValue = Pattern (const True)
  optionName = pure "pattern"
  parseValue = fmap Pattern . readPattern

-- | Of tasty's patterns: plain text, @/text/@ and @!/text/@.
readPattern :: String -> Maybe ([String] -> Bool)
readPattern ('!' : pattern@('/' : _)) = (not .) <$> readPattern pattern
readPattern pattern = case pattern of
  '/' : rest | (text, "/") <- break (`elem` "/\\") rest -> Just (contains text)
  _ | all (\c -> isAlphaNum c || c `elem` "._- ") pattern -> Just (contains pattern)
  _ -> Nothing
  where contains text path = text `isInfixOf` intercalate "." path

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
