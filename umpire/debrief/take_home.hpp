#pragma once

#include <string>

#include "umpire/debrief/debrief.hpp"

// The debrief as a file. The same debrief always gives the same bytes.

namespace kriegsspiel::debriefing {

/// One HTML file that loads nothing from outside itself.
std::string as_web_page(const Debrief& debrief, const ShareDone& report = {});
std::string as_pdf(const Debrief& debrief, const ShareDone& report = {});

std::shared_ptr<const Map> chart_of(const Debrief& debrief);
/// "Debrief, 06:00 to 06:30", or whose own story it is.
std::string subtitle_of(const Story& story);

}  // namespace kriegsspiel::debriefing
