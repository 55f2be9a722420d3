module Badge where

badge :: String -> String -> Int -> String
badge name year = unwords [name, "since", show (year `mod` 100)]
