-- | What a runner is told.
module Test.Framework.Runners.Options (RunnerOptions, RunnerOptions' (..), ColorMode (..)) where

import Control.Applicative ((<|>))
import Hfl.TestFramework

data ColorMode = ColorAuto | ColorNever | ColorAlways

type RunnerOptions = RunnerOptions' Maybe

data RunnerOptions' f = RunnerOptions
  {ropt_threads :: f Int, ropt_test_options :: f TestOptions, ropt_color_mode :: f ColorMode, ropt_hide_successes :: f Bool}

instance Semigroup (RunnerOptions' Maybe) where
  RunnerOptions a b c d <> RunnerOptions a' b' c' d' = RunnerOptions (a' <|> a) (b <> b') (c' <|> c) (d' <|> d)

instance Monoid (RunnerOptions' Maybe) where
  mempty = RunnerOptions Nothing Nothing Nothing Nothing
