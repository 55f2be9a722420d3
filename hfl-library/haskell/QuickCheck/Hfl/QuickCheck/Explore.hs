-- | QuickCheck's properties and generators, for generated tests.
module Hfl.QuickCheck.Explore (verdict, drawn) where

import Control.Exception (throwIO)
import Data.IORef
import Hfl.Base.Prim (unsafePerformIO)
import Hfl.Explore (implies)
import Hfl.QuickCheck.Gen
import Hfl.QuickCheck.Property
import Test.QuickCheck.Arbitrary

-- | Tries a property once, or at several sizes if it draws values of its own.
verdict :: Testable prop => prop -> Bool
verdict claim = unsafePerformIO (from 0 (implies False True))
  where
    from :: Int -> Bool -> IO Bool
    from size soFar = do
      notes <- newIORef noNotes
      status <- attemptSafely (unGen (trials claim) (mkQCGen size) size) notes
      noted <- readIORef notes
      let goOn next = if isExhaustive noted || size >= 20 then return next else from (size + 1) next
      case status of
        _ | mustFail noted -> return soFar
        Holds -> goOn True
        Discarded -> goOn soFar
        Falsified -> return False
        Threw thrown -> throwIO thrown

-- | What a type's own generator gives for a size and two halves of a seed.
drawn :: Arbitrary a => Int -> Int -> Int -> a
drawn size high low = unGen arbitrary (derived low (mkQCGen high)) (abs size `mod` 50)
