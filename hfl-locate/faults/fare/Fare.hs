module Fare (Rider (..), Trip (..), fare, dayTotal) where

data Rider = Child | Adult | Senior deriving (Eq, Show)

data Trip = Trip {fromZone :: Int, toZone :: Int, hour :: Int} deriving (Eq, Show)

isPeak :: Int -> Bool
isPeak h = (h >= 7 && h < 10) || (h >= 16 && h < 19)

fare :: Rider -> Trip -> Int
fare rider trip = discount (base + surcharge)
  where
    zones = abs (toZone trip - fromZone trip) + 1
    base = 150 + 60 * (zones - 1)
    surcharge = if isPeak (hour trip) then 50 else 0
    discount price = case rider of
      Child -> price `div` 2
      Senior | not (isPeak (hour trip)) -> 0
      _ -> price

dayTotal :: Rider -> [Trip] -> Int
dayTotal rider trips = min (cap rider) (sum (map (fare rider) trips))

cap :: Rider -> Int
cap Child = 300
cap _ = 700
