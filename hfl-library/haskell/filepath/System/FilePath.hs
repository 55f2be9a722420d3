-- | Paths as on this system, which programs are told is Linux.
module System.FilePath (module System.FilePath.Posix) where

import System.FilePath.Posix
