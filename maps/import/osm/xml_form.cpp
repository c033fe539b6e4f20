// Osmium reads XML too, but not JOSM's deletions, nor Overpass's centres, remarks and courses inside
// relations.

#include <expat.h>

#include <algorithm>
#include <charconv>
#include <exception>
#include <memory>

#include "maps/import/osm/forms.hpp"
#include "maps/text/language.hpp"
#include "maps/text/limits.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel {
namespace {

class XmlAttributes {
 public:
  explicit XmlAttributes(const XML_Char** pairs) : pairs_(pairs) {}

  std::string_view text(std::string_view name) const {
    for (const XML_Char** pair = pairs_; *pair != nullptr; pair += 2) {
      if (name == pair[0]) return pair[1];
    }
    return {};
  }

  double number(std::string_view name) const {
    if (const auto value = parse_number(trimmed(text(name)))) return *value;
    throw std::invalid_argument(tr("{}={} is not a number", name, in_quotes(text(name))));
  }

  /// 0 if there is none.
  std::int64_t whole(std::string_view name) const {
    const std::string_view digits = trimmed(text(name));
    std::int64_t value = 0;
    if (digits.empty()) return value;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc() && end == digits.data() + digits.size()) return value;
    throw std::invalid_argument(tr("{}={} is not a whole number", name, in_quotes(digits)));
  }

  OsmLocation location() const {
    if (text("lat").empty() && text("lon").empty()) return {};
    return to_location({number("lat"), number("lon")});
  }

 private:
  const XML_Char** pairs_;
};

class XmlReading {
 public:
  XmlReading(const std::string& file, OsmObjects& objects) : file_(file), objects_(objects) {}

  void read(const Pieces& next) {
    std::string piece = next();
    // An editor that saves in another encoding leaves the declaration as it was.
    const bool wide = piece.starts_with("\xff\xfe") || piece.starts_with("\xfe\xff");
    const bool marked = piece.starts_with("\xef\xbb\xbf");
    const std::string_view blank(piece.data(), std::min(piece.find_first_not_of(" \t\r\n"), piece.size()));
    lines_before_ = static_cast<int>(std::ranges::count(blank, '\n'));
    piece.erase(0, blank.size());

    parser_.reset(XML_ParserCreate(wide ? "UTF-16" : marked ? "UTF-8" : nullptr));
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(
        parser_.get(),
        [](void* self, const XML_Char* name, const XML_Char** pairs) {
          guarded(self, [&](XmlReading& reading) { reading.open(name, XmlAttributes(pairs)); });
        },
        [](void* self, const XML_Char*) { guarded(self, [](XmlReading& reading) { reading.close(); }); });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const XML_Char* text, int size) {
      auto& reading = *static_cast<XmlReading*>(self);
      if (reading.remark_) reading.remark_->append(text, static_cast<std::size_t>(size));
    });
    for (;; piece = next()) {
      const XML_Status status =
          XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
      if (failure_) std::rethrow_exception(failure_);
      if (status != XML_STATUS_OK) {
        throw unreadable_osm(where(), piece.empty() ? tr("it breaks off before its end")
                                                    : XML_ErrorString(XML_GetErrorCode(parser_.get())));
      }
      if (piece.empty()) return;
    }
  }

 private:
  /// No exception may pass through Expat, which is C.
  template <class Step>
  static void guarded(void* self, const Step& step) {
    auto& reading = *static_cast<XmlReading*>(self);
    if (reading.failure_) return;
    try {
      step(reading);
      return;
    } catch (const std::invalid_argument& error) {
      reading.failure_ = std::make_exception_ptr(unreadable_osm(reading.where(), error.what()));
    } catch (...) {
      reading.failure_ = std::current_exception();
    }
    XML_StopParser(reading.parser_.get(), XML_FALSE);
  }

  Where where() const {
    return {file_, lines_before_ + static_cast<int>(XML_GetCurrentLineNumber(parser_.get()))};
  }

  void open(std::string_view name, const XmlAttributes& attributes) {
    if (++depth_ > limits::nesting)
      throw std::invalid_argument(tr("it nests more than {} deep", limits::nesting));
    if (depth_ == 1) {
      check_root(name);
    } else if (depth_ == 2) {
      open_object(name, attributes);
    } else if (element_) {
      open_part(name, attributes, *element_);
    }
  }

  void check_root(std::string_view name) const {
    if (name == "osm") return;
    throw InputError({file_},
                     same_word(name, "html")
                         ? tr("is a web page, not OpenStreetMap data; the server may have been busy, so "
                              "download it again in a few minutes")
                         : tr("holds <{}>, not OpenStreetMap data; give an extract, whose XML "
                              "begins with <osm>",
                              name));
  }

  void open_object(std::string_view name, const XmlAttributes& attributes) {
    if (name == "node" || name == "way" || name == "relation") {
      element_ = OsmElement{.type = name == "node"  ? OsmType::node
                                    : name == "way" ? OsmType::way
                                                    : OsmType::relation,
                            .id = attributes.whole("id"),
                            .version = static_cast<std::int32_t>(attributes.whole("version")),
                            .deleted = same_word(attributes.text("action"), "delete") ||
                                       same_word(attributes.text("visible"), "false"),
                            .edited = !attributes.text("action").empty(),
                            .location = attributes.location()};
    } else if (name == "bounds") {
      objects_.declare({attributes.number("minlon"), attributes.number("minlat"), attributes.number("maxlon"),
                        attributes.number("maxlat")});
    } else if (name == "bound" && !attributes.text("box").empty()) {
      // Osmosis writes south,west,north,east.
      const std::string_view box = attributes.text("box");
      const std::size_t half = box.find(',', box.find(',') + 1);
      const auto low = parse_point(box.substr(0, half));
      const auto high = parse_point(box.substr(half + 1));
      if (low && high) objects_.declare({low->y, low->x, high->y, high->x});
    } else if (name == "remark" || name == "error") {
      remark_.emplace();
    }
  }

  void open_part(std::string_view name, const XmlAttributes& attributes, OsmElement& element) {
    if (name == "tag") {
      element.tags.add(trimmed(attributes.text("k")), attributes.text("v"));
    } else if (name == "nd" && element.type == OsmType::way) {
      element.nodes.push_back(attributes.whole("ref"));
      if (const OsmLocation location = attributes.location(); location.known()) {
        element.course.resize(element.nodes.size());
        element.course.back() = location;
      }
    } else if (name == "nd" && in_way_member_) {
      element.members.back().course.push_back(attributes.location());
    } else if (name == "member") {
      in_way_member_ = same_word(trimmed(attributes.text("type")), "way") &&
                       element.add_member(attributes.whole("ref"), attributes.text("role"));
    } else if (name == "center") {
      element.location = attributes.location();
    }
  }

  void close() {
    if (depth_-- != 2) return;
    if (element_) objects_.add(std::move(*element_));
    if (remark_) objects_.complaint = trimmed(*remark_);
    element_.reset();
    remark_.reset();
    in_way_member_ = false;
  }

  const std::string& file_;
  OsmObjects& objects_;
  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{nullptr, XML_ParserFree};
  std::exception_ptr failure_;
  int lines_before_ = 0;
  int depth_ = 0;
  std::optional<OsmElement> element_;
  std::optional<std::string> remark_;
  bool in_way_member_ = false;
};

}  // namespace

void read_osm_xml(const Pieces& next, const std::string& file, OsmObjects& objects) {
  XmlReading(file, objects).read(next);
}

}  // namespace kriegsspiel
