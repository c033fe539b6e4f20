#pragma once

#include <cmath>
#include <functional>
#include <utility>

namespace kriegsspiel {

/// How far a part of the import has come, from 0 to 1.
using Advance = std::function<void(double share)>;

/// The advance of a piece of work that is that part of the whole.
inline Advance part_of(Advance whole, double from, double to) {
  return [whole = std::move(whole), from, to](double share) { whole(std::lerp(from, to, share)); };
}

}  // namespace kriegsspiel
