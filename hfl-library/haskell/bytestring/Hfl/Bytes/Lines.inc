-- Lines, words and numbers, for bytes that are seen as characters.

lines, words :: ByteString -> [ByteString]
lines bytes = if null bytes then [] else case break (== '\n') bytes of
  (line, rest) -> line : lines (drop 1 rest)
words = List.filter (not . null) . splitWith isSpace

unlines, unwords :: [ByteString] -> ByteString
unlines parts = concat (List.concatMap (: [singleton '\n']) parts)
unwords = intercalate (singleton ' ')

hPutStrLn :: Handle -> ByteString -> IO ()
hPutStrLn handle bytes = hPut handle (snoc bytes '\n')

putStrLn :: ByteString -> IO ()
putStrLn = hPutStrLn stdout

readInteger :: ByteString -> Maybe (Integer, ByteString)
readInteger bytes = case uncons bytes of
  Just ('-', rest) -> digits negate rest
  Just ('+', rest) -> digits (\n -> n) rest
  _ -> digits (\n -> n) bytes
  where
    digits sign text = case span isDigit text of
      (found, rest)
        | null found -> Nothing
        | otherwise -> let !n = sign (foldl' (\total c -> total * 10 + Number.digit c) 0 found) in Just (n, rest)

readInt :: ByteString -> Maybe (Int, ByteString)
readInt = Number.fitting . readInteger

readInt64 :: ByteString -> Maybe (Int64, ByteString)
readInt64 = Number.fitting . readInteger

readNatural :: ByteString -> Maybe (Natural, ByteString)
readNatural bytes = if bytes !? 0 == Just '-' then Nothing else Number.fitting (readInteger bytes)

readWord :: ByteString -> Maybe (Word, ByteString)
readWord = Number.fitting . readNatural
