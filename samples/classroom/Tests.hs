import Runs
import Test.Hspec

main :: IO ()
main = hspec $ describe "runs" $ do
  it "has none in an empty list" $ runs "" `shouldBe` []
  it "counts a single element" $ runs "a" `shouldBe` [('a', 1)]
  it "counts neighbours" $ runs "aab" `shouldBe` [('a', 2), ('b', 1)]
  it "keeps separate runs apart" $ runs "aba" `shouldBe` [('a', 1), ('b', 1), ('a', 1)]
