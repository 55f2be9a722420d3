-- Text to and from bytes. The including module imports both, strict or lazy, as Text and Bytes.

import Data.ByteString.Builder (Builder, stringUtf8)
import Data.Text.Encoding.Error
import Hfl.Text.Decode
import Hfl.Unicode

encodeUtf8, encodeUtf16LE, encodeUtf16BE, encodeUtf32LE, encodeUtf32BE :: Text.Text -> Bytes.ByteString
encodeUtf8 = Bytes.pack . toUtf8 . Text.unpack
encodeUtf16LE = Bytes.pack . toUtf16 LittleEndian . Text.unpack
encodeUtf16BE = Bytes.pack . toUtf16 BigEndian . Text.unpack
encodeUtf32LE = Bytes.pack . toUtf32 LittleEndian . Text.unpack
encodeUtf32BE = Bytes.pack . toUtf32 BigEndian . Text.unpack

encodeUtf8Builder :: Text.Text -> Builder
encodeUtf8Builder = stringUtf8 . Text.unpack

decodeUtf8With, decodeUtf16LEWith, decodeUtf16BEWith, decodeUtf32LEWith, decodeUtf32BEWith :: OnDecodeError -> Bytes.ByteString -> Text.Text
decodeUtf8With mend = Text.pack . mended invalidUtf8 mend . fromUtf8 . Bytes.unpack
decodeUtf16LEWith mend = Text.pack . mended (invalid "Utf16LE" "UTF-16LE") mend . fromUtf16 LittleEndian . Bytes.unpack
decodeUtf16BEWith mend = Text.pack . mended (invalid "Utf16BE" "UTF-16BE") mend . fromUtf16 BigEndian . Bytes.unpack
decodeUtf32LEWith mend = Text.pack . mended (invalid "Utf32LE" "UTF-32LE") mend . fromUtf32 LittleEndian . Bytes.unpack
decodeUtf32BEWith mend = Text.pack . mended (invalid "Utf32BE" "UTF-32BE") mend . fromUtf32 BigEndian . Bytes.unpack

decodeUtf8, decodeUtf16LE, decodeUtf16BE, decodeUtf32LE, decodeUtf32BE, decodeASCII, decodeLatin1 :: Bytes.ByteString -> Text.Text
decodeUtf8 = decodeUtf8With strictDecode
decodeUtf16LE = decodeUtf16LEWith strictDecode
decodeUtf16BE = decodeUtf16BEWith strictDecode
decodeUtf32LE = decodeUtf32LEWith strictDecode
decodeUtf32BE = decodeUtf32BEWith strictDecode
decodeASCII = decodeUtf8
decodeLatin1 = Text.pack . map (toEnum . fromIntegral) . Bytes.unpack

decodeUtf8' :: Bytes.ByteString -> Either UnicodeException Text.Text
decodeUtf8' = either (Left . DecodeError (fst invalidUtf8) . Just) (Right . Text.pack) . sequence . fromUtf8 . Bytes.unpack
