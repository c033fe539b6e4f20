#include "tests/support/workspace.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace kriegsspiel::testing {
namespace fs = std::filesystem;

namespace {

std::string for_shell(std::string_view word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

}  // namespace

fs::path source_folder() { return SOURCE_FOLDER; }
fs::path build_folder() { return BUILD_FOLDER; }
fs::path program(std::string_view name) { return build_folder() / "bin" / name; }

std::optional<fs::path> real_data(std::string_view relative) {
  const char* given = std::getenv("KRIEGSSPIEL_DATA");
  const fs::path folder = given != nullptr ? fs::path(given) : source_folder().parent_path() / "shared/data";
  if (!fs::exists(folder / relative)) return std::nullopt;
  return folder / relative;
}

std::string contents(const fs::path& file) {
  const std::ifstream in(file, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

Scratch::Scratch() {
  std::string pattern = (fs::temp_directory_path() / "kriegsspiel-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path Scratch::write(std::string_view name, std::string_view bytes) const {
  fs::path file = folder_ / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

Finished run_program(const std::vector<std::string>& words, std::string_view input) {
  const Scratch scratch;
  // English, whatever the developer's system speaks or he has chosen in the console.
  std::string line = "LANGUAGE=en XDG_CONFIG_HOME=" + for_shell((scratch / "config").string()) + " ";
  for (const std::string& word : words) line += for_shell(word) + " ";
  line += "<" + for_shell(scratch.write("in", input).string());
  line += " >" + for_shell((scratch / "out").string()) + " 2>" + for_shell((scratch / "err").string());
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents(scratch / "out"), contents(scratch / "err")};
}

}  // namespace kriegsspiel::testing
