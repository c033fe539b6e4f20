#include "tests/benchmarks/harness/bench.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace kriegsspiel::bench {
namespace {

bool counts_processor_time = false;

Milliseconds wall_clock() { return std::chrono::steady_clock::now().time_since_epoch(); }

Milliseconds processor_clock() {
  timespec own{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return std::chrono::seconds(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
         std::chrono::microseconds(children.ru_utime.tv_usec + children.ru_stime.tv_usec) +
         std::chrono::nanoseconds(own.tv_nsec);
}

Milliseconds median(std::vector<Milliseconds> times) {
  std::ranges::sort(times);
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

/// Three significant figures, and never an exponent.
std::string rounded(double value) {
  const int decimals = value == 0 ? 0 : 2 - static_cast<int>(std::floor(std::log10(std::abs(value))));
  return fmt::format("{:.{}f}", value, std::clamp(decimals, 0, 5));
}

Milliseconds lap(const std::function<void()>& before, const std::function<void()>& work) {
  if (before) before();
  return time_of(work);
}

}  // namespace

void use_processor_time() { counts_processor_time = true; }

void keep(const void* value) { benchmark::DoNotOptimize(value); }

Milliseconds time_of(const std::function<void()>& work) {
  const auto clock = counts_processor_time ? processor_clock : wall_clock;
  const Milliseconds start = clock();
  work();
  return clock() - start;
}

Milliseconds median_time_of(const std::function<void()>& work, int rounds) {
  std::vector<Milliseconds> times(static_cast<std::size_t>(rounds));
  for (Milliseconds& time : times) time = time_of(work);
  return median(times);
}

void Results::race(const Race& race) {
  if (race.warm_up) {
    lap(race.before_ours, race.ours);
    lap(race.before_baseline, race.baseline);
  }
  std::vector<Milliseconds> ours;
  std::vector<Milliseconds> theirs;
  const Milliseconds end = wall_clock() + race.least_time;
  while (std::ssize(ours) < std::max(race.least_rounds, 1) || wall_clock() < end) {
    ours.push_back(lap(race.before_ours, race.ours) / race.pieces);
    theirs.push_back(lap(race.before_baseline, race.baseline) / race.pieces);
  }
  const double ratio = median(ours) / median(theirs);
  rows_.push_back({.work = race.work,
                   .ground = race.ground,
                   .ours = rounded(median(ours).count()) + " ms",
                   .baseline = fmt::format("{} ms, {}", rounded(median(theirs).count()), race.rival),
                   .ratio = rounded(ratio) + "x",
                   .goal = race.goal ? fmt::format("<= {}x", *race.goal) : "",
                   .met = race.goal ? std::optional(ratio <= *race.goal) : std::nullopt,
                   .figure = ratio});
}

void Results::note(const Reading& reading) {
  const std::string unit = reading.unit == "%" || reading.unit == "x" ? reading.unit : " " + reading.unit;
  ResultRow row{.work = reading.work,
                .ground = reading.ground,
                .ours = rounded(reading.value) + unit,
                .figure = reading.value};
  if (reading.at_least) row.goal = fmt::format(">= {}{}", *reading.at_least, unit);
  if (reading.at_most)
    row.goal += fmt::format("{}<= {}{}", reading.at_least ? ", " : "", *reading.at_most, unit);
  if (!row.goal.empty()) {
    row.met = reading.value >= reading.at_least.value_or(-HUGE_VAL) &&
              reading.value <= reading.at_most.value_or(HUGE_VAL);
  }
  rows_.push_back(row);
}

}  // namespace kriegsspiel::bench
