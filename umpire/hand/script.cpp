#include "umpire/hand/script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/cues.hpp"
#include "umpire/hand/events.hpp"
#include "umpire/hand/rehearsal.hpp"
#include "umpire/hand/wording.hpp"

namespace kriegsspiel::hand {
namespace {

constexpr int greatest_weight = 1000;

template <class Read>
auto blaming(const Where& where, const Read& read) {
  try {
    return read();
  } catch (const Refused& refused) {
    throw InputError(where, refused.reason);
  }
}

/// What the troops in a <reinforcements> take from the element round them.
struct Arrival {
  std::string owner;
  bool unannounced = false;
};

class ScriptReading {
 public:
  explicit ScriptReading(Referee& referee) : referee_(referee) {}

  void read_event(const Element& element) {
    Reader reader(element);
    const Value id = reader.required("id");
    for (const Event& earlier : referee_.world().all<Event>()) {
      if (same_word(earlier.id.text, id.id())) id.refuse(tr("is another event's; each needs its own id"));
    }
    Event event{.id = Id<Event>(id.id()),
                .number = static_cast<int>(referee_.world().all<Event>().size()) + 1,
                .name = reader.text_or("name", id.text())};
    read_moment(reader, event);
    event.lines = read_lines(reader);
    read_options(reader, event);
    reader.finish();
    if (event.lines.empty() && event.options.empty())
      reader.refuse(tr("event \"{}\" does nothing; put a <do> in it", id.text()));
    referee_.change().put(std::move(event));
  }

  /// Only now are all the troops and events known that a line may name.
  void check() {
    std::map<Id<Event>, Cue> cues;
    {
      Rehearsal rehearsal(referee_, {});
      const std::vector<Command> reader{{{.name = "when", .parameters = cue_parameters()}}};
      for (const auto& line : lines_) blaming(line.second, [&] { rehearsal.check(line.first); });
      for (const auto& cue : cues_) {
        cues[cue.first] = blaming(cue.second.where(), [&] {
          const Situation& cast = rehearsal.situation();
          return cue_of(cast, parse(cast, reader, "when " + cue.second.text(), cast.time()).value());
        });
      }
    }
    for (const auto& [id, cue] : cues) referee_.change().edit<Event>(id).cue = cue;
  }

 private:
  void read_moment(Reader& reader, Event& event) {
    const std::optional<Value> at = reader.optional("at");
    const std::optional<Value> after = reader.optional("after");
    const std::optional<Value> when = reader.optional("when");
    if (at && (after || when))
      at->refuse(tr(R"(cannot go with "after" or "when"; give the event one moment)"));
    if (after) {
      event.delay = blaming(after->where(), [&] {
        return std::get<int>(read_as(referee_, ParameterType::span, after->text()));
      });
    }
    if (when) {
      cues_.emplace_back(event.id, *when);
    } else if (after || (at && same_word(at->text(), "start"))) {
      event.due = Turn{event.delay};
    } else if (at) {
      event.due = blaming(at->where(), [&] {
        return turn_to_come(referee_, std::get<ClockTime>(read_as(referee_, ParameterType::time, at->text())),
                            at->text());
      });
    }
  }

  void read_options(Reader& reader, Event& event) {
    std::vector<int> weights;
    for (const Element* child : reader.children({"option"})) {
      Reader option(*child);
      const Value id = option.required("id");
      if (std::ranges::any_of(event.options,
                              [&](const Option& other) { return same_word(other.id, id.id()); }))
        id.refuse(tr("is another option's; each needs its own id"));
      const std::optional<Value> weight = option.optional("weight");
      weights.push_back(weight ? weight->integer(0, greatest_weight) : 1);
      event.options.push_back({id.id(), option.text_or("name", id.text()), read_lines(option)});
      option.finish();
    }
    if (weights.empty()) return;
    const int faces = std::accumulate(weights.begin(), weights.end(), 0);
    if (faces == 0) reader.refuse(tr("every option has weight=\"0\"; give one at least 1"));
    int face = derived_throw(referee_.desk().seed, Turn(), "events", event.id.text, 0, faces);
    while ((face -= weights[static_cast<std::size_t>(event.chosen)]) > 0) ++event.chosen;
  }

  std::vector<std::string> read_lines(Reader& parent) {
    const std::size_t first = lines_.size();
    arriving_.clear();
    for (const Element* child : parent.children({"do", "reinforcements"})) {
      Reader reader(*child);
      if (child->name == "do") {
        read_command(reader);
      } else {
        read_reinforcements(reader);
      }
      reader.finish();
    }
    std::vector<std::string> lines;
    for (std::size_t i = first; i < lines_.size(); ++i) lines.push_back(lines_[i].first);
    return lines;
  }

  /// Line breaks in the file are only its layout.
  void read_command(Reader& reader) {
    std::string line;
    for (const std::string_view word : split_at_spaces(reader.text()))
      line.append(line.empty() ? "" : " ").append(word);
    lines_.emplace_back(line, reader.element().where);
  }

  void read_reinforcements(Reader& reader) {
    const Value side = reader.required("side");
    const std::optional<SideId> found = side_called(referee_, side.text());
    std::vector<std::string> sides;
    for (const SideEntry& each : referee_.scenario().sides) sides.push_back(each.id.text);
    if (!found) side.refuse(tr("is no side; {}", suggestion(side.text(), sides)));
    side_ = *found;
    const std::optional<Value> unannounced = reader.optional("unannounced");
    const std::optional<Value> into = reader.optional("into");
    Arrival arrival{into ? "" : "side:" + side_.text, unannounced && unannounced->flag()};
    read_seat(reader, arrival);
    if (read_forces(reader, arrival, into ? " into " + as_word(into->text()) : "").empty())
      reader.refuse(tr("there are no reinforcements; put a <unit> in them"));
  }

  void read_seat(Reader& reader, Arrival& arrival) const {
    const std::optional<Value> seat = reader.optional("seat");
    if (!seat) return;
    arrival.owner = blaming(seat->where(), [&] { return seat_named(referee_, seat->text()); }).text;
    if (referee_.seat(SeatId(arrival.owner)).side != side_)
      seat->refuse(tr("is a seat of another side; name one of {}", referee_.name_of(side_)));
  }

  /// Writes the commands that add them, and returns their ids. A formation is made once its members are
  /// there.
  std::string read_forces(Reader& parent, const Arrival& above, const std::string& into) {
    std::string ids;
    for (const Element* child : parent.children({"unit", "formation"})) {
      Reader reader(*child);
      const std::string id = as_word(reader.required("id").id());
      if (!arriving_.insert(id).second)
        reader.required("id").refuse(tr("is given twice; each needs its own id"));
      Arrival arrival = above;
      read_seat(reader, arrival);
      std::string line;
      if (child->name == "unit") {
        line = fmt::format("add {} {} at {},{}", id, as_word(reader.required("kind").text()),
                           format_number(reader.required("x").number(), 6),
                           format_number(reader.required("y").number(), 6));
        for (const char* figure : {"facing", "strength"}) {
          if (const auto value = reader.optional(figure))
            line += fmt::format(" {} {}", figure, format_number(value->number()));
        }
        if (arrival.unannounced) line += " unannounced";
      } else {
        const std::string members = read_forces(reader, arrival, into);
        if (members.empty()) reader.refuse(tr("formation \"{}\" is empty; put a <unit> in it", id));
        line = "group " + id + members;
      }
      if (!arrival.owner.empty()) line += " for " + as_word(arrival.owner);
      if (const auto name = reader.optional("name")) line += " name " + as_word(name->text());
      reader.finish();
      lines_.emplace_back(line + into, child->where);
      ids += " " + id;
    }
    return ids;
  }

  Referee& referee_;
  SideId side_;
  /// In the event or option being read. Another may bring the same troops by another way.
  std::set<std::string> arriving_;
  std::vector<std::pair<std::string, Where>> lines_;
  std::vector<std::pair<Id<Event>, Value>> cues_;
};

}  // namespace

void read_script(Referee& referee, Reader& scenario) {
  const std::vector<const Element*> events = scenario.children({"event"});
  if (events.empty()) return;
  ScriptReading reading(referee);
  for (const Element* event : events) reading.read_event(*event);
  reading.check();
}

}  // namespace kriegsspiel::hand
