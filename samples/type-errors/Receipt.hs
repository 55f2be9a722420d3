module Receipt where

data Item = Item {name :: String, cents :: Int}

receipt :: [Item] -> String
receipt items = unlines (map line items ++ [footer])
  where
    footer = "total " ++ price (sum (map cents items))
    line item = name item ++ " " ++ price (cents item)
    price amount
      | amount == 0 = "free"
      | otherwise = amount `div` (100 :: Int)
