#include "core/text.hpp"

#include <gmock/gmock.h>

#include <array>

#include "core/embedded_file.hpp"
#include "core/suggestion.hpp"

namespace slosh {
namespace {

using testing::StartsWith;

constexpr std::array<std::string_view, 3> solver_keys{"method", "kernel", "max_compression"};

TEST(Suggestion, NamesTheNearestChoice) {
  EXPECT_THAT(suggest("kernal", solver_keys), StartsWith("Did you mean \"kernel\"?"));
  EXPECT_THAT(suggest("METHOD", solver_keys), StartsWith("Did you mean \"method\"?"));
  EXPECT_THAT(suggest("compression", solver_keys), StartsWith("Did you mean \"max_compression\"?"));
}

TEST(Suggestion, OnlyListsTheChoicesWhenNoneIsNear) {
  EXPECT_EQ(suggest("viscosity", solver_keys), "The choices are: method, kernel, max_compression.");
}

TEST(Text, CanonicalNamesIgnoreCaseAndSeparators) {
  EXPECT_EQ(canonical_name("Wendland_C2"), "wendland-c2");
  EXPECT_EQ(canonical_name("No slip"), "no-slip");
}

TEST(Text, TrimsBothEnds) {
  EXPECT_EQ(trim(" \ta b "), "a b");
  EXPECT_EQ(trim("  "), "");
}

TEST(Text, ParsesOnlyWholeStringsAsNumbers) {
  EXPECT_EQ(parse_number<double>(".5"), 0.5);
  EXPECT_EQ(parse_number<double>("0.5m"), std::nullopt);
  EXPECT_EQ(parse_number<unsigned>("-1"), std::nullopt);
  EXPECT_EQ(parse_number<int>(""), std::nullopt);
}

TEST(EmbeddedFiles, AreFoundByName) {
  const std::array<EmbeddedFile, 2> files{{{"a.txt", "first"}, {"b.txt", "second"}}};
  EXPECT_EQ(embedded_bytes(files, "b.txt"), "second");
  EXPECT_THROW(embedded_bytes(files, "c.txt"), std::out_of_range);
}

}  // namespace
}  // namespace slosh
