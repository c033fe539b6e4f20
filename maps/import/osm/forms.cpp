#include "maps/import/osm/forms.hpp"

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/osm.hpp>

#include "maps/text/decode.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

enum class OsmForm { pbf, xml, json, other };

OsmForm form_of(std::string_view start) {
  if (start.find("OSMHeader") < 16) return OsmForm::pbf;
  const std::string plain = ascii_of(start.substr(0, 4096));
  // Heights are bytes of any value, and may begin with a bracket by chance.
  const auto says = [&](std::string_view word) { return plain.find(word) != std::string::npos; };
  if (trimmed(plain).starts_with('<') && (says("<osm") || says("<?xml") || says("html") || says("<map")))
    return OsmForm::xml;
  if (trimmed(plain).starts_with('{') && (says("\"elements\"") || says("\"version\"") || says("\"type\"")))
    return OsmForm::json;
  return OsmForm::other;
}

/// A file's bytes, without any gzip or bzip2. Osmium would go by the file's name, and we by its content.
class Unpacking {
 public:
  explicit Unpacking(const std::filesystem::path& file) : size_(static_cast<double>(file_size(file))) {
    const std::string magic = start_of_file(file, 3).value_or("");
    using osmium::io::file_compression;
    const file_compression packing = magic.starts_with("\x1f\x8b") ? file_compression::gzip
                                     : magic == "BZh"              ? file_compression::bzip2
                                                                   : file_compression::none;
    packed = packing != file_compression::none;
    stream_ = osmium::io::CompressionFactory::instance().create_decompressor(
        packing, osmium::io::detail::open_for_reading(absolute(file).string()));
    stream_->set_offset_ptr(&offset_);
    ahead_ = stream_->read();
    form = form_of(ahead_);
  }

  std::string next() {
    std::string piece = ahead_.empty() ? stream_->read() : std::exchange(ahead_, {});
    unpacked_ += static_cast<double>(piece.size());
    // A small file may pack well by chance.
    if (unpacked_ > std::max(size_, 1.0 * limits::megabyte) * limits::osm_packing_ratio)
      throw std::length_error(
          tr("it unpacks to more than {} times its size, as no map does", limits::osm_packing_ratio));
    return piece;
  }
  double share() const { return std::min(1.0, static_cast<double>(offset_) / size_); }

  OsmForm form;
  bool packed;

 private:
  double size_;
  double unpacked_ = 0;
  std::atomic<std::size_t> offset_ = 0;
  std::unique_ptr<osmium::io::Decompressor> stream_;
  std::string ahead_;
};

OsmLocation location_of(osmium::Location location) {
  return location.valid() ? OsmLocation{location.y(), location.x()} : OsmLocation{};
}

OsmElement element_of(const osmium::OSMObject& object) {
  OsmElement element{.id = object.id(),
                     .version = static_cast<std::int32_t>(object.version()),
                     .deleted = !object.visible()};
  for (const osmium::Tag& tag : object.tags()) element.tags.add(tag.key(), tag.value());
  if (object.type() == osmium::item_type::node) {
    element.location = location_of(static_cast<const osmium::Node&>(object).location());
  } else if (object.type() == osmium::item_type::way) {
    element.type = OsmType::way;
    const auto& nodes = static_cast<const osmium::Way&>(object).nodes();
    const bool located = std::ranges::any_of(nodes, [](const auto& node) { return node.location().valid(); });
    element.nodes.reserve(nodes.size());
    for (const osmium::NodeRef& node : nodes) {
      element.nodes.push_back(node.ref());
      if (located) element.course.push_back(location_of(node.location()));
    }
  } else {
    element.type = OsmType::relation;
    for (const osmium::RelationMember& member : static_cast<const osmium::Relation&>(object).members()) {
      if (member.type() == osmium::item_type::way) element.add_member(member.ref(), member.role());
    }
  }
  return element;
}

void read_pbf(const osmium::io::File& file, OsmObjects& objects, const Advance& advance) {
  osmium::io::Reader reader(file, osmium::osm_entity_bits::nwr);
  const osmium::io::Header header = reader.header();
  for (const osmium::Box& box : header.boxes()) {
    if (box.valid()) objects.declare({box.left(), box.bottom(), box.right(), box.top()});
  }
  while (const osmium::memory::Buffer buffer = reader.read()) {
    for (const auto& object : buffer.select<osmium::OSMObject>()) objects.add(element_of(object));
    if (reader.file_size() > 0)
      advance(static_cast<double>(reader.offset()) / static_cast<double>(reader.file_size()));
  }
  reader.close();
}

}  // namespace

InputError unreadable_osm(const Where& where, const std::string& cause) {
  return {where, tr("cannot be read as OpenStreetMap data ({}); download it again", cause)};
}

bool looks_like_osm(const std::filesystem::path& file) {
  try {
    return Unpacking(file).form != OsmForm::other;
  } catch (const std::exception& error) {
    throw InputError({file.string()}, tr("cannot be unpacked ({}); download it again", error.what()));
  }
}

void read_osm(const std::filesystem::path& file, OsmObjects& objects, const Advance& advance) {
  objects.begin_file();
  try {
    Unpacking bytes(file);
    const Pieces next = [&] {
      advance(bytes.share());
      return bytes.next();
    };
    if (bytes.form == OsmForm::xml) return read_osm_xml(next, file.string(), objects);
    if (bytes.form == OsmForm::pbf && !bytes.packed)
      return read_pbf(osmium::io::File(absolute(file).string(), "pbf"), objects, advance);
    std::string whole;
    for (std::string piece; !(piece = next()).empty();) {
      if (whole.size() + piece.size() > limits::file_megabytes * limits::megabyte)
        throw InputError(
            {file.string()},
            tr("holds more than {} MB, which is the limit for its form; give it as a plain .osm.pbf",
               limits::file_megabytes));
      whole += piece;
    }
    if (bytes.form == OsmForm::json) return read_osm_json(whole, file.string(), objects);
    read_pbf(osmium::io::File(whole.data(), whole.size(), "pbf"), objects, advance);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    throw unreadable_osm({file.string()}, error.what());
  }
}

}  // namespace kriegsspiel
