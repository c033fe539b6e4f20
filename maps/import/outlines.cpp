#include "maps/import/outlines.hpp"

#include <map>

#include "maps/ground/ring.hpp"
#include "maps/import/shapes.hpp"

namespace kriegsspiel {
namespace {

/// In metres. Where an extract is cut hard, an outline's last node lies up to one stretch short of the edge.
constexpr double near_the_edge = 400;

bool is_closed(const Polyline& line) { return line.front() == line.back(); }

/// Joins pieces end to end, as far as they go.
std::vector<Polyline> chains_of(std::vector<Polyline> pieces, bool either_way_round) {
  std::multimap<Point, std::size_t> ends;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    if (is_closed(pieces[index])) continue;
    ends.emplace(pieces[index].front(), index);
    ends.emplace(pieces[index].back(), index);
  }
  const auto extend = [&](Polyline& chain, bool backwards) {
    while (!is_closed(chain)) {
      const auto [first, last] = ends.equal_range(chain.back());
      const auto next = std::find_if(first, last, [&](const auto& end) {
        const Polyline& piece = pieces[end.second];
        return !piece.empty() &&
               (either_way_round || (backwards ? piece.back() : piece.front()) == chain.back());
      });
      if (next == last) return;
      Polyline piece = std::exchange(pieces[next->second], {});
      if (piece.front() != chain.back()) std::ranges::reverse(piece);
      chain.insert(chain.end(), piece.begin() + 1, piece.end());
    }
  };
  std::vector<Polyline> chains;
  for (Polyline& piece : pieces) {
    if (piece.empty()) continue;
    Polyline chain = std::exchange(piece, {});
    for (const bool backwards : {false, true}) {
      extend(chain, backwards);
      std::ranges::reverse(chain);
    }
    chains.push_back(std::move(chain));
  }
  return chains;
}

/// Takes the closed ones out of `chains`.
std::vector<Polyline> take_rings(std::vector<Polyline>& chains) {
  const auto closed =
      std::ranges::stable_partition(chains, [](const Polyline& chain) { return !is_closed(chain); });
  std::vector<Polyline> rings(std::make_move_iterator(closed.begin()), std::make_move_iterator(closed.end()));
  chains.erase(closed.begin(), closed.end());
  return rings;
}

/// The sides of a box, walked clockwise from its south-west corner.
class Rim {
 public:
  explicit Rim(const plane::Box& box)
      : corners{box.low, {box.low.x, box.high.y}, box.high, {box.high.x, box.low.y}}, box_(box) {}

  Point nearest(Point point) const { return side(side_near(point)).nearest(point); }
  /// 0 for a point beyond the box.
  double depth(Point point) const { return box_.contains(point) ? distance(point, nearest(point)).value : 0; }

  double clockwise(Point from, Point to) const {
    const double way = station(to) - station(from);
    return way < 0 ? way + start_of(4) : way;
  }

  /// From the rim beside one point to the rim beside the other.
  Polyline walk(Point from, Point to) const {
    Polyline way{nearest(from)};
    const std::size_t first = side_near(from);
    const double goal = station(from) + clockwise(from, to);
    for (std::size_t corner = first + 1; start_of(corner) < goal; ++corner)
      way.push_back(corners[corner % 4]);
    way.push_back(nearest(to));
    return way;
  }

  Polyline corners;

 private:
  plane::Segment side(std::size_t index) const { return {corners[index % 4], corners[(index + 1) % 4]}; }

  std::size_t side_near(Point point) const {
    std::size_t best = 0;
    for (std::size_t index = 1; index < 4; ++index)
      best = side(index).distance_to(point) < side(best).distance_to(point) ? index : best;
    return best;
  }

  double start_of(std::size_t corner) const {
    double way = 0;
    for (std::size_t index = 0; index < corner; ++index) way += side(index).length();
    return way;
  }

  double station(Point point) const {
    const std::size_t index = side_near(point);
    return start_of(index) + distance(corners[index], nearest(point)).value;
  }

  plane::Box box_;
};

struct Link {
  double cost;
  std::size_t from;
  std::size_t to;
  bool along_rim;
  auto operator<=>(const Link&) const = default;
};

/// Pieces that would close the open chains, the shortest first. Nothing if one would be more guess than fact.
std::optional<std::vector<Polyline>> patches_for(const std::vector<Polyline>& chains, const Rim& rim,
                                                 bool any_gap, bool& used_rim) {
  Polyline ends;
  double known = 0;
  for (const Polyline& chain : chains) {
    ends.insert(ends.end(), {chain.front(), chain.back()});
    known += length_along(chain);
  }
  std::vector<Link> links;
  for (std::size_t from = 0; from < ends.size(); ++from) {
    for (std::size_t to = 0; to < ends.size(); ++to) {
      if (from == to) continue;
      const double gap = distance(ends[from], ends[to]).value;
      const auto [shallow, deep] = std::minmax({rim.depth(ends[from]), rim.depth(ends[to])});
      if (deep <= near_the_edge && shallow + deep < gap) {
        links.push_back({rim.clockwise(ends[from], ends[to]), from, to, true});
      } else if (any_gap || gap < known / 2) {
        // A way across the middle is the last resort of an end that lies at the rim.
        links.push_back({deep <= near_the_edge ? gap : gap + 4 * (deep - shallow), from, to, false});
      }
    }
  }
  std::ranges::sort(links);
  std::vector<bool> linked(ends.size());
  std::vector<Polyline> patches;
  for (const auto& [cost, from, to, along_rim] : links) {
    if (linked[from] || linked[to]) continue;
    linked[from] = linked[to] = true;
    used_rim |= along_rim;
    Polyline& patch = patches.emplace_back(along_rim ? rim.walk(ends[from], ends[to]) : Polyline{});
    patch.insert(patch.begin(), ends[from]);
    patch.push_back(ends[to]);
  }
  if (patches.size() < chains.size()) return std::nullopt;
  return patches;
}

/// Closes what it can. False if that is not all.
bool close_all(std::vector<Polyline> chains, const Rim& rim, bool any_gap, std::vector<Polyline>& rings,
               bool& used_rim) {
  if (chains.empty()) return true;
  auto patches = patches_for(chains, rim, any_gap, used_rim);
  if (!patches) return false;
  std::ranges::move(*patches, std::back_inserter(chains));
  std::ranges::move(chains_of(std::move(chains), true), std::back_inserter(rings));
  return true;
}

/// Of those points that are in the frame. Nothing if there are none.
std::optional<double> share_inside(const Polyline& points, const std::vector<Polyline>& rings,
                                   const plane::Box& frame) {
  double all = 0;
  double inside = 0;
  for (const Point point : points) {
    if (!frame.contains(point)) continue;
    ++all;
    inside += static_cast<double>(
        std::ranges::count_if(rings, [&](const Polyline& ring) { return encloses(ring, point); }) % 2);
  }
  return all > 0 ? std::optional(inside / all) : std::nullopt;
}

/// Bridges each gap in a coastline that is shorter than the way out to the rim and back.
void bridge_gaps(std::vector<Polyline>& chains, const Rim& rim) {
  std::vector<Link> links;
  for (std::size_t from = 0; from < chains.size(); ++from) {
    for (std::size_t to = 0; to < chains.size(); ++to) {
      const double gap = distance(chains[from].back(), chains[to].front()).value;
      if (gap < rim.depth(chains[from].back()) + rim.depth(chains[to].front()))
        links.push_back({gap, from, to, false});
    }
  }
  std::ranges::sort(links);
  std::vector<bool> left(chains.size());
  std::vector<bool> entered(chains.size());
  for (const Link& link : links) {
    if (left[link.from] || entered[link.to]) continue;
    left[link.from] = entered[link.to] = true;
    chains.push_back({chains[link.from].back(), chains[link.to].front()});
  }
  chains = chains_of(std::move(chains), false);
}

/// The sea is on the right of each shore, so its outline goes on clockwise along the rim to the next.
std::vector<Polyline> join_along_rim(const std::vector<Polyline>& shores, const Rim& rim) {
  std::vector<Polyline> rings;
  std::vector<bool> used(shores.size());
  for (std::size_t first = 0; first < shores.size(); ++first) {
    Polyline ring;
    for (std::size_t shore = first; !used[shore];) {
      used[shore] = true;
      const Point end = shores[shore].back();
      ring.insert(ring.end(), shores[shore].begin(), shores[shore].end());
      shore = first;
      for (std::size_t other = 0; other < shores.size(); ++other) {
        if (!used[other] &&
            rim.clockwise(end, shores[other].front()) < rim.clockwise(end, shores[shore].front()))
          shore = other;
      }
      std::ranges::copy(rim.walk(end, shores[shore].front()), std::back_inserter(ring));
    }
    if (!ring.empty()) rings.push_back(std::move(ring));
  }
  return rings;
}

}  // namespace

std::vector<Polyline> rings_of(Shreds shreds, const plane::Box& frame, const Polyline& outside) {
  // A little beyond the frame, so that no sliver is left between the two.
  const Rim rim({{frame.low.x - 5, frame.low.y - 5}, {frame.high.x + 5, frame.high.y + 5}});
  auto outer = chains_of(std::move(shreds.outer), true);
  auto inner = chains_of(std::move(shreds.inner), true);
  std::vector<Polyline> rings = take_rings(outer);
  std::vector<Polyline> holes = take_rings(inner);
  bool used_rim = false;
  if (!close_all(std::move(outer), rim, shreds.is_one_way, rings, used_rim) || rings.empty()) return {};
  if (used_rim) {
    Polyline within;
    for (const Polyline& hole : holes) within.push_back(hole.front());
    const auto of_holes = share_inside(within, rings, frame);
    const bool inside_out =
        of_holes ? *of_holes < 0.5 : share_inside(outside, rings, frame).value_or(0) > 0.75;
    if (inside_out) {
      rings.push_back({{frame.low.x - 3, frame.low.y - 3},
                       {frame.low.x - 3, frame.high.y + 3},
                       {frame.high.x + 3, frame.high.y + 3},
                       {frame.high.x + 3, frame.low.y - 3}});
    }
  }
  close_all(std::move(inner), rim, false, holes, used_rim);
  // The hole of an outer ring that the extract lacks would be taken for the area itself.
  const std::vector<Polyline> outlines = rings;
  for (Polyline& hole : holes) {
    const auto is_held = [&](Point point) {
      return std::ranges::any_of(outlines, [&](const Polyline& ring) { return encloses(ring, point); });
    };
    if (is_held(hole.front()) || is_held(hole[hole.size() / 2])) rings.push_back(std::move(hole));
  }
  return rings;
}

std::optional<Point> edge_near(Point end, const plane::Box& frame) {
  const Rim rim(frame);
  return frame.contains(end) && rim.depth(end) <= near_the_edge ? std::optional(rim.nearest(end))
                                                                : std::nullopt;
}

std::vector<Polyline> sea_within(const plane::Box& box, std::vector<Polyline> coast) {
  const Rim rim(box);
  std::vector<Polyline> open = chains_of(std::move(coast), false);
  std::vector<Polyline> chains = take_rings(open);
  bridge_gaps(open, rim);
  std::ranges::move(open, std::back_inserter(chains));

  std::vector<Polyline> shores;
  for (const Polyline& chain : chains) {
    // A ring that leaves the box may begin inside it, and is then cut in one place too many.
    auto parts = clipped(chain, box);
    if (parts.size() > 1 && parts.back().back() == parts.front().front() &&
        rim.depth(parts.front().front()) > 0) {
      parts.back().insert(parts.back().end(), parts.front().begin() + 1, parts.front().end());
      parts.erase(parts.begin());
    }
    std::ranges::move(parts, std::back_inserter(shores));
  }
  std::vector<Polyline> rings = take_rings(shores);
  std::erase_if(rings, [](const Polyline& ring) { return signed_area(ring) == 0; });
  if (shores.empty() && !rings.empty()) {
    const auto size = [](const Polyline& ring) { return std::abs(signed_area(ring)); };
    if (signed_area(*std::ranges::max_element(rings, {}, size)) > 0) rings.push_back(rim.corners);
  }
  std::ranges::move(join_along_rim(shores, rim), std::back_inserter(rings));
  return rings;
}

}  // namespace kriegsspiel
