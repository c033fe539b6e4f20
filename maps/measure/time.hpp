#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kriegsspiel {

/// A stretch of game time.
struct Duration {
  std::int64_t seconds = 0;
  auto operator<=>(const Duration&) const = default;
  friend Duration operator*(Duration each, std::int64_t times) { return {each.seconds * times}; }
};

/// A moment of game time, counted from the midnight before the game began.
struct ClockTime {
  std::int64_t seconds = 0;
  auto operator<=>(const ClockTime&) const = default;
  friend ClockTime operator+(ClockTime time, Duration later) { return {time.seconds + later.seconds}; }
  friend Duration operator-(ClockTime later, ClockTime earlier) { return {later.seconds - earlier.seconds}; }
};

/// The moment at which this many turns have been played. The game starts at turn 0.
struct Turn {
  int number = 0;
  auto operator<=>(const Turn&) const = default;
  friend Turn operator+(Turn turn, int more) { return {turn.number + more}; }
  friend int operator-(Turn later, Turn earlier) { return later.number - earlier.number; }
};

/// A day of the Gregorian calendar, taken back before its adoption.
struct Date {
  int year = 1;
  int month = 1;
  int day = 1;
  auto operator<=>(const Date&) const = default;
};

/// Ties turns to the time of day, and perhaps to the calendar.
struct Timetable {
  ClockTime start;
  Duration turn_length{120};
  /// Of the first day.
  std::optional<Date> date;

  ClockTime time_of(Turn turn) const { return start + turn_length * turn.number; }
  bool operator==(const Timetable&) const = default;
};

inline constexpr Duration one_day{86400};

/// `30s`, `2min`, `1.5 h`, `1d`, or their long forms.
std::optional<Duration> parse_duration(std::string_view text);
/// `06:00`, `6:00` or `06:00:30`, as a time on the first day.
std::optional<ClockTime> parse_clock_time(std::string_view text);
/// The time of day: "06:14", with seconds only if there are any.
std::string format_time(ClockTime time);
/// `1862-05-23`. A day that the calendar lacks is none.
std::optional<Date> parse_date(std::string_view text);
/// "1862-05-23", or empty if the timetable has no date.
std::string iso_date(const Timetable& timetable, ClockTime time);
/// That day, at the start's time of day. Nothing if the timetable has no date.
std::optional<ClockTime> time_on(const Timetable& timetable, Date date);
/// How a moment is named to a person: "06:14" when turns are shorter than a day; otherwise "23 May", or
/// "Day 3" without a date.
std::string format_time(const Timetable& timetable, ClockTime time);
/// What goes beside that to fix the day: "Friday, 1862" beside "23 May", and "Friday 23 May 1862" beside
/// "06:14". Empty without a date.
std::string rest_of_date(const Timetable& timetable, ClockTime time);
/// For a sentence: "14 min", "1 h 10 min", "2 days".
std::string describe(Duration duration);

}  // namespace kriegsspiel
