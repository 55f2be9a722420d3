-- | Command-line options in the GNU style.
module System.Console.GetOpt (getOpt, getOpt', usageInfo, ArgOrder (..), OptDescr (..), ArgDescr (..)) where

import Data.List (intercalate, isPrefixOf)

data ArgOrder a = RequireOrder | Permute | ReturnInOrder (String -> a)
  deriving (Functor)

data OptDescr a = Option [Char] [String] (ArgDescr a) String
  deriving (Functor)

data ArgDescr a = NoArg a | ReqArg (String -> a) String | OptArg (Maybe String -> a) String
  deriving (Functor)

usageInfo :: String -> [OptDescr a] -> String
usageInfo header options = unlines (header : [cell shorts s ++ cell longs l ++ "  " ++ help | (s, l, help) <- rows])
  where
    rows = concatMap describe options
    (shorts, longs, _) = unzip3 rows
    cell column text = "  " ++ take (maximum (map length column)) (text ++ repeat ' ')
    describe (Option letters names argument help) =
      zip3 (spellings "-" " " "" (map pure letters) : repeat "") (spellings "--" "=" "=" names : repeat "") (if null help then [""] else lines help)
      where
        spellings dashes required optional = intercalate ", " . map (\name -> dashes ++ name ++ suffix required optional)
        suffix required optional = case argument of
          NoArg _ -> ""
          ReqArg _ what -> required ++ what
          OptArg _ what -> "[" ++ optional ++ what ++ "]"

data Found a = Flag a | Operand String | Unknown String | Problem String

getOpt :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String])
getOpt order options arguments = (flags, operands, problems ++ ["unrecognized option `" ++ name ++ "'\n" | name <- unknown])
  where
    (flags, operands, unknown, problems) = getOpt' order options arguments

getOpt' :: ArgOrder a -> [OptDescr a] -> [String] -> ([a], [String], [String], [String])
getOpt' order options arguments = ([x | Flag x <- found], [x | Operand x <- found], [x | Unknown x <- found], [x | Problem x <- found])
  where
    found = scan arguments
    scan [] = []
    scan ("--" : rest) = map operand rest
    scan (('-' : '-' : text) : rest) = long (break (== '=') text) rest
    scan (('-' : letter : attached) : rest) = short letter attached rest
    scan remaining@(text : rest) = case order of
      RequireOrder -> map Operand remaining
      _ -> operand text : scan rest
    operand text = case order of
      ReturnInOrder wrap -> Flag (wrap text)
      _ -> Operand text

    short letter attached rest = case [option | option@(Option letters _ _ _) <- options, candidate <- letters, candidate == letter] of
      [] -> Unknown name : scan others
      [Option _ _ (NoArg x) _] -> Flag x : scan others
      [Option _ _ argument _] -> valued name argument (if null attached then Nothing else Just attached) rest
      several -> ambiguous name several : scan rest
      where
        name = ['-', letter]
        others = ['-' : attached | not (null attached)] ++ rest

    long (word, value) rest = case if null (named (==)) then named isPrefixOf else named (==) of
      [] -> Unknown (name ++ value) : scan rest
      [Option _ _ argument _] -> valued name argument (if null value then Nothing else Just (drop 1 value)) rest
      several -> ambiguous name several : scan rest
      where
        name = "--" ++ word
        named matches = [option | option@(Option _ names _ _) <- options, any (matches word) names]

    valued name argument value rest = case (argument, value, rest) of
      (NoArg x, Nothing, _) -> Flag x : scan rest
      (NoArg _, _, _) -> complain name "doesn't allow an argument\n" : scan rest
      (OptArg wrap _, _, _) -> Flag (wrap value) : scan rest
      (ReqArg wrap _, Just text, _) -> Flag (wrap text) : scan rest
      (ReqArg wrap _, _, text : later) -> Flag (wrap text) : scan later
      (ReqArg _ what, _, []) -> [complain name ("requires an argument " ++ what ++ "\n")]
    ambiguous name = complain name . usageInfo "is ambiguous; could be one of:"
    complain name problem = Problem ("option `" ++ name ++ "' " ++ problem)
