#include "umpire/console/map/instruments.hpp"

#include <cmath>
#include <memory>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/ruler_reading.hpp"

namespace kriegsspiel::console {
namespace {

/// The first of 1, 2, 5, 10, 20 … that is at least as long.
Length round_length(Length least) {
  const double power = std::pow(10, std::floor(std::log10(least.value)));
  for (const double figure : {1, 2, 5}) {
    if (figure * power >= least.value) return Length(figure * power);
  }
  return Length(10 * power);
}

std::optional<Point> point_of(const std::optional<std::string>& word) {
  return word ? parse_point(*word) : std::nullopt;
}

}  // namespace

Pick ruler(const Desk& desk, MapHand& hand, const MapView& /*view*/) {
  const auto clicked = std::make_shared<Polyline>();
  return {.prompt = tr("Ruler: click where it starts, and at each bend. Esc puts it away."),
          .take =
              [clicked, &hand](const std::string& word) {
                clicked->push_back(*parse_point(word));
                hand.reconsider();
              },
          .foresee =
              [clicked, &desk](const std::optional<std::string>& word) {
                Polyline line = *clicked;
                if (line.empty()) return Forecast{};
                if (const auto pointer = point_of(word); pointer && *pointer != line.back())
                  line.push_back(*pointer);
                return Forecast{.marks = {{.shape = MarkShape::ring, .points = {line.front()}},
                                          {.shape = MarkShape::arrow, .points = line}},
                                .summary = line.size() > 1 ? ruler_reading(desk.game(), line) : "",
                                .possible = true};
              }};
}

Pick range_rings(const Desk& desk, MapHand& hand, const MapView& view) {
  constexpr int rings = 4;
  constexpr double least_pixels_apart = 22;
  const auto centre = std::make_shared<std::optional<Point>>();
  if (const std::vector<UnitId> blocks = desk.selected_blocks(); !blocks.empty())
    *centre = find_block(desk.truth(), blocks.front())->at;
  return {.prompt = tr("Range rings: click their centre. Zoom for finer ones. Esc puts them away."),
          .take =
              [centre, &hand](const std::string& word) {
                *centre = parse_point(word);
                hand.reconsider();
              },
          .foresee =
              [centre, &desk, &view](const std::optional<std::string>& word) {
                Forecast shown{.possible = true};
                if (!*centre) return shown;
                const Scale& scale = desk.truth().chart->scale;
                const Length apart = round_length(Length(least_pixels_apart / view.camera().pixels_per_unit));
                for (double ring = 1; ring <= rings; ++ring) {
                  shown.marks.push_back({.shape = MarkShape::ring,
                                         .points = {**centre},
                                         .radius = apart * ring,
                                         .text = describe(apart * ring, scale)});
                }
                if (const auto pointer = point_of(word))
                  shown.summary = describe(distance(**centre, *pointer), scale);
                return shown;
              }};
}

}  // namespace kriegsspiel::console
