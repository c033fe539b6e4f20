#include "umpire/referee/figures.hpp"

#include <algorithm>
#include <stdexcept>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/reader.hpp"
#include "scenarios/scenario.hpp"

namespace kriegsspiel {
namespace {

std::string attribute_of(const Element& element, std::string_view name) {
  const auto found = std::ranges::find(element.attributes, name, &Attribute::name);
  return found == element.attributes.end() ? "" : found->value;
}

Element* child_like(Element& parent, const std::string& name, const std::string& id) {
  const auto found = std::ranges::find_if(parent.children, [&](const Element& child) {
    return child.name == name && same_word(attribute_of(child, "id"), id);
  });
  return found == parent.children.end() ? nullptr : &*found;
}

/// A copy of the child that `added` says it is like, which remembers the first of its line in `like`.
Element likeness(Element& parent, const Element& added, const std::string& like) {
  const Element* model = child_like(parent, added.name, like);
  if (model == nullptr) {
    std::vector<std::string> ids;
    for (const Element& child : parent.children) {
      if (child.name == added.name) ids.push_back(attribute_of(child, "id"));
    }
    Reader(added).required("like").refuse(tr("is unknown; {}", suggestion(like, ids)));
  }
  const std::string first = attribute_of(*model, "like");
  Element copy = overridden(*model, added);
  if (!first.empty()) std::ranges::find(copy.attributes, "like", &Attribute::name)->value = first;
  return copy;
}

template <class Table>
std::vector<std::string> names_in(const Table& table) {
  std::vector<std::string> names;
  for (const auto& [name, value] : table) names.push_back(name);
  return names;
}

Length positive_length(const Value& value, const Scale& scale) {
  const Length length = value.length(scale);
  if (length <= Length(0)) value.refuse(tr("must be more than 0"));
  return length;
}

std::vector<SlopeBand> read_marching(Reader marching, const Scale& scale, Duration turn_length,
                                     Figures& figures) {
  const Value turn = marching.required("turn");
  if (turn.duration().seconds <= 0) turn.refuse(tr("must be at least 1s"));
  figures.turn_share =
      static_cast<double>(turn_length.seconds) / static_cast<double>(turn.duration().seconds);
  figures.touch = positive_length(marching.required("touch"), scale);
  figures.together = marching.required("together").length(scale);
  figures.interval = marching.required("interval").length(scale);
  figures.arrival = marching.required("arrival").length(scale);
  figures.guard = marching.required("guard").length(scale);
  figures.shadow = marching.required("shadow").length(scale);
  figures.wading = marching.required("wading").number(0, 100);

  const Value slopes = marching.required("slopes");
  const Value shares = marching.required("slope-shares");
  const std::vector<double> limits = slopes.numbers();
  if (limits.empty() || !std::ranges::is_sorted(limits))
    slopes.refuse(tr("must list degrees, gentlest first"));
  if (shares.numbers().size() != limits.size())
    shares.refuse(tr("must give one share for each of the slopes"));
  std::vector<SlopeBand> bands;
  for (const double share : shares.numbers()) {
    if (share < 0 || share > 1) shares.refuse(tr("must list shares from 0 to 1"));
    bands.push_back({Degrees(limits[bands.size()]), share});
  }
  marching.finish();
  return bands;
}

void read_sight(Reader sight, const Scale& scale, Figures& figures) {
  const auto height = [&](std::string_view name) { return Height(sight.required(name).number(0, 10'000)); };
  const auto length = [&](std::string_view name) { return sight.required(name).length(scale); };
  figures.optics = {height("eye"), height("target"), height("wood"), height("village"),
                    length("through-cover")};
  figures.ranges = {length("concealed"), length("noticed"), length("arm"), length("strength"),
                    length("guns")};
  sight.finish();
}

Mobility read_going(Reader& going, const std::vector<SlopeBand>& slopes) {
  const auto share = [&](std::string_view name) { return going.required(name).number(0, 1); };
  going.optional("like");
  return {.slopes = slopes,
          .wood = share("wood"),
          .village = share("village"),
          .rough = share("rough"),
          .marsh = share("marsh"),
          .water = share("water"),
          .uses_paths = going.required("paths").flag()};
}

Kind read_kind(Reader reader, const Scale& scale, const Figures& figures) {
  Kind kind{.id = KindId(lowered(reader.required("id").id()))};
  kind.arm = KindId(lowered(reader.text_or("like", kind.id.text)));
  const std::vector<std::string>& markings = marking_names();
  if (const auto fixed = reader.optional("fixed")) kind.fixed = fixed->flag();
  if ((std::ranges::count(markings, kind.arm.text) == 0 && !kind.fixed) || kind.id.text == "unknown") {
    reader.refuse(
        tr(R"(the new kind "{}" needs a model; add like="infantry" or another kind)", kind.id.text));
  }
  kind.mobility = figures.going(reader.required("going"));
  kind.strength = reader.required("strength").integer(0, greatest_strength);
  kind.symbol = {kind.arm.text, reader.required("front").length(scale),
                 reader.required("depth").length(scale)};

  const Value march = reader.required("march");
  const auto rate = [&](std::string_view name) {
    return positive_length(reader.optional(name).value_or(march), scale) * figures.turn_share;
  };
  kind.rates = {rate("march"), rate("gallop"), rate("attack"), rate("beaten"), rate("routed")};
  if (const auto attacks = reader.optional("attacks")) kind.attacks = attacks->flag();
  if (const auto scouts = reader.optional("scouts")) kind.scouts = scouts->flag();
  if (const auto stragglers = reader.optional("stragglers")) kind.stragglers = stragglers->number(0, 1);
  kind.seen_as = reader.required("seen-as").text();
  kind.body = reader.text_or("body", "");
  kind.bodies = reader.text_or("bodies", kind.body);
  if (const auto blocks = reader.optional("blocks-in-body")) kind.blocks_in_body = blocks->integer(1, 1000);
  reader.finish();
  return kind;
}

}  // namespace

const Kind* Figures::find_kind(std::string_view id) const {
  const auto found = std::ranges::find(kinds, KindId(lowered(id)), &Kind::id);
  return found == kinds.end() ? nullptr : &*found;
}

const Kind& Figures::kind(const KindId& id) const {
  const auto found = std::ranges::find(kinds, id, &Kind::id);
  if (found == kinds.end()) throw std::runtime_error(tr("there is no kind \"{}\"", id.text));
  return *found;
}

const Mobility& Figures::going(const Value& name) const {
  const std::vector<std::string> names = names_in(goings);
  return goings.at(names[name.choice(names)]);
}

std::vector<std::string> Figures::kind_names() const {
  std::vector<std::string> names;
  for (const Kind& each : kinds) names.push_back(each.id.text);
  return names;
}

std::vector<std::string> Figures::weather_names() const { return names_in(weather); }

Element overridden(Element base, const Element& over) {
  base.where = over.where;
  base.text = over.text;
  for (Attribute& attribute : base.attributes) attribute.line = over.where.line;
  for (const Attribute& attribute : over.attributes) {
    std::erase_if(base.attributes, [&](const Attribute& old) { return old.name == attribute.name; });
    base.attributes.push_back(attribute);
  }
  const std::size_t built_in = base.children.size();
  for (const Element& child : over.children) {
    const std::string id = attribute_of(child, "id");
    Element* same = child_like(base, child.name, id);
    // A scenario's own children without ids are a list, and none of them changes another.
    if (same != nullptr && (!id.empty() || same < base.children.data() + built_in)) {
      *same = overridden(std::move(*same), child);
    } else if (const std::string like = attribute_of(child, "like"); !like.empty()) {
      base.children.push_back(likeness(base, child, like));
    } else {
      base.children.push_back(child);
    }
  }
  return base;
}

Figures read_figures(const Element& element, const Scale& scale, Duration turn_length) {
  Reader root(element);
  Figures figures;
  const std::vector<SlopeBand> slopes =
      read_marching(Reader(*root.child("marching")), scale, turn_length, figures);
  read_sight(Reader(*root.child("sight")), scale, figures);

  Reader clock(*root.child("clock"));
  figures.turns_in_step = static_cast<int>(
      std::clamp<std::int64_t>(clock.required("step").duration().seconds / turn_length.seconds, 1, 1000));
  figures.longest_run = clock.required("longest-run").integer(1, 100);
  clock.finish();

  for (const Element* child : root.children({"weather"})) {
    Reader weather(*child);
    figures.weather[lowered(weather.required("id").id())] = weather.required("share").number(0, 10);
    weather.finish();
  }
  for (const Element* child : root.children({"going"})) {
    Reader going(*child);
    figures.goings[lowered(going.required("id").id())] = read_going(going, slopes);
    going.finish();
  }
  for (const Element* child : root.children({"kind"})) {
    figures.kinds.push_back(read_kind(Reader(*child), scale, figures));
  }
  root.finish();
  return figures;
}

}  // namespace kriegsspiel
