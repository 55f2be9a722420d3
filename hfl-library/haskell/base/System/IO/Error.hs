-- | Making and examining the exceptions of input and output.
module System.IO.Error (IOError, IOErrorType, userError, ioError, module System.IO.Error) where

import Control.Applicative ((<|>))
import Control.Exception (catch, try)
import Hfl.Base.IOError

mkIOError :: IOErrorType -> String -> Maybe Handle -> Maybe FilePath -> IOError
mkIOError kind location handle path = IOError handle kind location "" path

annotateIOError :: IOError -> String -> Maybe Handle -> Maybe FilePath -> IOError
annotateIOError e location handle path =
  e {ioe_location = location, ioe_handle = handle <|> ioe_handle e, ioe_filename = path <|> ioe_filename e}

catchIOError :: IO a -> (IOError -> IO a) -> IO a
catchIOError = catch

tryIOError :: IO a -> IO (Either IOError a)
tryIOError = try

modifyIOError :: (IOError -> IOError) -> IO a -> IO a
modifyIOError change action = catch action (ioError . change)

ioeGetErrorString :: IOError -> String
ioeGetErrorString e = if isUserError e then ioe_description e else show (ioe_type e)

ioeSetErrorString :: IOError -> String -> IOError
ioeSetErrorString e description = e {ioe_description = description}

ioeGetErrorType :: IOError -> IOErrorType
ioeGetErrorType = ioe_type

ioeSetErrorType :: IOError -> IOErrorType -> IOError
ioeSetErrorType e kind = e {ioe_type = kind}

ioeGetLocation :: IOError -> String
ioeGetLocation = ioe_location

ioeSetLocation :: IOError -> String -> IOError
ioeSetLocation e location = e {ioe_location = location}

ioeGetHandle :: IOError -> Maybe Handle
ioeGetHandle = ioe_handle

ioeSetHandle :: IOError -> Handle -> IOError
ioeSetHandle e handle = e {ioe_handle = Just handle}

ioeGetFileName :: IOError -> Maybe FilePath
ioeGetFileName = ioe_filename

ioeSetFileName :: IOError -> FilePath -> IOError
ioeSetFileName e path = e {ioe_filename = Just path}

alreadyExistsErrorType :: IOErrorType
alreadyExistsErrorType = AlreadyExists

isAlreadyExistsErrorType :: IOErrorType -> Bool
isAlreadyExistsErrorType = (== AlreadyExists)

isAlreadyExistsError :: IOError -> Bool
isAlreadyExistsError = isAlreadyExistsErrorType . ioe_type

doesNotExistErrorType :: IOErrorType
doesNotExistErrorType = NoSuchThing

isDoesNotExistErrorType :: IOErrorType -> Bool
isDoesNotExistErrorType = (== NoSuchThing)

isDoesNotExistError :: IOError -> Bool
isDoesNotExistError = isDoesNotExistErrorType . ioe_type

alreadyInUseErrorType :: IOErrorType
alreadyInUseErrorType = ResourceBusy

isAlreadyInUseErrorType :: IOErrorType -> Bool
isAlreadyInUseErrorType = (== ResourceBusy)

isAlreadyInUseError :: IOError -> Bool
isAlreadyInUseError = isAlreadyInUseErrorType . ioe_type

fullErrorType :: IOErrorType
fullErrorType = ResourceExhausted

isFullErrorType :: IOErrorType -> Bool
isFullErrorType = (== ResourceExhausted)

isFullError :: IOError -> Bool
isFullError = isFullErrorType . ioe_type

eofErrorType :: IOErrorType
eofErrorType = EOF

isEOFErrorType :: IOErrorType -> Bool
isEOFErrorType = (== EOF)

isEOFError :: IOError -> Bool
isEOFError = isEOFErrorType . ioe_type

illegalOperationErrorType :: IOErrorType
illegalOperationErrorType = IllegalOperation

isIllegalOperationErrorType :: IOErrorType -> Bool
isIllegalOperationErrorType = (== IllegalOperation)

isIllegalOperation :: IOError -> Bool
isIllegalOperation = isIllegalOperationErrorType . ioe_type

permissionErrorType :: IOErrorType
permissionErrorType = PermissionDenied

isPermissionErrorType :: IOErrorType -> Bool
isPermissionErrorType = (== PermissionDenied)

isPermissionError :: IOError -> Bool
isPermissionError = isPermissionErrorType . ioe_type

userErrorType :: IOErrorType
userErrorType = UserError

isUserErrorType :: IOErrorType -> Bool
isUserErrorType = (== UserError)

isUserError :: IOError -> Bool
isUserError = isUserErrorType . ioe_type

resourceVanishedErrorType :: IOErrorType
resourceVanishedErrorType = ResourceVanished

isResourceVanishedErrorType :: IOErrorType -> Bool
isResourceVanishedErrorType = (== ResourceVanished)

isResourceVanishedError :: IOError -> Bool
isResourceVanishedError = isResourceVanishedErrorType . ioe_type
