-- | A bank of accounts run in a stack of mtl's transformers.
module Main (main) where

import Control.Monad.Except
import Control.Monad.Reader
import Control.Monad.State
import qualified Data.Map as Map

data Rules = Rules {overdraft :: Int, fee :: Int}

data Bank = Bank {balances :: !(Map.Map Int Int), seed :: !Int, refused :: !Int}

type Teller = ReaderT Rules (ExceptT String (State Bank))

roll :: Int -> Teller Int
roll sides = do
  modify (\bank -> bank {seed = seed bank * 16807 `mod` 2147483647})
  gets ((`mod` sides) . seed)

credit :: Int -> Int -> Teller ()
credit account amount = do
  balance <- gets (Map.findWithDefault 0 account . balances)
  limit <- asks overdraft
  when (balance + amount < negate limit) (throwError ("account " ++ show account ++ " is empty"))
  modify (\bank -> bank {balances = Map.insert account (balance + amount) (balances bank)})

transfer :: Teller ()
transfer = do
  from <- roll 50
  to <- roll 50
  amount <- roll 200
  charge <- asks fee
  (credit from (negate (amount + charge)) >> credit to amount)
    `catchError` \_ -> modify (\bank -> bank {refused = refused bank + 1})

main :: IO ()
main = do
  let day = runExceptT (runReaderT (replicateM_ 300000 transfer) (Rules 5000 1))
      bank = execState day (Bank Map.empty 1 0)
  print (sum (balances bank), refused bank)
