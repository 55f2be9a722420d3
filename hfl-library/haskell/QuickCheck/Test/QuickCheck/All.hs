-- | Splices that test every property of a module. The type checker gives each the list of them.
module Test.QuickCheck.All (quickCheckAll, verboseCheckAll, forAllProperties, allProperties) where

import Test.QuickCheck.Property (Property)
import Test.QuickCheck.Test

allProperties :: [(String, Property)] -> [(String, Property)]
allProperties = id

forAllProperties :: [(String, Property)] -> (Property -> IO Result) -> IO Bool
forAllProperties properties check = and <$> mapM one properties
  where
    one (name, property) = do
      putStrLn ("=== " ++ name ++ " ===")
      result <- check property
      isSuccess result <$ putStrLn ""

quickCheckAll, verboseCheckAll :: [(String, Property)] -> IO Bool
quickCheckAll properties = forAllProperties properties quickCheckResult
verboseCheckAll properties = forAllProperties properties verboseCheckResult
