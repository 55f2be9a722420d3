call n = case n of
  0 -> ["lift-off"]
  _ -> show n
andThen :: String -> String -> String
andThen first rest = first ++ ", " ++ rest
countdown n = case compare n 0 of
  LT -> "too late"
  EQ -> call n
  GT -> call n `andThen` countdown (n - 1)
