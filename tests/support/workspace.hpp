#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kriegsspiel::testing {

std::filesystem::path source_folder();
std::filesystem::path build_folder();
std::filesystem::path program(std::string_view name);

/// A file of the real map data, which is not part of the project. Nothing where it is absent; the test
/// should then skip with `no_real_data`.
std::optional<std::filesystem::path> real_data(std::string_view relative);
inline constexpr std::string_view no_real_data =
    "real map data not found: set KRIEGSSPIEL_DATA to the folder that holds north-bayreuth/";

std::string contents(const std::filesystem::path& file);

/// A temporary folder that goes when the test ends.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path folder_;
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program to its end, with `input` on its standard input.
Finished run_program(const std::vector<std::string>& words, std::string_view input = "");

}  // namespace kriegsspiel::testing
