#pragma once

#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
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

/// What the numbers in stored records stand for: the names of the fields, or of an enumeration's values, at
/// each place such as "units" or "units.state".
using FieldNames = std::map<std::string, std::vector<std::string>>;

/// What the world needs of a table, whatever its records.
class AnyTable {
 public:
  AnyTable();
  virtual ~AnyTable();
  AnyTable(const AnyTable&) = delete;
  AnyTable& operator=(const AnyTable&) = delete;

  /// Every record that was given out to be edited, even if it is as it was.
  virtual void list_edits(std::vector<Change>& edits, bool with_before) const = 0;
  virtual void keep_changes() = 0;
  virtual void drop_changes() = 0;
  /// Sets a record from a game file, with the key as its id. This is no change.
  virtual void load(const std::string& key, const Stored& record) = 0;
  virtual void name_fields(FieldNames& names) const = 0;

 protected:
  void* look_up(std::string_view key) const;
  /// The key's text must last as long as the record.
  void index(std::string_view key, void* record);
  void unindex(std::string_view key);

 private:
  /// A turn finds records far more often than it makes them.
  std::unordered_map<std::string_view, void*> index_;
};

/// Keyed records that remember how they were, so that a command can be stored or taken back.
/// A record has an `id`, and its type names its `table`.
template <class Record>
class Table final : public AnyTable {
 public:
  using Key = decltype(Record::id);
  struct Form {
    std::string (*encode)(const Record&);
    Record (*decode)(std::string_view);
    void (*name_fields)(FieldNames&);
  };

  explicit Table(Form form) : form_(form) {}

  auto all() const { return std::views::values(records_); }

  std::vector<const Record*> live() const {
    std::vector<const Record*> found;
    for (const Key& key : maybe_live_) {
      if (const Record* record = find(key); record != nullptr && record->is_live()) found.push_back(record);
    }
    return found;
  }

  const Record* find(const Key& key) const { return static_cast<const Record*>(look_up(key.text)); }

  /// Makes the record if there is none.
  Record& edit(const Key& key) {
    remember(key);
    return place_of(key);
  }

  void erase(const Key& key) {
    if (find(key) == nullptr) return;
    remember(key);
    remove(key);
  }

  void list_edits(std::vector<Change>& edits, bool with_before) const override {
    for (const auto& [key, earlier] : earlier_) {
      Change& edit = edits.emplace_back(Change{.table = Record::table, .key = key.text});
      if (earlier && with_before) edit.before = form_.encode(*earlier);
      if (const Record* now = find(key)) edit.after = form_.encode(*now);
    }
  }

  void keep_changes() override {
    for (const auto& [key, earlier] : earlier_) note_life(key);
    earlier_.clear();
  }

  void drop_changes() override {
    for (auto& [key, earlier] : earlier_) {
      earlier ? void(place_of(key) = std::move(*earlier)) : remove(key);
    }
    keep_changes();
  }

  void load(const std::string& text, const Stored& stored) override {
    const Key key(text);
    if (stored) {
      Record record = form_.decode(*stored);
      record.id = key;
      place_of(key) = std::move(record);
    } else {
      remove(key);
    }
    if (!earlier_.contains(key)) note_life(key);
  }

  void name_fields(FieldNames& names) const override { form_.name_fields(names); }

 private:
  static constexpr bool has_lives = requires(const Record& record) { record.is_live(); };

  void remember(const Key& key) {
    const auto [place, fresh] = earlier_.try_emplace(key);
    if (!fresh) return;
    if (const Record* now = find(key)) place->second = *now;
    if constexpr (has_lives) maybe_live_.insert(key);
  }

  Record& place_of(const Key& key) {
    if (void* found = look_up(key.text)) return *static_cast<Record*>(found);
    auto& [held, record] = *records_.try_emplace(key).first;
    record.id = key;
    index(held.text, &record);
    return record;
  }

  void remove(const Key& key) {
    const auto found = records_.find(key);
    if (found == records_.end()) return;
    unindex(key.text);
    records_.erase(found);
  }

  void note_life([[maybe_unused]] const Key& key) {
    if constexpr (has_lives) {
      const Record* record = find(key);
      record != nullptr && record->is_live() ? void(maybe_live_.insert(key)) : void(maybe_live_.erase(key));
    }
  }

  Form form_;
  std::map<Key, Record> records_;
  std::map<Key, std::optional<Record>> earlier_;
  /// Those that are live, and those that are being edited.
  std::set<Key> maybe_live_;
};

}  // namespace kriegsspiel
