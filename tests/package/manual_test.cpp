#include "umpire/manual/manual.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <pugixml.hpp>
#include <set>

#include "maps/text/input_error.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::manual_test {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Manual built_manual() { return Manual(build_folder() / "share/kriegsspiel/manual"); }

std::vector<std::string> values_in(const ManualPage& page, const char* path) {
  pugi::xml_document document;
  document.load_string(page.html.c_str());
  std::vector<std::string> values;
  for (const pugi::xpath_node& found : document.select_nodes(path))
    values.emplace_back(found.attribute().value());
  return values;
}

std::set<std::string> files_under(const fs::path& folder, const std::string& extension) {
  std::set<std::string> names;
  for (const fs::path& file : fs::recursive_directory_iterator(folder)) {
    if (file.extension() == extension) names.insert(file.lexically_relative(folder).replace_extension());
  }
  return names;
}

/// Each as "page: link".
std::vector<std::string> dead_ends(const Manual& manual) {
  std::vector<std::string> dead;
  for (const auto& [name, page] : manual.pages()) {
    for (const std::string& link : values_in(page, "//a/@href")) {
      if (link.starts_with("https://")) continue;
      const auto place = place_of_link(name, link);
      const bool leads =
          place && manual.pages().contains(place->page) &&
          (place->anchor.empty() || std::ranges::count(manual.pages().at(place->page).sections, place->anchor,
                                                       &ManualSection::anchor) == 1);
      if (!leads) dead.push_back(name + ": " + link);
    }
    for (const std::string& file : values_in(page, "//img/@src | //link/@href")) {
      if (!fs::is_regular_file((manual.folder() / name).parent_path() / file))
        dead.push_back(name + ": " + file);
    }
  }
  return dead;
}

TEST(TheManual, HasNoLinkOrPictureThatLeadsNowhere) { EXPECT_THAT(dead_ends(built_manual()), IsEmpty()); }

TEST(TheManual, ListsEveryPageInItsContents) {
  const Manual manual = built_manual();
  std::set<std::string> unlisted = files_under(source_folder() / "docs", ".md");
  EXPECT_EQ(manual.pages().size(), unlisted.size());
  unlisted.erase(Manual::contents_page);
  for (const ManualChapter& chapter : manual.chapters()) {
    for (const ManualChapter::Entry& entry : chapter.entries) unlisted.erase(entry.page);
  }
  EXPECT_THAT(unlisted, IsEmpty()) << "add them to docs/contents.md";
}

TEST(TheManual, LosesNoWordsThatLookLikeTags) {
  const Manual manual = built_manual();
  for (const auto& [name, page] : manual.pages())
    EXPECT_EQ(page.html.find("raw HTML omitted"), std::string::npos)
        << name << " needs backticks round a <tag>";
}

TEST(TheManual, ShowsEveryPictureAndCanRemakeIt) {
  const Manual manual = built_manual();
  std::set<std::string> shown;
  for (const auto& [name, page] : manual.pages()) {
    for (const fs::path file : values_in(page, "//img/@src")) shown.insert(file.stem());
  }
  EXPECT_EQ(shown, files_under(source_folder() / "docs/images", ".png"));
  const std::string table = contents(source_folder() / "tests/gui/screenshots");
  for (const std::string& picture : shown)
    EXPECT_NE(table.find("\n" + picture + " "), std::string::npos) << picture;
}

/// A few pages, made by the build's own script.
class SmallManual : public ::testing::Test {
 protected:
  Manual written() {
    scratch.write("docs/images/there.png", "");
    scratch.write("docs/contents.md", "# Contents\n\n## Riding\n\n- [Riders](rules/riders.md): fast\n");
    const Finished run =
        run_program({CMAKE_PROGRAM, "-DCMARK_GFM=cmark-gfm", "-DDOCS=" + (scratch / "docs").string(),
                     "-DMANUAL=" + (scratch / "manual").string(), "-P",
                     source_folder() / "umpire/manual/write_pages.cmake"});
    EXPECT_EQ(run.status, 0) << run.err;
    return Manual(scratch / "manual");
  }

  Scratch scratch;
};

TEST_F(SmallManual, AnchorsItsHeadingsAsGitHubDoes) {
  scratch.write("docs/rules/riders.md",
                "# `couriers`: news at a horse's pace\n## Reading & writing; [or] not?\n## Überfall\n"
                "## Look-out_posts, 2\n## Again\n### Again\n");
  const Manual manual = written();
  std::vector<std::string> anchors;
  for (const ManualSection& section : manual.pages().at("rules/riders").sections)
    anchors.push_back(section.anchor);
  EXPECT_THAT(anchors, ElementsAre("couriers-news-at-a-horses-pace", "reading--writing-or-not", "überfall",
                                   "look-out_posts-2", "again", "again-1"));
}

TEST_F(SmallManual, ShowsUpItsDeadLinks) {
  scratch.write("docs/rules/riders.md",
                "# Riders\n[a](../contents.md#riding) [b](#riders) ![c](../images/there.png)\n"
                "[d](contents.md) [e](../contents.md#walking) [f](../../LICENSE) ![g](../images/gone.png)\n");
  EXPECT_THAT(dead_ends(written()),
              ElementsAre("rules/riders: contents.html", "rules/riders: ../contents.html#walking",
                          "rules/riders: ../../LICENSE", "rules/riders: ../images/gone.png"));
}

TEST_F(SmallManual, FindsSectionsWithAllTheWordsAndPutsHeadingsFirst) {
  scratch.write("docs/rules/riders.md",
                "# Riders\nNothing.\n## Once\nOne two three four five six `ÜBERFALL` at night.\n"
                "## Twice\nÜberfall upon Überfall.\n## An Überfall\nBy night.\n");
  const Manual manual = written();
  const auto anchors = [&](std::string_view words) {
    std::vector<std::string> found;
    for (const ManualHit& hit : manual.search(words)) found.push_back(hit.place.anchor);
    return found;
  };
  EXPECT_THAT(anchors("überfall"), ElementsAre("an-überfall", "twice", "once"));
  EXPECT_THAT(anchors(" Night  überfall"), ElementsAre("an-überfall", "once"));
  EXPECT_THAT(anchors("noon überfall"), IsEmpty());
  EXPECT_THAT(anchors(" "), IsEmpty());
  EXPECT_EQ(manual.search("überfall").back().title, "Riders › Once");
  EXPECT_EQ(manual.search("überfall").back().excerpt, "…three four five six ÜBERFALL at night.");
}

TEST_F(SmallManual, FindsTheLastChaptersPagesLast) {
  scratch.write("docs/rules/riders.md", "# Riders\n## A projector\nProjector, projector.\n");
  scratch.write("docs/screens.md", "# Screens\nOne projector.\n");
  const std::vector<ManualHit> hits = written().search("projector");
  ASSERT_EQ(hits.size(), 2U);
  EXPECT_EQ(hits.front().place.page, "screens");
}

TEST_F(SmallManual, ThatIsMissingOrDamagedSaysWhere) {
  const auto opening = [&] { return Manual(scratch / "manual"); };
  EXPECT_THAT(opening, ::testing::ThrowsMessage<InputError>(HasSubstr("manual: holds no manual")));
  scratch.write("manual/contents.html", "<html><body><main><h1>Cut sh");
  EXPECT_THAT(opening, ::testing::ThrowsMessage<InputError>(HasSubstr("contents.html: is no page")));
}

}  // namespace
}  // namespace kriegsspiel::testing::manual_test
