-- | Hash maps that evaluate a value before they store it.
module Data.HashMap.Strict (module Data.HashMap.Strict, module Hfl.HashMap.Common) where

import Hfl.Stored.Strict (stored)
#include "../../Hfl/HashMap/Storing.inc"
