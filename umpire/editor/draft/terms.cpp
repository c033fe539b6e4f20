#include "umpire/editor/draft/terms.hpp"

#include <algorithm>
#include <set>

#include "displays/picture/terms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::editor {
namespace {

std::string without_hyphens(std::string_view word) {
  std::string words(word);
  std::ranges::replace(words, '-', ' ');
  return words;
}

}  // namespace

std::string word_for(std::string_view word) {
  static const std::set<std::string_view> known{
      // The ground
      for_tr("map"),
      for_tr("highway"),
      for_tr("road"),
      for_tr("track"),
      for_tr("path"),
      for_tr("river"),
      for_tr("stream"),
      for_tr("bridge"),
      for_tr("ford"),
      for_tr("area"),
      for_tr("wood"),
      for_tr("village"),
      for_tr("marsh"),
      for_tr("water"),
      for_tr("rough"),
      for_tr("mountain"),
      for_tr("place"),
      for_tr("town"),
      for_tr("hamlet"),
      for_tr("farm"),
      for_tr("hill"),
      for_tr("locality"),
      for_tr("ridge"),
      for_tr("contour"),
      for_tr("spot height"),
      for_tr("wall"),
      for_tr("caption"),
      for_tr("image"),
      for_tr("staff"),
      for_tr("strategic"),
      for_tr("table"),
      for_tr("sea"),
      // Measures
      for_tr("pace"),
      for_tr("paces"),
      for_tr("mile"),
      for_tr("miles"),
      for_tr("inch"),
      for_tr("foot"),
      for_tr("feet"),
      for_tr("yards"),
      for_tr("metres"),
      for_tr("kilometres"),
      // Forces
      for_tr("scenario"),
      for_tr("side"),
      for_tr("seat"),
      for_tr("formation"),
      for_tr("unit"),
      for_tr("rule"),
      for_tr("event"),
      for_tr("reinforcements"),

      // Choices of events and rules

      for_tr("continue"),
      for_tr("halt"),
      for_tr("attack"),
      for_tr("withdraw"),
      for_tr("as reported"),
      for_tr("always"),
      for_tr("attacker"),
      for_tr("defender"),
      for_tr("true"),
      for_tr("false"),
      for_tr("empty"),
      for_tr("mounted"),
      for_tr("wheeled"),
      for_tr("formed"),
      for_tr("disordered"),
      for_tr("square"),
      for_tr("later"),
      for_tr("earlier"),
      for_tr("north"),
      for_tr("east"),
      for_tr("south"),
      for_tr("west"),
      for_tr("surface"),
      for_tr("periscope"),
      for_tr("deep"),
      for_tr("when told"),
      for_tr("at will"),
  };
  const std::string words = without_hyphens(word);
  return known.contains(words) ? tr(words) : term_for(word);
}

std::string as_label(std::string_view word) { return capitalised(word_for(word)); }

std::string as_figure_label(std::string_view word) { return capitalised(without_hyphens(word)); }

}  // namespace kriegsspiel::editor
