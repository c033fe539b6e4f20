#include "umpire/console/widgets/work_thread.hpp"

#include <utility>

namespace kriegsspiel::console {

WorkThread::WorkThread() : thread_([this] { work(); }) {}

WorkThread::~WorkThread() {
  {
    const std::scoped_lock lock(mutex_);
    dismissed_ = true;
  }
  called_.notify_one();
  thread_.join();
}

std::future<void> WorkThread::add(std::function<void()> job) {
  std::packaged_task<void()> task(std::move(job));
  std::future<void> done = task.get_future();
  {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(task));
  }
  called_.notify_one();
  return done;
}

void WorkThread::work() {
  for (;;) {
    std::unique_lock lock(mutex_);
    called_.wait(lock, [this] { return dismissed_ || !jobs_.empty(); });
    if (dismissed_) return;
    std::packaged_task<void()> job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace kriegsspiel::console
