#include "displays/drawing/ink/hands.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace kriegsspiel::drawing {
namespace {

std::atomic<unsigned> chosen_threads = 0;

std::size_t most_threads() {
  // A frame has too little work for more, and each thread costs memory.
  static const unsigned processors = std::min(std::thread::hardware_concurrency(), 8U);
  const unsigned chosen = chosen_threads;
  return chosen > 0 ? chosen : processors;
}

}  // namespace

void share_out(std::size_t count, const std::function<void(std::size_t)>& job, std::size_t worth_a_thread) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < count; i = next++) job(i);
  };
  std::vector<std::future<void>> others;
  const std::size_t threads = std::min(most_threads(), count / worth_a_thread);
  for (std::size_t i = 1; i < threads; ++i) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

void set_drawing_threads(unsigned threads) { chosen_threads = threads; }

}  // namespace kriegsspiel::drawing
