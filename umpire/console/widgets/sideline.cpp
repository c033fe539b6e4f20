#include "umpire/console/widgets/sideline.hpp"

#include <exception>
#include <utility>

namespace kriegsspiel::console {

void Sideline::add(wxEvtHandler& owner, std::function<Finish()> job) {
  owners_.emplace_back(&owner);
  thread_.add([this, job = std::move(job)] {
    Finish finish;
    try {
      finish = job();
    } catch (const std::exception&) {
      finish = [error = std::current_exception()] { std::rethrow_exception(error); };
    }
    CallAfter([this, finish] {
      const bool wanted = owners_.front().get() != nullptr;
      owners_.pop_front();
      if (wanted) finish();
    });
  });
}

}  // namespace kriegsspiel::console
