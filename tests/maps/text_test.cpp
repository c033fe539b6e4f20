#include <gtest/gtest.h>

#include "maps/measure/scale.hpp"
#include "maps/measure/time.hpp"
#include "maps/text/decode.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/reader.hpp"
#include "tests/maps/fixtures.hpp"
#include "tests/support/workspace.hpp"

namespace kriegsspiel::testing::text_test {
namespace {

using namespace std::string_literals;

TEST(Words, NumbersAreWholeAndFinite) {
  EXPECT_EQ(parse_number(" +1.5e2\u00a0"), 150);
  EXPECT_EQ(parse_number("\u22123"), -3);
  for (const char* wrong : {"", "12km", "1,5", "nan", "inf", "1e999", "--1", "+-1", "0x10", "1 2"})
    EXPECT_FALSE(parse_number(wrong)) << wrong;
  EXPECT_EQ(parse_point("3 , -4.5"), (Point{3, -4.5}));
  for (const char* wrong : {"3", "3,", "1,2,3"}) EXPECT_FALSE(parse_point(wrong)) << wrong;
}

TEST(Words, NumbersAreWrittenShortly) {
  EXPECT_EQ(format_number(1200), "1200");
  EXPECT_EQ(format_number(1200, 0), "1200");
  EXPECT_EQ(format_number(0.499), "0.5");
  EXPECT_EQ(format_number(-0.001), "0");
}

TEST(Words, CaseIsIgnoredBeyondAscii) {
  EXPECT_TRUE(same_word("MÜHLE", "Mu\u0308hle"));
  EXPECT_TRUE(same_word("БОРОДИНО", "Бородино"));
  EXPECT_FALSE(same_word("Mühle", "Muhle"));
}

TEST(Words, SuggestANearWordOrListThemAll) {
  EXPECT_EQ(suggestion("Wodo", {"marsh", "wood"}), "did you mean \"wood\"?");
  EXPECT_EQ(suggestion("forest", {"marsh", "wood", "water"}), "use marsh, wood or water");
  EXPECT_EQ(suggestion("forest", std::vector<std::string>(20, "a")),
            "use a, a, a, a, a, a, a, a or one of 12 others");
}

TEST(Measures, ConvertOnlyWhereThatMeansSomething) {
  const auto in = [](const char* text, Scale scale) { return to_length(parse_measure(text).value(), scale); };
  EXPECT_EQ(in("100 Paces", {LengthUnit::metre}), Length(75));
  EXPECT_EQ(in("1.5km", {LengthUnit::pace}), Length(2000));
  EXPECT_NEAR(in("2ft", {LengthUnit::inch}).value().value, 24, 1e-9);
  EXPECT_EQ(in("100pace", {LengthUnit::inch, 25}), Length(3));
  EXPECT_FALSE(in("100pace", {LengthUnit::inch}));
  EXPECT_FALSE(in("16inch", {LengthUnit::pace}));
  EXPECT_FALSE(in("2bw", {LengthUnit::inch, 25}));
  EXPECT_FALSE(parse_measure("100"));
  EXPECT_EQ(parse_measure("100", LengthUnit::mile).value().unit, LengthUnit::mile);
  EXPECT_EQ(describe(Length(1250.2), {LengthUnit::pace}), "1,250 paces");
  EXPECT_EQ(describe(Length(1), {LengthUnit::inch}), "1 inch");
  EXPECT_EQ(describe(Length(3.2), {LengthUnit::kilometre}), "3.2 km");
}

TEST(Measures, TimesAreReadAndWritten) {
  EXPECT_EQ(parse_duration("1.5 H"), Duration{5400});
  EXPECT_EQ(parse_duration("2minutes"), Duration{120});
  for (const char* wrong : {"2", "-1min", "1e30d", "2m"}) EXPECT_FALSE(parse_duration(wrong)) << wrong;
  EXPECT_EQ(parse_clock_time("6:00"), ClockTime{21600});
  EXPECT_EQ(parse_clock_time("23:59:30"), ClockTime{86370});
  for (const char* wrong : {"24:00", "6:60", "6:0", "600", "-6:00", "06.00"})
    EXPECT_FALSE(parse_clock_time(wrong)) << wrong;
  EXPECT_EQ(format_time({86400 + 22440}), "06:14");
  EXPECT_EQ(format_time({30}), "00:00:30");
  EXPECT_EQ(describe(Duration{4200}), "1 h 10 min");
  EXPECT_EQ(describe(one_day * 2), "2 days");
}

TEST(Decoding, ReadsTextAsPeopleSaveIt) {
  for (const std::string& bytes : {"aü\nb"s,
                                   "\xef\xbb\xbf"
                                   "aü\r\nb"s,
                                   "aü\rb"s,
                                   "\xff\xfe"
                                   "a\0\xfc\0\r\0\n\0b\0"s,
                                   "\xfe\xff\0a\0\xfc\0\n\0b"s, "a\0\xfc\0\n\0b\0"s}) {
    EXPECT_EQ(decode_text(bytes, "f"), "aü\nb");
  }
  EXPECT_EQ(parse_xml("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xfc</a>", "f").text, "ü");
  EXPECT_EQ(decode_text("", "f"), "");
}

TEST(Decoding, NamesTheLineThatCannotBeRead) {
  EXPECT_EQ(refusal([] { decode_text("a\r\nb\xfc", "f"); }),
            "f:2: this line is not valid UTF-8; save the file as UTF-8");
  EXPECT_TRUE(refusal([] { decode_text("\xff\xfe\n\0\0\xd8x\0"s, "f"); }).starts_with("f:2: "));
}

TEST(Files, KeepWhatTheyReadAndBlameWhoNamedAMissingOne) {
  const Scratch scratch;
  scratch.write("maps/m.xml", "map");
  Files files = Files::on_disk(scratch.write("game/s.xml", "scenario"));
  EXPECT_EQ(files.read(Files::beside(files.first(), "..\\maps\\m.xml")), "map");
  EXPECT_EQ(files.contents(), (Files::Contents{{"../maps/m.xml", "map"}}));
  EXPECT_EQ(Files::beside("../maps/m.xml", "./h.asc"), "../maps/h.asc");
  EXPECT_EQ(files.shown_name("../maps/m.xml"), (scratch / "maps/m.xml").string());
  EXPECT_TRUE(refusal([&] { files.read("lost.xml", {"s.xml", 3}); }).starts_with("s.xml:3: \""));
  EXPECT_NE(refusal([&] { read_file(scratch / "maps"); }).find("folder"), std::string::npos);
}

TEST(Files, AreWrittenWholeOrNotAtAll) {
  const Scratch scratch;
  write_file(scratch.write("a/out", "old"), "new");
  EXPECT_EQ(contents(scratch / "a/out"), "new");
  EXPECT_NE(refusal([&] { write_file(scratch / "a", "x"); }), "accepted");
  EXPECT_NE(refusal([&] { write_file(scratch / "b/out", "x"); }).find("folder does not exist"),
            std::string::npos);
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch / ""), {}), 2);
}

TEST(Xml, RemembersLinesAndResolvesEntities) {
  const Element root =
      parse_xml("<!-- c -->\n<A\n  Name=' x &amp;&#xfc;&#33; '>\n<b>1 &lt; <![CDATA[&2]]></b></A>", "f");
  EXPECT_EQ(root.name, "a");
  EXPECT_EQ(root.where.line, 2);
  EXPECT_EQ(root.attributes.at(0).name, "name");
  EXPECT_EQ(root.attributes.at(0).value, "x &ü!");
  EXPECT_EQ(root.attributes.at(0).line, 3);
  EXPECT_EQ(root.children.at(0).text, "1 < &2");
}

TEST(Xml, RefusesWhatIsNotWellFormed) {
  for (const char* wrong :
       {"<a x='1'\nX='2'/>", "<a/>\n<a/>", "<a/>\nj", "<a>\n&bogus;</a>", "<a>\nB & O</a>", "<a>\n&#0;</a>",
        "<a>\n\xc3</a>", "<a>\n</b>", "<a>\n<b x=1/></a>", "<a\nx='<'/>", "<a>\n\x01</a>", "<a>\n<b/>\n"}) {
    const std::string message = refusal([&] { parse_xml(wrong, "f"); });
    EXPECT_TRUE(message.starts_with("f:2: ")) << wrong << " gave " << message;
  }
  EXPECT_TRUE(refusal([] { parse_xml(" \n", "f"); }).starts_with("f: "));
  std::string deep;
  for (int i = 0; i < 100000; ++i) deep += "<a>";
  for (int i = 0; i < 100000; ++i) deep += "</a>";
  EXPECT_NE(refusal([&] { parse_xml(deep, "f"); }).find("too deeply"), std::string::npos);
}

TEST(Reader, ConvertsValues) {
  const Element element =
      parse_xml("<a on='YES' kind='Wood' at='1, 2\n3 ,4' far='75 m' all='1 2.5' n='3'/>", "f");
  Reader in(element);
  EXPECT_TRUE(in.required("on").flag());
  EXPECT_EQ(in.required("kind").choice({"marsh", "wood"}), 1U);
  EXPECT_EQ(in.required("at").points(2), (Polyline{{1, 2}, {3, 4}}));
  EXPECT_EQ(in.required("far").length({LengthUnit::pace}), Length(100));
  EXPECT_EQ(in.required("all").numbers(), (std::vector{1.0, 2.5}));
  EXPECT_EQ(refusal([&] { in.required("n").integer(1, 2); }),
            "f:2: n=\"3\" of <a> must be a whole number from 1 to 2");
  EXPECT_NE(refusal([&] { in.required("n").length({}); }), "accepted");
  EXPECT_NE(refusal([&] { in.required("far").id(); }), "accepted");
  EXPECT_EQ(refusal([&] { in.finish(); }), "accepted");
}

TEST(Reader, HandsOnOrRefusesWhatNobodyAskedFor) {
  const Element element = parse_xml("<a x='1' nmae='2'>\n<b/><c/></a>", "f");
  Reader first(element);
  first.optional("x");
  first.optional("name");
  first.child("b");
  const Element rest = first.rest();
  ASSERT_EQ(rest.attributes.size(), 1U);
  ASSERT_EQ(rest.children.size(), 1U);
  Reader second(rest);
  second.also_known(first.known_attributes(), first.known_children());
  EXPECT_EQ(refusal([&] { second.finish(); }), "f:1: <a> has no attribute \"nmae\"; did you mean \"name\"?");
  second.optional("nmae");
  EXPECT_EQ(refusal([&] { second.finish(); }), "f:2: <c> does not belong in <a>; use b");
}

}  // namespace
}  // namespace kriegsspiel::testing::text_test
