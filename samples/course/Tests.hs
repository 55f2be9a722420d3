import Sorting
import Test.Hspec

main :: IO ()
main = hspec $ do
  describe "insert" $ do
    it "fills an empty list" $ insert 1 [] `shouldBe` [1]
    it "finds the middle" $ insert 2 [1, 3] `shouldBe` [1, 2, 3]
  describe "isort" $ do
    it "leaves an empty list" $ isort [] `shouldBe` []
    it "sorts three" $ isort [3, 1, 2] `shouldBe` [1, 2, 3]
    it "keeps duplicates" $ isort [7, 5, 7] `shouldBe` [5, 7, 7]
  describe "median" $
    it "takes the middle" $ median [9, 1, 5] `shouldBe` 5
