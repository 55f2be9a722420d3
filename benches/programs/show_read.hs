-- | Derived Show and Read, and numbers as text: saving records and loading them again.
module Main (main) where

data Kind = Book | Film Int | Bundle [Kind] deriving (Eq, Show, Read)

data Item = Item {code :: Int, title :: String, price :: Double, kind :: Maybe Kind}
  deriving (Eq, Show, Read)

item :: Int -> Item
item n = Item n ("item \"" ++ show n ++ "\"") (fromIntegral n / 8) (kinds !! (n `mod` 4))
  where
    kinds = [Nothing, Just Book, Just (Film (negate n)), Just (Bundle [Book, Film n])]

palindromic :: Int -> Bool
palindromic n = show n == reverse (show n)

main :: IO ()
main = do
  let items = map item [1 .. 25000]
      saved = unlines (map show items)
      matrix = unlines [unwords [show (i * j) | j <- [1 .. 200 :: Int]] | i <- [1 .. 1000]]
  print (length saved, map read (lines saved) == items)
  print (sum (map (maximum . map read . words) (lines matrix)) :: Int)
  print (length (filter palindromic [1 .. 2000000]))
