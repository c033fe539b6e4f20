#include <cstdint>
#include <cstdlib>
#include <map>

#include "maps/text/input_error.hpp"
#include "tests/fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace kriegsspiel::fuzzing;
  static const auto reader = [] {
    const std::map<std::string_view, void (*)(std::string_view)> readers{{"map", try_map},
                                                                         {"scenario", try_scenario},
                                                                         {"command", try_commands},
                                                                         {"heights", try_heights},
                                                                         {"forces", try_forces}};
    const char* name = std::getenv("KRIEGSSPIEL_READER");
    return readers.at(name != nullptr ? name : "map");
  }();
  try {
    reader({reinterpret_cast<const char*>(data), size});
  } catch (const kriegsspiel::InputError&) {
    // A refusal is a right answer.
  }
  return 0;
}
