-- The functions on elements that only strict bytes have.

unfoldrN :: Int -> (a -> Maybe (Element, a)) -> a -> (ByteString, Maybe a)
unfoldrN limit step = go limit []
  where
    go n found seed
      | n <= 0 = (pack (List.reverse found), Just seed)
      | Just (x, next) <- step seed = go (n - 1) (x : found) next
      | otherwise = (pack (List.reverse found), Nothing)
