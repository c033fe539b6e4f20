#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "maps/measure/id.hpp"
#include "maps/measure/point.hpp"
#include "maps/measure/time.hpp"
#include "umpire/world/forces.hpp"
#include "umpire/world/world.hpp"

// How records are written in a game file: as JSON, by the names of their fields. A field that an older file
// lacks takes its default. Renaming one needs a migration. The JSON header is slow to compile, so a folder
// includes this from one source file only.

#define KRIEGSSPIEL_STORED(...) NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(__VA_ARGS__)

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& stored, const std::optional<T>& value) { stored = value ? json(*value) : json(); }
  static void from_json(const json& stored, std::optional<T>& value) {
    value = stored.is_null() ? std::nullopt : std::optional(stored.get<T>());
  }
};

namespace kriegsspiel {

using Json = nlohmann::json;

template <class Of>
void to_json(Json& stored, const Id<Of>& id) {
  stored = id.text;
}
template <class Of>
void from_json(const Json& stored, Id<Of>& id) {
  stored.get_to(id.text);
}
template <class Of>
void to_json(Json& stored, Quantity<Of> quantity) {
  stored = quantity.value;
}
template <class Of>
void from_json(const Json& stored, Quantity<Of>& quantity) {
  stored.get_to(quantity.value);
}
inline void to_json(Json& stored, Point point) { stored = {point.x, point.y}; }
inline void from_json(const Json& stored, Point& point) {
  point = {stored.at(0).get<double>(), stored.at(1).get<double>()};
}
inline void to_json(Json& stored, Bearing bearing) { stored = bearing.degrees; }
inline void from_json(const Json& stored, Bearing& bearing) { stored.get_to(bearing.degrees); }
inline void to_json(Json& stored, Turn turn) { stored = turn.number; }
inline void from_json(const Json& stored, Turn& turn) { stored.get_to(turn.number); }
inline void to_json(Json& stored, ClockTime time) { stored = time.seconds; }
inline void from_json(const Json& stored, ClockTime& time) { stored.get_to(time.seconds); }

KRIEGSSPIEL_STORED(Leg, to, share, wades, bridge, on_road)
KRIEGSSPIEL_STORED(Route, from, legs)
KRIEGSSPIEL_STORED(Progress, leg, into, waded)
KRIEGSSPIEL_STORED(BridgeState, id, down, version)

template <class Record>
void declare_table(World& world) {
  const auto encode = [](const Record& record) { return Json(record).dump(); };
  const auto decode = [](const std::string& stored) { return Json::parse(stored).get<Record>(); };
  world.add_table(Record::table, std::make_unique<Table<Record>>(encode, decode));
}

}  // namespace kriegsspiel
