#include "maps/import/heights/placed_raster.hpp"

#include <fmt/core.h>
#include <gdal.h>

#include <algorithm>

#include "maps/text/language.hpp"

namespace kriegsspiel {
namespace {

std::shared_ptr<OGRCoordinateTransformation> transformation(OGRSpatialReference from,
                                                            OGRSpatialReference to) {
  from.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  to.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
  return std::shared_ptr<OGRCoordinateTransformation>(OGRCreateCoordinateTransformation(&from, &to));
}

Point applied(const std::array<double, 6>& affine, Point at) {
  return {affine[0] + at.x * affine[1] + at.y * affine[2], affine[3] + at.x * affine[4] + at.y * affine[5]};
}

Point transformed(OGRCoordinateTransformation& by, Point point) {
  return by.Transform(1, &point.x, &point.y) != 0 ? point : Point{NAN, NAN};
}

/// UTM, and the national grids whose surveys hand out ASCII grids without a `.prj`.
std::vector<int> usual_projections(GeoPoint at) {
  const int zone = static_cast<int>((at.longitude + 180) / 6);
  std::vector<int> codes;
  for (const int aside : {0, 59, 1}) codes.push_back((at.latitude < 0 ? 32701 : 32601) + (zone + aside) % 60);
  codes.insert(codes.end(), {27700, 2157, 2154, 2056, 21781, 28992, 31370, 31466, 31467, 31468, 31469, 31287,
                             2180, 3006, 3067, 2193, 3035, 3857});
  return codes;
}

}  // namespace

PlacedRaster::PlacedRaster(Raster raster)
    : raster_(std::move(raster)),
      to_earth_(transformation(raster_.projection, *OGRSpatialReference::GetWGS84SRS())),
      from_earth_(transformation(*OGRSpatialReference::GetWGS84SRS(), raster_.projection)) {
  const auto refuse = [&] {
    throw InputError(raster_.where,
                     tr("has a projection that does not put it on Earth; name the right one, as in "
                        "--projection EPSG:27700"));
  };
  if (!to_earth_ || !from_earth_ || GDALInvGeoTransform(raster_.to_projected.data(), to_cell_.data()) == 0)
    refuse();
  const char* method = raster_.projection.GetAttrValue("PROJECTION");
  if (raster_.projection.IsGeographic() != 0) {
    period_ = 2 * std::numbers::pi / raster_.projection.GetAngularUnits();
  } else if (method != nullptr && std::string_view(method).starts_with("Mercator")) {
    const double meridian = raster_.projection.GetNormProjParm(SRS_PP_CENTRAL_MERIDIAN);
    period_ = 4 * (to_projected({0, meridian + 90}).x - to_projected({0, meridian}).x);
  }
  const Point middle{raster_.columns / 2.0, raster_.rows / 2.0};
  const Georeference here{.origin = to_geo(middle)};
  const auto metres_to = [&](Point next) { return distance({}, to_point(to_geo(next), here)); };
  cell_size_ = std::min(metres_to({middle.x + 1, middle.y}), metres_to({middle.x, middle.y + 1}));
  if (!(cell_size_.value > 0) || !(std::abs(here.origin.latitude) <= 90)) refuse();
}

GeoPoint PlacedRaster::to_geo(Point cell) const {
  const Point geo = transformed(*to_earth_, applied(raster_.to_projected, cell));
  return {geo.y, geo.x};
}

Point PlacedRaster::to_projected(GeoPoint geo) const {
  return transformed(*from_earth_, {std::remainder(geo.longitude, 360), geo.latitude});
}

Point PlacedRaster::to_cell(Point projected) const { return applied(to_cell_, projected); }

bool PlacedRaster::covers(GeoPoint geo, double grace) const {
  Point projected = to_projected(geo);
  if (period_ > 0) {
    const double middle = applied(raster_.to_projected, {raster_.columns / 2.0, raster_.rows / 2.0}).x;
    projected.x = middle + std::remainder(projected.x - middle, period_);
  }
  const auto [column, row] = to_cell(projected);
  return column >= -grace && column <= raster_.columns + grace && row >= -grace &&
         row <= raster_.rows + grace;
}

GeoBounds PlacedRaster::outer_bounds() const {
  constexpr int steps = 16;
  GeoBounds bounds;
  bounds.add(to_geo({raster_.columns / 2.0, raster_.rows / 2.0}));
  for (int down = 0; down <= steps; ++down) {
    for (int across = 0; across <= steps; ++across) {
      const GeoPoint geo =
          to_geo({1.0 * raster_.columns * across / steps, 1.0 * raster_.rows * down / steps});
      if (std::isfinite(geo.latitude))
        bounds.add(GeoPoint{std::clamp(geo.latitude, -90.0, 90.0), geo.longitude});
    }
  }
  return bounds;
}

bool PlacedRaster::shares_grid_with(const PlacedRaster& other) const {
  const auto& own = raster_.to_projected;
  const auto& theirs = other.raster_.to_projected;
  const auto same = [&](int index) {
    return std::abs(own.at(index) - theirs.at(index)) <= 1e-7 * std::abs(own[1]);
  };
  const Point corner = to_cell({theirs[0], theirs[3]});
  const auto is_whole = [](double cells) { return std::abs(std::remainder(cells, 1)) < 0.02; };
  return same(1) && same(2) && same(4) && same(5) && is_whole(corner.x) && is_whole(corner.y) &&
         raster_.projection.IsSame(&other.raster_.projection) != 0;
}

bool looks_like_degrees(const Raster& raster) {
  const Point first = applied(raster.to_projected, {0.5, 0.5});
  const Point last = applied(raster.to_projected, {raster.columns - 0.5, raster.rows - 0.5});
  const auto on_earth = [](Point at) { return at.x >= -181 && at.x <= 361 && std::abs(at.y) <= 90.01; };
  // No survey of a battlefield has cells of a hand's breadth.
  return on_earth(first) && on_earth(last) && std::abs(raster.to_projected[1]) <= 0.1;
}

std::optional<PlacedRaster> placed_by_guess(Raster raster, const GeoBounds& ground) {
  const GeoPoint middle = ground.middle();
  for (const int code : usual_projections(middle)) {
    GeoBounds used;
    if (raster.projection.importFromEPSG(code) != OGRERR_NONE) continue;
    raster.projection.GetAreaOfUse(&used.west, &used.south, &used.east, &used.north, nullptr);
    // Countries stretch one zone of UTM over their neighbours' ground.
    if (code < 32600 && !used.meets(ground)) continue;
    try {
      PlacedRaster placed(raster);
      if (placed.outer_bounds().meets(ground)) return placed;
    } catch (const InputError&) {
      continue;
    }
  }
  return std::nullopt;
}

PlacedRaster placed_nowhere(Raster raster, Point middle) {
  raster.projection.importFromProj4(
      fmt::format("+proj=ortho +datum=WGS84 +x_0={} +y_0={}", middle.x, middle.y).c_str());
  return PlacedRaster(std::move(raster));
}

}  // namespace kriegsspiel
