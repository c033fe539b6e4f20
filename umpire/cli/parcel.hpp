#pragma once

#include <string>

namespace kriegsspiel::cli {

struct MakeParcel {
  std::string scenario;
  std::string out;
};

/// Packs a sound scenario with its map, heights and images. Throws InputError.
void make_parcel(const MakeParcel& call);

}  // namespace kriegsspiel::cli
