#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <random>

#include "data/table.hpp"
#include "reading/reader.hpp"

namespace strata::reading_test {

using Texts = std::vector<std::string>;
using Numbers = std::vector<uint32_t>;

TEST_CASE("labels are numbered in order of first appearance, whatever their length") {
  Labels labels;
  std::map<std::string, uint32_t> expected;
  std::mt19937 random(1);
  bool agree = true;
  for (int draw = 0; draw < 5000; ++draw) {
    std::string text(random() % 20, 'a');
    for (char& letter : text) letter = random() % 4 == 0 ? '\0' : 'a';
    agree &= labels.intern(text) == expected.try_emplace(text, expected.size()).first->second;
  }
  for (const auto& [text, number] : expected) {
    agree &= labels[number] == text && labels.find(text) == number;
  }
  CHECK(agree);
  CHECK_FALSE(labels.find("b").has_value());
}

TEST_CASE("shuffled ratings with repeats keep the order of the file, in chunks of any size") {
  struct Pair {
    uint32_t place = 0;
    double sum = 0;
    int count = 0;
  };
  std::mt19937 random(2);
  std::map<std::pair<std::string, std::string>, Pair> pairs;
  std::string text = "customer,product,rating\r\n";
  for (int line = 0; line < 600; ++line) {
    const std::string customer = "customer " + std::to_string(random() % 30);
    const std::string product = std::to_string(random() % 25);
    const int rating = 1 + random() % 5;
    Pair& pair = pairs.try_emplace({customer, product}, Pair{uint32_t(pairs.size())}).first->second;
    pair.sum += rating;
    ++pair.count;
    for (const std::string& cell : {customer, product}) text += '"' + cell + "\",";
    text += std::to_string(rating) + "\r\n";
  }
  for (const size_t chunkSize : {1, 7, 1000, 100'000}) {
    Ratings ratings;
    ratingsReader({.text = text}, {}, ratings)->readAll(text, chunkSize);
    const SparseRows& cells = ratings.cells;
    REQUIRE(cells.size() == pairs.size());
    bool agree = true;
    for (uint32_t row = 0; row < cells.rowCount(); ++row) {
      for (uint32_t entry = cells.starts[row]; entry < cells.starts[row + 1]; ++entry) {
        const Pair& pair = pairs.at({std::string(ratings.customers[row]),
                                     std::string(ratings.products[cells.columns[entry]])});
        agree &= ratings.filePlaces[entry] == pair.place;
        agree &= cells.values[entry] == pair.sum / pair.count;
      }
    }
    CHECK(agree);
  }
}

TEST_CASE("a file grouped by customer needs no places") {
  const Ratings ratings = readRatings("user,item,rating\na,x,1\na,x,2\na,y,3\nb,y,4\nb,x,5");
  CHECK(ratings.filePlaces.empty());
  CHECK(ratings.cells.starts == Numbers{0, 2, 4});
  CHECK(ratings.cells.columns == Numbers{0, 1, 1, 0});
  CHECK(ratings.cells.values == std::vector<double>{1.5, 3, 4, 5});
}

TEST_CASE("a wide file is numbered row by row, also when its rows are products") {
  const Ratings ratings = readRatings("product,ann,nobody,bob\ntea,,,1\njam,2,,3");
  CHECK(ratings.customers.size() == 2);
  CHECK(ratings.cells.values == std::vector<double>{2, 1, 3});
  CHECK(ratings.filePlaces == Numbers{1, 0, 2});
}

TEST_CASE("a table finds its row labels") {
  const Texts both{"a", "b"};
  CHECK(readTable("x,y,State\n1.5,2,a\n3,4,b").rowLabels == both);
  CHECK(readTable(",x,y,State\n0,1.5,2,a\n1,3,4,b").rowLabels == both);
  CHECK(readTable("x y\na 1 2\nb 3 4").rowLabels == both);
  CHECK(readTable("date,x\n20010601,1\n20010602,5").rowLabels == Texts{"20010601", "20010602"});
  const Table plain = readTable("kind,x,y\ncat,1,0\ncat,2,0\ndog,3,1");
  CHECK_FALSE(plain.labelled);
  CHECK(plain.columnLabels == Texts{"x", "y"});
  CHECK(plain.textColumns.at(0).textOfRow == Numbers{0, 0, 1});
}

TEST_CASE("a table keeps zeros and gaps, and leaves out titles, margins and notes") {
  const Table table =
      readTable("Counts;;;\n\n;x;y;Total\na;0;1,5;1,5\nb;NA;2;2\nTotal;0;3,5;3,5\nSource: us;;;");
  REQUIRE(table.columnLabels == Texts{"x", "y"});
  REQUIRE(table.rowLabels == Texts{"a", "b"});
  CHECK(table.values(0, 0) == 0);
  CHECK(table.values(0, 1) == 1.5);
  CHECK(std::isnan(table.values(1, 0)));
}

TEST_CASE("a column that shows its text only far down is no variable") {
  std::string text = "x,y,remark\n";
  for (int row = 0; row < 600; ++row) text += "1,2,\n";
  CHECK(readTable(text + "1,2,odd\n").columnLabels == Texts{"x", "y"});
}

TEST_CASE("the columns of a table can be chosen") {
  const auto only = [](const char* name) {
    return ReadingOptions{.values = {{.index = ColumnChoice::byName, .name = name}}};
  };
  const char* text = "name,x,y,kind\na,1,2,u\nb,3,4,u";
  CHECK(readTable(text, only("y")).values.sum() == 6);
  CHECK_THROWS_WITH(readTable(text, only("kind")), "text-column");
  CHECK_THROWS_WITH(readTable(text, only("z")), "unknown-column");
}

TEST_CASE("the longest column holds the texts, which may pass 64 KB") {
  const std::string essay(70'000, 'a');
  const std::string text = "title,body\nOne,\"Tea, and\njam\"\nTwo," + essay;
  TextCells cells;
  textsReader({.text = text}, {}, cells)->readAll(text);
  CHECK(cells.labels == Texts{"One", "Two"});
  CHECK(cells.texts == Texts{"Tea, and\njam", essay});
}

}  // namespace strata::reading_test
