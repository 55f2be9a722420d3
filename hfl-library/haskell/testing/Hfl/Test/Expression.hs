-- | Tests made of one expression: equations, pass and fail lists, and examples in comments.
module Hfl.Test.Expression (equation, holds, showing, refused, value, unshowable, printed, performed, discarded, prompt, repeated) where

import Control.Exception (SomeException, catch, evaluate, throw)
import Hfl.Base.Untyped (showAny)
import Hfl.Explore (alike)
import Hfl.Test
import System.IO (hPutChar, stderr)

-- | @actual == expected@.
equation :: (Eq a, Show a) => a -> a -> Test
equation actual expected _
  | actual == expected = return passed
  | otherwise = return (compared "" expected actual)

holds :: Bool -> Test
holds condition = equation condition True

-- | The value must show as this text. The list has the expected value too, if that could be written down.
showing :: String -> (a -> String) -> a -> [a] -> Test
showing expected display actual values _
  | alike expected text = return passed
  | known : _ <- values = evaluate (length (display known)) >> differs known
  | otherwise = differs actual
  where
    text = display actual
    differs wanted = return (failed "") {comparison = Just (Comparison expected text wanted actual)}

-- | A test that could not be built.
refused :: String -> Test
refused why _ = return (failed why)

-- | Evaluates all of a value, and gives its text as the verdict's detail.
value :: Show a => a -> Test
value = described . show

-- | The same for a type that has no 'Show'.
unshowable :: a -> Test
unshowable = described . showAny

described :: String -> Test
described text _ = evaluate (foldr seq () text) >> return passed {detail = text}

-- | What GHCi does with a value.
printed :: Show a => a -> IO ()
printed = print

-- | What GHCi does with an action: it prints any result but @()@.
performed :: Show a => IO a -> IO ()
performed action = do
  text <- fmap show action
  if text == "()" then return () else putStrLn text

-- | What GHCi does with an action whose result cannot be shown.
discarded :: IO a -> IO ()
discarded action = action >> return ()

-- | Marks where an example's own output starts.
prompt :: IO ()
prompt = putChar '\SOH' >> hPutChar stderr '\SOH'

-- | An earlier example, for what it did. Its exception ended only that example.
repeated :: IO a -> IO a
repeated action = action `catch` \thrown -> return (throw (thrown :: SomeException))
