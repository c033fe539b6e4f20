#include "maps/measure/time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

struct TimeUnit {
  std::string_view spellings;
  /// Empty for days, which are written out.
  std::string_view symbol;
  std::int64_t seconds;
};

constexpr std::array<TimeUnit, 4> time_units{{
    {"d day days", "", one_day.seconds},
    {"h hr hrs hour hours", "h", 3600},
    {"min mins minute minutes", "min", 60},
    {"s sec secs second seconds", "s", 1},
}};

constexpr std::array<std::string_view, 7> weekday_names{
    for_tr("Sunday"),   for_tr("Monday"), for_tr("Tuesday"), for_tr("Wednesday"),
    for_tr("Thursday"), for_tr("Friday"), for_tr("Saturday")};

std::chrono::year_month_day in_calendar(Date date) {
  return std::chrono::year(date.year) / date.month / date.day;
}

std::chrono::days whole_days(ClockTime time) {
  return std::chrono::floor<std::chrono::days>(std::chrono::seconds(time.seconds));
}

std::chrono::sys_days day_of(Date first, ClockTime time) {
  return std::chrono::sys_days(in_calendar(first)) + whole_days(time);
}

std::string day_and_month(std::chrono::year_month_day day) {
  const std::array months{tr_in("month", "January"), tr_in("month", "February"), tr_in("month", "March"),
                          tr_in("month", "April"),   tr_in("month", "May"),      tr_in("month", "June"),
                          tr_in("month", "July"),    tr_in("month", "August"),   tr_in("month", "September"),
                          tr_in("month", "October"), tr_in("month", "November"), tr_in("month", "December")};
  return tr_in("day and month", "{} {}", static_cast<unsigned>(day.day()),
               months.at(static_cast<unsigned>(day.month()) - 1));
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  constexpr double longest = 1e11;
  const auto figure = parse_figure(text);
  if (!figure || figure->number < 0) return std::nullopt;
  const std::string word = lowered(figure->word);
  for (const TimeUnit& unit : time_units) {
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

std::optional<Date> parse_date(std::string_view text) {
  const std::string digits(trimmed(text));
  const auto fits = [](char c, char wanted) { return wanted == '-' ? c == '-' : c >= '0' && c <= '9'; };
  if (!std::ranges::equal(digits, std::string_view("0000-00-00"), fits)) return std::nullopt;
  const Date date{std::stoi(digits), std::stoi(digits.substr(5)), std::stoi(digits.substr(8))};
  return in_calendar(date).ok() ? std::optional(date) : std::nullopt;
}

std::string iso_date(const Timetable& timetable, ClockTime time) {
  if (!timetable.date) return "";
  const std::chrono::year_month_day day = day_of(*timetable.date, time);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                     static_cast<unsigned>(day.day()));
}

std::optional<ClockTime> time_on(const Timetable& timetable, Date date) {
  if (!timetable.date) return std::nullopt;
  return timetable.start + one_day * (day_of(date, {}) - day_of(*timetable.date, timetable.start)).count();
}

std::string format_time(const Timetable& timetable, ClockTime time) {
  if (timetable.turn_length < one_day) return format_time(time);
  if (!timetable.date) return tr("Day {}", whole_days(time).count() + 1);
  return day_and_month(day_of(*timetable.date, time));
}

std::string rest_of_date(const Timetable& timetable, ClockTime time) {
  if (!timetable.date) return "";
  const std::chrono::sys_days day = day_of(*timetable.date, time);
  const std::string weekday = tr(weekday_names.at(std::chrono::weekday(day).c_encoding()));
  const int year = static_cast<int>(std::chrono::year_month_day(day).year());
  if (timetable.turn_length < one_day)
    return tr_in("weekday, date and year", "{} {} {}", weekday, day_and_month(day), year);
  return fmt::format("{}, {}", weekday, year);
}

std::string describe(Duration duration) {
  if (duration.seconds == 0) return "0 min";
  std::string text;
  std::int64_t left = std::abs(duration.seconds);
  for (const TimeUnit& unit : time_units) {
    const std::int64_t count = left / unit.seconds;
    left %= unit.seconds;
    if (count == 0) continue;
    text += " " + (unit.symbol.empty() ? tr_n("{} day", "{} days", count)
                                       : fmt::format("{} {}", count, unit.symbol));
  }
  return (duration.seconds < 0 ? "-" : "") + text.substr(1);
}

}  // namespace kriegsspiel
