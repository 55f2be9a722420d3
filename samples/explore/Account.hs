-- | An abstract type with a function that is still a stub. Try `hfl explore --trace Account.hs`.
module Account (Owner, Account, ada, grace, open, owner, close) where

data Owner = Ada | Grace

data Account = Account Owner Bool

ada, grace :: Owner
ada = Ada
grace = Grace

open :: Owner -> Account
open who = Account who True

-- | `owner (open ada)` is only `ada` again, so the search does not build on it.
owner :: Account -> Owner
owner (Account who _) = who

close :: Account -> Account
close _ = error "close is not written yet"
