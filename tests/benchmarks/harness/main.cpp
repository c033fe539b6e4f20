#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <string_view>

#include "tests/benchmarks/harness/bench.hpp"

namespace kriegsspiel::bench {
namespace {

constexpr const char* usage = R"(usage: benchmarks [FILTER] [--processor-time] [--benchmark_...]

  FILTER                    a regular expression: runs the benchmarks whose names it matches
  --processor-time          times by processor time and not by the wall clock, for a busy machine
  --benchmark_list_tests    prints the names
  --benchmark_out=FILE      also writes each ratio and figure as JSON
)";

Results results;
int broken = 0;

void run(benchmark::State& state, void (*benchmark)(Results&)) {
  const std::size_t first = results.rows().size();
  while (state.KeepRunning()) {
    try {
      benchmark(results);
    } catch (const std::exception& error) {
      ++broken;
      state.SkipWithError(error.what());
    }
  }
  for (std::size_t i = first; i < results.rows().size(); ++i)
    state.counters[results.rows()[i].work] = results.rows()[i].figure;
}

/// A line for each benchmark as it ends. Its figures wait for the table.
class Progress final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& one : runs) {
      fmt::print("{:<32} {:5.1f} s  {}\n", one.run_name.function_name, one.real_accumulated_time,
                 one.error_message.empty() ? "" : "BROKEN: " + one.error_message);
    }
    std::fflush(stdout);
  }
};

std::string machine() {
  std::string model = "Unknown processor";
  std::ifstream about("/proc/cpuinfo");
  for (std::string line; std::getline(about, line);) {
    if (line.starts_with("model name")) model = line.substr(line.find(':') + 2);
  }
  const benchmark::CPUInfo& cpu = benchmark::CPUInfo::Get();
  return fmt::format("{}, {} cores at {:.1f} GHz, load {:.1f} at the start; compiler {}", model, cpu.num_cpus,
                     cpu.cycles_per_second / 1e9, cpu.load_avg.empty() ? 0 : cpu.load_avg[0], __VERSION__);
}

std::size_t letters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// In Markdown, to be read as it is or pasted into the manual.
void print_table() {
  using Line = std::array<std::string, 7>;
  std::vector<Line> lines{{"Work", "Ground", "Ours", "Baseline", "Ratio", "Goal", "Verdict"}};
  for (const ResultRow& row : results.rows()) {
    const char* verdict = row.met.value_or(true) ? "met" : "MISSED";
    lines.push_back(
        {row.work, row.ground, row.ours, row.baseline, row.ratio, row.goal, row.met ? verdict : ""});
  }
  std::array<std::size_t, 7> widths{};
  Line rule;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    for (const Line& line : lines) widths[i] = std::max(widths[i], letters_in(line[i]));
    rule[i].assign(widths[i], '-');
  }
  lines.insert(lines.begin() + 1, rule);
  for (const Line& line : lines) {
    for (std::size_t i = 0; i < widths.size(); ++i)
      fmt::print("| {}{} ", line[i], std::string(widths[i] - letters_in(line[i]), ' '));
    fmt::print("|\n");
  }
}

int run_all(int count, char** words) {
  benchmark::Initialize(&count, words, [] { fmt::print("{}", usage); });
  std::string filter = benchmark::GetBenchmarkFilter();
  bool by_processor = false;
  for (int i = 1; i < count; ++i) {
    const std::string_view word = words[i];
    if (word == "--processor-time") {
      by_processor = true;
    } else if (word.starts_with('-')) {
      fmt::print(stderr, "unknown option {}\n{}", word, usage);
      return 2;
    } else {
      filter = word;
    }
  }
  if (by_processor) use_processor_time();
  const std::string where = machine();
  Progress progress;
  if (benchmark::RunSpecifiedBenchmarks(&progress, filter.empty() ? "." : filter) == 0) return 2;
  if (!results.rows().empty()) {
    fmt::print("\n");
    print_table();
    fmt::print("\nMedians, by {}. {}.\n", by_processor ? "processor time" : "the wall clock", where);
  }
  // A missed goal is news, not a failure: none of this is a timed test.
  return broken == 0 ? 0 : 1;
}

}  // namespace

bool enrol(const char* name, void (*benchmark)(Results&)) {
  // A race repeats its own work, because Google Benchmark cannot alternate two functions on one preparation.
  benchmark::RegisterBenchmark(name, run, benchmark)->Iterations(1)->Unit(benchmark::kSecond);
  return true;
}

}  // namespace kriegsspiel::bench

int main(int count, char** words) { return kriegsspiel::bench::run_all(count, words); }
