#pragma once

#include <optional>
#include <string>

#include "umpire/mending/records.hpp"
#include "umpire/referee/situation.hpp"

// A dispatch's number counts those before it, so on another line of play it is another rider's.

namespace kriegsspiel::mending {

bool names_dispatch(const std::string& line);
/// The one that the line names by its number, if any.
std::optional<NamedDispatch> dispatch_in(const Situation& situation, const std::string& line);
/// The line with the number that the dispatch has now. Throws Refused if it has not been written.
std::string renumbered(const Situation& situation, const std::string& line, const NamedDispatch& named);

}  // namespace kriegsspiel::mending
