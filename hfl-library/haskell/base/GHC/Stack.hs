-- | Call stacks, of the functions that ask for one.
module GHC.Stack
  ( HasCallStack, CallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack, fromCallSiteList
  , getCallStack, popCallStack, pushCallStack, prettyCallStack, prettySrcLoc, withFrozenCallStack, currentCallStack
  ) where

import Hfl.Base.Stack
