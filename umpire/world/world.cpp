#include "umpire/world/world.hpp"

#include <algorithm>
#include <mutex>

#include "maps/text/language.hpp"

namespace kriegsspiel {

AnyTable::AnyTable() = default;
AnyTable::~AnyTable() = default;

void* AnyTable::look_up(std::string_view key) const {
  // Many tables have one record or none, and hashing would cost more than comparing.
  if (index_.size() <= 1)
    return index_.empty() || index_.begin()->first != key ? nullptr : index_.begin()->second;
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : found->second;
}

void AnyTable::index(std::string_view key, void* record) { index_.emplace(key, record); }
void AnyTable::unindex(std::string_view key) { index_.erase(key); }

std::size_t World::slot_named(const std::string& name) {
  static std::mutex lock;
  static std::map<std::string, std::size_t> slots;
  const std::scoped_lock alone(lock);
  return slots.try_emplace(name, slots.size()).first->second;
}

void World::add_table(const std::string& name, std::unique_ptr<AnyTable> table) {
  AnyTable* added = table.get();
  if (!tables_.emplace(name, std::move(table)).second)
    throw std::logic_error("two tables are called " + name);
  const std::size_t slot = slot_named(name);
  slots_.resize(std::max(slots_.size(), slot + 1));
  slots_[slot] = added;
}

AnyTable& World::table_named(std::string_view name) const {
  const auto found = tables_.find(name);
  if (found == tables_.end()) throw std::runtime_error(tr("there is no table \"{}\"", name));
  return *found->second;
}

std::vector<Change> World::changes() const {
  std::vector<Change> changes;
  for (const auto& [name, table] : tables_) table->list_edits(changes, true);
  std::erase_if(changes, [](const Change& change) { return change.before == change.after; });
  return changes;
}

std::vector<Change> World::edits() const {
  std::vector<Change> edits;
  for (const auto& [name, table] : tables_) table->list_edits(edits, false);
  return edits;
}

FieldNames World::field_names() const {
  FieldNames names;
  for (const auto& [name, table] : tables_) table->name_fields(names);
  return names;
}

void World::keep_changes() {
  for (const auto& [name, table] : tables_) table->keep_changes();
}

void World::drop_changes() {
  for (const auto& [name, table] : tables_) table->drop_changes();
}

void World::load(std::string_view table, const std::string& key, const Stored& record) {
  table_named(table).load(key, record);
}

}  // namespace kriegsspiel
