#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

namespace kriegsspiel {

/// A record as a game file holds it. Nothing where the record does not exist.
using Stored = std::optional<std::string>;

/// What one command did to one record.
struct Change {
  std::string table;
  std::string key;
  Stored before;
  Stored after;
};

/// What the world needs of a table, whatever its records.
class AnyTable {
 public:
  virtual ~AnyTable() = default;
  virtual void list_changes(std::vector<Change>& changes) const = 0;
  virtual void keep_changes() = 0;
  virtual void drop_changes() = 0;
  /// Sets a record from a game file. This is no change.
  virtual void load(const std::string& key, const Stored& record) = 0;
};

/// Keyed records that remember how they were, so that a command can be stored or taken back.
/// A record has an `id`, and its type names its `table`.
template <class Record>
class Table final : public AnyTable {
 public:
  using Key = decltype(Record::id);
  using Encode = std::string (*)(const Record&);
  using Decode = Record (*)(const std::string&);

  Table(Encode encode, Decode decode) : encode_(encode), decode_(decode) {}

  auto all() const { return std::views::values(records_); }

  const Record* find(const Key& key) const {
    const auto found = records_.find(key);
    return found == records_.end() ? nullptr : &found->second;
  }

  /// Makes the record if there is none.
  Record& edit(const Key& key) {
    remember(key);
    const auto [place, fresh] = records_.try_emplace(key);
    if (fresh) place->second.id = key;
    return place->second;
  }

  void erase(const Key& key) {
    const auto found = records_.find(key);
    if (found == records_.end()) return;
    remember(key);
    records_.erase(found);
  }

  void list_changes(std::vector<Change>& changes) const override {
    for (const auto& [key, earlier] : earlier_) {
      Change change{.table = Record::table, .key = key.text};
      if (earlier) change.before = encode_(*earlier);
      if (const Record* now = find(key)) change.after = encode_(*now);
      if (change.before != change.after) changes.push_back(std::move(change));
    }
  }

  void keep_changes() override { earlier_.clear(); }

  void drop_changes() override {
    for (auto& [key, earlier] : earlier_) set(key, std::move(earlier));
    earlier_.clear();
  }

  void load(const std::string& key, const Stored& record) override {
    set(Key(key), record ? std::optional(decode_(*record)) : std::nullopt);
  }

 private:
  void remember(const Key& key) {
    if (earlier_.contains(key)) return;
    const Record* now = find(key);
    earlier_.emplace(key, now != nullptr ? std::optional(*now) : std::nullopt);
  }

  void set(const Key& key, std::optional<Record> record) {
    if (record) {
      records_.insert_or_assign(key, std::move(*record));
    } else {
      records_.erase(key);
    }
  }

  Encode encode_;
  Decode decode_;
  std::map<Key, Record> records_;
  std::map<Key, std::optional<Record>> earlier_;
};

}  // namespace kriegsspiel
