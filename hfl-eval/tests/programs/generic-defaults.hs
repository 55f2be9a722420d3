{-# LANGUAGE DeriveAnyClass, DeriveGeneric, MagicHash #-}

import Control.DeepSeq
import Control.Exception
import Control.Monad.Primitive
import Control.Monad.ST
import Control.Monad.State
import Data.ByteString.Builder (toLazyByteString)
import Data.ByteString.Builder.Prim qualified as Prim
import Data.Hashable
import Data.List (nub)
import Data.Primitive.Array
import Data.Primitive.MutVar
import Data.Vector.Mutable qualified as Mutable
import GHC.Generics (Generic)
import Test.QuickCheck

data Tree a = Tip | Fork (Tree a) a (Tree a)
  deriving (Eq, Show, Generic, NFData, Hashable, CoArbitrary)

instance Arbitrary a => Arbitrary (Tree a) where
  arbitrary = pure Tip
  shrink = genericShrink

bump :: PrimMonad m => MutVar (PrimState m) Int -> Mutable.MVector (PrimState m) Int -> m Int
bump counter cells = modifyMutVar' counter (+ 1) >> readMutVar counter >>= Mutable.exchange cells 0

main :: IO ()
main = do
  let deep = Fork Tip (Just (error "deep")) Tip :: Tree (Maybe Int)
  try (evaluate (rnf deep)) >>= putStrLn . either (\(ErrorCallWithLocation message _) -> message) show
  print (length (nub (map hash [Tip, Fork Tip 'a' Tip, Fork Tip 'b' Tip, Fork Tip 'a' Tip])))
  print (shrink (Fork (Fork Tip True Tip) True Tip), liftShrink (\n -> [n - 1]) (Just (3 :: Int)))
  print (runST (newMutVar 5 >>= \counter -> Mutable.replicate 1 0 >>= \cells -> evalStateT (replicateM 3 (bump counter cells)) ()))
  let letters = createArray 4 '-' (\cells -> copyArray cells 1 (arrayFromList "abc") 1 2)
  print (letters, indexArray letters 1, cloneArray letters 2 2)
  let escaped = Prim.condB (== '<') (Prim.liftFixedToBounded (const ('l', 't') Prim.>$< Prim.char7 Prim.>*< Prim.char7)) Prim.charUtf8
  print (toLazyByteString (Prim.primMapListBounded escaped "a<é" <> Prim.primFixed Prim.word16BE 258))
