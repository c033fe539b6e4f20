#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/game/printing.hpp"
#include "umpire/game/survey.hpp"
#include "umpire/referee/orders/tasking.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/tasks.hpp"

namespace kriegsspiel {
namespace {

class Forecasting {
 public:
  Forecasting(const Situation& situation, const Call& call)
      : situation_(situation),
        call_(call),
        livery_(situation.livery_of(call.blocks.front()->side)),
        start_(situation.now()) {}

  void add_riders(const std::optional<SeatId>& superior, Turn written) {
    std::optional<Turn> last;
    for (const Blocks& party : situation_.parties_in(call_.blocks)) {
      Dispatch order = order_for(situation_, call_, party);
      if (superior) order.origin = situation_.seat(*superior).commander;
      order.sent = written;
      for (const auto& rule : situation_.setting().rules) {
        const std::optional<Journey> journey = rule->foresee(situation_, order);
        if (!journey) continue;
        if (!journey->arrives) return add_remark(tr("the rider knows no way"));
        last = std::max(last, journey->arrives);
        marks_.push_back({.shape = MarkShape::rider,
                          .points = journey->way,
                          .text = at(*journey->arrives),
                          .livery = livery_,
                          .tentative = true});
      }
    }
    start_ = last.value_or(written);
    parts_.push_back(last ? tr("Order arrives {}", at(*last)) : tr("Order is heard at once"));
  }

  void add_march(Point goal) {
    if (const auto start = call_.maybe<ClockTime>("start"))
      start_ = std::max(start_, situation_.turn_at(*start));
    for (const ColumnPlan& plan : plan_march(situation_, call_, call_.blocks, goal)) {
      const Route& route = plan.routes.front();
      parts_.push_back(tr("{} arrives {} ({})", situation_.name_of(plan.blocks), add_way(route, plan.rate),
                          situation_.describe(length_of(route))));
    }
  }

  void add_attack() {
    const Quarry quarry = quarry_of(situation_, call_);
    const auto able =
        std::ranges::find_if(call_.blocks, [&](const Unit* block) { return can_attack(situation_, *block); });
    if (able == call_.blocks.end())
      throw Refused{tr("{} cannot attack him", situation_.name_of(call_.blocks))};
    const Unit& block = **able;
    const Length rate = rate_of(situation_, call_.blocks, &Rates::attack);
    const std::optional<Route> route =
        situation_.router(block.side)
            .fastest(block.at, quarry.near ? *quarry.near : nearest_to(block.at, quarry.blocks)->at,
                     traveller_of(situation_, {&block}, rate));
    if (!route) throw Refused{tr("{} has no way to him", block.name)};
    const Route approach =
        part_before(*route, progress_after(*route, length_of(*route) - situation_.figures().touch));
    parts_.push_back(tr("{} closes {} ({})", situation_.name_of(call_.blocks), add_way(approach, rate),
                        situation_.describe(length_of(approach))));
  }

  void add_remark(const std::string& remark) { parts_.push_back(capitalised(remark)); }

  Forecast result() const {
    Forecast forecast{.marks = marks_, .possible = true};
    for (const std::string& part : parts_) forecast.summary += (forecast.summary.empty() ? "" : " · ") + part;
    return forecast;
  }

 private:
  std::string at(Turn turn) const { return situation_.when(turn); }

  /// Gives the time of arrival.
  std::string add_way(const Route& route, Length rate) {
    const Turn arrives =
        start_ + std::max(1, whole_turns(turns_along(route, {}, rate, situation_.figures().wading)));
    marks_.push_back({.shape = MarkShape::arrow,
                      .points = points_of(route),
                      .text = at(arrives),
                      .livery = livery_,
                      .tentative = true});
    return at(arrives);
  }

  const Situation& situation_;
  const Call& call_;
  Livery livery_;
  Turn start_;
  std::vector<Mark> marks_;
  std::vector<std::string> parts_;
};

}  // namespace

Forecast forecast(const Game& game, std::string_view line) {
  const Situation& situation = game.situation();
  const std::vector<Command> commands = all_commands(situation.setting());
  try {
    std::optional<Call> call = parse(situation, commands, line, situation.time());
    const bool ordered = call && call->command->spec.name == "order";
    const std::optional<SeatId> superior = ordered ? call->maybe<SeatId>("from") : std::nullopt;
    const Turn written = ordered ? turn_written(situation, *call) : situation.now();
    if (ordered) {
      call->written = situation.time_of(written);
      call = ordered_by(situation, commands, *call);
    }
    for (const auto& rule : situation.setting().rules) {
      if (const auto prospect = call ? rule->prospect(situation, *call) : std::nullopt)
        return {prospect->marks, prospect->summary, true};
    }
    if (!call || call->blocks.empty()) return {.possible = call.has_value()};

    Forecasting forecasting(situation, *call);
    if (ordered) forecasting.add_riders(superior, written);
    try {
      if (call->has("goal") || call->has("place"))
        forecasting.add_march(call->get<Point>(call->has("goal") ? "goal" : "place"));
      if (call->command->spec.name == "attack") forecasting.add_attack();
    } catch (const Refused& refused) {
      // An order that cannot be obeyed still goes out.
      if (!ordered) throw;
      forecasting.add_remark(refused.reason.substr(0, refused.reason.find(';')));
    }
    return forecasting.result();
  } catch (const Refused& refused) {
    return {.summary = capitalised(refused.reason)};
  }
}

}  // namespace kriegsspiel
