#include "umpire/console/room/set_up.hpp"

#include <stdexcept>

#include "maps/measure/time.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {

RoomKind read_set_up(std::string_view word) {
  std::vector<std::string> known;
  for (const RoomKindName& name : set_up_names) {
    if (same_word(trimmed(word), name.word)) return name.set_up;
    known.emplace_back(name.word);
  }
  throw std::runtime_error(tr("--room: {} is no room; {}", in_quotes(word), suggestion(word, known)));
}

std::chrono::seconds read_pace(std::string_view words) {
  const std::optional<Duration> pace = parse_duration(words);
  if (!pace || *pace < Duration{4} || *pace > Duration{3600})
    throw std::runtime_error(
        tr("--pace: {} is no pace; give from 4s to 1h, as in 90s or 3min", in_quotes(words)));
  return std::chrono::seconds(pace->seconds);
}

void check_wishes(const RoomWishes& wishes, std::size_t screens) {
  if (wishes.set_up && !uses_projectors(*wishes.set_up) && screens > 0)
    throw std::runtime_error(tr("--screen: this --room uses no projector; leave one of them out"));
  if (wishes.set_up == RoomKind::turns && screens > 1)
    throw std::runtime_error(
        tr("--screen: players take turns at one projector; name only the seat that looks first"));
}

}  // namespace kriegsspiel
