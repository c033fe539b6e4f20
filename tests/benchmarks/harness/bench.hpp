#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// A benchmark is a function that prepares its ground and then adds rows to the results:
//
//   KRIEGSSPIEL_BENCHMARK(road_route) {
//     const SampleGround ground = liechtenstein();
//     ...
//     results.race({.work = "Road route", .ground = ground.name, .rival = "Boost's Dijkstra", .goal = 0.2,
//                   .ours = [&] { ... }, .baseline = [&] { ... }});
//   }
//
// One that throws is reported as broken, and the others still run.

namespace kriegsspiel::bench {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// The same work done twice. The two take turns, so that a busy moment slows both, and the medians count.
struct Race {
  std::string work;
  std::string ground;
  /// What the baseline is.
  std::string rival;
  /// The greatest ratio of our time to the baseline's that meets the goal.
  std::optional<double> goal;
  std::function<void()> ours;
  std::function<void()> baseline;
  /// Run before each call of `ours`, and of `baseline`, and not timed.
  std::function<void()> before_ours;
  std::function<void()> before_baseline;
  /// How many pieces of work one call does. The times are given for one piece.
  int pieces = 1;
  /// Rounds are run until both of these are reached. One more goes first, untimed, if `warm_up`.
  int least_rounds = 5;
  Milliseconds least_time{2000};
  bool warm_up = true;
};

/// A figure with no baseline. Without a limit it is only reported.
struct Reading {
  std::string work;
  std::string ground;
  double value = 0;
  std::string unit;
  std::optional<double> at_most;
  std::optional<double> at_least;
};

/// A line of the final table.
struct ResultRow {
  std::string work;
  std::string ground;
  std::string ours;
  std::string baseline;
  std::string ratio;
  std::string goal;
  std::optional<bool> met;
  /// The ratio of a race, or the value of a reading.
  double figure = 0;
};

class Results {
 public:
  void race(const Race& race);
  void note(const Reading& reading);

  const std::vector<ResultRow>& rows() const { return rows_; }

 private:
  std::vector<ResultRow> rows_;
};

/// By the wall clock or, after `use_processor_time`, by the processor time of all threads and of the
/// children that have ended.
Milliseconds time_of(const std::function<void()>& work);
Milliseconds median_time_of(const std::function<void()>& work, int rounds);
void use_processor_time();

/// Stops the compiler from dropping the work that made the value.
void keep(const void* value);
template <class Value>
void keep(const Value& value) {
  keep(static_cast<const void*>(&value));
}

bool enrol(const char* name, void (*benchmark)(Results&));

}  // namespace kriegsspiel::bench

#define KRIEGSSPIEL_BENCHMARK(name)                                                                          \
  static void benchmark_##name(::kriegsspiel::bench::Results&);                                              \
  [[maybe_unused]] static const bool enrolled_##name = ::kriegsspiel::bench::enrol(#name, benchmark_##name); \
  static void benchmark_##name(::kriegsspiel::bench::Results& results)
