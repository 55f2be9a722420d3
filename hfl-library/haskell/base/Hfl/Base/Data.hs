-- | Folds over the fields of any value, and descriptions of types and constructors.
module Hfl.Base.Data (module Hfl.Base.Data) where

import Control.Monad (MonadPlus, mplus, mzero)
import Data.Functor.Const (Const (..))
import Data.Functor.Identity (Identity (..))
import Data.List (find)
import Data.Typeable (Typeable)

class Typeable a => Data a where
  gfoldl :: (forall d b. Data d => c (d -> b) -> d -> c b) -> (forall g. g -> c g) -> a -> c a
  gfoldl _ start = start
  gunfold :: (forall b r. Data b => c (b -> r) -> c r) -> (forall r. r -> c r) -> Constr -> c a
  toConstr :: a -> Constr
  dataTypeOf :: a -> DataType

  dataCast1 :: Typeable t => (forall d. Data d => c (t d)) -> Maybe (c a)
  dataCast1 _ = Nothing
  dataCast2 :: Typeable t => (forall d e. (Data d, Data e) => c (t d e)) -> Maybe (c a)
  dataCast2 _ = Nothing

  gmapT :: (forall b. Data b => b -> b) -> a -> a
  gmapT change = runIdentity . gmapM (Identity . change)
  gmapQl :: forall r r'. (r -> r' -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQl combine start query = foldl combine start . gmapQ query
  gmapQr :: forall r r'. (r' -> r -> r) -> r -> (forall d. Data d => d -> r') -> a -> r
  gmapQr combine end query = foldr combine end . gmapQ query
  gmapQ :: (forall d. Data d => d -> u) -> a -> [u]
  gmapQ query = reverse . getConst . gfoldl (\(Const earlier) field -> Const (query field : earlier)) (\_ -> Const [])
  gmapQi :: forall u. Int -> (forall d. Data d => d -> u) -> a -> u
  gmapQi position query value = gmapQ query value !! position
  gmapM :: forall m. Monad m => (forall d. Data d => d -> m d) -> a -> m a
  gmapM change = gfoldl (\built field -> built <*> change field) pure
  gmapMp, gmapMo :: forall m. MonadPlus m => (forall d. Data d => d -> m d) -> a -> m a
  gmapMp = changeSome True
  gmapMo = changeSome False

-- | A value that is being rebuilt, and whether some field has changed.
newtype Attempt m a = Attempt (m (a, Bool))

-- | Changes each field that it can, or only the first, and fails if there is none.
changeSome :: (Data a, MonadPlus m) => Bool -> (forall d. Data d => d -> m d) -> a -> m a
changeSome everyField change value = case gfoldl (\(Attempt built) field -> Attempt (built >>= next field (change field))) start value of
  Attempt outcome -> outcome >>= \(result, changed) -> if changed then return result else mzero
  where
    start built = Attempt (return (built, False))
    next field attempt (build, changed)
      | changed && not everyField = return (build field, True)
      | otherwise = fmap (\new -> (build new, True)) attempt `mplus` return (build field, changed)

data DataType = DataType {dataTypeName :: String, dataTypeRep :: DataRep}

instance Show DataType where
  show (DataType name rep) = "DataType {tycon = " ++ show name ++ ", datarep = " ++ show rep ++ "}"

data DataRep = AlgRep [Constr] | IntRep | FloatRep | CharRep | NoRep
  deriving (Eq, Show)

data Constr = Constr
  {constrRep :: ConstrRep, showConstr :: String, constrFields :: [String], constrFixity :: Fixity, constrType :: DataType}

instance Eq Constr where
  a == b = constrRep a == constrRep b

instance Show Constr where
  show = showConstr

data ConstrRep = AlgConstr ConIndex | IntConstr Integer | FloatConstr Rational | CharConstr Char
  deriving (Eq, Show)

type ConIndex = Int

data Fixity = Prefix | Infix
  deriving (Eq, Show)

mkDataType :: String -> [Constr] -> DataType
mkDataType name = DataType name . AlgRep

mkIntType, mkFloatType, mkCharType, mkNoRepType :: String -> DataType
mkIntType name = DataType name IntRep
mkFloatType name = DataType name FloatRep
mkCharType name = DataType name CharRep
mkNoRepType name = DataType name NoRep

mkConstr :: DataType -> String -> [String] -> Fixity -> Constr
mkConstr owner name = mkConstrTag owner name (1 + length (takeWhile ((/= name) . showConstr) (dataTypeConstrs owner)))

mkConstrTag :: DataType -> String -> Int -> [String] -> Fixity -> Constr
mkConstrTag owner name position fields fixity = Constr (AlgConstr position) name fields fixity owner

mkIntegralConstr :: (Integral a, Show a) => DataType -> a -> Constr
mkIntegralConstr owner n = Constr (IntConstr (toInteger n)) (show n) [] Prefix owner

mkRealConstr :: (Real a, Show a) => DataType -> a -> Constr
mkRealConstr owner x = Constr (FloatConstr (toRational x)) (show x) [] Prefix owner

mkCharConstr :: DataType -> Char -> Constr
mkCharConstr owner c = Constr (CharConstr c) (show c) [] Prefix owner

repConstr :: DataType -> ConstrRep -> Constr
repConstr owner (AlgConstr position) = indexConstr owner position
repConstr owner (IntConstr n) = mkIntegralConstr owner n
repConstr owner (FloatConstr x) = mkRealConstr owner x
repConstr owner (CharConstr c) = mkCharConstr owner c

isAlgType, isNorepType :: DataType -> Bool
isAlgType owner = case dataTypeRep owner of AlgRep _ -> True; _ -> False
isNorepType owner = dataTypeRep owner == NoRep

dataTypeConstrs :: DataType -> [Constr]
dataTypeConstrs (DataType _ (AlgRep constructors)) = constructors
dataTypeConstrs (DataType name _) = error ("Data.Data.dataTypeConstrs is not supported for " ++ name ++ ", as it is not an algebraic data type.")

indexConstr :: DataType -> ConIndex -> Constr
indexConstr owner position = dataTypeConstrs owner !! (position - 1)

maxConstrIndex :: DataType -> ConIndex
maxConstrIndex = length . dataTypeConstrs

constrIndex :: Constr -> ConIndex
constrIndex Constr {constrRep = AlgConstr position} = position
constrIndex other = error ("Data.Data.constrIndex is not supported for " ++ dataTypeName (constrType other) ++ ", as it is not an algebraic data type.")

readConstr :: DataType -> String -> Maybe Constr
readConstr owner text = case dataTypeRep owner of
  AlgRep constructors -> find ((== text) . showConstr) constructors
  IntRep -> mkIntegralConstr owner <$> (parsed :: Maybe Integer)
  FloatRep -> mkRealConstr owner <$> (parsed :: Maybe Double)
  CharRep -> mkCharConstr owner <$> parsed
  NoRep -> Nothing
  where
    parsed :: Read b => Maybe b
    parsed = case reads text of [(value, "")] -> Just value; _ -> Nothing

fromConstr :: Data a => Constr -> a
fromConstr = fromConstrB (error "Data.Data.fromConstr")

fromConstrB :: Data a => (forall d. Data d => d) -> Constr -> a
fromConstrB field = runIdentity . fromConstrM (Identity field)

fromConstrM :: forall m a. (Monad m, Data a) => (forall d. Data d => m d) -> Constr -> m a
fromConstrM field = gunfold (<*> field) pure

tyconUQname, tyconModule :: String -> String
tyconUQname = reverse . takeWhile (/= '.') . reverse
tyconModule = reverse . drop 1 . dropWhile (/= '.') . reverse

-- | For each constructor: its name, its fields' names, and whether it was declared between them.
derivedDataType :: String -> [(String, [String], Bool)] -> DataType
derivedDataType name constructors = owner
  where
    owner = mkDataType name (zipWith describe [1 ..] constructors)
    describe position (written, fields, between) = mkConstrTag owner written position fields (if between then Infix else Prefix)

derivedConstr :: DataType -> Int -> Constr
derivedConstr owner offset = indexConstr owner (offset + 1)

derivedChoose :: [a] -> Constr -> a
derivedChoose choices constructor = choices !! (constrIndex constructor - 1)
