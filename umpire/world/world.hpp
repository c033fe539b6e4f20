#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "umpire/world/table.hpp"

namespace kriegsspiel {

/// The truth: the core's tables and every rule's. A command edits it in place; its changes are then either
/// stored and kept, or dropped.
class World {
 public:
  template <class Record>
  using Key = decltype(Record::id);

  void add_table(const std::string& name, std::unique_ptr<AnyTable> table);

  /// In the order of their keys.
  template <class Record>
  auto all() const {
    return table<Record>().all();
  }
  /// Of a table that grows with the game: the few records that say `is_live()`, in the order of their keys.
  template <class Record>
  std::vector<const Record*> live() const {
    return table<Record>().live();
  }
  template <class Record>
  const Record* find(const Key<Record>& key) const {
    return table<Record>().find(key);
  }
  /// The record, or a blank one if there is none.
  template <class Record>
  const Record& get(const Key<Record>& key = {}) const {
    static const Record blank{};
    const Record* record = find<Record>(key);
    return record != nullptr ? *record : blank;
  }
  /// Makes the record if there is none.
  template <class Record>
  Record& edit(const Key<Record>& key = {}) {
    return table<Record>().edit(key);
  }
  template <class Record>
  Record& put(Record record) {
    Record& place = edit<Record>(record.id);
    return place = std::move(record);
  }
  template <class Record>
  void erase(const Key<Record>& key) {
    table<Record>().erase(key);
  }

  std::vector<Change> changes() const;
  /// Quicker, for whoever knows how the records were: each that was edited as it now is, changed or not.
  std::vector<Change> edits() const;
  void keep_changes();
  void drop_changes();
  /// Sets a record from a game file. Throws if the table is unknown or the record is malformed.
  void load(std::string_view table, const std::string& key, const Stored& record);
  FieldNames field_names() const;

 private:
  /// A small number that stands for the name in every world.
  static std::size_t slot_named(const std::string& name);
  AnyTable& table_named(std::string_view name) const;
  template <class Record>
  Table<Record>& table() const {
    static const std::size_t slot = slot_named(Record::table);
    const bool declared = slot < slots_.size() && slots_[slot] != nullptr;
    return static_cast<Table<Record>&>(declared ? *slots_[slot] : table_named(Record::table));
  }

  std::map<std::string, std::unique_ptr<AnyTable>, std::less<>> tables_;
  std::vector<AnyTable*> slots_;
};

/// Adds the tables of the records in this folder.
void declare_core_tables(World& world);

}  // namespace kriegsspiel
