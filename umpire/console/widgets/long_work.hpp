#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

class wxWindow;

namespace kriegsspiel::console {

/// What long work and the window that waits for it tell each other. Any thread may use it.
class Headway {
 public:
  /// Thrown to unwind work that has been cancelled.
  struct Cancelled {};

  /// The share that is done, from 0 to 1, or nothing if that cannot be told. An empty `doing` keeps the last.
  void report(std::optional<double> share, const std::string& doing = {});
  bool cancelled() const { return cancelled_; }
  void throw_if_cancelled() const {
    if (cancelled_) throw Cancelled{};
  }

  void cancel() { cancelled_ = true; }
  std::pair<std::optional<double>, std::string> latest() const;

 private:
  std::atomic<bool> cancelled_ = false;
  mutable std::mutex mutex_;
  std::optional<double> share_;
  std::string doing_;
};

/// Runs `work` on another thread, and returns when it has ended. Unless it is quick, a dialog over `parent`
/// shows its headway and offers Cancel. The windows are painted and their timers run meanwhile, but they take
/// no input; so `work` must touch no window, and change nothing that painting reads.
///
/// False if it was cancelled, even if the work went on to its end. Otherwise what it throws is thrown here.
/// Tests find "long-work", "long-work-doing" and "long-work-cancel".
bool run_long_work(wxWindow* parent, const std::string& title, const std::function<void(Headway&)>& work);

}  // namespace kriegsspiel::console
