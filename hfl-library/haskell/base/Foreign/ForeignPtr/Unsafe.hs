-- | The pointer inside a foreign pointer.
module Foreign.ForeignPtr.Unsafe (unsafeForeignPtrToPtr) where

import Hfl.Memory

unsafeForeignPtrToPtr :: ForeignPtr a -> Ptr a
unsafeForeignPtrToPtr (ForeignPtr pointer) = pointer
