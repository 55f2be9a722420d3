-- | Writing and reading times by formats such as @%Y-%m-%d@.
module Data.Time.Format (module Hfl.Time.Format, module Hfl.Time.Parse, module Hfl.Time.Locale) where

import Hfl.Time.Format
import Hfl.Time.Locale hiding (abbreviation)
import Hfl.Time.Parse
