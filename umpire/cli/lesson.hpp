#pragma once

#include <optional>
#include <string>

namespace kriegsspiel::cli {

struct ShowLesson {
  std::string file;
  std::optional<std::string> out;
};

/// Prints an instructor's sheet, or writes it as a PDF. Throws InputError.
void show_lesson(const ShowLesson& call);

}  // namespace kriegsspiel::cli
