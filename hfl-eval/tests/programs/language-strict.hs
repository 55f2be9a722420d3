{-# LANGUAGE Strict #-}

-- | What the Strict extension evaluates, and what it leaves alone.
module Main (main) where

import Control.Exception

data Box = Box Int

ignore, spare :: a -> Char
ignore _ = 'i'
spare ~_ = 's'

attempt :: Char -> IO ()
attempt ~value = (evaluate value >>= print) `catch` \(ErrorCall message) -> putStrLn message

main :: IO ()
main = do
  attempt (ignore (error "argument"))
  attempt (spare (error "spared"))
  attempt (ignore (Box (error "field")))
  attempt (let unused = error "variable" :: Int in 'v')
  attempt (let ~unused = error "tilde" :: Int in 't')
  attempt (let (_, _) = error "pattern" :: (Int, Int) in 'p')
  attempt (let (inner, _) = (error "nested" :: Int, ()) in 'n')
  attempt (case error "scrutinee" :: Int of _ -> 'c')
