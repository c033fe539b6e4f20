#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "maps/text/language.hpp"
#include "scenarios/lesson.hpp"

// An instructor's sheet as it is read: on the start page, on paper and in a terminal.

namespace kriegsspiel::lessons {

inline constexpr const char* warning = for_tr("For the instructor alone: it gives the game away.");

struct Paragraph {
  /// What stands before it in a list: a bullet, a number, or a span of minutes.
  std::string mark;
  std::string text;
};

enum class Topic { point, room, victory, secrets, timings, mistakes, events, questions };

struct Section {
  Topic topic;
  std::string heading;
  std::vector<Paragraph> paragraphs;
};

/// In the order of the topics, without those on which the lesson is silent.
std::vector<Section> sections_of(const Lesson& lesson);

std::string as_text(const Lesson& lesson);
/// A PDF, which ends with the true map at the start. Throws InputError.
void write_sheet(const Lesson& lesson, const std::filesystem::path& file);

}  // namespace kriegsspiel::lessons
