#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <limits>
#include <optional>

#include "umpire/world/cbor.hpp"
#include "umpire/world/forces.hpp"
#include "umpire/world/world.hpp"

// How records are written in a game file: as CBOR, a struct being the array of its fields and a value of an
// enumeration its place in a list. Add new fields and values at the end of their lists: a field that an older
// file lacks takes its default. The file keeps the names, and is refused if they have changed in any other
// way, which needs a migration.

#define KRIEGSSPIEL_STORED(Type, ...)                           \
  template <class Visit>                                        \
  void visit_fields(Type& stored, Visit&& visit) {              \
    visit(#__VA_ARGS__ KRIEGSSPIEL_EACH(stored., __VA_ARGS__)); \
  }

#define KRIEGSSPIEL_STORED_VALUES(Type, ...)                   \
  template <class Visit>                                       \
  void visit_values(Type, Visit&& visit) {                     \
    visit(#__VA_ARGS__ KRIEGSSPIEL_EACH(Type::, __VA_ARGS__)); \
  }

// Puts a comma and the prefix before each name. A macro cannot call itself, so the call is put off, and the
// text is read again often enough for 40 names.
#define KRIEGSSPIEL_EACH(prefix, ...) KRIEGSSPIEL_REREAD_27(KRIEGSSPIEL_FIRST(prefix, __VA_ARGS__))
#define KRIEGSSPIEL_FIRST(prefix, name, ...) \
  , prefix name __VA_OPT__(KRIEGSSPIEL_NEXT KRIEGSSPIEL_LATER(prefix, __VA_ARGS__))
#define KRIEGSSPIEL_NEXT() KRIEGSSPIEL_FIRST
#define KRIEGSSPIEL_LATER ()
#define KRIEGSSPIEL_REREAD_27(...) \
  KRIEGSSPIEL_REREAD_9(KRIEGSSPIEL_REREAD_9(KRIEGSSPIEL_REREAD_9(__VA_ARGS__)))
#define KRIEGSSPIEL_REREAD_9(...) \
  KRIEGSSPIEL_REREAD_3(KRIEGSSPIEL_REREAD_3(KRIEGSSPIEL_REREAD_3(__VA_ARGS__)))
#define KRIEGSSPIEL_REREAD_3(...) KRIEGSSPIEL_REREAD(KRIEGSSPIEL_REREAD(KRIEGSSPIEL_REREAD(__VA_ARGS__)))
#define KRIEGSSPIEL_REREAD(...) __VA_ARGS__

namespace kriegsspiel {
namespace stored_form {

/// Declared in full before any is defined, since each kind of value may hold any other.
template <class Value>
void write(CborWriter& out, const Value& value);
template <class Value>
void read(CborReader& in, Value& value);

template <class Value, template <class...> class Template>
constexpr bool is_a = false;
template <template <class...> class Template, class... Of>
constexpr bool is_a<Template<Of...>, Template> = true;

template <class Value>
concept Composite = requires(Value& value) { visit_fields(value, [](const char*, auto&...) {}); };

template <class Value>
void write(CborWriter& out, const Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    out.flag(value);
  } else if constexpr (std::unsigned_integral<Value>) {
    out.natural(value);
  } else if constexpr (std::integral<Value>) {
    out.integer(value);
  } else if constexpr (std::same_as<Value, double>) {
    out.real(value);
  } else if constexpr (std::same_as<Value, std::string>) {
    out.text(value);
  } else if constexpr (is_a<Value, Id>) {
    out.text(value.text);
  } else if constexpr (is_a<Value, Quantity>) {
    out.real(value.value);
  } else if constexpr (std::same_as<Value, Bearing>) {
    out.real(value.degrees);
  } else if constexpr (std::same_as<Value, Turn>) {
    out.turn(value.number);
  } else if constexpr (std::same_as<Value, ClockTime>) {
    out.integer(value.seconds);
  } else if constexpr (std::same_as<Value, Point>) {
    out.array(2);
    out.real(value.x);
    out.real(value.y);
  } else if constexpr (is_a<Value, std::optional>) {
    value ? write(out, *value) : out.null();
  } else if constexpr (is_a<Value, std::vector>) {
    out.array(value.size());
    for (const auto& each : value) write<typename Value::value_type>(out, each);
  } else if constexpr (std::is_enum_v<Value>) {
    visit_values(value, [&](const char* /*names*/, auto... values) {
      const std::array all{values...};
      out.choice(static_cast<std::size_t>(std::find(all.begin(), all.end(), value) - all.begin()),
                 all.size());
    });
  } else {
    // One list of fields serves both ways. Nothing is changed here.
    visit_fields(const_cast<Value&>(value), [&](const char* /*names*/, const auto&... fields) {
      out.array(sizeof...(fields));
      (write(out, fields), ...);
    });
  }
}

template <class Value>
void read(CborReader& in, Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    value = in.flag();
  } else if constexpr (std::unsigned_integral<Value>) {
    value = static_cast<Value>(in.natural(std::numeric_limits<Value>::max()));
  } else if constexpr (std::integral<Value>) {
    value = static_cast<Value>(in.integer(std::numeric_limits<Value>::max()));
  } else if constexpr (std::same_as<Value, double>) {
    value = in.real();
  } else if constexpr (std::same_as<Value, std::string>) {
    in.text(value);
  } else if constexpr (is_a<Value, Id>) {
    in.text(value.text);
  } else if constexpr (is_a<Value, Quantity>) {
    value.value = in.real();
  } else if constexpr (std::same_as<Value, Bearing>) {
    value.degrees = in.real();
  } else if constexpr (std::same_as<Value, Turn>) {
    value.number = in.turn();
  } else if constexpr (std::same_as<Value, ClockTime>) {
    read(in, value.seconds);
  } else if constexpr (std::same_as<Value, Point>) {
    in.array(2, 2);
    value.x = in.real();
    value.y = in.real();
  } else if constexpr (is_a<Value, std::optional>) {
    in.skips_null() ? value.reset() : read(in, value.emplace());
  } else if constexpr (is_a<Value, std::vector>) {
    value.clear();
    value.resize(in.array());
    for (auto& each : value) read(in, each);
  } else if constexpr (std::is_enum_v<Value>) {
    visit_values(value, [&](const char* /*names*/, auto... values) {
      value = std::array{values...}[in.natural(sizeof...(values) - 1)];
    });
  } else {
    visit_fields(value, [&](const char* /*names*/, auto&... fields) {
      std::size_t left = in.array(0, sizeof...(fields));
      ((left > 0 ? (--left, read(in, fields)) : void()), ...);
    });
  }
}

/// Enters the names, which are parted by commas, and gives them back.
const std::vector<std::string>& enter_names(FieldNames& all, const std::string& place,
                                            std::string_view names);
std::string place_within(const std::string& place, const std::string& field);

template <class Value>
void name_fields(FieldNames& all, const std::string& place) {
  if constexpr (is_a<Value, std::optional> || is_a<Value, std::vector>) {
    name_fields<typename Value::value_type>(all, place);
  } else if constexpr (std::is_enum_v<Value>) {
    visit_values(Value(), [&](const char* names, auto... /*values*/) { enter_names(all, place, names); });
  } else if constexpr (Composite<Value>) {
    Value blank{};
    visit_fields(blank, [&]<class... Fields>(const char* names, Fields&... /*fields*/) {
      using Naming = void (*)(FieldNames&, const std::string&);
      auto name = enter_names(all, place, names).begin();
      for (const Naming inner : {&name_fields<Fields>...}) inner(all, place_within(place, *name++));
    });
  }
}

template <class Record>
std::string encoded(const Record& record) {
  CborWriter out;
  write(out, record);
  return out.finish();
}

/// Throws if the bytes are not such a record.
template <class Record>
Record decoded(std::string_view bytes) {
  CborReader in(bytes);
  Record record{};
  read(in, record);
  in.finish();
  return record;
}

}  // namespace stored_form

KRIEGSSPIEL_STORED_VALUES(Livery, blue, red, green, ochre, violet, grey)
KRIEGSSPIEL_STORED_VALUES(MarkShape, line, arrow, rider, bearing, cross, ring, clash, stroke, note, barrier)
KRIEGSSPIEL_STORED(Mark, shape, points, radius, text, livery, tentative)
KRIEGSSPIEL_STORED(Leg, to, share, wades, bridge, on_road)
KRIEGSSPIEL_STORED(Route, from, legs)
KRIEGSSPIEL_STORED(Progress, leg, into, waded)
KRIEGSSPIEL_STORED(BridgeState, id, down, version)

template <class Record>
void declare_table(World& world) {
  const typename Table<Record>::Form form{
      stored_form::encoded<Record>, stored_form::decoded<Record>,
      [](FieldNames& names) { stored_form::name_fields<Record>(names, Record::table); }};
  world.add_table(Record::table, std::make_unique<Table<Record>>(form));
}

}  // namespace kriegsspiel
