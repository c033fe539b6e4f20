#include <gmock/gmock.h>

#include <random>

#include "maps/text/parcel.hpp"
#include "tests/support/workspace.hpp"
#include "umpire/editor/draft/blank_ground.hpp"
#include "umpire/editor/draft/bookshelf.hpp"
#include "umpire/editor/draft/edits.hpp"
#include "umpire/editor/draft/prover.hpp"
#include "umpire/editor/plan/rule_forms.hpp"
#include "umpire/game/game.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::editor {
namespace {

namespace fs = std::filesystem;
using namespace ::testing;
using kriegsspiel::testing::contents;
using kriegsspiel::testing::Scratch;

std::string grid_at(int height) {
  const std::string row = std::to_string(height) + " " + std::to_string(height) + "\n";
  return "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n" + row + row;
}

Papers plain() { return new_papers("The Mill", blank_map("Mill", "pace", 8000, 6000)); }

void set_heights(Papers& papers, int height) {
  papers.map.root.change_child("elevation").set("file", attach(papers.map, "heights.asc", grid_at(height)));
}

Node road(double y) {
  Node made("road");
  made.set_points({{0, y}, {100, y}});
  return made;
}

std::string both(const Papers& papers) { return written(papers.scenario) + written(papers.map.root); }

std::vector<std::string> texts(const Proof& proof) {
  std::vector<std::string> all;
  for (const Problem& problem : proof.problems) all.push_back(problem.text);
  return all;
}

std::vector<std::string> files_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder))
    names.push_back(entry.path().filename());
  return names;
}

TEST(Edits, UndoAndRedoPassThroughEveryVersionOfRandomEdits) {
  std::mt19937 dice(7);
  Edits edits(plain());
  std::vector<std::string> versions{both(edits.papers())};
  for (int number = 0; number < 200; ++number) {
    const bool changed = edits.make("Step", [&](Papers& papers) {
      std::vector<Node>& all = papers.map.root.change_children();
      const auto some = [&] { return dice() % all.size(); };
      switch (all.empty() ? 0 : dice() % 6) {
        case 0:
        case 1:
          all.insert(all.begin() + static_cast<long>(dice() % (all.size() + 1)), road(number));
          break;
        case 2:
          papers.map.root.remove(all[some()].id());
          break;
        case 3:
          all[some()].set("name", number);
          break;
        case 4:
          std::swap(all[some()], all[some()]);
          break;
        default:
          papers.scenario.set("summary", number);
      }
    });
    ASSERT_EQ(changed, both(edits.papers()) != versions.back());
    if (changed) versions.push_back(both(edits.papers()));
  }
  for (std::size_t index = versions.size() - 1; index-- > 0;) {
    edits.undo();
    ASSERT_EQ(both(edits.papers()), versions[index]);
  }
  EXPECT_FALSE(edits.next_undo());
  for (std::size_t index = 1; index < versions.size(); ++index) {
    edits.redo();
    ASSERT_EQ(both(edits.papers()), versions[index]);
  }
}

TEST(Edits, TypingIsOneStepAndARefusedChangeIsNone) {
  Edits edits(plain());
  for (const char* name : {"A", "Au", "Aue"})
    edits.make("Rename", [&](Papers& papers) { papers.scenario.set("name", name); }, "name");
  const auto refused = [](Papers& papers) {
    papers.scenario.set("name", "Half");
    throw InputError({}, "no");
  };
  EXPECT_THROW(edits.make("Refused", refused), InputError);
  EXPECT_EQ(edits.papers().scenario.get("name"), "Aue");
  edits.undo();
  EXPECT_EQ(edits.papers().scenario.get("name"), "The Mill");
  EXPECT_FALSE(edits.next_undo());
}

TEST(NewScenario, EveryKindOfBlankGroundStartsAGameOfTwoCommanders) {
  const Scratch shelf;
  for (const BlankKind& kind : blank_kinds()) {
    for (const BlankMeasure& measure : kind.measures) {
      SCOPED_TRACE(kind.title + " in " + measure.unit);
      const Papers papers = new_papers("Trial", blank_ground(kind, measure));
      EXPECT_THAT(texts(prove(papers)), IsEmpty());
      Game game = Game::start(DraftFiles::create(shelf / "", papers).scenario_file(), 1, {});
      EXPECT_EQ(game.pictures().size(), 2U);
      EXPECT_TRUE(std::holds_alternative<Done>(game.run("advance")));
    }
  }
}

TEST(NewScenario, ACommanderStartsInASettlementIfHisHalfOfTheMapHasOne) {
  const Proof proof =
      prove(new_papers("Trial", {parse_node(R"(<map format="1" unit="m" width="1000" height="1000">
      <place name="Au" kind="village" x="400" y="700"/><place name="Horn" kind="hill" x="160" y="500"/></map>)",
                                            "m")}));
  EXPECT_THAT(proof.troops.units,
              ElementsAre(Field(&KnownUnit::at, Point{400, 700}), Field(&KnownUnit::at, Point{850, 500})));
}

TEST(NewScenario, TroopsKeepTheirPlacesOnTheSheetWhenTheGroundIsReplaced) {
  Papers papers = plain();
  replace_map(papers, blank_map("Small", "m", 2000, 1000));
  EXPECT_EQ(prove(papers).troops.units.at(0).at, (Point{300, 500}));
}

TEST(Proof, ListsSeveralProblemsInPlainWordsAndStillShowsGroundAndTroops) {
  Papers papers{parse_node(R"(<scenario format="1" map="m.xml" start="noon">
      <rules><rule id="courier"/></rules>
      <side id="blue">
        <seat id="blue" unit="hq"/>
        <unit id="hq" kind="commander" x="10" y="10"/>
        <unit id="b1" name="Guards" kind="infantri" x="20" y="20"/>
        <unit id="b2" name="Hussars" kind="light-cavalry" x="2000" y="20"/>
        <formation id="f"><unit id="b3" name="Lost" kind="infantry" x="far" y="20"/></formation>
      </side></scenario>)",
                           "s"),
                {parse_node(R"(<map format="1" unit="m" width="1000" height="1000">
      <road osm="1" points="0,0 9,9"/><road osm="2" points="0,5 9,5"/>
      <area kind="forest" points="0,0 9,0 9,9"/><elevation file="gone.asc"/><vineyard/></map>)",
                            "m")}};
  const Proof proof = prove(papers);
  EXPECT_THAT(texts(proof),
              UnorderedElementsAre(HasSubstr("“osm”"), HasSubstr("“forest”"), HasSubstr("is missing"),
                                   HasSubstr("“vineyard”"), HasSubstr("“noon”"), HasSubstr("“couriers”?"),
                                   HasSubstr("“Guards”"), HasSubstr("“Hussars” stands off the map"),
                                   HasSubstr("“Lost”")));
  EXPECT_THAT(texts(proof), Each(Not(ContainsRegex("[<>=]|line|xml"))));
  EXPECT_EQ(proof.map->roads.size(), 2U);
  EXPECT_EQ(proof.troops.units.size(), 3U);

  for (const auto& [word, stage] :
       {std::pair("forest", StageName::ground), std::pair("couriers", StageName::rules),
        std::pair("Guards", StageName::forces), std::pair("noon", StageName::scenario)}) {
    EXPECT_THAT(proof.problems,
                Contains(AllOf(Field(&Problem::text, HasSubstr(word)), Field(&Problem::stage, stage))));
  }

  for (const Problem& problem : proof.problems) {
    if (!problem.remedies.empty()) problem.remedies.front().apply(papers);
  }
  EXPECT_THAT(texts(prove(papers)),
              UnorderedElementsAre(HasSubstr("“noon”"), HasSubstr("“Guards”"), HasSubstr("“Lost”")));
}

TEST(Proof, NoRemedyForALostCommanderRemovesHisSeat) {
  Papers papers = plain();
  ASSERT_NE(rule_called(papers.scenario, "couriers"), nullptr);
  papers.scenario.change_child("side").change_child("seat").unset("unit");
  const Proof proof = prove(papers);
  ASSERT_THAT(texts(proof), Contains(HasSubstr("cannot find")));
  for (const Problem& problem : proof.problems) {
    for (const Remedy& remedy : problem.remedies) remedy.apply(papers);
  }
  EXPECT_NE(papers.scenario.child("side")->child("seat"), nullptr);
}

TEST(Proof, GroundThatIsKeptBetweenEditsIsTheGroundThatAFreshReadingGives) {
  const auto adding = [](const char* xml) {
    return [xml](Papers& papers) { papers.map.root.add(parse_node(xml, "x")); };
  };
  const std::vector<std::function<void(Papers&)>> changes{
      adding(R"(<hill height="30" points="1000,1000 3000,1000 2000,3000"/>)"),
      adding(R"(<road points="0,0 100,100"/>)"),
      adding(R"(<spot-height x="500" y="500" height="80"/>)"),
      adding(R"(<spot-height x="5000" y="5000" height="10"/>)"),
      adding(R"(<river points="0,4000 8000,4000"/>)"),
      [](Papers& papers) { set_heights(papers, 5); },
      [](Papers& papers) { set_heights(papers, 9); },
      [](Papers& papers) { papers.map.root.change_child("hill").set("height", 60); },
      [](Papers& papers) { papers.map.root.set("width", 9000); }};
  Edits edits(plain());
  GroundProver prover;
  for (const auto& change : changes) {
    edits.make("Step", change);
    const HeightGrid fresh = GroundProver().prove(edits.papers().map).map->heights;
    const GroundProof& kept = prover.prove(edits.papers().map);
    EXPECT_THAT(kept.problems, IsEmpty());
    EXPECT_TRUE(kept.map->heights.cells == fresh.cells && kept.map->heights.width == fresh.width)
        << written(edits.papers().map.root);
  }
}

TEST(DraftFiles, BundledScenariosAreCopiedByteForByteAndDeployAsInAGame) {
  const Scratch shelf;
  for (const fs::directory_entry& folder :
       fs::directory_iterator(kriegsspiel::testing::source_folder() / "scenarios/library")) {
    const fs::path file = folder.path() / "scenario.xml";
    SCOPED_TRACE(file);
    const Papers papers = read_papers(file);
    const DraftFiles copy = DraftFiles::create(shelf / "", papers);
    std::string expected = contents(file);
    const std::string map = papers.scenario.get_or("map");
    EXPECT_EQ(contents(copy.scenario_file()), expected.replace(expected.find(map), map.size(), "map.xml"));
    EXPECT_EQ(contents(copy.map_file()), contents(folder.path() / map));
    // These have rules with elements of their own, a board, and heights in a file.
    if (!std::set<fs::path>{"normandy", "cruiser-action", "bushment"}.contains(folder.path().filename()))
      continue;
    const Proof proof = prove(read_papers(copy.scenario_file()));
    EXPECT_THAT(texts(proof), IsEmpty());
    EXPECT_EQ(proof.troops.units, truth_picture(Game::start(file, 1, {})).units);
  }
}

class Saving : public Test {
 protected:
  void edit(const std::function<void(Papers&)>& change) {
    edits.make("Step", change);
    files.save(edits.papers());
  }
  double height_on_disk() const { return height_at(read_map(files.map_file()).heights, {}).value; }

  Scratch scratch;
  Edits edits{plain()};
  DraftFiles files = DraftFiles::create(scratch / "shelf", edits.papers());
  fs::path folder = files.scenario_file().parent_path();
};

TEST_F(Saving, ReplacedHeightsLeaveNoLitterAndComeBackWithUndo) {
  edit([](Papers& papers) { set_heights(papers, 5); });
  edit([](Papers& papers) { set_heights(papers, 9); });
  EXPECT_EQ(height_on_disk(), 9);
  EXPECT_THAT(files_in(folder), SizeIs(3));
  edits.undo();
  files.save(edits.papers());
  EXPECT_EQ(height_on_disk(), 5);
  EXPECT_THAT(files_in(folder), SizeIs(3));
}

TEST_F(Saving, AMapThatAnotherScenarioNamesIsLeftAsItWas) {
  fs::copy_file(files.scenario_file(), folder / "other.xml");
  const std::string shared = contents(folder / "map.xml");
  files = DraftFiles::open(files.scenario_file());
  edits = Edits(files.papers());
  edit([](Papers& papers) { papers.scenario.set("start", "07:00"); });
  EXPECT_THAT(files_in(folder), SizeIs(3));
  edit([](Papers& papers) { papers.map.root.add(road(5)); });
  EXPECT_EQ(contents(folder / "map.xml"), shared);
  EXPECT_EQ(prove(read_papers(files.scenario_file())).map->roads.size(), 1U);
}

TEST_F(Saving, AnothersChangeIsNeverOverwrittenUnasked) {
  const std::string theirs = contents(files.scenario_file()) + "<!-- Mine now -->";
  write_file(files.scenario_file(), theirs);
  EXPECT_THROW(edit([](Papers& papers) { papers.scenario.set("start", "07:00"); }), ChangedOnDisk);
  EXPECT_EQ(contents(files.scenario_file()), theirs);
  EXPECT_EQ(contents(files.set_theirs_aside().at(0)), theirs);
  files.save(edits.papers());
  EXPECT_THAT(contents(files.scenario_file()), HasSubstr("07:00"));
}

TEST_F(Saving, AFailedWriteIsMadeGoodByTheNext) {
  fs::rename(folder, scratch / "unplugged");
  EXPECT_THROW(edit([](Papers& papers) { set_heights(papers, 5); }), InputError);
  fs::rename(scratch / "unplugged", folder);
  edit([](Papers& papers) { papers.scenario.set("start", "07:00"); });
  EXPECT_EQ(height_on_disk(), 5);
}

TEST_F(Saving, AnEditOfBothFilesIsFoundWholeOrNotAtAllWhereverItWasCutShort) {
  const std::string before = both(edits.papers());
  Papers changed = edits.papers();
  replace_map(changed, blank_map("Small", "m", 2000, 1000));
  write_file(folder / "map.xml.next", written(changed.map.root));
  EXPECT_EQ(both(DraftFiles::open(files.scenario_file()).papers()), before);
  write_file(folder / "scenario.xml.next", written(changed.scenario));
  EXPECT_EQ(both(DraftFiles::open(files.scenario_file()).papers()), both(changed));
  EXPECT_THAT(files_in(folder), UnorderedElementsAre("scenario.xml", "map.xml"));
}

TEST_F(Saving, AColleagueEditsACopyOfWhatHeWasSentAndAMapAloneGetsAScenario) {
  edit([](Papers& papers) { set_heights(papers, 5); });
  const fs::path parcel = scratch / (std::string("sent") + parcel_extension);
  send_as_parcel(edits.papers(), parcel);
  for (const fs::path& file : {parcel, files.map_file()}) {
    const Proof proof = prove(read_papers(open_to_edit(file, scratch / "his").files.scenario_file()));
    EXPECT_THAT(texts(proof), IsEmpty());
    EXPECT_EQ(height_at(proof.map->heights, {}).value, 5);
  }
  open_to_edit(files.scenario_file(), scratch / "his");
  EXPECT_THAT(shelved_drafts(scratch / "his"),
              UnorderedElementsAre(Field(&ShelvedDraft::name, "The Mill"), Field(&ShelvedDraft::name, "Mill"),
                                   Field(&ShelvedDraft::file, files.scenario_file())));
}

TEST_F(Saving, RemovingAScenarioFromTheListDestroysNothing) {
  const fs::path shelf = scratch / "his";
  const fs::path kept = removed_drafts_folder(shelf);
  for (const char* name : {"the-mill", "the-mill-2"}) {
    const fs::path own = DraftFiles::create(shelf, plain()).scenario_file();
    open_to_edit(own, shelf);
    remove_draft(own, shelf);
    EXPECT_EQ(both(read_papers(kept / name / "scenario.xml")), both(plain()));
  }
  open_to_edit(files.scenario_file(), shelf);
  remove_draft(files.scenario_file(), shelf);
  EXPECT_THAT(files_in(folder), UnorderedElementsAre("scenario.xml", "map.xml"));
  EXPECT_THAT(shelved_drafts(shelf), IsEmpty());
}

TEST(Draft, TakesInNoFileThatIsNotWhatItsMapNamesItFor) {
  const Scratch scratch;
  scratch.write("marks.txt", "The class's marks");
  const fs::path map = scratch.write("map.xml", R"(<map format="1" unit="m" width="900" height="900">
      <elevation file="marks.txt"/><image file="marks.txt"/><legend file="marks.txt"/></map>)");
  EXPECT_THAT(read_papers(map).map.files, IsEmpty());
}

}  // namespace
}  // namespace kriegsspiel::editor
