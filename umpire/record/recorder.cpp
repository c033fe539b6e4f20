#include "umpire/record/recorder.hpp"

#include "umpire/referee/rule.hpp"

namespace kriegsspiel {
namespace {

/// It stands last among the rules, so that its step comes before all of theirs.
struct Recording final : Rule {
  explicit Recording(std::shared_ptr<Recorder> attached) : recorder(std::move(attached)) {}

  void arrange(Steps& steps) const override {
    const auto mark = [this](Referee& referee) {
      if (&referee.world() == &recorder->world()) recorder->turn_begins();
    };
    steps.insert(steps.begin(), {"record", mark});
  }

  std::shared_ptr<Recorder> recorder;
};

const Recording* recording_in(const Setting& setting) {
  for (const auto& rule : setting.rules) {
    if (const auto* recording = dynamic_cast<const Recording*>(rule.get())) return recording;
  }
  return nullptr;
}

}  // namespace

void Recorder::add(const Change& change) {
  gathered_.try_emplace({change.table, change.key}, change).first->second.after = change.after;
}

std::vector<Change> Recorder::gather() {
  std::vector<Change> changes = world_->changes();
  for (const Change& change : changes) add(change);
  world_->keep_changes();
  return changes;
}

void Recorder::turn_begins() {
  if (std::exchange(playing_, true)) interims_.push_back({world_->get<Desk>().turn, gather()});
}

void Recorder::resume(const Past& past, Juncture moment) {
  world_->drop_changes();
  for (Change& change : past.between(past.present(), moment)) {
    change.before = past.record({change.table, change.key}, past.present());
    if (change.before == change.after) continue;
    add(change);
    load_record(*world_, file_.shown_name(), {change.table, change.key}, change.after);
  }
  resumes_ = moment;
}

void Recorder::add_record(const RecordName& name, const Stored& record) {
  if (!record) return;
  add({name.first, name.second, std::nullopt, record});
  world_->load(name.first, name.second, record);
}

void Recorder::store(const std::string& line, const Referee& referee) {
  gather();
  Entry entry{line,    referee.decisions(), referee.written_log(), {}, referee.now(), std::move(interims_),
              resumes_};
  for (const auto& [name, change] : gathered_) entry.changes.push_back(change);
  file_.append(entry);
  forget();
}

void Recorder::abandon() {
  world_->drop_changes();
  for (const auto& [name, change] : gathered_) world_->load(change.table, change.key, change.before);
  forget();
}

void Recorder::forget() {
  gathered_.clear();
  interims_.clear();
  resumes_.reset();
  playing_ = false;
}

World world_for(const Setting& setting) {
  World world;
  declare_core_tables(world);
  for (const auto& rule : setting.rules) rule->declare_tables(world);
  return world;
}

void attach_recorder(Setting& setting, std::shared_ptr<Recorder> recorder) {
  setting.rules.push_back(std::make_shared<Recording>(std::move(recorder)));
}

Setting without_recorder(Setting setting) {
  const Rule* recording = recording_in(setting);
  std::erase_if(setting.rules, [&](const auto& rule) { return rule.get() == recording; });
  return setting;
}

Recorder& recorder_of(const Situation& situation) {
  const Recording* recording = recording_in(situation.setting());
  if (recording == nullptr || &recording->recorder->world() != &situation.world())
    throw Refused{"the game's past cannot be reached from here; give the command yourself, between turns"};
  return *recording->recorder;
}

}  // namespace kriegsspiel
