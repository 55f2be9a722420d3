-- | Hughes and Peyton Jones's pretty printer.
module Text.PrettyPrint (module Exported) where

import Text.PrettyPrint.HughesPJ as Exported hiding (maybeBraces, maybeBrackets, maybeDoubleQuotes, maybeParens, maybeQuotes)
