-- | The loop that tests a property and shrinks its counterexample, and the replay of one input.
module Hfl.Hedgehog.Run (module Hfl.Hedgehog.Run) where

import Control.Exception (catch)
import Control.Monad (forM, when)
import Control.Monad.IO.Class (MonadIO (..))
import Control.Monad.Reader (runReaderT)
import Data.IORef
import Data.List (nub)
import Data.String (IsString)
import Hfl.Hedgehog.Gen (Size (..))
import Hfl.Hedgehog.Test hiding (Test)
import Hfl.QuickCheck.Gen (derived, mkQCGen)
import Hfl.QuickCheck.Property (Discarding (..))
import Hfl.QuickCheck.Property qualified as QuickCheck
import Hfl.Test hiding (Group)
import Hfl.Test qualified as Tree (Tree (..))
import Hfl.Test.HandOver

newtype TestLimit = TestLimit Int deriving (Eq, Ord, Show, Num, Enum, Real, Integral)
newtype DiscardLimit = DiscardLimit Int deriving (Eq, Ord, Show, Num, Enum, Real, Integral)
newtype ShrinkLimit = ShrinkLimit Int deriving (Eq, Ord, Show, Num, Enum, Real, Integral)
newtype PropertyName = PropertyName String deriving (Eq, Ord, Show, IsString, Semigroup)
newtype GroupName = GroupName String deriving (Eq, Ord, Show, IsString, Semigroup)

data Property = Property {testLimit, discardLimit, shrinkLimit :: Int, body :: PropertyT IO ()}

data Group = Group {groupName :: GroupName, groupProperties :: [(PropertyName, Property)]}

-- | Lets hfl run a @prop_@ function that no suite names.
instance QuickCheck.Testable Property where
  property claim = QuickCheck.ioProperty (asTest claim [] >>= \verdict -> when (isFailure verdict) (conclude verdict))

property :: PropertyT IO () -> Property
property = Property 100 100 1000

withTests :: TestLimit -> Property -> Property
withTests (TestLimit n) claim = claim {testLimit = n}

withDiscards :: DiscardLimit -> Property -> Property
withDiscards (DiscardLimit n) claim = claim {discardLimit = n}

withShrinks :: ShrinkLimit -> Property -> Property
withShrinks (ShrinkLimit n) claim = claim {shrinkLimit = n}

-- | An input is the number of an attempt, then two numbers for each step of shrinking.
prepare :: Input -> IO Attempt
prepare (number : path) = Attempt (Size (number `mod` 100)) (derived number (mkQCGen 0)) (pairs path) <$> newIORef [] <*> newIORef [] <*> newIORef []
  where
    pairs (at : variant : rest) = (at, variant) : pairs rest
    pairs _ = []

-- | Lets failures and crashes escape.
perform :: Property -> Attempt -> IO Verdict
perform Property {body = PropertyT (TestT run)} attempt = (passed <$ runReaderT run attempt) `catch` \Discarding -> return (skipped "discarded")

asTest :: Property -> Test
asTest claim input@(_ : _) = prepare input >>= perform claim
asTest claim [] = search 0 0 [] []
  where
    search :: Int -> Int -> [Input] -> [[((String, Double), Bool)]] -> IO Verdict
    search passes discards passing labels
      | passes >= testLimit claim = return (coverage labels) {passingInputs = reverse passing}
      | discards >= discardLimit claim = return (failed ("Gave up after " ++ show discards ++ " discards, having passed " ++ show passes ++ " tests."))
      | otherwise = let input = [passes + discards] in attempted passing input >>= \(attempt, verdict) -> case outcome verdict of
          Passed -> readIORef (covered attempt) >>= \seen -> search (passes + 1) discards (input : passing) (seen : labels)
          Skipped -> search passes (discards + 1) passing labels
          _ -> shrunk (passes + 1) passing 0 input attempt verdict
    attempted passing input = do
      attempt <- prepare input
      ifInterrupted (refutation "On the input:" passing input attempt (failed ""))
      (attempt,) <$> perform claim attempt `catch` (return . judge)
    shrunk :: Int -> [Input] -> Int -> Input -> Attempt -> Verdict -> IO Verdict
    shrunk tests passing shrinks input attempt verdict = do
      variants <- reverse <$> readIORef (drawn attempt)
      among [input ++ [at, variant] | shrinks < shrinkLimit claim, (at, own) <- zip [0 ..] variants, (variant, ()) <- zip [0 ..] own]
      where
        among [] = refutation ("Failed after " ++ show tests ++ " tests and " ++ show shrinks ++ " shrinks:") passing input attempt verdict
        among (smaller : others) = attempted passing smaller >>= \(again, result) ->
          if isFailure result then shrunk tests passing (shrinks + 1) smaller again result else among others

refutation :: String -> [Input] -> Input -> Attempt -> Verdict -> IO Verdict
refutation heading passing input attempt cause = do
  noted <- reverse <$> readIORef (remarks attempt)
  return cause {detail = unlines (heading : noted ++ lines (detail cause)), passingInputs = reverse passing, failingInput = input}

coverage :: [[((String, Double), Bool)]] -> Verdict
coverage runs = if null short then passed else failed (unlines short)
  where
    short = ["Fewer than " ++ show share ++ "% of the tests were " ++ name | label@(name, share) <- nub (map fst (concat runs)), percent label < share]
    percent label = 100 * fromIntegral (length (filter (elem (label, True)) runs)) / fromIntegral (length runs)

check :: MonadIO m => Property -> m Bool
check claim = checkSequential (Group (GroupName "") [(PropertyName "property", claim)])

checkSequential, checkParallel :: MonadIO m => Group -> m Bool
checkParallel = checkSequential
checkSequential (Group (GroupName group) claims) = liftIO $ runOrHandOver trees (return . (== 0) . failureCount) $
  fmap and $ forM (leaves trees) $ \(path, test) -> do
    verdict <- runWhole test
    putStrLn (last path ++ if isFailure verdict then " failed.\n" ++ explained verdict else " passed.")
    return (not (isFailure verdict))
  where
    trees = [Tree.Group group [Leaf name (asTest claim) | (PropertyName name, claim) <- claims]]

-- | A splice, which the type checker gives the module's name and its properties.
discover :: String -> [(String, Property)] -> Group
discover name claims = Group (GroupName name) [(PropertyName own, claim) | (own, claim) <- claims]
