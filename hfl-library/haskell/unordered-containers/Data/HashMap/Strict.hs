-- | Hash maps that evaluate a value before they store it.
module Data.HashMap.Strict (module Data.HashMap.Strict, module Hfl.HashMap.Common) where

import Hfl.HashMap.Strict (stored)
#include "../../Hfl/HashMap/Storing.inc"
