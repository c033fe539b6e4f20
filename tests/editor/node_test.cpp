#include "umpire/editor/draft/node.hpp"

#include <gmock/gmock.h>

#include "maps/xml/element.hpp"

namespace kriegsspiel::editor {
namespace {

const std::string by_hand = R"(<?xml version="1.0"?>
<!DOCTYPE map [<!-- it's <odd> --><!ENTITY a "b>c">]>
<!-- Drawn from memory -->
<Map format='1'
     Name = "Caf&#233; &amp; mill" Mood="grey">
	<!-- Roads -->
	<ROAD points="0,0 10, 10"/>
	<road points="5,5 6,6"/>

	<Legend lang="de">Ein <b>alter</b> Weg<![CDATA[ <!-- & ]]></Legend>
</Map>
<!-- End -->
)";

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

TEST(Node, AFileThatIsNotChangedIsWrittenAsItWasRead) {
  EXPECT_EQ(written(parse_node(by_hand, "m")), by_hand);
}

TEST(Node, AChangeTouchesNothingElseAndNoCopy) {
  const Node original = parse_node(by_hand, "m");
  Node changed = original;
  changed.set("mood", "\"fair\" <&>");
  changed.change(original.children()[1].id())->set_points({{1, 2}, {3.5, 4}});
  EXPECT_EQ(written(changed),
            replaced(replaced(by_hand, "grey", "&quot;fair&quot; &lt;&amp;&gt;"), "5,5 6,6", "1,2 3.5,4"));
  EXPECT_EQ(written(original), by_hand);
  EXPECT_TRUE(changed.children()[0].is_same(original.children()[0]));
  EXPECT_EQ(changed.get("name"), "Café & mill");
  EXPECT_EQ(changed.children()[0].points(), (Polyline{{0, 0}, {10, 10}}));
}

TEST(Node, ACommentOutlivesTheElementBelowIt) {
  Node map = parse_node(by_hand, "m");
  map.remove(map.children()[0].id());
  EXPECT_EQ(written(map), replaced(by_hand, "\t<ROAD points=\"0,0 10, 10\"/>\n", ""));
}

TEST(Node, NewElementsJoinTheirKindOnLinesOfTheirOwn) {
  Node side("side");
  side.add(Node("seat")).change_child("briefing").set_text("Hold <all>.\vGo.");
  side.add(Node("unit", {{"id", "a"}}));
  side.add(Node("seat", {{"name", "two\nlines"}}));
  EXPECT_EQ(written(side),
            "<side>\n  <seat>\n    <briefing>Hold &lt;all&gt;.\nGo.</briefing>\n  </seat>\n"
            "  <seat name=\"two&#10;lines\"/>\n  <unit id=\"a\"/>\n</side>\n");
}

TEST(Node, WhateverIsSetCanBeReadAgain) {
  const Node image("image", {{"file", "M\xFChle\x01.png"}});
  EXPECT_EQ(parse_node(written(image), "m").get("file"), "M\uFFFDhle.png");
}

TEST(Node, AnotherEncodingIsNoLongerDeclaredOnceItIsUtf8) {
  const Node map =
      parse_node("<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n<map name=\"M\xFChle\"/>", "m");
  EXPECT_EQ(parse_xml(written(map), "m").attributes[0].value, "Mühle");
}

}  // namespace
}  // namespace kriegsspiel::editor
