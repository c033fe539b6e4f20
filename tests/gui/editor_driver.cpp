#include "tests/gui/editor_driver.hpp"

#include <algorithm>
#include <stdexcept>

namespace kriegsspiel::testing {

void EditorDriver::edit(const std::filesystem::path& file) {
  start({"--edit", file.string()});
  settle();
}

void EditorDriver::begin_scenario(const std::string& name, const std::string& ground) {
  click("new");
  room_.focus(room_.wait_for_window("Umpire – New scenario"));
  type(name);
  click("new-" + ground);
}

void EditorDriver::start_blank(const std::string& name) {
  start();
  begin_scenario(name, "blank");
  click("make-blank");
  room_.focus(room_.wait_for_window("Umpire – " + name));
  settle();
}

void EditorDriver::settle() {
  room_.wait_until_idle();
  wait_for_text("proof", "checked");
}

void EditorDriver::go_to(const std::string& stage) {
  click("stage-" + stage);
  wait_for_text("stage", stage);
}

void EditorDriver::fill(std::string_view field, const std::string& words) {
  click(field);
  press("ctrl+a");
  words.empty() ? press("BackSpace") : type(words);
}

void EditorDriver::choose_file(std::string_view title, const std::filesystem::path& file) {
  room_.focus(room_.wait_for_window(title));
  press("ctrl+l");
  press("ctrl+a");
  type(file.string());
  press("Return");
  room_.wait_until_gone(title);
  room_.wait_until_idle();
}

std::filesystem::path EditorDriver::draft_file() { return text("draft-file"); }

std::vector<std::string> EditorDriver::problems() {
  settle();
  std::vector<std::string> texts;
  for (const Control& control : controls()) {
    if (control.name.starts_with("problems/") && std::ranges::count(control.name, '/') == 1)
      texts.push_back(control.text);
  }
  return texts;
}

void EditorDriver::play_on_projectors(const std::string& first, const std::string& second) {
  click("play");
  click("confirm-seating");
  for (const auto& [seat, projector] :
       {std::pair(first, first_projector), std::pair(second, second_projector)}) {
    if (room_.wait_for_window(seat + " – ").area != projector)
      throw std::runtime_error(seat + " does not fill the right projector");
  }
  room_.focus(room_.wait_for_window("Umpire – " + game().name()));
}

}  // namespace kriegsspiel::testing
