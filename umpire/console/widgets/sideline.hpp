#pragma once

#include <wx/event.h>
#include <wx/weakref.h>

#include <deque>
#include <functional>

#include "umpire/console/widgets/work_thread.hpp"

namespace kriegsspiel::console {

/// Work that the umpire does not wait for: the windows take input meanwhile, and are filled in afterwards.
class Sideline : private wxEvtHandler {
 public:
  using Finish = std::function<void()>;

  /// `job` runs on another thread, and must touch no window. What it returns is called on the main thread,
  /// and what it throws is thrown there, unless `owner` has gone by then.
  void add(wxEvtHandler& owner, std::function<Finish()> job);

 private:
  /// Of the jobs that are not finished, in order. A weak reference must stay on one thread.
  std::deque<wxWeakRef<wxEvtHandler>> owners_;
  WorkThread thread_;
};

}  // namespace kriegsspiel::console
