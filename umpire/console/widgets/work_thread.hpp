#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace kriegsspiel::console {

/// Does jobs in the order given. The thread outlives each, since the router and the painters keep their
/// scratch memory by thread.
class WorkThread {
 public:
  WorkThread();
  /// Waits for the job in hand, and drops the others.
  ~WorkThread();

  /// The future has what the job throws.
  std::future<void> add(std::function<void()> job);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable called_;
  std::deque<std::packaged_task<void()>> jobs_;
  bool dismissed_ = false;
  std::thread thread_;
};

}  // namespace kriegsspiel::console
