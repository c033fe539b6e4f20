#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

// The few kinds of CBOR item (RFC 8949) that records are made of, straight to and from their bytes. Building
// a tree of values on the way would cost more than all the rest of a turn.
//
// A turn that equals the latest one before it in the record is written as `true`. What a seat has in sight is
// dated anew in every turn, and so only the first such date changes.

namespace kriegsspiel {

class CborWriter {
 public:
  void null();
  void flag(bool value);
  void natural(std::uint64_t value);
  void integer(std::int64_t value);
  /// A whole number is written as one, which is shorter.
  void real(double value);
  void text(const std::string& value);
  void turn(int number);
  /// One of `count`, from 0.
  void choice(std::size_t index, std::size_t count);
  /// That many items follow.
  void array(std::size_t count);
  std::string finish();

 private:
  char* room_for(std::size_t count);
  void head(int major, std::uint64_t argument);

  std::string bytes_;
  std::size_t used_ = 0;
  std::optional<int> latest_turn_;
};

/// Throws std::runtime_error at anything but what is asked for.
class CborReader {
 public:
  explicit CborReader(std::string_view bytes) : rest_(bytes) {}

  bool skips_null();
  bool flag();
  std::uint64_t natural(std::uint64_t most);
  /// From `-most - 1`.
  std::int64_t integer(std::int64_t most);
  double real();
  void text(std::string& value);
  int turn();
  std::size_t array(std::size_t fewest = 0, std::size_t most = std::numeric_limits<std::size_t>::max());
  /// Nothing may be left.
  void finish() const;

 private:
  unsigned char peek() const;
  bool skips(unsigned char item);
  std::uint64_t head(int major);

  std::string_view rest_;
  std::optional<int> latest_turn_;
};

}  // namespace kriegsspiel
