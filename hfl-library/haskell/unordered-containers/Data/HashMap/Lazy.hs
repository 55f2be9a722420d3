-- | Hash maps that leave their values unevaluated.
module Data.HashMap.Lazy (module Data.HashMap.Lazy, module Hfl.HashMap.Common) where

import Hfl.Stored.Lazy (stored)
#include "../../Hfl/HashMap/Storing.inc"
