#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace kriegsspiel::drawing {

/// Pixels are worked on so many at a time, in plain loops that compilers turn into vector instructions.
inline constexpr int lanes = 8;
/// Of each of those pixels, from 0 to 255.
using Coverage = std::array<std::uint8_t, lanes>;

/// An opaque colour, and how strongly it covers, from 0 to 256.
struct Dye {
  std::uint32_t colour = 0;
  std::uint16_t strength = 0;
};

#if defined(__GNUC__) && defined(__x86_64__)
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void in_avx2(const Work& work) {
  work();
}
#endif

/// Does the work as compiled for the widest vectors that the processor has. It is the same arithmetic, and
/// gives the same pixels.
template <class Work>
void in_widest_lanes(const Work& work) {
#if defined(__GNUC__) && defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) return in_avx2(work);
#endif
  work();
}

using Lanes = std::array<std::uint32_t, lanes>;
/// The same pixels in halves of two channels each, since every processor can multiply many of those at once.
using HalfLanes = std::array<std::uint16_t, std::size_t{2} * lanes>;

[[gnu::always_inline]] inline HalfLanes halves_of(const std::uint32_t* pixels) {
  HalfLanes halves;
  std::memcpy(halves.data(), pixels, sizeof halves);
  return halves;
}

inline std::uint32_t laid_over(std::uint32_t upper, std::uint32_t lower) {
  const std::uint32_t clear = 256 - (upper >> 24) - (upper >> 31);
  constexpr std::uint32_t alternate = 0x00ff00ff;
  constexpr std::uint32_t half = 0x00800080;
  return upper + ((((lower & alternate) * clear + half) >> 8 & alternate) |
                  (((lower >> 8 & alternate) * clear + half) & ~alternate));
}

[[gnu::always_inline]] inline void lay_lanes(const std::uint32_t* upper, std::uint32_t* lower) {
  Lanes clear;
  for (int i = 0; i < lanes; ++i) {
    const std::uint32_t share = 256 - (upper[i] >> 24) - (upper[i] >> 31);
    clear[i] = share | share << 16;
  }
  const HalfLanes shares = halves_of(clear.data());
  const HalfLanes top = halves_of(upper);
  HalfLanes mixed = halves_of(lower);
  for (std::size_t i = 0; i < mixed.size(); ++i) {
    const auto low = static_cast<std::uint16_t>((mixed[i] & 255) * shares[i] + 128);
    const auto high = static_cast<std::uint16_t>((mixed[i] >> 8) * shares[i] + 128);
    mixed[i] = static_cast<std::uint16_t>(top[i] + (low >> 8 | (high & 0xff00)));
  }
  std::memcpy(lower, mixed.data(), sizeof mixed);
}

[[gnu::always_inline]] inline void dye_lanes(std::uint32_t* pixels, const Coverage& cover, Dye with) {
  Lanes covered;
  Lanes colours;
  for (int i = 0; i < lanes; ++i) {
    const auto share =
        static_cast<std::uint16_t>(static_cast<std::uint16_t>(cover[i] * with.strength + 128) >> 8);
    const std::uint32_t full = share + (share >> 7);
    covered[i] = full | full << 16;
    colours[i] = with.colour;
  }
  const HalfLanes shares = halves_of(covered.data());
  const HalfLanes ink = halves_of(colours.data());
  HalfLanes mixed = halves_of(pixels);
  for (std::size_t i = 0; i < mixed.size(); ++i) {
    const auto clear = static_cast<std::uint16_t>(256 - shares[i]);
    const auto low = static_cast<std::uint16_t>((mixed[i] & 255) * clear + (ink[i] & 255) * shares[i] + 128);
    const auto high = static_cast<std::uint16_t>((mixed[i] >> 8) * clear + (ink[i] >> 8) * shares[i] + 128);
    mixed[i] = static_cast<std::uint16_t>(low >> 8 | (high & 0xff00));
  }
  std::memcpy(pixels, mixed.data(), sizeof mixed);
}

/// Lays premultiplied pixels on others.
[[gnu::always_inline]] inline void lay_row(const std::uint32_t* upper, std::uint32_t* lower, int count) {
  int x = 0;
  for (; x + lanes <= count; x += lanes) lay_lanes(upper + x, lower + x);
  for (; x < count; ++x) lower[x] = laid_over(upper[x], lower[x]);
}

/// Dyes `count` pixels, which are no more than `lanes`.
[[gnu::always_inline]] inline void dye(std::uint32_t* pixels, int count, const Coverage& cover, Dye with) {
  if (count == lanes) return dye_lanes(pixels, cover, with);
  Lanes few{};
  std::copy_n(pixels, count, few.begin());
  dye_lanes(few.data(), cover, with);
  std::copy_n(few.begin(), count, pixels);
}

}  // namespace kriegsspiel::drawing
