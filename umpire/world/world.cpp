#include "umpire/world/world.hpp"

namespace kriegsspiel {

void World::add_table(const std::string& name, std::unique_ptr<AnyTable> table) {
  if (!tables_.emplace(name, std::move(table)).second)
    throw std::logic_error("two tables are called " + name);
}

AnyTable& World::table_named(std::string_view name) const {
  const auto found = tables_.find(name);
  if (found == tables_.end()) throw std::runtime_error("there is no table \"" + std::string(name) + "\"");
  return *found->second;
}

std::vector<Change> World::changes() const {
  std::vector<Change> changes;
  for (const auto& [name, table] : tables_) table->list_changes(changes);
  return changes;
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
