{-# LANGUAGE NoImplicitPrelude #-}

-- | The functions that need no class.
module Hfl.Base.Core (module Hfl.Base.Core, module Hfl.Base.Prim) where

import Hfl.Base.Prim

infixr 9 .
infixr 5 ++
infixr 3 &&
infixr 2 ||
infixr 0 $, $!

id :: a -> a
id x = x

const :: a -> b -> a
const x _ = x

(.) :: (b -> c) -> (a -> b) -> a -> c
(.) f g x = f (g x)

flip :: (a -> b -> c) -> b -> a -> c
flip f x y = f y x

($) :: (a -> b) -> a -> b
f $ x = f x

($!) :: (a -> b) -> a -> b
($!) f !x = f x

until :: (a -> Bool) -> (a -> a) -> a -> a
until done next x = if done x then x else until done next (next x)

asTypeOf :: a -> a -> a
asTypeOf x _ = x

otherwise :: Bool
otherwise = True

not :: Bool -> Bool
not x = if x then False else True

(&&) :: Bool -> Bool -> Bool
x && y = if x then y else False

(||) :: Bool -> Bool -> Bool
x || y = if x then True else y

fst :: (a, b) -> a
fst (x, _) = x

snd :: (a, b) -> b
snd (_, y) = y

curry :: ((a, b) -> c) -> a -> b -> c
curry f x y = f (x, y)

uncurry :: (a -> b -> c) -> (a, b) -> c
uncurry f pair = f (fst pair) (snd pair)

maybe :: b -> (a -> b) -> Maybe a -> b
maybe absent _ Nothing = absent
maybe _ present (Just x) = present x

either :: (a -> c) -> (b -> c) -> Either a b -> c
either left _ (Left x) = left x
either _ right (Right y) = right y

(++) :: [a] -> [a] -> [a]
[] ++ ys = ys
(x : xs) ++ ys = x : (xs ++ ys)

map :: (a -> b) -> [a] -> [b]
map _ [] = []
map f (x : xs) = f x : map f xs
