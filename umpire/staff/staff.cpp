#include "umpire/staff/staff.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/referee/post.hpp"
#include "umpire/referee/post_backdating.hpp"
#include "umpire/referee/post_prose.hpp"
#include "umpire/staff/chain_of_command.hpp"
#include "umpire/staff/meddling.hpp"
#include "umpire/staff/slips.hpp"
#include "umpire/world/post.hpp"

namespace kriegsspiel::staff {
namespace {

Matter matter_of_prose(const Situation& situation, const Dispatch& order) {
  const Blocks blocks = situation.blocks_of(order.blocks);
  const std::string sent = situation.when(order.sent);
  Matter matter{.text = order.acted ? tr("Interpreted for {}, from {} at {}: {}", order.to_name,
                                         order.from_name, sent, gist_of(order))
                                    : tr("Interpret for {}, from {} at {}: {}", order.to_name,
                                         order.from_name, sent, gist_of(order)),
                .at = blocks.front()->at,
                .unit = situation.signature_of(blocks),
                .urgent = !order.acted};
  if (order.acted) return matter;
  matter.line = fmt::format("interpret {}", number_of(situation, order.id));
  matter.button = tr("No change");
  return matter;
}

class Staff final : public Rule {
 public:
  std::vector<Command> commands() const override {
    std::vector<Command> all{handed_command()};
    std::ranges::move(chain_of_command(), std::back_inserter(all));
    std::ranges::move(meddling_commands(), std::back_inserter(all));
    for (Command& command : all) command.spec.menu = for_tr("Dispatches");
    return all;
  }

  void arrange(Steps& steps) const override {
    steps.insert(steps.begin(), {"note footsteps", note_footsteps});
    steps.push_back({"prune footsteps", prune_footsteps});
  }

  /// A command that the umpire gives directly to troops with an order in prose is what he makes of it.
  void permit(Referee& referee, const Call& call) const override {
    if (!call.command->spec.for_unit || call.written != referee.time()) return;
    for (const Dispatch* order : prose_in_hand(referee, call.blocks)) {
      if (order->acted || *order->arrived > referee.now()) continue;
      referee.change().edit<Dispatch>(order->id).acted = referee.now();
      for (const Unit* block : call.blocks) {
        if (call.command->gives_task && is_later(referee, order->id, block->last_order))
          referee.change(*block).last_order = order->id;
      }
    }
  }

  void show(const Situation& situation, const Knowledge& knowledge, Shown& shown) const override {
    show_mergers(situation, knowledge.id, shown);
  }

  std::vector<Matter> attention(const Situation& situation) const override {
    std::vector<Matter> matters;
    for (const Dispatch* order : prose_in_hand(situation))
      matters.push_back(matter_of_prose(situation, *order));
    const auto& postbag = situation.world().get<Postbag>();
    if (postbag.stopped_short_of) {
      matters.push_back(
          {.text = tr("Play has stopped; the screens wait for {}", situation.when(*postbag.stopped_short_of)),
           .line = "step",
           .button = tr("Play on"),
           .urgent = true});
    }
    std::ranges::move(slips_due(situation), std::back_inserter(matters));
    if (postbag.backdated_to) {
      matters.push_back({.text = tr("Orders and letters are dated {}", situation.when(*postbag.backdated_to)),
                         .line = "backdate",
                         .button = tr("Date now"),
                         .urgent = true});
    }
    return matters;
  }
};

}  // namespace

std::shared_ptr<const Rule> rule() { return std::make_shared<Staff>(); }

}  // namespace kriegsspiel::staff
