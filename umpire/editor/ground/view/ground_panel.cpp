#include "umpire/editor/ground/view/ground_panel.hpp"

#include <fmt/core.h>
#include <wx/sizer.h>

#include "maps/ground/height_file.hpp"
#include "maps/ground/relief.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/map_words.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/editor/draft/terms.hpp"
#include "umpire/editor/ground/crop.hpp"

namespace kriegsspiel::editor::ground {
namespace {

using Words = std::vector<std::string>;

const Words unit_words{"pace", "m", "km", "mile", "inch"};

auto saying(std::string text) {
  return [text = std::move(text)] { return text; };
}

Words labels_for(Words words, std::string (*label)(std::string_view) = as_label) {
  for (std::string& word : words) word = label(word);
  return words;
}

bool rises(Sort sort) { return sort == Sort::ridge || sort == Sort::hill || sort == Sort::area; }
bool has_height(Sort sort) {
  return sort == Sort::ridge || sort == Sort::hill || sort == Sort::contour || sort == Sort::spot_height;
}
std::string height_label(Sort sort) { return rises(sort) ? tr("Rises by (m)") : tr("Height (m)"); }

/// A comma before three digits marks thousands, as the map's own figures have it. Any other is a decimal one.
std::string without_commas(std::string text) {
  for (std::size_t at = text.find(','); at != std::string::npos; at = text.find(',')) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
    text.replace(at, 1, digits == 3 && !text.starts_with('0') ? "" : ".");
  }
  return text;
}

/// Each gives why it refuses the text, or else passes it on.
std::string with_height(const std::string& text, Sort sort, const std::function<void(Height)>& use) {
  const std::string plain = without_commas(text);
  const auto figure = parse_figure(plain);
  const bool feet = figure && parse_unit(figure->word) == LengthUnit::foot;
  const bool metres = figure && (figure->word.empty() || parse_unit(figure->word) == LengthUnit::metre);
  const double least = rises(sort) ? 0 : -greatest_height.value;
  const Height height(figure ? figure->number * (feet ? 0.3048 : 1) : 0);
  if (!(feet || metres) || height.value < least || height > greatest_height)
    return tr("Give a height from {} to {} metres, such as 25, 12.5 or 80 ft.", least, greatest_height.value);
  use(height);
  return {};
}

std::string with_length(const std::string& text, const Scale& scale, const std::function<void(Length)>& use) {
  const auto measure = parse_measure(without_commas(text), scale.unit);
  const auto length = measure ? to_length(*measure, scale) : std::nullopt;
  if (!length || length->value < 0.01 || length->value > 1e7)
    return tr("Give a length above 0, such as 300, 2.5 or 1200 m.");
  use(*length);
  return {};
}

/// What all the selected features are. Nothing if they differ.
std::optional<Sort> common_sort(const Easel& easel) {
  std::optional<Sort> sort;
  for (const NodeId id : easel.selection()) {
    if (sort && sort != easel.features().find(id)->sort) return std::nullopt;
    sort = easel.features().find(id)->sort;
  }
  return sort;
}

/// Empty if they differ.
std::string common(const Easel& easel, const std::function<std::string(const Node&)>& value_of) {
  std::optional<std::string> value;
  for (const NodeId id : easel.selection()) {
    const std::string own = value_of(easel.features().find(id)->node);
    if (value && value != own) return {};
    value = own;
  }
  return value.value_or("");
}

std::string common(const Easel& easel, const std::string& attribute) {
  return common(easel, [&](const Node& node) { return node.get_or(attribute); });
}

std::string selection_note(const Easel& easel, const Map& map) {
  const Feature* feature = easel.only_selected();
  if (!feature || feature->form == Form::point) return {};
  const std::string length = describe(length_along(feature->lines[0], feature->form), map.scale);
  const Length narrowest = narrowest_ridge(map.heights);
  if (feature->sort == Sort::ridge && narrowest.value > feature->node.number("width").value_or(0)) {
    return tr("{} long. This map's heights are coarse, so it comes out {} wide.", length,
              describe(narrowest, map.scale));
  }
  return feature->form == Form::ring ? tr_in("editor", "{} round", length)
                                     : tr_in("editor", "{} long", length);
}

}  // namespace

GroundPanel::GroundPanel(wxWindow* parent, Workbench& bench, Toolbox& tools,
                         std::vector<console::Action> actions)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "ground-panel"),
      bench_(bench),
      tools_(tools),
      actions_(std::move(actions)),
      width_(FromDIP(panel_width - 24)) {
  SetBackgroundColour(console::to_wx(console::Tone::paper));
  SetScrollRate(0, FromDIP(10));
  SetSizer(new wxBoxSizer(wxVERTICAL));
  GetSizer()->AddSpacer(FromDIP(10));
  add_tools();
  add_selection();
  add_map();
  add_map_size();
}

void GroundPanel::add_tools() {
  Nib& nib = tools_.pencil.nib;
  const auto title = [this] { return tr(label_of(tools_.tool()).title); };
  using enum Tool;
  for (const std::vector<Tool>& row : {std::vector{select, sight, crop},
                                       {road, river, crossing, wall},
                                       {area, hole, place, caption},
                                       {ridge, hill, contour, spot_height}}) {
    Words titles;
    for (const Tool tool : row) titles.push_back(tr(label_of(tool).title));
    add_chips(
        "tool", [titles] { return titles; }, title,
        [this, row](std::size_t index) { tools_.take(row[index]); });
  }
  add_heading(title, [this] { return tools_.tool() != Tool::select; });
  add_note("tool-help",
           [this] { return tools_.tool() == Tool::select ? "" : tr(label_of(tools_.tool()).help); });
  add_chips(
      "draw-kind",
      [this, &nib] { return tools_.draws() && !nib.hole ? labels_for(kinds_of(nib.sort)) : Words{}; },
      [&nib] { return as_label(nib.kind); },
      [&nib](std::size_t index) { nib.kind = kinds_of(nib.sort)[index]; });
  add_field({"draw-height", [&nib] { return height_label(nib.sort); },
             [this, &nib] {
               return tools_.draws() && has_height(nib.sort) &&
                      !(nib.sort == Sort::spot_height && tools_.easel.map().child("elevation"));
             },
             [&nib] { return format_number(nib.height.value); },
             [&nib](const std::string& text) {
               return with_height(text, nib.sort, [&](Height height) { nib.height = height; });
             }});
  add_field({"draw-width", [this] { return length_label(tr("Width")); },
             [this] { return tools_.tool() == Tool::ridge; },
             [&nib] { return format_number(nib.width.value, 4); },
             [this, &nib](const std::string& text) {
               return with_length(text, scale(), [&](Length width) { nib.width = width; });
             }});
  add_buttons({{"finish", tr_in("editor", "Finish")},
               {"crop", tr("Crop to the box")},
               {"end-sight", tr("Hide what is seen")}});
}

void GroundPanel::change_selected(const std::string& name, const std::function<void(Node&, Sort)>& edit,
                                  const std::string& group) {
  Easel& easel = tools_.easel;
  const auto change = [&](Papers& papers) {
    for (Node& child : papers.map.root.change_children()) {
      if (easel.is_selected(child.id())) edit(child, easel.features().find(child.id())->sort);
    }
  };
  const auto first = static_cast<std::uint64_t>(easel.selection().front());
  easel.change(name, change, group.empty() ? "" : fmt::format("ground {} {}", group, first));
}

void GroundPanel::add_selection() {
  const Easel& easel = tools_.easel;
  const auto sort = [&easel] { return common_sort(easel); };
  const auto selecting = [this] { return tools_.tool() == Tool::select; };
  add_heading(
      [&easel, selecting] {
        const Feature* feature = easel.only_selected();
        if (!feature) return tr("{} selected", easel.selection().size());
        const std::string kind = word_for(kind_of(feature->node));
        return selecting() ? tr("Selected {}", kind) : tr("The {} just drawn", kind);
      },
      [&easel] { return !easel.selection().empty(); });
  name_ = add_field({"feature-name", saying(tr("Name")),
                     [sort] { return sort() && !name_attribute(*sort()).empty(); },
                     [&easel, sort] { return common(easel, name_attribute(*sort())); },
                     [this, sort](const std::string& text) -> std::string {
                       if (text.empty() && (sort() == Sort::place || sort() == Sort::caption))
                         return tr("It needs a name.");
                       const auto rename = [&](Node& node, Sort own) {
                         text.empty() ? node.unset(name_attribute(own)) : node.set(name_attribute(own), text);
                       };
                       change_selected(tr("Rename"), rename, "name");
                       return {};
                     }});
  add_chips(
      "feature-kind",
      [sort, selecting] { return selecting() && sort() ? labels_for(kinds_of(*sort())) : Words{}; },
      [&easel] { return as_label(common(easel, kind_of)); },
      [this](std::size_t index) {
        change_selected(tr("Change the kind"),
                        [&](Node& node, Sort own) { set_kind(node, own, kinds_of(own)[index]); });
      });
  const auto is_mountain = [&easel, sort] {
    return sort() == Sort::area && common(easel, kind_of) == "mountain";
  };
  add_field({"feature-height", [sort] { return height_label(*sort()); },
             [sort, is_mountain] { return sort() && (has_height(*sort()) || is_mountain()); },
             [&easel] { return common(easel, "height"); },
             [this, sort](const std::string& text) {
               return with_height(text, *sort(), [&](Height height) {
                 change_selected(
                     tr("Change the height"), [&](Node& node, Sort) { node.set("height", height.value); },
                     "height");
               });
             }});
  add_field({"feature-width", [this] { return length_label(tr("Width")); },
             [sort] { return sort() == Sort::ridge; }, [&easel] { return common(easel, "width"); },
             [this](const std::string& text) {
               return with_length(text, scale(), [&](Length width) {
                 change_selected(
                     tr("Change the width"), [&](Node& node, Sort) { node.set("width", width.value, 4); },
                     "width");
               });
             }});
  add_check(
      "feature-flyover", tr("Meets other roads only at shared points"),
      [sort, selecting] { return selecting() && sort() == Sort::road; },
      [&easel] { return same_word(common(easel, "joins"), "points"); },
      [this](bool on) {
        change_selected(tr("Change how it joins"),
                        [&](Node& node, Sort) { on ? node.set("joins", "points") : node.unset("joins"); });
      });
  add_note("feature-note", [this] { return selection_note(tools_.easel, *bench_.proof().map); });
  add_buttons(
      {{"continue", tr_in("editor", "Continue")}, {"split", tr("Split here")}, {"delete", tr("Delete")}});
}

Scale GroundPanel::scale() const { return bare_map(tools_.easel.map()).scale; }

std::string GroundPanel::length_label(const std::string& what) const {
  return fmt::format("{} ({})", what,
                     word_for(scale().unit == LengthUnit::pace ? "paces" : unit_name(scale().unit)));
}

bool GroundPanel::shows_map() const {
  return tools_.tool() == Tool::select && tools_.easel.selection().empty();
}

void GroundPanel::add_map() {
  Easel& easel = tools_.easel;
  const auto shown = [this] { return shows_map(); };
  add_heading(saying(tr("The map")), shown);
  for (const auto& [attribute, label] :
       {std::pair("name", tr("Name")), std::pair("credit", tr_in("editor", "Credit"))}) {
    const std::string key = attribute;
    add_field({"map-" + key, saying(label), shown, [&easel, key] { return easel.map().get_or(key); },
               [&easel, key](const std::string& text) {
                 const auto change = [&](Papers& papers) {
                   text.empty() ? papers.map.root.unset(key) : papers.map.root.set(key, text);
                 };
                 easel.change(key == "name" ? tr("Rename the map") : tr("Change the credit"), change,
                              "map " + key);
                 return std::string();
               }});
  }
  const auto has_looks = [this] { return shows_map() && scale().unit != LengthUnit::hex; };
  add_note("look-note", [has_looks] { return has_looks() ? tr("Drawn in this look:") : ""; });
  add_chips(
      "map-look", [has_looks] { return has_looks() ? labels_for(look_words) : Words{}; },
      [&easel] {
        return as_label(lowered(
            easel.map().get_or("look", look_words[static_cast<std::size_t>(bare_map(easel.map()).look())])));
      },
      [&easel](std::size_t index) {
        easel.change(tr("Change the look"),
                     [&](Papers& papers) { papers.map.root.set("look", look_words[index]); });
      });
}

void GroundPanel::add_map_size() {
  Easel& easel = tools_.easel;
  const auto is_free = [this, &easel] {
    return shows_map() && scale().unit != LengthUnit::hex && !easel.map().child("elevation");
  };
  for (const auto axis : {&Point::x, &Point::y}) {
    const auto accept = [this, &easel, axis](const std::string& text) {
      return with_length(text, scale(), [&](Length length) {
        Point size = size_of(easel.map());
        size.*axis = length.value;
        int strays = 0;
        easel.change(tr("Resize the map"),
                     [&](Papers& papers) { strays = resize(papers, *bench_.proof().map, size); });
        if (strays > 0) bench_.tell(tr("Troops and points that lay beyond the new edge are now on it."));
      });
    };
    add_field(
        {axis == &Point::x ? "map-width" : "map-height",
         [this, axis] { return length_label(axis == &Point::x ? tr("Width") : tr_in("editor", "Depth")); },
         is_free, [&easel, axis] { return format_number(size_of(easel.map()).*axis); }, accept, true});
  }
  // A scan or a position on the Earth has fixed what the numbers mean.
  const auto has_free_unit = [is_free, &easel] {
    return is_free() && !easel.map().child("georeference") && !easel.map().child("image");
  };
  add_note("size-note", [this, is_free, has_free_unit, &easel]() -> std::string {
    if (has_free_unit()) return tr("Measured in (the numbers stay as they are):");
    if (!shows_map() || is_free() || !easel.map().child("elevation")) return {};
    const Map map = bare_map(easel.map());
    return tr("{} × {} of surveyed heights. Crop makes it smaller.", describe(map.width, map.scale),
              describe(map.height, map.scale));
  });
  add_chips(
      "map-unit", [has_free_unit] { return has_free_unit() ? labels_for(unit_words, word_for) : Words{}; },
      [this] { return word_for(unit_name(scale().unit)); },
      [&easel](std::size_t index) {
        easel.change(tr("Change the unit"), [&](Papers& papers) {
          Node& root = papers.map.root;
          root.set("unit", unit_words[index]);
          unit_words[index] == "inch" ? root.set("scale", root.get_or("scale", "25")) : root.unset("scale");
        });
      });
  add_field({"map-scale", [this] { return tr("Metres to 1 {}", word_for(unit_name(scale().unit))); },
             [this, is_free] { return is_free() && lies_on_table(scale().unit); },
             [&easel] { return easel.map().get_or("scale"); },
             [&easel](const std::string& text) {
               return with_length(text, {LengthUnit::metre}, [&](Length metres) {
                 easel.change(tr("Change the scale"),
                              [&](Papers& papers) { papers.map.root.set("scale", metres.value, 4); });
               });
             },
             true});
}

}  // namespace kriegsspiel::editor::ground
