-- | The system that programs are told they run on.
module System.Info (os, arch, compilerName, compilerVersion, fullCompilerVersion) where

import Data.Version

os, arch, compilerName :: String
os = "linux"
arch = "x86_64"
compilerName = "ghc"

compilerVersion, fullCompilerVersion :: Version
compilerVersion = makeVersion (take 2 (versionBranch fullCompilerVersion))
fullCompilerVersion = makeVersion [9, 10, 3]
