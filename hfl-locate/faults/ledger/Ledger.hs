module Ledger (Entry (..), Account (..), settle, statement) where

import Data.List (foldl')

data Entry = Deposit Int | Withdraw Int | Interest Int deriving (Eq, Show)

data Account = Account {balance :: Int, fees :: Int, refused :: [Entry]} deriving (Eq, Show)

overdraft :: Int
overdraft = 100

apply :: Account -> Entry -> Account
apply account entry = case entry of
  Deposit n
    | n > 0 -> account {balance = now + n}
  Withdraw n
    | n > 0 && now >= n -> account {balance = now - n}
    | n > 0 && now + overdraft >= n -> account {balance = now - n, fees = fees account + 5}
  Interest rate -> account {balance = now + max 0 now * rate `div` 100}
  _ -> account {refused = entry : refused account}
  where now = balance account

settle :: [Entry] -> Account
settle entries = final {refused = reverse (refused final)}
  where final = foldl' apply (Account 0 0 []) entries

statement :: [Entry] -> String
statement entries
  | net < 0 = "owes " ++ show (negate net)
  | otherwise = "has " ++ show net
  where
    account = settle entries
    net = balance account - fees account
