-- | Properties as items of a spec.
module Test.Hspec.QuickCheck
  ( prop, xprop, fprop, modifyArgs, modifyMaxSuccess, modifyMaxDiscardRatio, modifyMaxSize, modifyMaxShrinks
  ) where

import Hfl.Hspec.Spec
import Hfl.QuickCheck.Property (Testable (..))
import Hfl.QuickCheck.Run (Args (..))

prop, xprop, fprop :: Testable prop => String -> prop -> Spec
prop name = it name . property
xprop name = xit name . property
fprop name = fit name . property

modifyArgs :: (Args -> Args) -> SpecWith a -> SpecWith a
modifyArgs change = mapItems (\item -> item {itemTest = itemTest item . change})

modifyMaxSuccess, modifyMaxDiscardRatio, modifyMaxSize, modifyMaxShrinks :: (Int -> Int) -> SpecWith a -> SpecWith a
modifyMaxSuccess f = modifyArgs (\args -> args {maxSuccess = f (maxSuccess args)})
modifyMaxDiscardRatio f = modifyArgs (\args -> args {maxDiscardRatio = f (maxDiscardRatio args)})
modifyMaxSize f = modifyArgs (\args -> args {maxSize = f (maxSize args)})
modifyMaxShrinks f = modifyArgs (\args -> args {maxShrinks = f (maxShrinks args)})
