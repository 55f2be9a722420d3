{-# LANGUAGE OverloadedStrings, TemplateHaskell #-}

import Control.Exception
import Control.Monad.IO.Class (liftIO)
import Control.Monad.State (evalStateT, get, modify)
import Data.IORef
import Data.Map qualified as Map
import Data.Proxy
import Hedgehog
import Hedgehog.Gen qualified as Gen
import Hedgehog.Range qualified as Range
import System.Environment (withArgs)
import System.Exit
import Test.Framework qualified as F
import Test.Framework.Providers.HUnit qualified as F
import Test.Framework.Providers.QuickCheck2 qualified as F
import Test.HUnit qualified as HUnit
import Test.HUnit.Lang
import Test.Hspec qualified as Hspec
import Test.QuickCheck qualified as QuickCheck
import Test.Tasty
import Test.Tasty.Golden
import Test.Tasty.Hedgehog
import Test.Tasty.Hspec
import Test.Tasty.Options
import Test.Tasty.Providers

say :: Show a => String -> IO a -> IO ()
say name action = action >>= \result -> putStrLn ("\n=> " ++ name ++ " " ++ show result)

exits :: String -> IO () -> IO ()
exits name action = say name (either (== ExitSuccess) (const False) <$> try action)

prop_reverse :: Property
prop_reverse = property (forAll (Gen.list (Range.linear 0 20) Gen.alpha) >>= \xs -> reverse (reverse xs) === xs)

prop_sizes :: Property
prop_sizes = property $ do
  table <- forAll (Gen.map (Range.constant 2 5) ((,) <$> Gen.filter even (Gen.int (Range.constant 0 99)) <*> Gen.bool))
  Hedgehog.assert (Map.size table `elem` [2 .. 5] && all even (Map.keys table))
  evalStateT (modify (+ 1) >> get >>= (=== 1)) (0 :: Int)

-- | The last input on which a property failed.
smallest :: Show a => Gen a -> (a -> Bool) -> IO (Maybe a)
smallest gen holds = do
  seen <- newIORef Nothing
  check (property (forAll gen >>= \x -> if holds x then success else liftIO (writeIORef seen (Just x)) >> failure))
  readIORef seen

newtype Limit = Limit Int

instance IsOption Limit where
  defaultValue = Limit 1
  parseValue = fmap Limit . safeRead
  optionName = return "limit"
  optionHelp = return ""

newtype Below = Below Int

instance IsTest Below where
  testOptions = return []
  run options (Below n) _ = return (case lookupOption options of Limit most -> if n < most then testPassed "" else testFailed "")

main :: IO ()
main = do
  say "discover" (checkSequential $$(discover))
  say "number" (smallest (Gen.int (Range.constant 0 1000)) (< 17))
  say "list" (smallest (Gen.list (Range.constant 0 30) (Gen.int (Range.constant 0 9))) ((< 3) . length))
  say "pair" (smallest ((,) <$> Gen.enum 'a' 'z' <*> Gen.maybe Gen.bool) (\(c, _) -> c < 'f'))
  say "gives up" (check (property discard))
  say "cover" (check (property (cover 50 "never" False)))
  say "crash" (check (property (evalEither (Left 'x'))))
  say "ranges" (return [Range.bounds size range | size <- [0, 50, 99], range <- [Range.linearFrom 0 (-10) 100, Range.exponential 1 (512 :: Int)]])

  calls <- newIORef (0 :: Int)
  let counting = F.testProperty "counts" (\(_ :: Int) -> QuickCheck.ioProperty (True <$ modifyIORef calls (+ 1)))
  exits "test-framework" (F.defaultMainWithArgs [F.testGroup "g" [counting, F.testCase "c" (return ())]] ["-a", "7"])
  exits "options" (F.defaultMain [F.plusTestOptions mempty {F.topt_maximum_generated_tests = Just 20} counting])
  exits "exhausted" (F.defaultMain [F.testProperty "rare" (\n -> n == (1 :: Int) QuickCheck.==> True)])
  say "calls" (readIORef calls)
  exits "HUnit" (F.defaultMain (F.hUnitTestToTests (HUnit.TestList [1 HUnit.~=? (2 :: Int)])))
  say "reason" (assertEqual "why" 'a' 'b' `catch` \(HUnitFailure _ reason) -> putStrLn ("\n=> " ++ show reason))

  let below = singleTest "below" (Below 2)
  exits "provider" (defaultMain below)
  exits "adjusted" (defaultMain (adjustOption (\(Limit n) -> Limit (n + 2)) below))
  exits "given" (withArgs ["--limit", "3"] (defaultMainWithIngredients (includingOptions [Option (Proxy @Limit)] : defaultIngredients) below))
  exits "asked" (defaultMain (localOption (Limit 5) (askOption (\(Limit n) -> singleTest "n" (Below n)))))
  exits "hedgehog" (defaultMain (testPropertyNamed "reverse" "prop_reverse" prop_reverse))
  exits "hspec" (testSpec "spec" (Hspec.it "fails" False) >>= defaultMain)
  writeFile "text.golden" "same"
  exits "golden" (defaultMain (goldenVsString "same" "text.golden" (return "same")))
  exits "differs" (defaultMain (goldenVsFile "other" "text.golden" "text.out" (writeFile "text.out" "other")))
