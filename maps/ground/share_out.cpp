#include "maps/ground/share_out.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace kriegsspiel {

int usual_threads() {
  static const int threads = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 4U));
  return threads;
}

void share_out(int count, int threads, const std::function<void(int)>& job) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int number = next++; number < count; number = next++) job(number);
  };
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < std::min(threads, count); ++thread)
    others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace kriegsspiel
