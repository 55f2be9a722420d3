-- | Call stacks. 'callStack' is always empty, since hfl finds the call behind a crash by itself.
module GHC.Stack
  ( HasCallStack, CallStack, SrcLoc (..), callStack, emptyCallStack, freezeCallStack, fromCallSiteList
  , getCallStack, popCallStack, pushCallStack, prettyCallStack, prettySrcLoc, withFrozenCallStack, currentCallStack
  ) where

import Data.List (intercalate)
import Hfl.Base.Exception (HasCallStack)

data SrcLoc = SrcLoc
  { srcLocPackage, srcLocModule, srcLocFile :: String
  , srcLocStartLine, srcLocStartCol, srcLocEndLine, srcLocEndCol :: Int
  }
  deriving (Eq, Show)

-- | Whether it is frozen, and its calls from the innermost.
data CallStack = CallStack Bool [(String, SrcLoc)]

instance Show CallStack where
  show stack = show (getCallStack stack)

callStack, emptyCallStack :: CallStack
callStack = emptyCallStack
emptyCallStack = fromCallSiteList []

currentCallStack :: IO [String]
currentCallStack = return []

withFrozenCallStack :: a -> a
withFrozenCallStack x = x

fromCallSiteList :: [(String, SrcLoc)] -> CallStack
fromCallSiteList = CallStack False

getCallStack :: CallStack -> [(String, SrcLoc)]
getCallStack (CallStack _ calls) = calls

freezeCallStack :: CallStack -> CallStack
freezeCallStack (CallStack _ calls) = CallStack True calls

pushCallStack :: (String, SrcLoc) -> CallStack -> CallStack
pushCallStack call (CallStack frozen calls) = CallStack frozen (if frozen then calls else call : calls)

popCallStack :: CallStack -> CallStack
popCallStack (CallStack frozen calls) = CallStack frozen (if frozen then calls else drop 1 calls)

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package name file line column _ _) =
  concat [file, ":", show line, ":", show column, " in ", package, ":", name]

prettyCallStack :: CallStack -> String
prettyCallStack (CallStack _ []) = ""
prettyCallStack (CallStack _ calls) =
  intercalate "\n  " ("CallStack (from HasCallStack):" : [name ++ ", called at " ++ prettySrcLoc place | (name, place) <- calls])
