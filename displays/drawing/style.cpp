#include "displays/drawing/style.hpp"

#include <array>

#include "displays/drawing/ink/pen.hpp"

namespace kriegsspiel {

Colour colour_of(Livery livery, const Style& style) {
  constexpr std::array<std::uint32_t, 6> usual{0x1f4e9e, 0xc0261f, 0x1e7040, 0xb0720c, 0x6f3a96, 0x555a60};
  constexpr std::array<std::uint32_t, 6> strong{0x0030c0, 0xd40000, 0x006622, 0x9a5c00, 0x6a00a8, 0x33363a};
  return drawing::rgb((style.high_contrast ? strong : usual).at(static_cast<std::size_t>(livery)));
}

}  // namespace kriegsspiel
