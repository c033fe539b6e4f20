#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>

#include "umpire/world/table.hpp"

// The states that a game has been in are numbered in the order in which they were stored, whatever their line
// of play. The deployment is 0, and -1 is the empty world. A leap holds how two states differ, and leads both
// ways. Every state has one from the state before, every 16th also from 16 before, and every 256th from 256
// before. So any state is a few leaps from any other, and no record is stored again unless it has changed.

namespace kriegsspiel {

/// A record's table and key.
using RecordName = std::pair<std::string, std::string>;

/// The two as one word, since no table has a space in its name.
std::string joined_name(std::string_view table, std::string_view key);
RecordName parted_name(std::string_view name);

/// Every record of one state, by its joined name.
using StoredRecords = std::unordered_map<std::string, std::string>;
/// How another state differs from that.
using Alterations = std::unordered_map<std::string, Stored>;

const std::string* record_in(const StoredRecords& records, const std::string& name);
void set_record(StoredRecords& records, const std::string& name, Stored record);

constexpr std::array<std::int64_t, 3> leap_spans{1, 16, 256};

struct Leap {
  /// The later of its two states.
  std::int64_t state = 0;
  std::int64_t span = 1;
  auto operator<=>(const Leap&) const = default;
};

/// Gives a leap as it was stored, or nothing if it is missing.
using LeapSource = std::function<Stored(Leap)>;

class LeapWriter {
 public:
  explicit LeapWriter(Leap leap);
  /// Null where the record does not exist. False, and adds nothing, if the two are the same.
  bool add(const std::string& name, const std::string* before, const std::string* after);
  std::string finish() const;

 private:
  std::string bytes_;
};

/// Goes from a known state to others, and keeps only what differs. Damage throws InputError.
class Retracer {
 public:
  /// It uses no leap beyond `last`.
  Retracer(std::shared_ptr<const StoredRecords> known, std::int64_t state, std::int64_t last,
           LeapSource source, std::string file);

  /// Gives the records that the way there has touched, each once, as they now are.
  std::vector<const Alterations::value_type*> go_to(std::int64_t state);
  const std::string* find(const std::string& name) const;
  void each_record(
      const std::function<void(const std::string& name, const std::string& record)>& visit) const;
  Alterations& alterations() { return alterations_; }
  /// By one leap, which must begin or end here.
  void take(Leap leap, std::vector<const Alterations::value_type*>& touched);

 private:
  void plan(std::int64_t from, std::int64_t to, std::size_t level, std::vector<Leap>& way) const;

  std::shared_ptr<const StoredRecords> known_;
  Alterations alterations_;
  std::int64_t state_;
  std::int64_t last_;
  LeapSource source_;
  std::string file_;
};

}  // namespace kriegsspiel
