#include "umpire/debrief/take_home.hpp"

#include <fmt/core.h>

#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {

using namespace debriefing;

std::shared_ptr<const Map> debriefing::chart_of(const Debrief& debrief) {
  const Story& story = debrief.story();
  return (story.own ? debrief.belief(*story.own, {}) : debrief.truth({})).chart;
}

std::string debriefing::subtitle_of(const Story& story) {
  const std::string first = story.when({});
  const std::string last = story.when(story.last);
  return story.own ? tr("As {} has seen it, {} to {}", story.seats.front().name, first, last)
                   : tr("Debrief, {} to {}", first, last);
}

void write_debrief(const Debrief& debrief, const std::filesystem::path& file, const ShareDone& report) {
  const std::string extension = lowered(file.extension().string());
  if (extension == ".html" || extension == ".htm") return write_file(file, as_web_page(debrief, report));
  if (extension == ".pdf") return write_file(file, as_pdf(debrief, report));
  throw InputError({file.string()},
                   tr("a debrief cannot be written as \"{}\"; end the name in .html or .pdf", extension));
}

}  // namespace kriegsspiel
