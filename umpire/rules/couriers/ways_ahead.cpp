#include "umpire/rules/couriers/ways_ahead.hpp"

#include <algorithm>

#include "maps/ground/share_out.hpp"
#include "umpire/referee/travel.hpp"

namespace kriegsspiel::couriers {
namespace {

std::optional<Route> routers_answer(const WayWanted& question) {
  const auto& [router, from, to, rider] = question;
  if (std::optional<Route> way = router->fastest(from, to, rider)) return way;
  // The umpire may have put the recipient on ground that can be left but not entered.
  const std::optional<Route> back = router->fastest(to, from, rider);
  return back ? std::optional(reversed(*back)) : std::nullopt;
}

bool is_same(const WayWanted& one, const WayWanted& other) {
  const auto alike = [](const Barrier& a, const Barrier& b) {
    return a.id == b.id && a.from == b.from && a.to == b.to;
  };
  return one.from == other.from && one.to == other.to && one.router == other.router &&
         one.rider.broken == other.rider.broken &&
         std::ranges::equal(one.rider.barriers, other.rider.barriers, alike);
}

}  // namespace

void WaysAhead::keep(std::vector<Found> found) {
  const std::scoped_lock alone(lock_);
  found_ = std::move(found);
}

void WaysAhead::foresee(std::vector<WayWanted> questions, const std::function<void()>& step) {
  if (questions.size() < 2) return step();
  // The longest first, so that the threads end together.
  std::ranges::sort(questions, std::greater(),
                    [](const WayWanted& each) { return distance(each.from, each.to); });
  std::vector<Found> found(questions.size());
  share_out(static_cast<int>(found.size()), usual_threads(), [&](int number) {
    const auto index = static_cast<std::size_t>(number);
    found[index].way = routers_answer(questions[index]);
    found[index].question = std::move(questions[index]);
  });
  keep(std::move(found));
  try {
    step();
  } catch (...) {
    keep({});
    throw;
  }
  keep({});
}

std::optional<Route> WaysAhead::find(const WayWanted& question) {
  {
    const std::scoped_lock alone(lock_);
    for (const Found& each : found_) {
      if (is_same(each.question, question)) return each.way;
    }
  }
  return routers_answer(question);
}

}  // namespace kriegsspiel::couriers
