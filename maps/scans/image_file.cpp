#include "maps/scans/image_file.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "maps/text/language.hpp"

namespace kriegsspiel {

struct ImageFile::Contents {
  std::string bytes;
  std::optional<ImageHeader> header;
  std::mutex decoding;
  /// Once this is set, there is a pyramid or a fault, and neither changes.
  std::atomic<bool> decoded = false;
  std::optional<Pyramid> pyramid;
  std::string fault;

  static std::shared_ptr<Contents> of(std::string_view bytes) {
    static std::mutex mutex;
    static std::vector<std::weak_ptr<Contents>> in_use;
    const std::lock_guard lock(mutex);
    std::erase_if(in_use, [](const auto& entry) { return entry.expired(); });
    for (const auto& entry : in_use) {
      if (auto held = entry.lock(); held && held->bytes == bytes) return held;
    }
    auto contents = std::make_shared<Contents>();
    contents->bytes = bytes;
    try {
      contents->header = image_header(bytes);
    } catch (const UnreadableImage& error) {
      contents->fault = error.what();
      contents->decoded = true;
    }
    in_use.push_back(contents);
    return contents;
  }

  const std::optional<Pyramid>& decode(const ShareDone& report = {}) {
    if (decoded) return pyramid;
    const std::lock_guard lock(decoding);
    try {
      if (!decoded) pyramid.emplace(bytes, report);
    } catch (const UnreadableImage& error) {
      fault = error.what();
    }
    decoded = true;
    return pyramid;
  }
};

struct ImageFile::Veil {
  Mask known;
  ScanPlacement stored;

  /// Whether every cell is known that the square of stored pixels may touch. Off the map nothing is secret.
  bool shows(double left, double top, double side) const {
    const Point middle = to_point({left + side / 2, top + side / 2}, stored);
    const double across = (std::abs(stored.right.x) + std::abs(stored.down.x)) * side / 2;
    const double up = (std::abs(stored.right.y) + std::abs(stored.down.y)) * side / 2;
    const auto cell = [](double at, Length length, int cells) {
      return static_cast<int>(std::clamp(at * (cells / length.value), 0.0, cells - 1.0));
    };
    const int west = cell(middle.x - across, known.width, known.columns);
    const int east = cell(middle.x + across, known.width, known.columns);
    const int north = cell(middle.y + up, known.height, known.rows);
    for (int row = cell(middle.y - up, known.height, known.rows); row <= north; ++row) {
      for (int column = west; column <= east; ++column) {
        if (known.at(column, known.rows - 1 - row) == 0) return false;
      }
    }
    return true;
  }

  /// Pixels are judged in twos by twos, since those of level 0 may share a colour.
  void draw_over(std::vector<std::uint32_t>& pixels, int level, const PixelWindow& window) const {
    const double side = 2 << level;
    for (int row = window.top / 2; 2 * row < window.bottom; ++row) {
      for (int column = window.left / 2; 2 * column < window.right; ++column) {
        if (shows(column * side, row * side, side)) continue;
        for (int y = std::max(2 * row, window.top); y < std::min(2 * row + 2, window.bottom); ++y) {
          for (int x = std::max(2 * column, window.left); x < std::min(2 * column + 2, window.right); ++x)
            pixels[static_cast<std::size_t>(y - window.top) * window.columns() + x - window.left] = 0;
        }
      }
    }
  }
};

ImageFile::ImageFile(std::string_view bytes, std::string name, Where named_at)
    : contents_(Contents::of(bytes)), name_(std::move(name)), named_at_(std::move(named_at)) {}

std::string_view ImageFile::bytes() const { return veil_ ? std::string_view() : contents_->bytes; }

const std::optional<ImageHeader>& ImageFile::header() const { return contents_->header; }

ScanPoint ImageFile::size() const {
  if (!header()) return {1, 1};
  const double columns = header()->columns;
  const double rows = header()->rows;
  return header()->orientation > 4 ? ScanPoint{rows, columns} : ScanPoint{columns, rows};
}

bool ImageFile::is_readable(const ShareDone& report) const { return contents_->decode(report).has_value(); }

void ImageFile::require_readable(const ShareDone& report) const {
  if (is_readable(report)) return;
  if (named_at_.file.empty()) throw InputError({name_}, contents_->fault);
  throw InputError(named_at_, tr("\"{}\" {}", name_, contents_->fault));
}

int ImageFile::levels() const { return contents_->decode().value().levels(); }

PixelWindow ImageFile::whole(int level) const { return contents_->decode().value().whole(level); }

bool ImageFile::is_opaque() const { return !veil_ && contents_->decode().value().is_opaque(); }

std::vector<std::uint32_t> ImageFile::pixels(int level, const PixelWindow& window) const {
  std::vector<std::uint32_t> part = contents_->decode().value().pixels(level, window);
  if (veil_) veil_->draw_over(part, level, window);
  return part;
}

Image known_part(const Image& image, const Mask& known) {
  auto file = std::make_shared<ImageFile>(*image.file);
  file->veil_ = std::make_shared<ImageFile::Veil>(ImageFile::Veil{known, stored_placement_of(image)});
  Image part = image;
  part.file = std::move(file);
  return part;
}

ScanPlacement placement_of(const Image& image) {
  const auto step = [&](Point corner, double pixels) {
    return Point{(corner.x - image.top_left.x) / pixels, (corner.y - image.top_left.y) / pixels};
  };
  const ScanPoint size = image.file->size();
  return {image.top_left, step(image.top_right, size.column), step(image.bottom_left, size.row)};
}

ScanPlacement stored_placement_of(const Image& image) {
  ScanPlacement placement = placement_of(image);
  const int orientation = image.file->header() ? image.file->header()->orientation : 1;
  // The orientations from 5 on are the first four, stored on their side.
  const int corner = (orientation - 1) % 4;
  const bool from_right = corner == 1 || corner == 2;
  const bool from_bottom = corner >= 2;
  const ScanPoint size = image.file->size();
  placement.top_left = to_point({from_right ? size.column : 0, from_bottom ? size.row : 0}, placement);
  if (from_right) placement.right = {-placement.right.x, -placement.right.y};
  if (from_bottom) placement.down = {-placement.down.x, -placement.down.y};
  if (orientation > 4) std::swap(placement.right, placement.down);
  return placement;
}

Image placed(std::shared_ptr<const ImageFile> file, const ScanPlacement& placement) {
  const ScanPoint size = file->size();
  return {std::move(file), placement.top_left, to_point({size.column, 0}, placement),
          to_point({0, size.row}, placement)};
}

void require_readable_scans(const Map& map) {
  for (const Image& image : map.images) image.file->require_readable();
}

}  // namespace kriegsspiel
