#include "umpire/lessons/sheet.hpp"

#include <fmt/core.h>

#include "displays/drawing/paper/pages.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "umpire/game/survey.hpp"

namespace kriegsspiel::lessons {
namespace {

constexpr double map_height = 400;

std::vector<Paragraph> plain(const std::string& text) {
  if (text.empty()) return {};
  return {{"", text}};
}

std::vector<Paragraph> bulleted(const std::vector<std::string>& texts) {
  std::vector<Paragraph> paragraphs;
  paragraphs.reserve(texts.size());
  for (const std::string& text : texts) paragraphs.push_back({"•", text});
  return paragraphs;
}

Section timings_of(const Lesson& lesson) {
  Section section{.topic = Topic::timings};
  int gone = 0;
  for (const auto& [minutes, text] : lesson.stages) {
    section.paragraphs.push_back({fmt::format("{}–{}", gone, gone + minutes), text});
    gone += minutes;
  }
  section.heading = tr("Timings for {} minutes", gone);
  return section;
}

}  // namespace

std::vector<Section> sections_of(const Lesson& lesson) {
  std::vector<std::string> events;
  events.reserve(lesson.events.size());
  for (const LessonEvent& event : lesson.events) events.push_back(event.name + ". " + event.text);
  std::vector<Paragraph> questions;
  questions.reserve(lesson.questions.size());
  for (const std::string& text : lesson.questions)
    questions.push_back({fmt::format("{}.", questions.size() + 1), text});

  std::vector<Section> sections{{Topic::point, tr("The learning point"), plain(lesson.point)},
                                {Topic::room, tr("The room"), plain(lesson.room)},
                                {Topic::victory, tr("Who wins"), plain(lesson.victory)},
                                {Topic::secrets, tr("What only you know"), bulleted(lesson.secrets)},
                                timings_of(lesson),
                                {Topic::mistakes, tr("Likely mistakes"), bulleted(lesson.mistakes)},
                                {Topic::events, tr("Optional events, to trigger in play"), bulleted(events)},
                                {Topic::questions, tr("Questions for the debrief"), questions}};
  std::erase_if(sections, [](const Section& section) { return section.paragraphs.empty(); });
  return sections;
}

std::string as_text(const Lesson& lesson) {
  std::string text = fmt::format("{}\n{}\n", lesson.name, tr(warning));
  for (const Section& section : sections_of(lesson)) {
    text += fmt::format("\n{}\n", section.heading);
    for (const auto& [mark, words] : section.paragraphs)
      text += fmt::format("  {}{}{}\n", mark, mark.empty() ? "" : " ", words);
  }
  return text;
}

void write_sheet(const Lesson& lesson, const std::filesystem::path& file) {
  const Picture truth = truth_picture(Game::start(lesson.scenario, 0, std::nullopt));
  Pages pages(tr("{}: instructor's sheet", lesson.name));
  pages.title(lesson.name, tr(warning));
  for (const Section& section : sections_of(lesson)) {
    pages.heading(section.heading);
    if (section.topic == Topic::timings) {
      Listing table{.columns = {tr("Minutes"), tr("Activity")}};
      for (const auto& [mark, words] : section.paragraphs) table.rows.push_back({mark, words});
      pages.table(table);
      continue;
    }
    for (const auto& [mark, words] : section.paragraphs)
      mark.empty() ? pages.paragraph(words) : pages.item(words, mark);
  }
  pages.space(12);
  pages.map(truth, map_height, {}, tr("The truth at the start"));
  write_file(file, pages.finish());
}

}  // namespace kriegsspiel::lessons
