-- | Running parsers, and the parsers from which all others are built.
module Text.Parsec.Prim
  ( ParsecT, Parsec, Stream (uncons), State (..), Consumed (..), Reply (..), runParsecT, mkPT
  , unknownError, sysUnExpectError, mergeErrorReply
  , parsecMap, parserReturn, parserBind, parserFail, parserZero, parserPlus
  , (<?>), (<|>), label, labels, lookAhead, try, unexpected
  , token, tokens, tokenPrim, tokenPrimEx, many, skipMany, manyAccum
  , runPT, runP, runParserT, runParser, parse, parseTest
  , getPosition, getInput, setPosition, setInput, getParserState, setParserState, updateParserState
  , getState, putState, modifyState, setState, updateState
  ) where

import Control.Monad (mplus, mzero, void)
import Data.Functor.Identity (Identity (..))
import Hfl.Parsec
import Text.Parsec.Error
import Text.Parsec.Pos

infix 0 <?>
infixr 1 <|>

type Parsec s u = ParsecT s u Identity

runPT, runParserT :: Stream s m t => ParsecT s u m a -> u -> SourceName -> s -> m (Either ParseError a)
runPT p user name input =
  step p (State input (initialPos name) user) False noHints (\x _ _ _ -> return (Right x)) (\_ problem -> return (Left problem))
runParserT = runPT

runP, runParser :: Stream s Identity t => Parsec s u a -> u -> SourceName -> s -> Either ParseError a
runP p user name input = runIdentity (runPT p user name input)
runParser = runP

parse :: Stream s Identity t => Parsec s () a -> SourceName -> s -> Either ParseError a
parse p = runP p ()

parseTest :: (Stream s Identity t, Show a) => Parsec s () a -> s -> IO ()
parseTest p input = putStrLn (either (\problem -> "parse error at " ++ show problem) show (parse p "" input))

parsecMap :: (a -> b) -> ParsecT s u m a -> ParsecT s u m b
parsecMap = fmap

parserReturn :: a -> ParsecT s u m a
parserReturn = pure

parserBind :: ParsecT s u m a -> (a -> ParsecT s u m b) -> ParsecT s u m b
parserBind = (>>=)

parserFail :: String -> ParsecT s u m a
parserFail = fail

parserZero :: ParsecT s u m a
parserZero = mzero

parserPlus, (<|>) :: ParsecT s u m a -> ParsecT s u m a -> ParsecT s u m a
parserPlus = mplus
(<|>) = mplus

unexpected :: Stream s m t => String -> ParsecT s u m a
unexpected what = failWith (newErrorMessage (UnExpect what))

sysUnExpectError :: String -> SourcePos -> Reply s u a
sysUnExpectError what pos = Error (newErrorMessage (SysUnExpect what) pos)

mergeErrorReply :: ParseError -> Reply s u a -> Reply s u a
mergeErrorReply earlier (Ok x state hints) = Ok x state (mergeError earlier hints)
mergeErrorReply earlier (Error problem) = Error (mergeError earlier problem)

label, (<?>) :: ParsecT s u m a -> String -> ParsecT s u m a
label p name = labels p [name]
(<?>) = label

labels :: ParsecT s u m a -> [String] -> ParsecT s u m a
labels p names = ParsecT $ \state moved hints ok failed ->
  step p state False noHints
    (\x s m h -> if m then ok x s True h else ok x s moved (if errorIsUnknown h then hints else mergeError hints (rename h)))
    (\m problem -> if m then failed True problem else failed moved (mergeError hints (rename problem)))
  where
    rename problem = case names of
      [] -> setErrorMessage (Expect "") problem
      name : others -> foldr (addErrorMessage . Expect) (setErrorMessage (Expect name) problem) others

try :: ParsecT s u m a -> ParsecT s u m a
try p = ParsecT $ \state moved hints ok failed ->
  step p state False hints
    (\x s m h -> (ok x s $! m || moved) h)
    (\m problem -> failed moved (if m then mergeError hints problem else problem))

lookAhead :: Stream s m t => ParsecT s u m a -> ParsecT s u m a
lookAhead p = ParsecT (\state moved hints ok failed -> step p state moved hints (\x _ _ _ -> ok x state moved hints) failed)

tokenPrim :: Stream s m t => (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrim describe advance = tokenPrimEx describe advance Nothing

tokenPrimEx ::
  Stream s m t =>
  (t -> String) -> (SourcePos -> t -> s -> SourcePos) -> Maybe (SourcePos -> t -> s -> u -> u) -> (t -> Maybe a) -> ParsecT s u m a
tokenPrimEx describe advance update accept = ParsecT $ \(State input pos user) moved hints ok failed ->
  let refuse what = failed moved (mergeError hints (newErrorMessage (SysUnExpect what) pos))
   in nextToken input (refuse "") $ \t rest -> case accept t of
        Nothing -> refuse (describe t)
        Just x ->
          let !state = State rest (advance pos t rest) (maybe user (\f -> f pos t rest user) update)
           in ok x state True noHints

token :: Stream s Identity t => (t -> String) -> (t -> SourcePos) -> (t -> Maybe a) -> Parsec s u a
token describe place = tokenPrim describe (\_ t rest -> place (maybe t fst (runIdentity (uncons rest))))

tokens :: (Stream s m t, Eq t) => ([t] -> String) -> (SourcePos -> [t] -> SourcePos) -> [t] -> ParsecT s u m [t]
tokens _ _ [] = pure []
tokens describe advance wanted = ParsecT $ \(State input pos user) moved hints ok failed ->
  let match _ [] rest = (ok wanted $! State rest (advance pos wanted) user) True noHints
      match begun (w : ws) rest =
        nextToken rest (refuse begun "") (\t after -> if t == w then match True ws after else refuse begun (describe [t]))
      refuse begun what = if begun then failed True (problem what) else failed moved (mergeError hints (problem what))
      problem what = addErrorMessage (Expect (describe wanted)) (newErrorMessage (SysUnExpect what) pos)
   in match False wanted input

many :: ParsecT s u m a -> ParsecT s u m [a]
many p = reverse <$> manyAccum (:) p

skipMany :: ParsecT s u m a -> ParsecT s u m ()
skipMany p = void (manyAccum (\_ _ -> []) p)

manyAccum :: (a -> [a] -> [a]) -> ParsecT s u m a -> ParsecT s u m [a]
manyAccum add p = ParsecT $ \start movedAtStart hintsAtStart ok failed ->
  let again found state moved hints =
        step p state False hints
          (\x s m _ -> if m then again (add x found) s True noHints else error acceptsNothing)
          (\m problem -> if m then failed True problem else ok found state moved problem)
   in again [] start movedAtStart hintsAtStart

acceptsNothing :: String
acceptsNothing = "Text.ParserCombinators.Parsec.Prim.many: combinator 'many' is applied to a parser that accepts an empty string."

updateParserState :: (State s u -> State s u) -> ParsecT s u m (State s u)
updateParserState f = ParsecT (\state moved hints ok _ -> let !changed = f state in ok changed changed moved hints)

getParserState :: Monad m => ParsecT s u m (State s u)
getParserState = updateParserState id

setParserState :: Monad m => State s u -> ParsecT s u m (State s u)
setParserState state = updateParserState (const state)

getPosition :: Monad m => ParsecT s u m SourcePos
getPosition = statePos <$> getParserState

setPosition :: Monad m => SourcePos -> ParsecT s u m ()
setPosition pos = void (updateParserState (\state -> state {statePos = pos}))

getInput :: Monad m => ParsecT s u m s
getInput = stateInput <$> getParserState

setInput :: Monad m => s -> ParsecT s u m ()
setInput input = void (updateParserState (\(State _ pos user) -> State input pos user))

getState :: Monad m => ParsecT s u m u
getState = stateUser <$> getParserState

putState, setState :: Monad m => u -> ParsecT s u m ()
putState user = modifyState (const user)
setState = putState

modifyState, updateState :: Monad m => (u -> u) -> ParsecT s u m ()
modifyState f = void (updateParserState (\(State input pos user) -> State input pos (f user)))
updateState = modifyState
