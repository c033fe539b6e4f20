#include "umpire/rules/exploration/exploration.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "maps/ground/ring.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/sighting.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/rules/exploration/country.hpp"
#include "umpire/rules/exploration/scrolling.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::exploration {

KRIEGSSPIEL_STORED(Explored, id, cells)
KRIEGSSPIEL_STORED(Tabletop, id, south_west, north_east)
KRIEGSSPIEL_STORED(Addition, id, kind, name, points, height)

namespace {

using Type = ParameterType;

constexpr int highest_hill = 1000;

std::vector<SideId> read_explorers(const Value& value, const Scenario& scenario) {
  std::vector<std::string> ids;
  for (const SideEntry& side : scenario.sides) ids.push_back(side.id.text);
  std::vector<SideId> sides;
  std::istringstream words(value.text());
  for (std::string word; words >> word;) {
    const auto id = std::ranges::find_if(ids, [&](const std::string& each) { return same_word(each, word); });
    if (id == ids.end()) value.refuse(tr("names no side; {}", suggestion(word, ids)));
    sides.emplace_back(*id);
  }
  if (sides.empty()) value.refuse(tr("is empty; name the side that explores"));
  return sides;
}

Mark read_sketch(const Element& element) {
  Reader sketch(element);
  Mark mark{
      .points = sketch.required("points").points(1), .text = sketch.text_or("text", ""), .tentative = true};
  mark.shape = mark.points.size() > 1 ? MarkShape::stroke : MarkShape::note;
  sketch.finish();
  return mark;
}

/// Those who were marching choose their way afresh.
void plan_marches_again(Referee& referee, bool explorers) {
  const auto all = referee.world().all<Task>();
  for (const Task& task : std::vector(all.begin(), all.end())) {
    const Blocks party = referee.blocks_of(task);
    const bool explores = referee.world().find<Explored>(party.front()->side) != nullptr;
    if (task.duty != Duty::march || task.keeping || explores != explorers || plan_again(referee, task.id))
      continue;
    referee.log(tr("{} finds no way on, and halts.", referee.name_of(party)), true);
    referee.happenings().occurrences.push_back(
        {party.front()->id, tr("The ground bars our way, and we have halted.")});
  }
}

/// Whether the point lies on the line, or within the outline, of what is to be added.
bool covers(const Addition& addition, Point point, Length reach) {
  const Polyline& points = addition.points;
  const bool closed = fewest_points(addition.kind) == 3;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point a = points[i];
    const Point b = i + 1 < points.size() ? points[i + 1] : closed ? points.front() : a;
    if (within(distance(point, nearest_on_segment(point, a, b)), reach)) return true;
  }
  return closed && encloses(points, point);
}

class Exploration final : public Rule {
 public:
  Exploration(Reader& figures, const Setting& setting)
      : country_(std::make_shared<Country>(setting, figures.required("cells").integer(100, 250'000))),
        explorers_(read_explorers(figures.required("explorers"), setting.scenario)) {
    for (const Element* sketch : figures.children({"sketch"})) sketches_.push_back(read_sketch(*sketch));
    if (const Element* element = figures.child("table")) {
      Reader table(*element);
      const auto side = [&](const char* name) {
        const Length length = table.required(name).length(setting.map->scale);
        if (length <= Length(0))
          table.required(name).refuse(tr("is no size for a table; give more than nothing"));
        return length;
      };
      table_ = {side("width"), side("depth")};
      if (const auto follows = table.optional("follows")) table_->follows = follows->flag();
      table.finish();
      table_where_ = element->where;
    }
  }

  void declare_tables(World& world) const override {
    declare_table<Explored>(world);
    declare_table<Tabletop>(world);
    declare_table<Addition>(world);
  }

  std::shared_ptr<const Grounds> grounds() const override { return country_; }

  void deploy(Referee& referee, Claims& /*claims*/) const override {
    for (const SideId& side : explorers_) referee.change().put(Explored{side});
    if (table_) lay_table(referee, *table_, table_where_);
    explore(referee);
  }

  std::vector<Command> commands() const override {
    std::vector<Command> commands{umpires_edit(
        {.name = "terrain",
         .title = tr("Add terrain"),
         .help = tr("Adds ground in play: an area or a hill by its outline, a road or a river by its line, a "
                    "ford or a place at a point."),
         .parameters = {{"kind", Type::choice, "", tr("What is it?"), false, false, addition_kinds()},
                        {"points", Type::point, "", tr("Where?"), false, true},
                        {"name", Type::word, "called", tr("Its name"), true},
                        {"metres", Type::number, "height", tr("A hill's height, in metres"), true}}},
        [this](Referee& referee, const Call& call) { add_terrain(referee, call); })};
    if (table_) commands.push_back(scroll_command());
    return commands;
  }

  void arrange(Steps& steps) const override {
    // In every turn, and not only when the chart has changed: when it changes could itself tell something.
    insert_after(steps, "set off",
                 {"find the way", [](Referee& referee) { plan_marches_again(referee, true); }});
    insert_after(steps, "recover", {"explore", [this](Referee& referee) { explore(referee); }, true});
    if (table_ && table_->follows) insert_after(steps, "recover", {"scroll", follow_the_column});
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& /*wording*/) const override {
    if (command != "terrain" && command != "add") return std::nullopt;
    Mask mask = shown_ground(situation);
    for (std::uint8_t& cell : mask.cells) cell = 1 - cell;
    return Shading{std::move(mask), tr("The explorers have not been shown this ground")};
  }

  bool judges_pairs() const override { return true; }

  /// The explorers see nothing that is not on the table.
  std::optional<bool> spots(const Situation& situation, const Unit& observer,
                            const Unit& enemy) const override {
    const std::optional<Extent> table = table_in(situation.world());
    if (!table || table->contains(enemy.at) || std::ranges::count(explorers_, observer.side) == 0)
      return std::nullopt;
    return false;
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    const SideId& side = situation.seat(knowledge.id).side;
    shown.chart = Country::words_for(situation.world(), side);
    if (std::ranges::count(explorers_, side) > 0)
      shown.marks.insert(shown.marks.begin(), sketches_.begin(), sketches_.end());
  }

  void show_truth(const Situation& situation, Picture& picture) const override {
    const std::optional<Extent> table = table_in(situation.world());
    if (!table) return;
    const auto [low, high] = *table;
    picture.marks.push_back({.shape = MarkShape::line,
                             .points = {low, {high.x, low.y}, high, {low.x, high.y}, low},
                             .text = tr("the table"),
                             .tentative = true});
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    const auto has_more = [&](const SeatEntry& seat) {
      const auto* explored = situation.world().find<Explored>(seat.side);
      return explored != nullptr &&
             explored->cells != Country::cells_in(situation.world().get<Shown>(seat.id).chart);
    };
    if (!situation.desk().holding || std::ranges::none_of(situation.scenario().seats, has_more)) return {};
    return {{.text = tr("New ground has come into view. Add terrain or enemies to it now, if you wish"),
             .line = "release",
             .button = tr("Release")}};
  }

 private:
  void explore(Referee& referee) const {
    const std::optional<Extent> table = table_in(referee.world());
    const Terrain& terrain = referee.terrain();
    const Length sight = ranges_now(referee).noticed;
    for (const SideId& side : explorers_) {
      Mask known = country_->unpacked(referee.world().get<Explored>(side).cells);
      // Each eye, and how far round it the ground is known without sight: as far as it could move in a turn.
      std::vector<std::pair<Point, Length>> eyes;
      for (const Unit* block : referee.standing()) {
        if (block->side != side || !has_eyes(referee, *block)) continue;
        const Rates& rates = referee.kind_of(*block).rates;
        eyes.emplace_back(block->at,
                          std::max({rates.march, rates.gallop, rates.attack}) + known.width / known.columns);
      }
      for (int row = 0; row < known.rows; ++row) {
        for (int column = 0; column < known.columns; ++column) {
          const Point point = known.centre(column, row);
          const auto knows = [&](const std::pair<Point, Length>& eye) {
            const Length off = distance(eye.first, point);
            return within(off, eye.second) ||
                   (within(off, sight) &&
                    in_line_of_sight(terrain, referee.figures().optics, eye.first, point));
          };
          std::uint8_t& cell = known.at(column, row);
          cell =
              (!table || table->contains(point)) && (cell != 0 || std::ranges::any_of(eyes, knows)) ? 1 : 0;
        }
      }
      referee.change().edit<Explored>(side).cells = Country::packed(known);
    }
  }

  /// What is on any explorer's screen.
  Mask shown_ground(const Situation& situation) const {
    Mask all = country_->unpacked("");
    for (const SeatEntry& seat : situation.scenario().seats) {
      if (std::ranges::count(explorers_, seat.side) == 0) continue;
      const Mask own = country_->unpacked(Country::cells_in(situation.world().get<Shown>(seat.id).chart));
      std::ranges::transform(all.cells, own.cells, all.cells.begin(), std::bit_or<>());
    }
    return all;
  }

  void require_unshown(Referee& referee, const Addition& addition) const {
    const Mask shown = shown_ground(referee);
    int cells = 0;
    std::optional<Point> first;
    for (int row = 0; row < shown.rows; ++row) {
      for (int column = 0; column < shown.columns; ++column) {
        if (shown.at(column, row) == 0 ||
            !covers(addition, shown.centre(column, row), shown.width / shown.columns / 2))
          continue;
        ++cells;
        first = first.value_or(shown.centre(column, row));
      }
    }
    if (!first) return;
    referee.object(
        tr("the explorers have already been shown the ground at {}, and {} of it in all, each {} "
           "across; keep to the shaded ground",
           as_subject({std::round(first->x), std::round(first->y)}), tr_n("{} cell", "{} cells", cells),
           referee.describe(shown.width / shown.columns)));
  }

  void add_terrain(Referee& referee, const Call& call) const {
    Addition addition{.kind = call.get<std::string>("kind"),
                      .name = call.maybe<std::string>("name").value_or(""),
                      .points = call.all<Point>("points")};
    addition.points.erase(std::unique(addition.points.begin(), addition.points.end()), addition.points.end());
    const std::size_t fewest = fewest_points(addition.kind);
    if (addition.points.size() < fewest || (fewest == 1 && addition.points.size() > 1)) {
      const std::string kind = tr(addition.kind);
      const std::size_t given = addition.points.size();
      throw Refused{fewest == 1
                        ? tr("a {} needs one point, and has {}", kind, given)
                        : tr("a {} needs at least {} different points, and has {}", kind, fewest, given)};
    }
    if (call.has("metres") != (addition.kind == "hill"))
      throw Refused{tr(R"(a hill needs its height, as in "height 30", and nothing else has one)")};
    if (addition.kind == "place" && addition.name.empty())
      throw Refused{tr(R"(a place needs a name; add "called NAME")")};
    if (call.has("metres")) addition.height = Height(whole_number(call, "metres", 0, 1, highest_hill));
    if (addition.kind == "ford") addition.points = {on_a_river(referee, addition.points.front())};
    require_unshown(referee, addition);
    addition.id = Id<Addition>(fmt::format("{:04}", referee.world().all<Addition>().size() + 1));
    referee.log(
        tr("The umpire adds a {} {}.", tr(addition.kind), referee.whereabouts(addition.points.front())));
    referee.change().put(std::move(addition));
    // What has been seen but not yet shown may now lie behind it, so it is judged again.
    for (const SeatEntry& seat : referee.scenario().seats) {
      const std::string& chart = referee.world().get<Shown>(seat.id).chart;
      if (std::ranges::count(explorers_, seat.side) > 0 && !chart.empty())
        referee.change().edit<Explored>(seat.side).cells = Country::cells_in(chart);
    }
    explore(referee);
    plan_marches_again(referee, false);
  }

  static Point on_a_river(const Situation& situation, Point point) {
    Polyline banks;
    for (const River& river : situation.map().rivers) {
      for (std::size_t i = 1; i < river.points.size(); ++i)
        banks.push_back(nearest_on_segment(point, river.points[i - 1], river.points[i]));
    }
    const auto off = [&](Point bank) { return distance(bank, point); };
    if (banks.empty() || !within(off(std::ranges::min(banks, {}, off)), situation.figures().together))
      throw Refused{tr("there is no river within {} of that point; add the river first",
                       situation.describe(situation.figures().together))};
    return std::ranges::min(banks, {}, off);
  }

  std::shared_ptr<const Country> country_;
  std::vector<SideId> explorers_;
  std::vector<Mark> sketches_;
  std::optional<TableTerms> table_;
  Where table_where_;
};

}  // namespace

RuleListing listing() {
  return {.id = "exploration",
          .summary = tr("A march into unknown country, whose ground appears as it is seen"),
          .make = make_rule<Exploration>};
}

}  // namespace kriegsspiel::exploration
