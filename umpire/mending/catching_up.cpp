#include "umpire/mending/catching_up.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/hand/aside.hpp"
#include "umpire/mending/missed.hpp"
#include "umpire/mending/rewinding.hpp"
#include "umpire/mending/troops.hpp"
#include "umpire/mending/truce.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/turn.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::mending {
namespace {

/// Plays the past again, a turn at a time. Each turn starts from the stored world, with only the mended
/// troops and the mended order's rider laid over it.
class Replay {
 public:
  Replay(const Situation& present, Turn since)
      : present_(present),
        past_(recorder_of(present).file().past()),
        since_(since),
        given_(commands_given(present, past_, past_.last_of(since))),
        setting_(with_truce(present.setting(), notes_)),
        world_(world_for(setting_)),
        serial_(present.desk().serial) {
    if (past_.present().turn != present.now())
      throw Refused{
          tr("the past cannot be mended while turns are being played; give the command between turns")};
  }

  void enter(const std::string& line) {
    go_to(since_);
    const std::string last_key = fmt::format("{:08}", world_.get<Desk>().serial);
    prefix_ = fmt::format("{}+{:08}+", last_key, serial_);
    Referee referee = begin();
    const Call call = parse_mended(referee, line);
    perform(referee, call);
    if (call.command->spec.for_unit) notes_.troops = named_;
    file_orders_under_their_time();
    end(referee);
  }

  void play_to_the_present() {
    for (Turn turn = since_; turn < present_.now(); turn = turn + 1) {
      Referee playing = begin();
      for (const Unit& block : troops_.units) footsteps_.emplace_back(turn + 1, footing_of(block));
      keep_stored_orders_from_troops(playing);
      playing.head_for(present_.now());
      recorder_of(present_).turn_begins(playing);
      play_turn(playing);
      missed_.would_have_been(playing, notes_.troops);
      end(playing);
      go_to(turn + 1);
      missed_.was(Situation(setting_, world_), notes_.troops);
      Referee commanding = begin();
      obey_later_commands(commanding);
      end(commanding);
    }
    const auto on_the_road = [&](const Dispatch& order) {
      return is_mended(order.id) && !order.acted && !order.arrived;
    };
    if (notes_.troops.empty() && std::ranges::none_of(world_.all<Dispatch>(), on_the_road)) {
      throw Refused{
          disobeyed_.empty()
              ? tr("the order would have changed nothing, as a later one had overtaken it; give another")
              : disobeyed_};
    }
  }

  Blocks bring_into(Referee& referee) {
    referee.change().edit<Desk>().serial = serial_;
    referee.change().edit<Desk>().unreleased = true;
    for (const auto& [name, record] : orders_) {
      if (record) recorder_of(referee).add_record(name, record);
    }
    for (const Dispatch& order : referee.world().all<Dispatch>()) {
      if (is_mended(order.id)) tell_of(referee, order);
    }
    redraw_intention(referee);
    for (Unit& unit : troops_.units) keep_real_losses(referee, unit);
    set_down(referee, troops_);
    for (const auto& [turn, start] : footsteps_) set_footstep(referee, turn, start);
    for (const std::string& sentence : notes_.sentences) referee.log(sentence, true);
    for (const Blocks& party :
         referee.parties_in(referee.blocks_of({notes_.troops.begin(), notes_.troops.end()}))) {
      const std::string where = referee.whereabouts(party.front()->at);
      referee.log(referee.is_busy(*party.front())
                      ? tr("{} is now {}, and goes on with its task.", referee.name_of(party), where)
                      : tr("{} is now {}, and stands.", referee.name_of(party), where));
    }
    missed_.list(referee);
    Blocks blocks = referee.living();
    std::erase_if(blocks, [&](const Unit* block) { return !named_.contains(block->id); });
    return blocks;
  }

 private:
  void go_to(Turn turn) {
    past_.carry(world_, shown_, past_.last_of(turn));
    shown_ = past_.last_of(turn);
  }

  Referee begin() {
    Desk& desk = world_.edit<Desk>();
    desk.serial = serial_;
    // Real throws were for what really happened.
    desk.dice.clear();
    desk.answers.clear();
    world_.erase<Postbag>({});
    Referee referee(setting_, world_, proposed_);
    set_down(referee, troops_);
    return referee;
  }

  /// Keeps what became of the troops and the order, and drops all the rest.
  void end(Referee& referee) {
    for (const UnitId& id : named_) {
      if (is_mended(referee.unit(id).last_order)) notes_.troops.insert(id);
    }
    for (const UnitId& id : notes_.troops) strengths_.try_emplace(id, referee.unit(id).strength);
    note_disobedience(referee);
    troops_ = lift(referee, notes_.troops);
    serial_ = referee.desk().serial;
    std::vector<Change> changes = world_.changes();
    std::erase_if(changes, [&](const Change& change) { return !change.key.starts_with(prefix_); });
    world_.drop_changes();
    for (const Change& change : changes) keep_order_record({change.table, change.key}, change.after);
  }

  /// An order that has just come and was not acted on is tried once more, to hear why not.
  void note_disobedience(Referee& referee) {
    for (const Dispatch& order : world_.all<Dispatch>()) {
      if (!is_mended(order.id) || order.acted || order.arrived != referee.now()) continue;
      const Blocks blocks = referee.bearers_of(referee.blocks_of(order.blocks));
      if (blocks.empty()) continue;
      try {
        hand::Aside aside(referee);
        Call call = parse(referee, commands_, order.line, referee.time_of(order.sent)).value();
        call.blocks = blocks;
        perform(aside.referee(), call);
      } catch (const Refused& refused) {
        disobeyed_ = tr("the order would have changed nothing, as {} cannot obey: {}; give another",
                        referee.name_of(blocks), hand::cause_of(refused));
      }
      return;
    }
  }

  void keep_order_record(const RecordName& name, const Stored& record) {
    world_.load(name.first, name.second, record);
    orders_[name] = record;
  }

  bool is_mended(const DispatchId& id) const { return id.text.starts_with(prefix_); }

  Call parse_mended(const Situation& then, const std::string& line) {
    const std::optional<Call> call = parse(then, commands_, line, then.time());
    const bool rides = call && call->command->spec.name == "order";
    const std::optional<Call> task = rides ? ordered_by(then, commands_, *call) : call;
    if (!task || !task->command->gives_task) {
      throw Refused{tr(R"("{}" sets no troops going, so there is nothing to catch up; give it now, or )"
                       R"(mend a command such as "march" or "order UNIT march")",
                       line)};
    }
    const std::string& name = task->command->spec.name;
    if (name == "detach" || name == "attach" || name == "split" || name == "merge")
      throw Refused{
          tr("\"{}\" cannot be put into the past; give it now, and mend the march that follows", name)};
    for (const Unit* block : task->blocks) {
      const Unit& now = present_.unit(block->id);
      if (now.alive() && &present_.bearer_of(now) == &now) named_.insert(block->id);
    }
    if (named_.empty()) {
      throw Refused{
          tr("\"{}\" is no longer on the map by itself; rewind instead", task->get<UnitId>("unit").text)};
    }
    return *call;
  }

  /// The newer of two orders is told by its key, so the mended one gets a key that sorts among those of its
  /// own time. The records that other rules keep under that key go with it.
  void file_orders_under_their_time() {
    const auto renamed = [&](const DispatchId& id) { return DispatchId(prefix_ + id.text); };
    const DispatchId last_key(fmt::format("{:08}", serial_));
    for (const Intention& intention : world_.all<Intention>()) {
      if (intention.id > last_key)
        intention_ = {renamed(intention.id), intention.seat, intention.blocks, intention.way};
    }
    for (const UnitId& id : named_) {
      Unit& block = world_.edit<Unit>(id);
      for (DispatchId* order : {&block.last_order, &block.last_heard}) {
        if (*order > last_key) *order = renamed(*order);
      }
    }
    for (const Change& change : world_.changes()) {
      const Dispatch* order = world_.find<Dispatch>(DispatchId(change.key));
      if (order == nullptr || order->id <= last_key || order->kind != DispatchKind::order || !change.after)
        continue;
      keep_order_record({change.table, prefix_ + change.key}, change.after);
    }
  }

  /// They get them when the stored game says, and not when a rider would find them on their new way.
  void keep_stored_orders_from_troops(Referee& referee) const {
    const auto mended = [&](const UnitId& block) { return notes_.troops.contains(block); };
    for (const Dispatch& order : world_.all<Dispatch>()) {
      if (!order.arrived && !is_mended(order.id) && std::ranges::any_of(order.blocks, mended))
        std::erase_if(referee.change().edit<Dispatch>(order.id).blocks, mended);
    }
  }

  void obey_later_commands(Referee& referee) {
    const auto obey_among = [&](std::vector<UnitId> blocks, const std::string& line, Turn written,
                                const DispatchId& id) {
      std::erase_if(blocks, [&](const UnitId& block) {
        if (!notes_.troops.contains(block)) return true;
        const DispatchId& last = referee.unit(block).last_order;
        return !id.empty() && (last == id || is_later(referee, last, id));
      });
      if (blocks.empty()) return;
      obey(referee, line, referee.time_of(written), blocks, id);
      notes_.sentences.push_back(tr("At {} {} still takes what it was given then: {}",
                                    referee.when(referee.now()), referee.name_of(referee.blocks_of(blocks)),
                                    line));
    };
    for (const Dispatch& order : present_.world().all<Dispatch>()) {
      if (order.kind == DispatchKind::order && !order.line.empty() && order.arrived == referee.now())
        obey_among(order.blocks, order.line, order.sent, order.id);
    }
    for (const GivenCommand& given : given_) {
      if (given.turn != referee.now()) continue;
      if (const std::optional<Call> call = task_in(referee, given.line))
        obey_among(ids_of(call->blocks), call->line(), given.turn, {});
    }
  }

  /// The task that a line gave at once, by itself or as the meaning of an order in prose.
  std::optional<Call> task_in(const Situation& then, std::string_view line) const {
    if (line.starts_with("overrule ")) line.remove_prefix(line.find(' ') + 1);
    try {
      std::optional<Call> call = parse(then, commands_, line, then.time());
      const std::string name = call ? call->command->spec.name : "";
      if ((name == "order" || name == "interpret") && call->has("command"))
        call = interpretation(then, *call);
      return call && call->command->gives_task ? call : std::nullopt;
    } catch (const Refused&) {
      return std::nullopt;
    }
  }

  std::optional<Call> interpretation(const Situation& then, Call call) const {
    int number = 0;
    for (const Dispatch& prose : then.world().all<Dispatch>()) {
      if (!is_mended(prose.id)) ++number;
      if (prose.kind != DispatchKind::order || !prose.line.empty() || prose.acted != then.now()) continue;
      if (call.has("dispatch") && call.wording.at("dispatch").front() != std::to_string(number)) continue;
      const Blocks told = then.blocks_of(prose.blocks);
      if (told.empty()) continue;
      if (!call.has("unit")) call.arguments["unit"] = {then.signature_of(told)};
      Call meant = ordered_by(then, commands_, call);
      std::erase_if(meant.blocks, [&](const Unit* block) { return std::ranges::count(told, block) == 0; });
      if (!meant.blocks.empty()) return meant;
    }
    return std::nullopt;
  }

  void tell_of(Referee& referee, const Dispatch& order) const {
    referee.change().edit<Dispatch>(order.id).entered = referee.now();
    referee.log(
        order.arrived
            ? tr("The order for {} would have arrived at {}.", order.to_name, referee.when(*order.arrived))
        : order.lost
            ? tr("The order for {} would have been lost at {}.", order.to_name, referee.when(*order.lost))
            : tr("The order for {} would still be on the road, and rides on.", order.to_name));
  }

  /// The commander's arrow is that of his newest order for each block.
  void redraw_intention(Referee& referee) {
    if (orders_.empty()) return;
    const DispatchId place(prefix_);
    const auto all = referee.world().all<Intention>();
    for (Intention other : std::vector(all.begin(), all.end())) {
      if (other.id > place) {
        for (const UnitId& block : other.blocks) std::erase(intention_.blocks, block);
      } else if (std::erase_if(other.blocks, [&](const UnitId& block) { return named_.contains(block); }) >
                 0) {
        referee.change().erase<Intention>(other.id);
        if (!other.blocks.empty()) referee.change().put(other);
      }
    }
    if (!intention_.blocks.empty()) referee.change().put(intention_);
  }

  void keep_real_losses(Referee& referee, Unit& unit) const {
    const Unit& real = referee.unit(unit.id);
    if (real.strength == strengths_.at(unit.id) && real.state == unit.state) return;
    unit.strength = real.strength;
    unit.state = real.state;
    unit.ready_at = real.ready_at;
    referee.log(
        tr("{} keeps the strength and state that play has left it with; \"set\" changes them.", real.name));
  }

  const Situation& present_;
  Past past_;
  Turn since_;
  std::vector<GivenCommand> given_;
  /// Its troops are those that have left their stored course: at once for a command, and for an order when it
  /// reaches them.
  Fights notes_;
  Setting setting_;
  std::vector<Command> commands_ = commands_of(setting_);
  World world_;
  Juncture shown_ = Past::nothing;
  Answers proposed_;
  int serial_;

  std::set<UnitId> named_;
  Troops troops_;
  std::map<UnitId, int> strengths_;
  /// What the keys of the mended order begin with, and the records under those keys.
  std::string prefix_;
  std::map<RecordName, Stored> orders_;
  Intention intention_;
  std::string disobeyed_;
  MissedSightings missed_;
  /// Where the troops began each turn. An order that is backdated later starts from there.
  std::vector<std::pair<Turn, Footing>> footsteps_;
};

}  // namespace

void mend(Referee& referee, Turn since, const std::string& line) {
  if (since == referee.now()) {
    throw Refused{tr("{} is now, so there is nothing to catch up; give the command without \"mend\"",
                     referee.when(since))};
  }
  Replay replay(referee, since);
  replay.enter(line);
  replay.play_to_the_present();
  referee.log(tr("The umpire mends, as if entered at {}: {}", referee.when(since), line), true);
  const Blocks blocks = replay.bring_into(referee);
  referee.bookmark(
      BookmarkKind::correction,
      tr("The umpire corrects the orders of {}, as of {}.", referee.name_of(blocks), referee.when(since)),
      blocks.front()->at);
}

}  // namespace kriegsspiel::mending
