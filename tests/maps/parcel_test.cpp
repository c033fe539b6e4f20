#include "maps/text/parcel.hpp"

#include <gmock/gmock.h>

#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::parcel_test {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Parcels : public ::testing::Test {
 protected:
  /// Zips the folder with another program than ours.
  std::filesystem::path zipped(const std::string& name) {
    const Finished done = run_program({"cmake", "-E", "chdir", (scratch / "").string(), "cmake", "-E", "tar",
                                       "cf", "by-hand.zip", "--format=zip", name});
    EXPECT_EQ(done.status, 0) << done.err;
    return scratch / "by-hand.zip";
  }

  static auto is_refused_with(const std::string& words) {
    return ThrowsMessage<InputError>(HasSubstr(words));
  }

  Scratch scratch;
  const std::filesystem::path file = scratch / "Überfall am Bach.kriegsspiel-scenario";
};

TEST_F(Parcels, EveryFileIsFoundUnderTheNameThatTheScenarioGivesIt) {
  const std::string image("\xFF\xD8\0\1\2", 5);
  write_parcel(
      file, "mill.xml",
      {{"mill.xml", "<scenario/>"}, {"../../maps/Mühle.xml", "<map/>"}, {"../../maps/a.jpg", image}});
  Files files = Files::on_disk(file);
  EXPECT_EQ(files.read(files.first()), "<scenario/>");
  const std::string map = Files::beside(files.first(), "../../maps/Mühle.xml");
  EXPECT_EQ(files.read(map), "<map/>");
  EXPECT_EQ(files.read(Files::beside(map, "a.jpg")), image);
  EXPECT_EQ(files.shown_name(map), file.string() + "/maps/Mühle.xml");
}

TEST_F(Parcels, AnotherProgramUnpacksOneInsideItsFolder) {
  write_parcel(file, "s.xml", {{"s.xml", "<scenario/>"}, {"../m.xml", "<map/>"}});
  std::filesystem::create_directory(scratch / "out");
  run_program(
      {"cmake", "-E", "chdir", (scratch / "out").string(), "cmake", "-E", "tar", "xf", file.string()});
  EXPECT_EQ(contents(scratch / "out/scenario/s.xml"), "<scenario/>");
  EXPECT_EQ(contents(scratch / "out/m.xml"), "<map/>");
}

TEST_F(Parcels, NothingOutsideOneIsRead) {
  scratch.write("beside.xml", "<map/>");
  write_parcel(file, "s.xml", {{"s.xml", "<scenario/>"}});
  for (const std::string& name :
       {std::string("beside.xml"), std::string("../beside.xml"), (scratch / "beside.xml").string()}) {
    EXPECT_THAT([&] { Files::on_disk(file).read(name); }, is_refused_with("not among the stored files"));
  }
}

TEST_F(Parcels, AFolderZippedByHandOpens) {
  scratch.write("lesson/ours.xml", "<scenario/>");
  scratch.write("lesson/._ours.xml", "<scenario/>");
  scratch.write("lesson/map.xml", "<map/>");
  scratch.write("lesson/notes.txt", "Bring dice.");
  EXPECT_EQ(read_parcel(zipped("lesson")).first, "lesson/ours.xml");

  scratch.write("lesson/theirs.xml", "<scenario/>");
  EXPECT_THAT([&] { read_parcel(zipped("lesson")); },
              is_refused_with("lesson/ours.xml or lesson/theirs.xml"));
}

TEST_F(Parcels, AZipOfSomethingElseIsRefused) {
  scratch.write("N47E009.hgt", "heights");
  EXPECT_THAT([&] { read_parcel(zipped("N47E009.hgt")); }, is_refused_with("without a scenario"));
}

TEST_F(Parcels, ADamagedOneIsRefused) {
  write_parcel(file, "s.xml", {{"s.xml", "<scenario/>"}, {"a.jpg", "\xFF\xD8 an image"}});
  std::string bytes = contents(file);
  EXPECT_THAT([&] { read_parcel(scratch.write("short", bytes.substr(0, bytes.size() / 2))); },
              is_refused_with("damaged"));
  bytes.at(bytes.find("an image")) = 'A';
  EXPECT_THAT([&] { read_parcel(scratch.write("changed", bytes)); }, is_refused_with("damaged"));
}

TEST_F(Parcels, ANameThatClimbsOutIsRefused) {
  write_parcel(file, "s.xml", {{"s.xml", "<scenario/>"}, {"zz/map.xml", "<map/>"}});
  std::string bytes = contents(file);
  while (bytes.find("zz/map") != std::string::npos) bytes.replace(bytes.find("zz/map"), 2, "..");
  EXPECT_THAT([&] { read_parcel(scratch.write("climbing", bytes)); }, is_refused_with("\"../map.xml\""));
}

TEST_F(Parcels, AnAbsoluteNameIsNotPacked) {
  const Files::Contents files{{"s.xml", "<scenario/>"}, {"/maps/m.xml", "<map/>"}};
  EXPECT_THAT([&] { write_parcel(file, "s.xml", files); }, is_refused_with("\"/maps/m.xml\""));
  EXPECT_FALSE(std::filesystem::exists(file));
}

}  // namespace
}  // namespace kriegsspiel::testing::parcel_test
