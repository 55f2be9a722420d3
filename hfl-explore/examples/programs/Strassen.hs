module Strassen (Matrix (..), multiply) where

-- | A multiple of the identity, or four quarters.
data Matrix = Scalar Int | Quarters Matrix Matrix Matrix Matrix
  deriving (Eq, Show)

multiply :: Matrix -> Matrix -> Matrix
multiply (Scalar x) (Scalar y) = Scalar (x * y)
multiply left right = tidy (m1 `plus` m4 `minus` m5 `plus` m7) (m3 `plus` m5) (m2 `plus` m4) (m1 `minus` m2 `plus` m3 `plus` m6)
  where
    (a, b, c, d) = quarters left
    (e, f, g, h) = quarters right
    m1 = multiply (a `plus` d) (e `plus` h)
    m2 = multiply (c `plus` d) e
    m3 = multiply a (f `minus` h)
    m4 = multiply d (g `minus` e)
    m5 = multiply (a `plus` b) h
    m6 = multiply (c `minus` a) (e `plus` f)
    m7 = multiply (b `minus` d) (g `plus` h)

quarters :: Matrix -> (Matrix, Matrix, Matrix, Matrix)
quarters (Scalar x) = (Scalar x, Scalar 0, Scalar 0, Scalar x)
quarters (Quarters a b c d) = (a, b, c, d)

tidy :: Matrix -> Matrix -> Matrix -> Matrix -> Matrix
tidy (Scalar x) (Scalar 0) (Scalar 0) (Scalar y) | x == y = Scalar x
tidy a b c d = Quarters a b c d

plus, minus :: Matrix -> Matrix -> Matrix
plus = combine (+)
minus = combine (-)

combine :: (Int -> Int -> Int) -> Matrix -> Matrix -> Matrix
combine op (Scalar x) (Scalar y) = Scalar (op x y)
combine op left right = tidy (combine op a e) (combine op b f) (combine op c g) (combine op d h)
  where
    (a, b, c, d) = quarters left
    (e, f, g, h) = quarters right
