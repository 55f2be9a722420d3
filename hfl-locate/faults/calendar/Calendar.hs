module Calendar (dayOfYear, nextDay, daysBetween) where

type Date = (Int, Int, Int)

isLeap :: Int -> Bool
isLeap y = y `mod` 4 == 0 && (y `mod` 100 /= 0 || y `mod` 400 == 0)

monthLength :: Int -> Int -> Int
monthLength y m
  | m == 2 && isLeap y = 29
  | m == 2 = 28
  | m `elem` [4, 6, 9, 11] = 30
  | otherwise = 31

dayOfYear :: Date -> Int
dayOfYear (y, m, d) = sum (map (monthLength y) [1 .. m - 1]) + d

nextDay :: Date -> Date
nextDay (y, m, d)
  | d < monthLength y m = (y, m, d + 1)
  | m == 12 = (y + 1, 1, 1)
  | otherwise = (y, m + 1, 1)

daysBetween :: Date -> Date -> Int
daysBetween a b = abs (ordinal a - ordinal b)
  where
    ordinal date@(y, _, _) = sum (map yearLength [1890 .. y - 1]) + dayOfYear date
    yearLength y = if isLeap y then 366 else 365
