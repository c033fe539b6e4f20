#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

// Drawing on several threads. No job may depend on which thread does it, or when.

namespace kriegsspiel::drawing {

/// Does each job from 0 up to `count` once, and returns when all are done. Another thread is started for
/// every `worth_a_thread` jobs, while there are processors for them.
void share_out(std::size_t count, const std::function<void(std::size_t)>& job,
               std::size_t worth_a_thread = 1);

/// So many threads at most from now on, or with 0 one for each processor.
void set_drawing_threads(unsigned threads);

/// Values that are made when first asked for. Threads that want different ones do not wait for each other.
template <class Key, class Value>
class Memo {
 public:
  template <class Make>
  const Value& get(const Key& key, Make make) const {
    Entry& entry = entry_for(key);
    const std::lock_guard lock(entry.mutex);
    if (!entry.value) entry.value.emplace(make());
    return *entry.value;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Value> value;
  };

  Entry& entry_for(const Key& key) const {
    const std::lock_guard lock(mutex_);
    return entries_[key];
  }

  mutable std::mutex mutex_;
  mutable std::map<Key, Entry> entries_;
};

}  // namespace kriegsspiel::drawing
