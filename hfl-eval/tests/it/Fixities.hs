{-# LANGUAGE TemplateHaskell #-}

-- | Asks GHC for the fixities of names.
module Fixities (fixities) where

import Language.Haskell.TH

-- | An action that prints each name with its fixity, if GHC knows the name.
fixities :: [String] -> Q Exp
fixities names = mapM describe names >>= \described -> [|putStr (concat described)|]
  where
    describe name = lookupValueName name >>= maybe (return "") (fmap (line name . maybe defaultFixity id) . reifyFixity)
    line name (Fixity precedence direction) = unwords [name, keyword direction, show precedence] ++ "\n"
    keyword InfixL = "Left"
    keyword InfixR = "Right"
    keyword InfixN = "None"
