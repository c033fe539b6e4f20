#include <array>
#include <unordered_map>

#include "displays/drawing/ink/decal.hpp"
#include "displays/drawing/ink/hands.hpp"
#include "displays/drawing/pieces/fan.hpp"
#include "displays/drawing/pieces/layers.hpp"
#include "displays/picture/tile.hpp"

// A small block is drawn once and then stamped. The stamps of all windows are kept together. That can carry
// nothing from one seat to another, because a stamp is made from its mould alone and found by all of it.

namespace kriegsspiel::drawing {
namespace {

struct Mould {
  /// Within a pixel of the origin.
  Block block;
  Style style;
  double scale = 1;
  bool operator==(const Mould&) const = default;
};

struct MouldHash {
  std::size_t operator()(const Mould& mould) const {
    const Block& block = mould.block;
    std::size_t hash = std::hash<std::string>()(block.blind ? block.blind->number : block.marking);
    for (const double part :
         {block.front, block.depth, block.angle(), block.at.x, block.at.y, block.lost, 1.0 * block.age})
      hash = hash * 1'000'003 + static_cast<std::size_t>(static_cast<std::int64_t>(part * 256));
    return hash;
  }
};

struct Stamp {
  std::array<Decal, 3> layers;

  explicit Stamp(const Mould& mould) {
    for (const BlockLayer layer : {BlockLayer::glow, BlockLayer::trimmings, BlockLayer::body}) {
      if (layer == BlockLayer::glow && !mould.block.is_new) continue;
      layers[static_cast<std::size_t>(layer)] =
          Decal(inked_bounds(mould.block), mould.scale,
                [&](cairo_t* cr) { draw_layer(cr, mould.block, layer, mould.style); });
    }
  }
};

/// The stamps that were used last, as many as fit in a fixed room.
class StampRack {
 public:
  static StampRack& shared() {
    // Never destroyed, since a thread may still be drawing when the program ends.
    static StampRack& only = *new StampRack;
    return only;
  }

  std::shared_ptr<const Stamp> find(const Mould& mould) {
    const std::lock_guard lock(mutex_);
    const auto found = kept_.find(mould);
    if (found == kept_.end()) return nullptr;
    found->second.last_use = ++uses_;
    return found->second.stamp;
  }

  void keep(const Mould& mould, std::shared_ptr<const Stamp> stamp) {
    std::size_t bytes = sizeof(Mould) + sizeof(Stamp);
    for (const Decal& layer : stamp->layers) bytes += layer.bytes();
    const std::lock_guard lock(mutex_);
    if (kept_.try_emplace(mould, Kept{std::move(stamp), bytes, ++uses_}).second) bytes_ += bytes;
    if (bytes_ > most_bytes) drop_the_oldest();
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    kept_.clear();
    bytes_ = 0;
  }

 private:
  /// Enough for some 3,000 blocks, no two alike.
  static constexpr std::size_t most_bytes = 20 << 20;

  struct Kept {
    std::shared_ptr<const Stamp> stamp;
    std::size_t bytes = 0;
    std::uint64_t last_use = 0;
  };

  void drop_the_oldest() {
    std::vector<std::uint64_t> uses;
    uses.reserve(kept_.size());
    for (const auto& [mould, kept] : kept_) uses.push_back(kept.last_use);
    const auto eighth = uses.begin() + std::ssize(uses) / 8;
    std::ranges::nth_element(uses, eighth);
    std::erase_if(kept_, [&](const auto& entry) { return entry.second.last_use <= *eighth; });
    bytes_ = 0;
    for (const auto& [mould, kept] : kept_) bytes_ += kept.bytes;
  }

  std::mutex mutex_;
  std::unordered_map<Mould, Kept, MouldHash> kept_;
  std::size_t bytes_ = 0;
  std::uint64_t uses_ = 0;
};

/// At which pixel of the image a block is stamped, and with what. One that has no stamp is drawn in lines.
struct Impression {
  Pixel at;
  std::shared_ptr<const Stamp> stamp;
};

/// Rounds the block's place, size and facing so that no corner moves by as much as half a pixel.
std::pair<Pixel, Mould> rounded_to_pixels(const OpenImage& image, const Block& block, const Style& style,
                                          double scale) {
  // What lies exactly between two steps must not flicker from one to the other.
  const auto in_steps = [](double value, double steps) { return std::floor(value * steps + 0.501) / steps; };
  const Pixel true_place =
      is_tile(block.marking) ? Pixel{std::round(block.at.x), std::round(block.at.y)} : block.at;
  const Pixel on_device = image.to_image(true_place);
  const double steps = is_tile(block.marking) ? 1 : 2;
  const Pixel place{in_steps(on_device.x, steps), in_steps(on_device.y, steps)};
  const Pixel whole{std::floor(place.x), std::floor(place.y)};

  Mould mould{block, style, scale};
  mould.block.at = (place - whole) * (1 / scale);
  mould.block.tied_to.reset();
  mould.block.front = in_steps(block.front, 4 * scale);
  mould.block.depth = in_steps(block.depth, 4 * scale);
  if (block.facing) mould.block.facing = Bearing(in_steps(block.facing->degrees, 2));
  return {whole, std::move(mould)};
}

std::vector<Impression> impressions_of(cairo_t* cr, const std::vector<Block>& blocks, const Style& style) {
  std::vector<Impression> impressions(blocks.size());
  const std::optional<double> scale = raster_scale(cr);
  const OpenImage image(cr);
  if (!scale || !image) return impressions;
  // Few larger ones fit on a screen.
  constexpr double largest = 110;
  StampRack& rack = StampRack::shared();
  std::vector<std::pair<std::size_t, Mould>> missing;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    if (!(std::max(blocks[i].front, blocks[i].depth) * *scale <= largest)) continue;
    auto [at, mould] = rounded_to_pixels(image, blocks[i], style, *scale);
    constexpr double far_off = 1e6;
    if (!(length_of(at) < far_off)) continue;
    impressions[i] = {at, rack.find(mould)};
    if (!impressions[i].stamp) missing.emplace_back(i, std::move(mould));
  }
  share_out(
      missing.size(),
      [&](std::size_t job) {
        const auto& [block, mould] = missing[job];
        std::shared_ptr<const Stamp>& stamp = impressions[block].stamp;
        stamp = rack.find(mould);
        if (!stamp) rack.keep(mould, stamp = std::make_shared<Stamp>(mould));
      },
      16);
  return impressions;
}

}  // namespace

void paint_blocks(cairo_t* cr, const std::vector<Block>& blocks, const Style& style) {
  const std::vector<Impression> impressions = impressions_of(cr, blocks, style);
  std::vector<Decal::Placed> waiting;
  const auto lay_the_waiting = [&] {
    if (!waiting.empty()) Decal::lay_all(waiting, OpenImage(cr));
    waiting.clear();
  };
  for (const BlockLayer layer : {BlockLayer::glow, BlockLayer::trimmings, BlockLayer::body}) {
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      if (layer == BlockLayer::glow && !blocks[i].is_new) continue;
      if (const auto& [at, stamp] = impressions[i]; stamp) {
        waiting.push_back({&stamp->layers[static_cast<std::size_t>(layer)], static_cast<int>(at.x),
                           static_cast<int>(at.y)});
      } else {
        lay_the_waiting();
        draw_layer(cr, blocks[i], layer, style);
      }
    }
    if (layer != BlockLayer::glow) continue;
    lay_the_waiting();
    paint_ties(cr, blocks, style);
  }
  lay_the_waiting();
}

void forget_blocks() { StampRack::shared().clear(); }

}  // namespace kriegsspiel::drawing
