#include "maps/measure/time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

struct TimeUnit {
  std::string_view spellings;
  std::string_view one;
  std::string_view many;
  std::int64_t seconds;
};

constexpr std::array<TimeUnit, 4> units{{
    {"d day days", "day", "days", one_day.seconds},
    {"h hr hrs hour hours", "h", "h", 3600},
    {"min mins minute minutes", "min", "min", 60},
    {"s sec secs second seconds", "s", "s", 1},
}};

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  constexpr double longest = 1e11;
  const auto figure = parse_figure(text);
  if (!figure || figure->number < 0) return std::nullopt;
  const std::string word = lowered(figure->word);
  for (const TimeUnit& unit : units) {
    const double seconds = figure->number * static_cast<double>(unit.seconds);
    if (seconds <= longest && std::ranges::count(split_at_spaces(unit.spellings), word) > 0) {
      return Duration{std::llround(seconds)};
    }
  }
  return std::nullopt;
}

std::optional<ClockTime> parse_clock_time(std::string_view text) {
  std::string digits(trimmed(text));
  if (digits.find(':') == 1) digits.insert(0, "0");
  if (digits.size() == 5) digits += ":00";
  if (digits.size() != 8 || digits[2] != ':' || digits[5] != ':') return std::nullopt;
  std::int64_t seconds = 0;
  for (std::size_t at = 0; at < digits.size(); at += 3) {
    if (digits[at] < '0' || digits[at] > '5' || digits[at + 1] < '0' || digits[at + 1] > '9')
      return std::nullopt;
    seconds = seconds * 60 + (digits[at] - '0') * 10 + (digits[at + 1] - '0');
  }
  if (seconds >= one_day.seconds) return std::nullopt;
  return ClockTime{seconds};
}

std::string format_time(ClockTime time) {
  const std::int64_t seconds = (time.seconds % one_day.seconds + one_day.seconds) % one_day.seconds;
  const std::string text = fmt::format("{:02}:{:02}", seconds / 3600, seconds / 60 % 60);
  return seconds % 60 == 0 ? text : fmt::format("{}:{:02}", text, seconds % 60);
}

std::string describe(Duration duration) {
  if (duration.seconds == 0) return "0 min";
  std::string text;
  std::int64_t left = std::abs(duration.seconds);
  for (const TimeUnit& unit : units) {
    const std::int64_t count = left / unit.seconds;
    left %= unit.seconds;
    if (count > 0) text += fmt::format(" {} {}", count, count == 1 ? unit.one : unit.many);
  }
  return (duration.seconds < 0 ? "-" : "") + text.substr(1);
}

}  // namespace kriegsspiel
