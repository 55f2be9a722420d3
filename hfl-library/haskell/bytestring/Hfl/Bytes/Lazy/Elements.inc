-- The functions on elements that only lazy bytes have.

infixr 5 `cons'`

cons' :: Element -> ByteString -> ByteString
cons' x !bytes = cons x bytes

repeat :: Element -> ByteString
repeat x = cycle (replicate 256 x)

-- | The start itself is left out.
iterate :: (Element -> Element) -> Element -> ByteString
iterate f = pack . List.iterate f . f
