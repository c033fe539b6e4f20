#pragma once

#include <functional>
#include <mutex>

#include "maps/roads/router.hpp"

namespace kriegsspiel::couriers {

/// A rider's question to the router. All riders of a game are slowed alike by the ground.
struct WayWanted {
  const Router* router = nullptr;
  Point from;
  Point to;
  Traveller rider;
};

/// Finding riders' ways is most of a turn's work, so a step first has those that it foresees found side by
/// side, on several threads. Each answer is the router's to that very question, so foresight changes no
/// result.
class WaysAhead {
 public:
  /// Keeps the answers only while `step` runs.
  void foresee(std::vector<WayWanted> questions, const std::function<void()>& step);
  std::optional<Route> find(const WayWanted& question);

 private:
  struct Found {
    WayWanted question;
    std::optional<Route> way;
  };
  void keep(std::vector<Found> found);

  /// Copies of a game share their rules.
  std::mutex lock_;
  std::vector<Found> found_;
};

}  // namespace kriegsspiel::couriers
