#include "umpire/cli/lesson.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "umpire/lessons/sheet.hpp"

namespace kriegsspiel::cli {

void show_lesson(const ShowLesson& call) {
  std::filesystem::path file = call.file;
  if (std::error_code error; std::filesystem::is_directory(file, error)) file /= lesson_file_name;
  const Lesson lesson = read_lesson(file);
  call.out ? lessons::write_sheet(lesson, *call.out) : fmt::print("{}", lessons::as_text(lesson));
}

}  // namespace kriegsspiel::cli
