// Most changes to bytes only break the XML. Half of the changes therefore keep a file's shape, and alter what
// it says.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace kriegsspiel::fuzzing {
namespace {

constexpr std::array awkward_numbers{"0",      "1",    "2",    "-1",    "0.5",      "0.0001",
                                     "1e-300", "99",   "9999", "65536", "99999999", "2147483647",
                                     "1e8",    "-1e8", "1e19", "1e300"};

struct Stretch {
  std::size_t from;
  std::size_t size;
};

/// The first run of these letters from `at` on. Empty if there is none.
Stretch run_of(const std::string& text, std::size_t at, std::string_view letters) {
  const std::size_t from = std::min(text.find_first_of(letters, at), text.size());
  return {from, std::min(text.find_first_not_of(letters, from), text.size()) - from};
}

/// With its line end.
Stretch line_after(const std::string& text, std::size_t at) {
  const auto next = [&](std::size_t from) { return std::min(text.find('\n', from), text.size() - 1) + 1; };
  return {next(at), next(next(at)) - next(at)};
}

void alter(std::string& text, std::minstd_rand& luck) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789-";
  const auto anywhere = [&] { return luck() % text.size(); };
  const auto replace = [&](Stretch old, const std::string& with) { text.replace(old.from, old.size, with); };
  const auto copy_of = [&](Stretch part) { return text.substr(part.from, part.size); };
  const auto value = [&] { return run_of(text, text.find_first_of("\" ", anywhere()), letters); };
  switch (luck() % 5) {
    case 0:
      return replace(line_after(text, anywhere()), "");
    case 1:
      return replace({line_after(text, anywhere()).from, 0}, copy_of(line_after(text, anywhere())));
    case 2:
      return replace(value(), copy_of(value()));
    default:
      return replace(run_of(text, anywhere(), "0123456789."),
                     awkward_numbers[luck() % awkward_numbers.size()]);
  }
}

}  // namespace
}  // namespace kriegsspiel::fuzzing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
  std::minstd_rand luck(seed);
  if (size == 0 || luck() % 2 == 0) return LLVMFuzzerMutate(data, size, most);
  std::string text(reinterpret_cast<const char*>(data), size);
  kriegsspiel::fuzzing::alter(text, luck);
  return text.copy(reinterpret_cast<char*>(data), most);
}
