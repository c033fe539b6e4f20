#include "scenarios/paragraphs.hpp"

#include <sstream>

#include "maps/text/words.hpp"

namespace kriegsspiel {

std::string joined_paragraphs(const std::string& text) {
  std::istringstream lines(text);
  std::string joined;
  std::string_view joint;
  for (std::string line; std::getline(lines, line);) {
    if (trimmed(line).empty()) {
      if (!joined.empty()) joint = "\n";
      continue;
    }
    joined.append(joint).append(trimmed(line));
    joint = " ";
  }
  return joined;
}

}  // namespace kriegsspiel
