#include "umpire/world/cbor.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

constexpr int major_natural = 0;
constexpr int major_negative = 1;
constexpr int major_text = 3;
constexpr int major_array = 4;
constexpr int major_simple = 7;

/// An argument below this is in the first byte itself. From here on, 1, 2, 4 or 8 bytes follow.
constexpr unsigned one_byte_follows = 24;

constexpr unsigned char item_false = 0xf4;
constexpr unsigned char item_true = 0xf5;
constexpr unsigned char item_null = 0xf6;
constexpr unsigned char item_double = 0xfb;

template <int count>
void put_big_endian(char* to, std::uint64_t value) {
  for (int i = 0; i < count; ++i) to[i] = static_cast<char>(value >> (8 * (count - 1 - i)));
}

template <int count>
std::uint64_t big_endian(const char* from) {
  std::uint64_t value = 0;
  for (int i = 0; i < count; ++i)
    value |= std::uint64_t{static_cast<unsigned char>(from[i])} << (8 * (count - 1 - i));
  return value;
}

[[noreturn]] void malformed(const char* how) { throw std::runtime_error(tr(how)); }

}  // namespace

inline char* CborWriter::room_for(std::size_t count) {
  if (used_ + count > bytes_.size()) bytes_.resize(2 * used_ + count + 120);
  used_ += count;
  return bytes_.data() + used_ - count;
}

inline void CborWriter::head(int major, std::uint64_t argument) {
  if (argument < one_byte_follows) {
    *room_for(1) = static_cast<char>(major << 5 | static_cast<int>(argument));
    return;
  }
  const int power = argument <= 0xff ? 0 : argument <= 0xffff ? 1 : argument <= 0xffff'ffff ? 2 : 3;
  const std::size_t count = std::size_t{1} << power;
  char* to = room_for(9);
  *to = static_cast<char>(major << 5 | (one_byte_follows + power));
  put_big_endian<8>(to + 1, argument << (64 - 8 * count));
  used_ -= 8 - count;
}

void CborWriter::null() { *room_for(1) = static_cast<char>(item_null); }
void CborWriter::flag(bool value) { *room_for(1) = static_cast<char>(value ? item_true : item_false); }
void CborWriter::natural(std::uint64_t value) { head(major_natural, value); }
void CborWriter::array(std::size_t count) { head(major_array, count); }

void CborWriter::integer(std::int64_t value) {
  head(value < 0 ? major_negative : major_natural,
       static_cast<std::uint64_t>(value < 0 ? -1 - value : value));
}

void CborWriter::real(double value) {
  if (!std::signbit(value) && value < 1e9 && static_cast<int>(value) == value)
    return head(major_natural, static_cast<std::uint64_t>(static_cast<int>(value)));
  char* to = room_for(9);
  *to = static_cast<char>(item_double);
  put_big_endian<8>(to + 1, std::bit_cast<std::uint64_t>(value));
}

void CborWriter::text(const std::string& value) {
  head(major_text, value.size());
  if (!value.empty()) value.copy(room_for(value.size()), value.size());
}

void CborWriter::turn(int number) {
  if (number == latest_turn_) return flag(true);
  latest_turn_ = std::max(latest_turn_.value_or(number), number);
  integer(number);
}

void CborWriter::choice(std::size_t index, std::size_t count) {
  if (index >= count) throw std::logic_error("a value is missing from its KRIEGSSPIEL_STORED_VALUES");
  natural(index);
}

std::string CborWriter::finish() {
  bytes_.resize(used_);
  return std::move(bytes_);
}

inline unsigned char CborReader::peek() const {
  if (rest_.empty()) malformed(for_tr("it ends too soon"));
  return static_cast<unsigned char>(rest_.front());
}

inline bool CborReader::skips(unsigned char item) {
  if (peek() != item) return false;
  rest_.remove_prefix(1);
  return true;
}

inline std::uint64_t CborReader::head(int major) {
  const unsigned first = peek();
  const unsigned info = first & 31U;
  if (static_cast<int>(first >> 5) != major || info > one_byte_follows + 3)
    malformed(for_tr("a value is of the wrong kind"));
  rest_.remove_prefix(1);
  if (info < one_byte_follows) return info;
  const std::size_t count = std::size_t{1} << (info - one_byte_follows);
  if (rest_.size() < count) malformed(for_tr("it ends too soon"));
  const char* from = rest_.data();
  rest_.remove_prefix(count);
  return count == 8   ? big_endian<8>(from)
         : count == 1 ? big_endian<1>(from)
         : count == 2 ? big_endian<2>(from)
                      : big_endian<4>(from);
}

bool CborReader::skips_null() { return skips(item_null); }

bool CborReader::flag() {
  if (skips(item_false)) return false;
  if (!skips(item_true)) malformed(for_tr("a value is of the wrong kind"));
  return true;
}

std::uint64_t CborReader::natural(std::uint64_t most) {
  const std::uint64_t value = head(major_natural);
  if (value > most) malformed(for_tr("a number is too great"));
  return value;
}

std::int64_t CborReader::integer(std::int64_t most) {
  const bool negative = peek() >> 5 == major_negative;
  const std::uint64_t size = head(negative ? major_negative : major_natural);
  if (size > static_cast<std::uint64_t>(most)) malformed(for_tr("a number is too great"));
  return negative ? -1 - static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
}

double CborReader::real() {
  if (peek() == item_double) return std::bit_cast<double>(head(major_simple));
  return static_cast<double>(integer(std::numeric_limits<std::int64_t>::max()));
}

void CborReader::text(std::string& value) {
  const std::uint64_t size = head(major_text);
  if (size > rest_.size()) malformed(for_tr("it ends too soon"));
  size == 0 ? value.clear() : void(value.assign(rest_.data(), size));
  rest_.remove_prefix(size);
}

int CborReader::turn() {
  if (latest_turn_ && skips(item_true)) return *latest_turn_;
  const auto number = static_cast<int>(integer(std::numeric_limits<int>::max()));
  latest_turn_ = std::max(latest_turn_.value_or(number), number);
  return number;
}

std::size_t CborReader::array(std::size_t fewest, std::size_t most) {
  const std::uint64_t count = head(major_array);
  if (count > rest_.size()) malformed(for_tr("it ends too soon"));
  if (count < fewest || count > most) malformed(for_tr("it has the wrong number of fields"));
  return count;
}

void CborReader::finish() const {
  if (!rest_.empty()) malformed(for_tr("it goes on past its end"));
}

}  // namespace kriegsspiel
