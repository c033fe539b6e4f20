#include "umpire/record/recorder.hpp"

#include "maps/text/language.hpp"
#include "umpire/referee/rule.hpp"

namespace kriegsspiel {
namespace {

constexpr const char* out_of_reach =
    for_tr("the game's past cannot be reached from here; give the command yourself, between turns");

/// It stands last among the rules, so that its step comes before all of theirs.
struct Recording final : Rule {
  explicit Recording(std::shared_ptr<Recorder> attached) : recorder(std::move(attached)) {}

  void arrange(Steps& steps) const override {
    const auto mark = [this](Referee& referee) { recorder->turn_begins(referee); };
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

std::vector<Change> Recorder::gather() {
  std::vector<Change> edits = world_->edits();
  if (loaded_.empty()) return edits;
  std::map<RecordName, Stored> untouched = loaded_;
  for (const Change& edit : edits) untouched.erase({edit.table, edit.key});
  for (auto& [name, record] : untouched)
    edits.push_back({.table = name.first, .key = name.second, .after = std::move(record)});
  return edits;
}

void Recorder::turn_begins(const Referee& referee) {
  if (watcher_) watcher_(referee);
  if (&referee.world() != world_ || turns_begun_++ == 0) return;
  file_.add_state(referee.now(), gather());
  world_->keep_changes();
  loaded_.clear();
}

void Recorder::resume(const Past& past, Juncture moment) {
  if (turns_begun_ > 1) throw Refused{tr(out_of_reach)};
  world_->drop_changes();
  for (const Change& change : past.between(past.present(), moment))
    add_record({change.table, change.key}, change.after);
  resumes_ = moment;
}

void Recorder::add_record(const RecordName& name, const Stored& record) {
  loaded_[name] = record;
  load_record(*world_, file_.shown_name(), name, record);
}

void Recorder::store(const std::string& line, const Referee& referee) {
  file_.append({line, referee.decisions(), referee.written_log(), gather(), referee.now(), resumes_});
  world_->keep_changes();
  forget();
}

void Recorder::abandon() {
  world_->drop_changes();
  std::vector<RecordName> names = file_.abandon();
  for (const auto& [name, record] : loaded_) names.push_back(name);
  for (const RecordName& name : names) {
    const std::string* record = file_.stored(name);
    try {
      world_->load(name.first, name.second, record != nullptr ? Stored(*record) : std::nullopt);
    } catch (const std::runtime_error&) {
      // A damaged file has named a table that there is not, so there is nothing to put back.
    }
  }
  forget();
}

void Recorder::forget() {
  loaded_.clear();
  watcher_ = nullptr;
  resumes_.reset();
  turns_begun_ = 0;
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
    throw Refused{tr(out_of_reach)};
  return *recording->recorder;
}

}  // namespace kriegsspiel
