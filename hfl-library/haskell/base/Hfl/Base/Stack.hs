-- | Call stacks. The type checker adds each call of a function that asks for one.
module Hfl.Base.Stack (module Hfl.Base.Stack) where

import Data.List (intercalate)
import Hfl.Base.Prim (primCoerce)

class HasCallStack where
  calls :: CallStack

instance HasCallStack where
  calls = emptyCallStack

-- | The stack of a call of a function, from a module and a file, between two lines and columns.
enteredCall :: HasCallStack => String -> String -> String -> Int -> Int -> Int -> Int -> CallStack
enteredCall function home file line column endLine endColumn =
  pushCallStack (function, SrcLoc "main" home file line column endLine endColumn) calls

data SrcLoc = SrcLoc
  { srcLocPackage, srcLocModule, srcLocFile :: String
  , srcLocStartLine, srcLocStartCol, srcLocEndLine, srcLocEndCol :: Int
  }
  deriving (Eq, Show)

-- | Whether it is frozen, and its calls from the innermost.
data CallStack = CallStack Bool [(String, SrcLoc)]

instance Show CallStack where
  show stack = show (getCallStack stack)

callStack :: HasCallStack => CallStack
callStack = popCallStack calls

emptyCallStack :: CallStack
emptyCallStack = fromCallSiteList []

currentCallStack :: IO [String]
currentCallStack = return []

newtype NeedsStack a = NeedsStack (HasCallStack => a)

-- | Laid out as a dictionary of 'HasCallStack' is.
data Stacked = Stacked CallStack

withFrozenCallStack :: forall a. HasCallStack => (HasCallStack => a) -> a
withFrozenCallStack x = primCoerce (NeedsStack x :: NeedsStack a) (Stacked (freezeCallStack (popCallStack calls)))

fromCallSiteList :: [(String, SrcLoc)] -> CallStack
fromCallSiteList = CallStack False

getCallStack :: CallStack -> [(String, SrcLoc)]
getCallStack (CallStack _ frames) = frames

freezeCallStack :: CallStack -> CallStack
freezeCallStack (CallStack _ frames) = CallStack True frames

pushCallStack :: (String, SrcLoc) -> CallStack -> CallStack
pushCallStack call (CallStack frozen frames) = CallStack frozen (if frozen then frames else call : frames)

popCallStack :: CallStack -> CallStack
popCallStack (CallStack frozen frames) = CallStack frozen (if frozen then frames else drop 1 frames)

prettySrcLoc :: SrcLoc -> String
prettySrcLoc (SrcLoc package name file line column _ _) =
  concat [file, ":", show line, ":", show column, " in ", package, ":", name]

prettyCallStack :: CallStack -> String
prettyCallStack (CallStack _ []) = ""
prettyCallStack (CallStack _ frames) =
  intercalate "\n  " ("CallStack (from HasCallStack):" : [name ++ ", called at " ++ prettySrcLoc place | (name, place) <- frames])
