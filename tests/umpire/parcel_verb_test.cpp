#include <gmock/gmock.h>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::parcel_verb_test {
namespace {

TEST(ParcelVerb, AScenarioPlaysTheSameFromOneFileElsewhere) {
  const Scratch scratch;
  const std::string cli = program("kriegsspiel-cli").string();
  // Its map lies in another folder.
  const std::filesystem::path folder = source_folder() / "scenarios/library/valley-couriers";
  const std::string scenario = (folder / "scenario.xml").string();
  const std::string parcel = (scratch / "for Jörg.kriegsspiel-scenario").string();
  ASSERT_EQ(run_program({cli, "parcel", scenario, "--out", parcel}).err, "");

  const std::string script = contents(folder / "walkthrough.txt") + "\nshow truth\n";
  const Finished played = run_program({cli, "play", parcel, "--seed", "1"}, script);
  EXPECT_THAT(played.out, ::testing::HasSubstr("</truth>"));
  EXPECT_EQ(played.out, run_program({cli, "play", scenario, "--seed", "1"}, script).out);
}

TEST(ParcelVerb, AScenarioThatLacksAFileIsNotPacked) {
  const Scratch scratch;
  const auto scenario = scratch.write(
      "s.xml", R"(<scenario format="1" map="lost.xml"><side id="blue"><seat id="blue"/></side></scenario>)");
  const auto parcel = scratch / "s.zip";
  const Finished done = run_program(
      {program("kriegsspiel-cli").string(), "parcel", scenario.string(), "--out", parcel.string()});
  EXPECT_EQ(done.status, 1);
  EXPECT_THAT(done.err, ::testing::HasSubstr("lost.xml"));
  EXPECT_FALSE(std::filesystem::exists(parcel));
}

}  // namespace
}  // namespace kriegsspiel::testing::parcel_verb_test
