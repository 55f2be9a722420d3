-- | Parse errors and their wording.
module Text.Parsec.Error
  ( Message (..), messageString, ParseError, errorPos, errorMessages, errorIsUnknown, showErrorMessages
  , newErrorMessage, newErrorUnknown, addErrorMessage, setErrorPos, setErrorMessage, mergeError
  ) where

import Data.Function (on)
import Data.List (intercalate, nub, sort)
import Text.Parsec.Pos

data Message = SysUnExpect !String | UnExpect !String | Expect !String | Message !String

-- Messages are compared by their kind alone.
instance Enum Message where
  fromEnum SysUnExpect {} = 0
  fromEnum UnExpect {} = 1
  fromEnum Expect {} = 2
  fromEnum Message {} = 3
  toEnum _ = error "toEnum is undefined for Message"

instance Eq Message where
  (==) = (==) `on` fromEnum

instance Ord Message where
  compare = compare `on` fromEnum

messageString :: Message -> String
messageString (SysUnExpect text) = text
messageString (UnExpect text) = text
messageString (Expect text) = text
messageString (Message text) = text

data ParseError = ParseError !SourcePos [Message]

instance Eq ParseError where
  (==) = (==) `on` \e -> (errorPos e, map messageString (errorMessages e))

instance Show ParseError where
  show e = show (errorPos e) ++ ":" ++ showErrorMessages "or" "unknown parse error" "expecting" "unexpected" "end of input" (errorMessages e)

errorPos :: ParseError -> SourcePos
errorPos (ParseError pos _) = pos

errorMessages :: ParseError -> [Message]
errorMessages (ParseError _ messages) = sort messages

errorIsUnknown :: ParseError -> Bool
errorIsUnknown (ParseError _ messages) = null messages

newErrorUnknown :: SourcePos -> ParseError
newErrorUnknown pos = ParseError pos []

newErrorMessage :: Message -> SourcePos -> ParseError
newErrorMessage message pos = ParseError pos [message]

addErrorMessage, setErrorMessage :: Message -> ParseError -> ParseError
addErrorMessage message (ParseError pos messages) = ParseError pos (message : messages)
setErrorMessage message (ParseError pos messages) = ParseError pos (message : filter (/= message) messages)

setErrorPos :: SourcePos -> ParseError -> ParseError
setErrorPos pos (ParseError _ messages) = ParseError pos messages

-- | An error that says something wins over one that does not, and then the one that got further.
mergeError :: ParseError -> ParseError -> ParseError
mergeError one@(ParseError pos messages) other@(ParseError otherPos otherMessages)
  | null messages /= null otherMessages = if null messages then other else one
  | otherwise = case compare pos otherPos of
      LT -> other
      EQ -> ParseError pos (messages ++ otherMessages)
      GT -> one

-- | Words a sorted list of messages, given the language's phrases.
showErrorMessages :: String -> String -> String -> String -> String -> [Message] -> String
showErrorMessages _ unknown _ _ _ [] = unknown
showErrorMessages orWord _ expecting unexpected endOfInput messages =
  concatMap ('\n' :) (distinct [met, listed unexpected refused, listed expecting [text | Expect text <- messages], others])
  where
    refused = [text | UnExpect text <- messages]
    others = alternatives [text | Message text <- messages]
    met = case [text | SysUnExpect text <- messages] of
      text : _ | null refused -> unexpected ++ " " ++ if null text then endOfInput else text
      _ -> ""
    distinct = nub . filter (not . null)
    listed word texts = if null (distinct texts) then "" else word ++ " " ++ alternatives texts
    alternatives texts = case distinct texts of
      several@(_ : _ : _) -> intercalate ", " (init several) ++ " " ++ orWord ++ " " ++ last several
      fewer -> concat fewer
