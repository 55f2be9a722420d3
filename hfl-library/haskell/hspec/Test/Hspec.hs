-- | Behaviour-driven tests.
module Test.Hspec
  ( Spec, SpecWith, Example, ActionWith, hspec, runIO
  , describe, context, xdescribe, xcontext, fdescribe, fcontext
  , it, specify, xit, xspecify, fit, fspecify, focus, parallel, sequential
  , example, pending, pendingWith
  , module Hfl.Hspec.Hooks
  , module Test.Hspec.Expectations
  ) where

import Hfl.Hspec.Hooks
import Hfl.Hspec.Spec
import Test.Hspec.Expectations
import Test.Hspec.Runner (hspec)
