#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kriegsspiel::testing {

/// Polls until the condition holds. False if it never does, after long enough for an overloaded machine.
bool eventually(const std::function<bool()>& condition,
                std::chrono::milliseconds pause = std::chrono::milliseconds(40));

/// A program that runs beside the test, and ends with it even if the test crashes.
class Process {
 public:
  /// Each of `environment` is NAME=value. Both its output streams go to `log`.
  Process(const std::vector<std::string>& words, const std::vector<std::string>& environment,
          const std::filesystem::path& log);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t id() const { return id_; }
  /// Nothing while it runs. 128 and the signal's number if a signal ended it.
  std::optional<int> exit_status();
  /// Sends the signal and waits for the end.
  void end(int signal);
  /// Processor time so far.
  double seconds_used() const;
  /// Whether all its threads wait for something, rather than work or wait for a processor.
  bool is_asleep() const;
  /// Holds its main thread, as a long calculation would, and lets its other threads run. False where the
  /// system lets no process trace its child.
  bool hold_main_thread();
  void release_main_thread();

 private:
  pid_t id_;
  std::optional<int> status_;
};

}  // namespace kriegsspiel::testing
