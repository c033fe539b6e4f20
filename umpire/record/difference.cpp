#include "umpire/record/difference.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <vector>

#include "maps/text/language.hpp"
#include "umpire/record/packing.hpp"

namespace kriegsspiel {
namespace {

constexpr std::size_t word_size = sizeof(std::uint64_t);

std::uint64_t word_at(std::string_view bytes, std::size_t at) {
  std::uint64_t value = 0;
  std::memcpy(&value, bytes.data() + at, word_size);
  return value;
}

std::size_t common_start(std::string_view one, std::string_view other) {
  const std::size_t most = std::min(one.size(), other.size());
  std::size_t count = 0;
  while (count + word_size <= most && word_at(one, count) == word_at(other, count)) count += word_size;
  while (count < most && one[count] == other[count]) ++count;
  return count;
}

struct Hunk {
  std::size_t going = 0;
  std::size_t coming = 0;
};

/// The usual change: a few numbers, each as long as it was.
std::optional<Hunk> hunk_in_place(std::string_view before, std::string_view after) {
  const std::size_t most = std::min({before.size(), after.size(), 6 * word_size});
  for (std::size_t count = 1; count + word_size <= most; ++count) {
    if (word_at(before, count) == word_at(after, count)) return Hunk{count, count};
  }
  return std::nullopt;
}

/// The least hunk after which the two agree again, among the first `reach` bytes of each.
std::optional<Hunk> hunk_within(std::string_view before, std::string_view after, std::size_t reach) {
  // Fewer bytes would often agree by chance, since the items of a list are much alike.
  constexpr std::size_t agreement = 12;
  const std::size_t slots = std::bit_ceil(2 * std::min(reach, before.size()) + 2);
  const int shift = 64 - std::countr_zero(slots);
  const auto slot_of = [&](std::string_view bytes, std::size_t at) {
    const std::uint64_t mixed =
        word_at(bytes, at) * 0x9e3779b97f4a7c15 + word_at(bytes, at + agreement - word_size);
    return mixed * 0xbf58476d1ce4e5b9 >> shift;
  };
  const auto starts_in = [&](std::string_view bytes) {
    return bytes.size() < agreement ? 0 : std::min(reach, bytes.size() - agreement + 1);
  };
  if (starts_in(before) == 0) return std::nullopt;
  std::vector<std::uint32_t> first(slots);
  for (std::size_t at = starts_in(before); at-- > 0;)
    first[slot_of(before, at)] = static_cast<std::uint32_t>(at);
  std::optional<Hunk> best;
  for (std::size_t at = 0; at < starts_in(after) && (!best || at < best->going + best->coming); ++at) {
    const std::size_t from = first[slot_of(after, at)];
    if (best && from + at >= best->going + best->coming) continue;
    if (std::memcmp(before.data() + from, after.data() + at, agreement) == 0) best = {from, at};
  }
  return best;
}

/// The two differ in their first byte. The search widens, so that it costs about what the hunk is long.
Hunk next_hunk(std::string_view before, std::string_view after) {
  std::optional<Hunk> hunk = hunk_in_place(before, after);
  for (std::size_t reach = 64; !hunk; reach *= 4) {
    hunk = hunk_within(before, after, reach);
    if (!hunk && reach >= std::max(before.size(), after.size())) hunk = {before.size(), after.size()};
  }
  while (hunk->going > 0 && hunk->coming > 0 && before[hunk->going - 1] == after[hunk->coming - 1])
    hunk = {hunk->going - 1, hunk->coming - 1};
  return *hunk;
}

void flip(char* bytes, std::string_view by) {
  for (std::size_t i = 0; i < by.size(); ++i) bytes[i] = static_cast<char>(bytes[i] ^ by[i]);
}

}  // namespace

std::string difference(std::string_view before, std::string_view after) {
  std::string hunks;
  while (true) {
    const std::size_t staying = common_start(before, after);
    before.remove_prefix(staying);
    after.remove_prefix(staying);
    if (before.empty() && after.empty()) return hunks;
    const auto [going, coming] = next_hunk(before, after);
    put_count(hunks, staying);
    put_count(hunks, 2 * going + (going == coming ? 0 : 1));
    if (going != coming) put_count(hunks, coming);
    hunks += take_bytes(before, going);
    if (going == coming) {
      flip(hunks.data() + hunks.size() - going, take_bytes(after, coming));
    } else {
      hunks += take_bytes(after, coming);
    }
  }
}

void apply_difference(std::string& bytes, std::string_view hunks, Sense sense) {
  // Bytes are flipped where they lie, and copied only if a hunk changes the length.
  std::string_view rest = bytes;
  const char* uncopied = bytes.data();
  std::optional<std::string> copy;
  while (!hunks.empty()) {
    take_bytes(rest, take_count(hunks));
    const std::uint64_t count = take_count(hunks);
    if (count % 2 == 0) {
      const std::string_view flipped = take_bytes(rest, count / 2);
      flip(bytes.data() + (flipped.data() - bytes.data()), take_bytes(hunks, count / 2));
      continue;
    }
    const std::uint64_t count_coming = take_count(hunks);
    std::string_view going = take_bytes(hunks, count / 2);
    std::string_view coming = take_bytes(hunks, count_coming);
    if (sense == Sense::backwards) std::swap(going, coming);
    if (!copy) copy.emplace().reserve(bytes.size() + coming.size());
    copy->append(uncopied, rest.data()).append(coming);
    if (take_bytes(rest, going.size()) != going)
      throw std::runtime_error(tr("a change does not fit its record"));
    uncopied = rest.data();
  }
  if (copy) bytes = std::move(copy->append(uncopied, rest.data() + rest.size()));
}

}  // namespace kriegsspiel
