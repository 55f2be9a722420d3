{-# LANGUAGE NoImplicitPrelude #-}

-- | The exceptions of input and output.
module Hfl.Base.IOError
  ( IOException (..), IOError, IOErrorType (..), Handle (..), FilePath, ioError, userError
  ) where

import Hfl.Base.Core
import Hfl.Base.Exception
import Hfl.Base.Ord
import Hfl.Base.Show

type FilePath = String

-- | A stream's number and name. Its state is in the host, where a checkpoint covers it.
data Handle = Handle !Int FilePath

instance Eq Handle where
  Handle a _ == Handle b _ = a == b

instance Show Handle where
  show (Handle _ name) = "{handle: " ++ name ++ "}"

-- | The host names an error's type by its place here.
data IOErrorType
  = AlreadyExists | NoSuchThing | ResourceBusy | ResourceExhausted | EOF | IllegalOperation
  | PermissionDenied | UserError | UnsatisfiedConstraints | SystemError | ProtocolError | OtherError
  | InvalidArgument | InappropriateType | HardwareFault | UnsupportedOperation | TimeExpired
  | ResourceVanished | Interrupted

instance Eq IOErrorType where
  a == b = primConIndex a == primConIndex b

instance Show IOErrorType where
  show AlreadyExists = "already exists"
  show NoSuchThing = "does not exist"
  show ResourceBusy = "resource busy"
  show ResourceExhausted = "resource exhausted"
  show EOF = "end of file"
  show IllegalOperation = "illegal operation"
  show PermissionDenied = "permission denied"
  show UserError = "user error"
  show UnsatisfiedConstraints = "unsatisfied constraints"
  show SystemError = "system error"
  show ProtocolError = "protocol error"
  show OtherError = "failed"
  show InvalidArgument = "invalid argument"
  show InappropriateType = "inappropriate type"
  show HardwareFault = "hardware fault"
  show UnsupportedOperation = "unsupported operation"
  show TimeExpired = "timeout"
  show ResourceVanished = "resource vanished"
  show Interrupted = "interrupted"

data IOException = IOError
  { ioe_handle :: Maybe Handle
  , ioe_type :: IOErrorType
  , ioe_location :: String
  , ioe_description :: String
  , ioe_filename :: Maybe FilePath
  }

type IOError = IOException

instance Eq IOException where
  IOError a b c d e == IOError a' b' c' d' e' = a == a' && b == b' && c == c' && d == d' && e == e'

instance Show IOException where
  show (IOError handle kind location description file) = subject ++ label location ++ show kind ++ detail
    where
      subject = maybe (maybe "" (label . show) handle) (++ ": ") file
      label text = if text == "" then "" else text ++ ": "
      detail = if description == "" then "" else " (" ++ description ++ ")"

instance Exception IOException

ioError :: IOError -> IO a
ioError e = throwIO e

userError :: String -> IOError
userError message = IOError Nothing UserError "" message Nothing
