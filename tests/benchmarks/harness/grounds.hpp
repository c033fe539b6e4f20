#pragma once

#include <filesystem>
#include <string>

namespace kriegsspiel::bench {

/// A map to measure on. Real ground is imported once into build/bench-cache, and again when the importer has
/// changed. Where the real data are absent a bundled map stands in, whose unit is the pace.
struct SampleGround {
  std::string name;
  std::filesystem::path map;
  bool real = false;
};

SampleGround north_bayreuth();
SampleGround liechtenstein();
/// Heights alone.
SampleGround gettysburg();

/// A folder under build/ for whatever else is slow to make.
std::filesystem::path cache_folder();

}  // namespace kriegsspiel::bench
