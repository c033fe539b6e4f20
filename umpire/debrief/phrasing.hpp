#pragma once

#include <string>

#include "displays/picture/picture.hpp"

namespace kriegsspiel::debriefing {

/// Times, lengths and places as a sentence needs them, at the game's own scale. It knows nothing secret.
class Phrasing {
 public:
  Phrasing(Timetable timetable, std::shared_ptr<const Map> map)
      : timetable_(timetable), map_(std::move(map)) {}

  /// "06:24", or "23 May".
  std::string when(Turn turn) const;
  /// "at 06:24", or "on 23 May".
  std::string at(Turn turn) const;
  Duration duration(double turns) const;
  /// "18 minutes", "1 hour 10 minutes", "3 days".
  std::string span(double turns) const;
  /// To two figures: "1,200 paces".
  std::string length(Length length) const;
  /// "north of the Old Mill".
  std::string where(Point point) const;

 private:
  Timetable timetable_;
  std::shared_ptr<const Map> map_;
};

/// "en" or "de".
std::string language_tag();
/// "the 1st Brigade" and "the Hussars", but "Ashby's Cavalry"; in other languages, the bare name. Nothing
/// tells whether a name is a plural, so sentences use verbs that fit both, or keep it from being their
/// subject.
std::string with_the(const std::string& name);
/// An English order's text as it goes on from "ordered them to": "march to the ford".
std::string as_clause(std::string order);
std::string quoted_in_full(const std::string& text);
/// In quotation marks, and cut short after a sentence or a word if it is long.
std::string quoted_briefly(const std::string& text);
/// "infantry", "light cavalry", "a patrol", "troops".
std::string looks_of(const Contact& contact);

}  // namespace kriegsspiel::debriefing
