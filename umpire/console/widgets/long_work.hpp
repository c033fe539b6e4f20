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
  /// For work that tells its share, and may be stopped whenever it does.
  std::function<void(double)> reporter();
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

using LongWork = std::function<void(Headway&)>;

/// A top-level window whose curtain must stay within reach while it waits for long work.
class HasCurtain {
 public:
  virtual ~HasCurtain() = default;
  /// Nothing while there is no game to cover.
  virtual std::optional<bool> curtain_is_down() const = 0;
  virtual void set_curtain(bool down) = 0;
};

/// Runs `work` on another thread, and returns when it has ended. If it is quick, nothing is shown, and what
/// is typed or clicked meanwhile takes effect afterwards. Otherwise a dialog over `parent` shows its headway
/// and offers Cancel and the curtain. The windows are then painted and their timers run, but they take no
/// input; so `work` must touch no window, and change nothing that painting reads.
///
/// False if it was cancelled, even if the work went on to its end. Otherwise what it throws is thrown here.
/// Tests find "long-work", "long-work-doing", "long-work-curtain" and "long-work-cancel".
bool run_long_work(wxWindow* parent, const std::string& title, const LongWork& work);

}  // namespace kriegsspiel::console
