import Brackets
import Test.Hspec

main :: IO ()
main = hspec $ do
  describe "balanced" $ do
    it "accepts no brackets" $ balanced "hello" `shouldBe` True
    it "accepts a pair" $ balanced "(x)" `shouldBe` True
    it "accepts nested pairs" $ balanced "[(x), (y)]" `shouldBe` True
    it "accepts a record" $ balanced "Point {x = (1)}" `shouldBe` True
    it "rejects an unclosed bracket" $ balanced "([]" `shouldBe` False
    it "rejects a stray closer" $ balanced "x)" `shouldBe` False
    it "rejects the wrong closer" $ balanced "{x)" `shouldBe` False
  describe "depth" $ do
    it "is 0 without brackets" $ depth "hello" `shouldBe` 0
    it "counts every kind" $ depth "([{}])" `shouldBe` 3
