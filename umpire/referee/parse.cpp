#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "maps/ground/gazetteer.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/numerals.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/command.hpp"

namespace kriegsspiel {
namespace {

struct Named {
  std::string id;
  std::string name;
};

/// An id beats one in another letter case, and that beats a name. The refusal takes the word and advice.
std::string pick(const std::vector<Named>& things, const std::string& word, const char* none_such) {
  std::vector<std::string> ids;
  std::vector<std::string> by_id;
  std::vector<std::string> by_name;
  for (const Named& thing : things) {
    if (thing.id == word) return word;
    ids.push_back(thing.id);
    if (same_word(thing.id, word)) by_id.push_back(thing.id);
    if (same_word(thing.name, word)) by_name.push_back(thing.id);
  }
  const std::vector<std::string>& found = by_id.empty() ? by_name : by_id;
  if (found.size() == 1) return found.front();
  if (!found.empty()) throw Refused{tr("\"{}\" is ambiguous; use {}", word, listed(found))};
  const std::string advice = ids.empty() ? tr("this game has none") : suggestion(word, ids);
  throw Refused{phrase({}, none_such, fmt::make_format_args(word, advice))};
}

UnitId unit_named(const Situation& situation, const std::string& word) {
  if (situation.world().find<Unit>(UnitId(word)) != nullptr) return UnitId(word);
  std::vector<Named> things;
  for (const Unit* unit : situation.roster()) things.push_back({unit->id.text, unit->name});
  for (const Formation& each : situation.world().all<Formation>())
    things.push_back({each.id.text, each.name});
  return UnitId(pick(things, word, for_tr("there is no unit \"{}\"; {}")));
}

CrossingId bridge_named(const Map& map, const std::string& word) {
  std::vector<Named> things;
  for (const Crossing& crossing : map.crossings) {
    if (crossing.kind == CrossingKind::bridge) things.push_back({crossing.id.text, crossing.name});
  }
  return CrossingId(pick(things, word, for_tr("there is no bridge \"{}\"; {}")));
}

Point point_named(const Map& map, const std::string& word) {
  const auto found = locate(map, word);
  if (const auto* missing = std::get_if<NoSuchPoint>(&found)) throw Refused{missing->reason};
  return std::get<Point>(found);
}

Via way_named(const Map& map, const std::string& word) {
  const auto found = locate(map, word);
  if (const auto* point = std::get_if<Point>(&found)) return {.point = *point};
  std::vector<std::string> roads{"roads"};
  for (const Road& road : map.roads) {
    if (road.name.empty()) continue;
    if (same_word(road.name, word)) return {.road = road.name};
    if (std::ranges::find(roads, road.name) == roads.end()) roads.push_back(road.name);
  }
  if (same_word(word, "roads")) return {};
  throw Refused{tr("{} (as a road, {})", std::get<NoSuchPoint>(found).reason, suggestion(word, roads))};
}

Length length_named(const Map& map, const std::string& word) {
  const std::optional<Measure> measure = parse_measure(word, map.scale.unit);
  if (!measure || measure->value < 0) {
    throw Refused{tr("\"{}\" is not a length; write 200, or with its unit 200pace", word)};
  }
  const std::optional<Length> length = to_length(*measure, map.scale);
  if (!length) {
    throw Refused{
        tr("\"{}\" cannot be converted to this map; give it in {}", word, unit_name(map.scale.unit))};
  }
  return *length;
}

/// A time of day is today's, unless that is twelve hours past or more.
ClockTime time_named(const Timetable& timetable, const std::string& word, ClockTime written) {
  if (const std::optional<Date> date = parse_date(word); date && timetable.date)
    return *time_on(timetable, *date);
  const std::optional<ClockTime> of_day = parse_clock_time(word);
  if (!of_day)
    throw Refused{tr("\"{}\" is not a time; write it as {}", word,
                     timetable.date ? listed({"06:30", iso_date(timetable, written)}) : "06:30")};
  const ClockTime today = *of_day + one_day * (written.seconds / one_day.seconds);
  return (written - today).seconds >= one_day.seconds / 2 ? today + one_day : today;
}

int turns_named(const Situation& situation, const std::string& word) {
  std::optional<double> turns = parse_number(word);
  if (const std::optional<Duration> duration = turns ? std::nullopt : parse_duration(word)) {
    turns = std::ceil(static_cast<double>(duration->seconds) /
                      static_cast<double>(situation.scenario().timetable.turn_length.seconds));
  }
  if (!turns || *turns < 1 || *turns != std::floor(*turns) || *turns > limits::turns_in_a_command) {
    throw Refused{tr("\"{}\" cannot be played; give 1 to {} whole turns, or a time such as 10min", word,
                     limits::turns_in_a_command)};
  }
  return static_cast<int>(*turns);
}

std::string choice_named(const Parameter& parameter, const std::string& word) {
  for (const std::string& choice : parameter.choices) {
    if (same_word(choice, word)) return choice;
  }
  throw Refused{
      tr("\"{}\" is no choice for {}; {}", word, parameter.name, suggestion(word, parameter.choices))};
}

Argument argument_of(const Situation& situation, const Parameter& parameter, const std::string& word,
                     ClockTime written) {
  switch (parameter.type) {
    case ParameterType::unit:
      return unit_named(situation, word);
    case ParameterType::seat:
      return seat_named(situation, word);
    case ParameterType::point:
      return point_named(situation.map(), word);
    case ParameterType::way:
      return way_named(situation.map(), word);
    case ParameterType::bridge:
      return bridge_named(situation.map(), word);
    case ParameterType::length:
      return length_named(situation.map(), word);
    case ParameterType::time:
      return time_named(situation.scenario().timetable, word, written);
    case ParameterType::span:
      return turns_named(situation, word);
    case ParameterType::number:
      if (const std::optional<double> number = parse_number(word)) return *number;
      throw Refused{tr("\"{}\" is not a number; write it as 12 or 1.5", word)};
    case ParameterType::choice:
      return choice_named(parameter, word);
    default:
      return word;
  }
}

/// Reads the words after a command's name into its parameters.
class CallReading {
 public:
  CallReading(const Situation& situation, Call& call, std::vector<Token> tokens)
      : situation_(situation), call_(call), spec_(call.command->spec), tokens_(std::move(tokens)) {}

  void read() {
    for (const Parameter& parameter : spec_.parameters) {
      if (!parameter.keyword.empty()) continue;
      const bool prose = parameter.type == ParameterType::text;
      // What takes the rest of the line has its keywords before it.
      while ((prose || parameter.type == ParameterType::order) && !done() && keyword_here() != nullptr &&
             !(prose && opens_prose()))
        read_keyword();
      if (done() || (parameter.optional && !prose && keyword_here() != nullptr)) continue;
      do {
        take(parameter);
      } while (parameter.repeats && !done() && keyword_here() == nullptr);
    }
    while (!done()) read_keyword();
    for (const Parameter& parameter : spec_.parameters) {
      if (parameter.optional || call_.has(parameter.name)) continue;
      refuse(tr("\"{}\" lacks its {}", spec_.name, parameter.name));
    }
  }

 private:
  bool done() const { return next_ >= tokens_.size(); }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Refused{tr("{}; write: {}", cause, usage(spec_))};
  }

  const Parameter* keyword_here() const {
    for (const Parameter& parameter : spec_.parameters) {
      if (!tokens_[next_].quoted && same_word(parameter.keyword, tokens_[next_].text)) return &parameter;
    }
    return nullptr;
  }

  /// Whether the keyword here is only the first word of a sentence: "Slip away by night".
  bool opens_prose() const {
    const Parameter& parameter = *keyword_here();
    if (parameter.type == ParameterType::flag) return false;
    if (next_ + 1 == tokens_.size()) return true;
    const std::string& value = tokens_[next_ + 1].text;
    try {
      argument_of(situation_, parameter, value, call_.written);
      return false;
    } catch (const Refused&) {
      // A mistyped time or number is refused, and not taken for prose.
      return value.find_first_of("0123456789") == std::string::npos;
    }
  }

  void read_keyword() {
    const Parameter* parameter = keyword_here();
    const std::string& word = tokens_[next_++].text;
    if (parameter == nullptr) refuse(tr("\"{}\" does not belong here", word));
    if (call_.has(parameter->name) && !parameter->repeats) refuse(tr("\"{}\" is given twice", word));
    if (parameter->type == ParameterType::flag) {
      call_.wording[parameter->name] = {"yes"};
      return;
    }
    if (done()) refuse(tr("\"{}\" needs a value after it", word));
    take(*parameter);
  }

  /// Whether the next word is the unit of the number before it, as in `10 min`.
  bool unit_follows(ParameterType type, const std::string& number) const {
    if (done() || !parse_number(number) || parse_number(tokens_[next_].text)) return false;
    const std::string joined = number + tokens_[next_].text;
    return type == ParameterType::length ? parse_measure(joined).has_value()
                                         : type == ParameterType::span && parse_duration(joined).has_value();
  }

  void take(const Parameter& parameter) {
    std::string word = std::string(trimmed(tokens_[next_++].text));
    if (unit_follows(parameter.type, word)) word += tokens_[next_++].text;
    const bool order = parameter.type == ParameterType::order;
    for (; (order || parameter.type == ParameterType::text) && !done(); ++next_) {
      word += " " + (order ? as_word(tokens_[next_].text) : tokens_[next_].text);
    }
    Argument argument = argument_of(situation_, parameter, word, call_.written);
    // A line that is kept for later must survive the renaming of a unit.
    if (const auto* unit = std::get_if<UnitId>(&argument)) word = unit->text;
    call_.arguments[parameter.name].push_back(std::move(argument));
    call_.wording[parameter.name].push_back(word);
  }

  const Situation& situation_;
  Call& call_;
  const CommandSpec& spec_;
  std::vector<Token> tokens_;
  std::size_t next_ = 1;
};

bool holds_control_character(const Token& token) {
  return std::ranges::any_of(token.text,
                             [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
}

Call read_call(const Situation& situation, const Command& command, std::vector<Token> tokens,
               ClockTime written) {
  Call call{.command = &command, .written = written};
  CallReading(situation, call, std::move(tokens)).read();
  if (command.spec.for_unit) call.blocks = situation.acting_for(call.get<UnitId>("unit"));
  return call;
}

}  // namespace

const Command& command_named(const std::vector<Command>& commands, const std::string& word, bool for_unit) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (for_unit && !command.spec.for_unit) continue;
    if (same_word(command.spec.name, word)) return command;
    names.push_back(command.spec.name);
  }
  const std::string advice = suggestion(word, names);
  throw Refused{for_unit ? tr("\"{}\" is no order for a unit; {}", word, advice)
                         : tr("\"{}\" is no command; {}", word, advice)};
}

std::string Call::line() const { return compose(command->spec, wording); }

SeatId seat_named(const Situation& situation, const std::string& word) {
  std::vector<Named> things;
  for (const SeatEntry& seat : situation.scenario().seats) things.push_back({seat.id.text, seat.name});
  return SeatId(pick(things, word, for_tr("there is no seat \"{}\"; {}")));
}

std::optional<Call> parse(const Situation& situation, const std::vector<Command>& commands,
                          std::string_view line, ClockTime written) {
  if (std::ssize(line) > limits::command_bytes)
    throw Refused{tr("the command is longer than {} bytes; divide it", numeral(limits::command_bytes))};
  std::vector<Token> tokens = tokens_of(line);
  if (tokens.empty()) return std::nullopt;
  // It could not be written as XML, and a terminal would obey it.
  if (std::ranges::any_of(tokens, holds_control_character))
    throw Refused{tr("this line holds a control character; delete it")};
  const Command& command = command_named(commands, tokens.front().text, false);
  return read_call(situation, command, std::move(tokens), written);
}

Call ordered_by(const Situation& situation, const std::vector<Command>& commands, const Call& order) {
  std::vector<Token> tokens = tokens_of(order.get<std::string>("command"));
  const Command& command = command_named(commands, tokens.empty() ? "" : tokens.front().text, true);
  tokens.insert(tokens.begin() + 1, {.text = order.get<UnitId>("unit").text, .quoted = true});
  return read_call(situation, command, std::move(tokens), order.written);
}

}  // namespace kriegsspiel
