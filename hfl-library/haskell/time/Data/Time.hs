-- | Dates, clocks, time zones and their formats.
module Data.Time (module Time) where

import Data.Time.Calendar as Time
import Data.Time.Clock as Time
import Data.Time.Format as Time
import Data.Time.LocalTime as Time
