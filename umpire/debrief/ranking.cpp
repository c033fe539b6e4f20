#include <algorithm>

#include "umpire/debrief/findings.hpp"

namespace kriegsspiel::debriefing {
namespace {

constexpr std::size_t most_points = 8;
constexpr std::size_t fewest_points = 3;
constexpr double least_weight = 20;
constexpr std::size_t most_landmarks = 24;

int rank_of(const Landmark& landmark) {
  static const std::vector<std::string> kinds{"umpire", "correction", "ambush",   "lost-rider",
                                              "decoy",  "fight",      "sighting", "report"};
  return static_cast<int>(std::ranges::find(kinds, landmark.kind) - kinds.begin());
}

}  // namespace

std::vector<TalkingPoint> most_telling(std::vector<Finding> findings) {
  std::vector<TalkingPoint> points;
  while (!findings.empty() && points.size() < most_points) {
    const auto best = std::ranges::max_element(findings, {}, &Finding::weight);
    if (best->weight < (points.size() < fewest_points ? least_weight / 2 : least_weight)) break;
    const Finding taken = std::move(*best);
    findings.erase(best);
    points.push_back(taken.point);
    std::erase_if(findings, [&](const Finding& other) {
      const TalkingPoint& point = other.point;
      if (point.order && point.order == taken.point.order) return true;
      return point.kind == taken.point.kind &&
             (point.text == taken.point.text ||
              (point.seat == taken.point.seat && other.topic == taken.topic));
    });
    for (Finding& other : findings) {
      const bool same_seat = other.point.seat == taken.point.seat;
      if (other.point.kind == taken.point.kind) other.weight *= same_seat ? 0.35 : 0.55;
      if (same_seat) other.weight *= other.topic == taken.topic ? 0.55 : 0.92;
    }
  }
  return points;
}

std::vector<Landmark> thinned(std::vector<Landmark> landmarks, Turn last, Length near) {
  std::ranges::stable_sort(landmarks, {}, &Landmark::turn);
  std::vector<std::size_t> by_rank(landmarks.size());
  for (std::size_t i = 0; i < by_rank.size(); ++i) by_rank[i] = i;
  std::ranges::stable_sort(by_rank, {}, [&](std::size_t i) { return rank_of(landmarks[i]); });

  std::vector<std::size_t> kept;
  // What follows the like of it too soon is dropped: at first only near by, and then anywhere.
  for (int pass = 0, soon = std::max(1, last.number / 30);; ++pass) {
    kept.clear();
    for (const std::size_t index : by_rank) {
      const Landmark& next = landmarks[index];
      const auto covers = [&](std::size_t other) {
        const Landmark& held = landmarks[other];
        const bool close = pass > 0 || !held.at || !next.at || within(distance(*held.at, *next.at), near);
        return held.kind == next.kind && close && next.turn - held.turn < soon;
      };
      if (rank_of(next) <= 1 || std::ranges::none_of(kept, covers)) kept.push_back(index);
    }
    if (kept.size() <= most_landmarks || soon > last.number) break;
    if (pass > 0) soon += (soon + 1) / 2;
  }
  std::ranges::sort(kept);
  std::vector<Landmark> result;
  result.reserve(kept.size());
  for (const std::size_t index : kept) result.push_back(std::move(landmarks[index]));
  return result;
}

}  // namespace kriegsspiel::debriefing
