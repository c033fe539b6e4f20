#include "umpire/rules/boxes/boxes.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/blinds.hpp"
#include "umpire/referee/core_commands.hpp"
#include "umpire/referee/tasks.hpp"
#include "umpire/referee/word_lists.hpp"
#include "umpire/world/stored_form.hpp"

namespace kriegsspiel::boxes {
namespace {

constexpr const char* look = "box";

/// There is one, with an empty id.
struct Curtain {
  static constexpr const char* table = "boxes.curtain";
  Id<Curtain> id;
  bool down = false;
};
KRIEGSSPIEL_STORED(Curtain, id, down)

bool is_box(const Situation& situation, const Unit& unit) {
  return situation.blind_over(unit) != nullptr && situation.blind_over(unit)->look == look;
}

/// The troops come out in column behind the box's place, and go on with its march at their own rate.
void open(Referee& referee, const Unit& box) {
  if (referee.is_false(box)) return discard(referee, box);
  const std::optional<Task> march =
      referee.has_duty(box, Duty::march) ? std::optional(*referee.task_of(box)) : std::nullopt;
  const std::vector<Via> via = march ? vias_ahead(referee, *march) : std::vector<Via>();
  const Blocks blocks = referee.with_carried({&box});
  const Point head = box.at;
  const Route behind = referee.router().straight(
      head,
      on_the_map(referee.map(), moved(head, Bearing(box.facing.degrees + 180),
                                      referee.figures().interval * static_cast<double>(blocks.size()))),
      traveller_of(referee, {&box}, Length(1)));
  stand_down(referee, box);
  uncover(referee, box.blind);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    referee.change(*blocks[i]).at =
        position_on(behind, progress_after(behind, referee.figures().interval * static_cast<double>(i)));
    referee.change().erase<Trail>(blocks[i]->id);
  }
  if (const auto plan =
          march ? plan_column(referee, blocks, *march->place, via, march->gallops) : std::nullopt)
    begin_march(referee, *march, *plan);
}

class Boxes final : public Rule {
 public:
  Boxes(Reader& figures, const Setting& setting)
      : curtain_(figures.required("curtain").flag()),
        opened_within_(figures.required("opened-within").length(setting.map->scale)),
        boxed_beyond_(figures.required("boxed-beyond").length(setting.map->scale)) {
    box_ = {.look = look,
            .moves_as = kind_in(figures.required("moves-as"), setting.figures),
            .pace = figures.required("pace").number(1, 10)};
    scouts_ = kinds_in(figures.required("scouts"), setting.figures);
  }

  void declare_tables(World& world) const override { declare_table<Curtain>(world); }

  void deploy(Referee& referee, Claims& claims) const override {
    referee.change().edit<Curtain>().down = curtain_;
    const auto pack_if_asked = [&](const ForceEntry& force) {
      const std::optional<Value> value = claims.forces.at(force.id).optional("box");
      const std::size_t choice = value ? value->choice({"false", "true", "empty"}) : 0;
      if (choice == 0) return;
      const Blocks blocks = referee.blocks_of(force.id);
      if (!blocks.front()->blind.empty()) value->refuse(tr("would put a box in a box; leave it out here"));
      pack(referee, force.id, blocks, choice == 2);
    };
    for (const ForceEntry& formation : referee.scenario().formations) pack_if_asked(formation);
    for (const UnitEntry& unit : referee.scenario().units) pack_if_asked(unit.force);
  }

  void arrange(Steps& steps) const override {
    insert_after(steps, "move",
                 {"open boxes", [this](Referee& referee) { open_what_is_scouted(referee); }, true});
  }

  void permit(Referee& referee, const Call& call) const override {
    if (referee.world().get<Curtain>().down && plays_turns(call)) {
      referee.object(tr("the sides are still deploying behind the curtain; raise it with \"lift\""));
    }
  }

  bool judges_pairs() const override { return true; }

  std::optional<Encounter> encounter(const Situation& situation, const Unit& piece,
                                     const Unit& enemy) const override {
    if (!is_box(situation, piece) || !is_scout(situation, enemy)) return std::nullopt;
    return Encounter{opened_within_, false};
  }

  std::optional<bool> shows(const Situation& situation, const Unit& /*unit*/) const override {
    return !situation.world().get<Curtain>().down;
  }

  void show(const Situation& situation, const Knowledge& /*knowledge*/, Shown& shown) const override {
    if (situation.world().get<Curtain>().down) shown.notices.emplace_back(tr("Deploy behind the curtain."));
  }

  std::vector<Command> commands() const override {
    return {
        umpires_edit({.name = "lift",
                      .title = tr("Lift the deployment curtain"),
                      .shortcut = "Ctrl+Shift+V",
                      .help = tr("Ends the deployment, and shows each side the other's troops and boxes.")},
                     lift),
        umpires_edit({.name = "box",
                      .title = tr("Box troops"),
                      .shortcut = "Ctrl+Shift+N",
                      .help = tr("Puts a unit or a formation into a closed box, if no enemy is near."),
                      .parameters = {unit_parameter()}},
                     [this](Referee& referee, const Call& call) { box(referee, call.get<UnitId>("unit")); }),
        umpires_edit({.name = "unbox",
                      .title = tr("Open a box"),
                      .shortcut = "Ctrl+Shift+R",
                      .help = tr("Opens a box. An empty one is taken away."),
                      .parameters = {unit_parameter()}},
                     unbox)};
  }

  std::optional<Shading> legal_ground(const Situation& situation, std::string_view command,
                                      const Wording& wording) const override {
    const std::optional<SideId> side = command == "box" ? side_in(situation, wording) : std::nullopt;
    if (!side) return std::nullopt;
    const Blocks enemies = enemies_of(situation, *side);
    const auto clear = [&](Point point) {
      return std::ranges::none_of(
          enemies, [&](const Unit* enemy) { return within(distance(point, enemy->at), boxed_beyond_); });
    };
    return Shading{mask_where(situation.map(), clear), tr("Troops can be boxed here")};
  }

 private:
  bool is_scout(const Situation& situation, const Unit& unit) const {
    return situation.blind_over(unit) == nullptr &&
           (scouts_.contains(unit.kind) || scouts_.contains(situation.kind_of(unit).arm));
  }

  /// Empty boxes count too, or a refusal would tell which they are. Behind the curtain nobody does.
  static Blocks enemies_of(const Situation& situation, const SideId& side) {
    Blocks enemies = situation.world().get<Curtain>().down ? Blocks() : situation.standing();
    std::erase_if(enemies,
                  [&](const Unit* block) { return block->side == side || situation.kind_of(*block).fixed; });
    return enemies;
  }

  void pack(Referee& referee, const UnitId& id, const Blocks& blocks, bool empty) const {
    Blind blind = box_;
    blind.id = id;
    blind.is_false = empty;
    cover(referee, blind, blocks);
  }

  void open_what_is_scouted(Referee& referee) const {
    if (referee.world().get<Curtain>().down) return;
    // Scouts who come out of one box may open the next.
    while (true) {
      std::vector<std::pair<const Unit*, const Unit*>> found;
      for (const Unit* box : pieces(referee, look)) {
        const Unit* finder = nearest_enemy(referee, box->side, box->at, [&](const Unit& enemy) {
          const auto met = [&](const Touch& touch) {
            return std::minmax(touch.one, touch.other) == std::minmax(box, &enemy) &&
                   !referee.kind_of(enemy).fixed;
          };
          return (is_scout(referee, enemy) && within(distance(box->at, enemy.at), opened_within_)) ||
                 std::ranges::any_of(referee.happenings().touches, met);
        });
        if (finder != nullptr) found.emplace_back(box, finder);
      }
      if (found.empty()) return;
      std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first->at; });
      for (const auto& [box, finder] : found) {
        const std::string where = referee.whereabouts(box->at);
        const std::string& opener = referee.name_of({finder});
        const std::string& owner = referee.name_of({box});
        referee.log(referee.is_false(*box)
                        ? tr("{} opens the box of {} {}: it is empty.", opener, owner, where)
                        : tr("{} opens the box of {} {}.", opener, owner, where),
                    true);
        if (referee.is_false(*box)) {
          const std::string empty = tr("The box {} was empty.", where);
          referee.bookmark(BookmarkKind::decoy, empty, box->at);
          referee.happenings().occurrences.push_back({finder->id, empty});
        }
        open(referee, *box);
      }
    }
  }

  static void lift(Referee& referee, const Call& /*call*/) {
    if (!referee.world().get<Curtain>().down)
      throw Refused{tr("the curtain is already up; go on with \"advance\"")};
    referee.change().edit<Curtain>().down = false;
    referee.log(tr("The curtain is lifted. Both sides see the other at the next release."));
  }

  static void unbox(Referee& referee, const Call& call) {
    const auto& id = call.get<UnitId>("unit");
    const Blocks bearers = referee.acting_for(id);
    if (bearers.size() != 1 || !is_box(referee, *bearers.front()))
      throw Refused{tr("\"{}\" is not one closed box; name a box", id.text)};
    referee.log(tr("The box of {} is opened.", referee.name_of(bearers)));
    open(referee, *bearers.front());
  }

  void box(Referee& referee, const UnitId& id) const {
    const Blocks blocks = referee.blocks_of(id);
    if (blocks.empty() ||
        std::ranges::any_of(blocks, [](const Unit* block) { return !block->blind.empty(); })) {
      throw Refused{
          tr("\"{}\" is destroyed, or is already under a piece; name troops that are in the open", id.text)};
    }
    if (referee.parties_in(blocks).size() > 1) {
      referee.object(tr("the blocks of {} are more than {} apart; bring them together", referee.name_of(id),
                        referee.describe(referee.figures().together)));
    }
    const Blocks enemies = enemies_of(referee, blocks.front()->side);
    for (const Unit* block : blocks) {
      const Unit* enemy = nearest_to(block->at, enemies);
      if (enemy == nullptr || !within(distance(block->at, enemy->at), boxed_beyond_)) continue;
      referee.object(tr("{} is {} from {}, and no enemy may be within {}; draw the troops back", block->name,
                        referee.describe(distance(block->at, enemy->at)), referee.name_of({enemy}),
                        referee.describe(boxed_beyond_)));
      break;
    }
    pack(referee, id, blocks, false);
    referee.log(tr("{} goes into a box.", referee.name_of(id)));
  }

  bool curtain_;
  Length opened_within_;
  Length boxed_beyond_;
  Blind box_;
  std::set<KindId> scouts_;
};

}  // namespace

RuleListing listing() {
  return {.id = "boxes",
          .summary = tr("Deployment behind a curtain, and troops that travel in closed boxes"),
          .make = make_rule<Boxes>};
}

}  // namespace kriegsspiel::boxes
