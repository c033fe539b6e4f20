#include "umpire/editor/forces/sheet/order_sheet.hpp"

#include <gmock/gmock.h>

#include "umpire/editor/forces/sheet/vocabulary.hpp"
#include "umpire/game/setting_file.hpp"

namespace kriegsspiel::editor {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

OrderSheet sheet_of(std::string_view text, const SheetChoices& choices = {}) {
  static const std::vector<Kind> kinds = usual_figures({}, {}).kinds;
  return read_order_sheet(text, "army.csv", kinds, choices);
}

std::string in_brief(const std::vector<Troops>& all) {
  std::string brief;
  for (const Troops& troops : all) {
    brief += (brief.empty() ? "" : ", ") + troops.name;
    brief += troops.kind.empty() ? "(" + in_brief(troops.members) + ")" : " " + troops.kind;
    if (troops.strength) brief += " " + std::to_string(*troops.strength);
  }
  return brief;
}

std::string read(std::string_view text, const SheetChoices& choices = {}) {
  std::string brief;
  for (const SheetSide& side : sheet_of(text, choices).sides)
    brief += side.name + "[" + in_brief(side.troops) + "]";
  return brief;
}

TEST(OrderSheet, ReadsOneArmyHoweverItIsSaved) {
  const std::vector<std::string> sheets{
      "Name,Kind,Points\nCorps,,\n  Brigade,,\n    Guards,infantry,90\n  Hussars,light-cavalry,60\n",
      "Order of battle, "
      "1813;;\r\n;;\r\nNAME;TYPE;MEN\r\nCorps;;\r\n;;\r\n\tBrigade;;\r\n\t\tGuards;FOOT;450\r\n\tHussars;"
      "Cavalry;150\r\nTotal;;600\r\n",
      "\xef\xbb\xbfStrength\tArm\tUnit\r\t\tCorps\r\t\t. Brigade\r450\tInfantry\t. . Guards\r150\t\t. "
      "Hussars",
      "sep=|\nNo.|Name|Strength\n1|Corps|\n1.1|Brigade|\n1.1.1|Guards|90\n1.2|Hussars|60\n",
      "Nr.;Einheit;Gattung;St\xe4rke\n1,0;Corps;;\n1,1;Brigade;;\n1.1.1;Guards;Infanterie;450 "
      "Mann\n1,2;Hussars;Husaren;60,0 Punkte\n",
      "Name,Men\n1 Corps,\n1.1 Brigade,\n1.1.1 Guards,450\n1.2 Hussars,150\n",
      "No,Name,Men\n1.1.1,Guards,450\n1.1,Brigade,\n1.2,Hussars,150\n1,Corps,\n",
      ",Unit,,,Men,Notes\n,Corps,,,600,\n,,Brigade,,450,\n,,,Guards,450,\"two\nlines, "
      "\"\"quoted\"\"\"\n,,Hussars,,150,\n",
      "Unit,Parent,Points\nGuards,Brigade,90\nBrigade,Corps,\nHussars,Corps,60\n",
      "Unit,Brigade,Corps,Points\nGuards,Brigade,Corps,90\nUnit,Brigade,Corps,Points\nLost,Brigade,Corps,"
      "x\nHussars,,Corps,60\n",
      "Level, Name, Points\n1, Corps,\n2, Brigade,\n3, Guards, 90\n2, Hussars, 60\nSource: the returns of "
      "June,,\n",
      "Corps\t\t\n  Brigade\t\t\n    Guards\tinfantry\t450\n  Hussars\tlight cavalry\t150\n",
  };
  for (const std::string& sheet : sheets) {
    SCOPED_TRACE(sheet);
    EXPECT_EQ(read(sheet), "[Corps(Brigade(Guards infantry 90), Hussars light-cavalry 60)]");
  }
}

TEST(OrderSheet, ReadsUtf16AndWindowsLetters) {
  std::string wide = "\xff\xfe";
  for (const char letter : std::string("Name\tMann\r\nJ\xe4ger\t150\r\n")) wide += {letter, '\0'};
  EXPECT_EQ(read(wide), "[Jäger skirmishers 30]");
  EXPECT_EQ(read("Name;Mann\nJ\xe4ger \x84Ost\x93;150"), "[Jäger „Ost“ skirmishers 30]");
}

TEST(OrderSheet, TurnsMenAndGunsIntoBlocksWithoutLosingAPoint) {
  EXPECT_EQ(read("Name;Men\nFoot;\"1.355\""),
            "[Foot(1/Foot infantry 91, 2/Foot infantry 90, 3/Foot infantry 90)]");
  EXPECT_EQ(read("Name;Men\nFoot;1,355", {.splits = false}), "[Foot infantry 271]");
  EXPECT_EQ(read("Name,Men,Guns\nRHA,170,8"), "[RHA(1/RHA horse-artillery 50, 2/RHA horse-artillery 50)]");
  EXPECT_EQ(read("Name,Strength\nFoot,450\nBattery,4"), "[Foot infantry 90, Battery foot-artillery 50]");
  EXPECT_EQ(read("Name,Count\nLancers,2"), "[Lancers(1/Lancers light-cavalry, 2/Lancers light-cavalry)]");
}

TEST(OrderSheet, SaysHowItCountsBareStrengthsAndCanBeToldOtherwise) {
  EXPECT_THAT(sheet_of("Name,Strength\nFoot,200").remarks.at(0), HasSubstr("taken for points"));
  EXPECT_EQ(read("Name,Strength\nFoot,200"), "[Foot infantry 200]");
  EXPECT_EQ(read("Name,Strength\nFoot,200", {Counting::men}), "[Foot infantry 40]");
}

TEST(OrderSheet, ReadsNumbersAsCellsShowThem) {
  for (const char* cell : {"1200", "1,200", "1.200", "1 200", "1\u202f200", "1'200", "1200.00", "1.200,0",
                           "1,200.0", "ca. 1200", "~1200", "1.2E+03"})
    EXPECT_EQ(parse_headcount(cell).value_or(Headcount()).number, 1200) << cell;
  for (const char* cell : {"-5", "600-800", "1.2.3", "12 34", "many", "50%", "2nd", "3 x 90"})
    EXPECT_FALSE(parse_headcount(cell)) << cell;
}

TEST(OrderSheet, GuessesKindsFromNames) {
  const std::vector<std::pair<const char*, const char*>> names{{"Leibhusaren", "light-cavalry"},
                                                               {"2. Kürassiere", "heavy-cavalry"},
                                                               {"Light Dragoons", "light-cavalry"},
                                                               {"reitende Batterie", "horse-artillery"},
                                                               {"Foot Battery", "foot-artillery"},
                                                               {"95th Rifles", "skirmishers"},
                                                               {"Jäger zu Pferde", "light-cavalry"},
                                                               {"General Yorck", "commander"},
                                                               {"Baggage", "train"},
                                                               {"Grenadier-Bataillon", "infantry"}};
  for (const auto& [name, kind] : names) EXPECT_EQ(arm_in(name), kind) << name;
  EXPECT_EQ(read("Cuirassier Brigade\n  1st Squadron\n  Horse Battery"),
            "[Cuirassier Brigade(1st Squadron heavy-cavalry, Horse Battery horse-artillery)]");
}

TEST(OrderSheet, KeepsSidesAndTheirFormationsApart) {
  EXPECT_EQ(read("Side,Unit\nBlue,\n,Foot\nRed,\n,Uhlans\nBLUE.,Rifles"),
            "Blue[Foot infantry, Rifles skirmishers]Red[Uhlans light-cavalry]");
  EXPECT_EQ(
      read("Side,Formation,Unit\nFrance,1st Brigade,Foot\n,,Rifles\nPrussia,1st Brigade,Uhlans\n"),
      "France[1st Brigade(Foot infantry, Rifles skirmishers)]Prussia[1st Brigade(Uhlans light-cavalry)]");
  EXPECT_EQ(read("Name,Men\n1. Brigade,\n1. Bataillon,450\n2. Brigade,\n2. Bataillon,450\n"),
            "[1. Brigade(1. Bataillon infantry 90), 2. Brigade(2. Bataillon infantry 90)]");
}

TEST(OrderSheet, RefusesABadRowByItselfWithItsLineAndCause) {
  const OrderSheet sheet =
      sheet_of("Name,Kind,Men\n\"Old\nGuard\",infantry,450\nBalloon,airship,4\nFoot,infantry,600-800\n");
  EXPECT_EQ(in_brief(sheet.sides.at(0).troops), "Old Guard infantry 90");
  ASSERT_EQ(sheet.lines.size(), 4);
  EXPECT_EQ(sheet.lines[2].line, 4);
  EXPECT_EQ(sheet.lines[2].verdict, RowVerdict::refused);
  EXPECT_THAT(sheet.lines[2].remark, HasSubstr("\"airship\" is no kind"));
  EXPECT_THAT(sheet.lines[3].remark, HasSubstr("\"600-800\" is no strength"));
  EXPECT_EQ(read("Name,Parent\nFoot,Lancers\nLancers,Foot"), "[Lancers(Foot infantry)]");
}

TEST(OrderSheet, RefusesWhatIsNoTableWithTheRemedy) {
  EXPECT_THAT([] { read("PK\3\4 and so on"); },
              ThrowsMessage<InputError>(HasSubstr("save the sheet as CSV")));
  EXPECT_THAT([] { read("Name,Men\nFoot,1\n\"Horse,2\n"); },
              ThrowsMessage<InputError>(HasSubstr("army.csv:3: a quotation mark")));
  EXPECT_THAT([] { read("\n\n"); }, ThrowsMessage<InputError>(HasSubstr("no troops are named")));
}

}  // namespace
}  // namespace kriegsspiel::editor
