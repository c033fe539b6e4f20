#include "umpire/editor/draft/proofreading.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "displays/drawing/ground/engraving.hpp"
#include "maps/scans/image_file.hpp"
#include "maps/text/language.hpp"
#include "umpire/editor/draft/prover.hpp"

namespace kriegsspiel::editor {
namespace {

/// A thread that does only the latest job that it has been given.
class Lane {
 public:
  ~Lane() {
    give(nullptr, true);
    thread_.join();
  }

  void give(std::function<void()> job, bool closing = false) {
    const std::lock_guard lock(mutex_);
    next_ = std::move(job);
    closing_ = closing;
    woken_.notify_one();
  }

 private:
  void run() {
    for (;;) {
      std::unique_lock lock(mutex_);
      woken_.wait(lock, [this] { return next_ || closing_; });
      if (closing_) return;
      const std::function<void()> job = std::exchange(next_, nullptr);
      lock.unlock();
      job();
    }
  }

  std::mutex mutex_;
  std::condition_variable woken_;
  std::function<void()> next_;
  bool closing_ = false;
  std::thread thread_{[this] { run(); }};
};

std::shared_ptr<const Map> tracing_of(const Map& map) {
  if (std::ranges::none_of(map.images, &Image::replaces_drawing)) return nullptr;
  const auto tracing = std::make_shared<Map>(map);
  for (Image& image : tracing->images) image.replaces_drawing = false;
  return tracing;
}

}  // namespace

struct Proofreading::State {
  std::vector<Check> checks;
  std::function<void()> advanced;

  mutable std::mutex mutex;
  Proof shown;
  std::shared_ptr<const Map> tracing;
  /// Versions of the papers, counted from 1.
  int asked = 0;
  int set_up = 0;
  int checked = 0;

  GroundProver ground_prover;
  /// Made ahead of the painter, who finds it for as long as it is held.
  std::shared_ptr<const drawing::Engraving> engraving;
  ScenarioProver scenario_prover;
  // Each gives jobs to the one above it, and so must end first.
  Lane check_lane;
  Lane scenario_lane;
  Lane ground_lane;

  void publish(const std::function<void()>& change) {
    {
      const std::lock_guard lock(mutex);
      change();
    }
    advanced();
  }

  void prove_ground(const Papers& papers, int version) {
    const GroundProof& ground = ground_prover.prove(papers.map);
    std::shared_ptr<const Map> traced = tracing;
    if (!engraving || engraving->chart != ground.map) {
      // A scan is decoded by whoever first asks, and that must not be the painter.
      for (const Image& image : ground.map->images) image.file->is_readable();
      engraving = drawing::Engraving::of(ground.map);
      traced = tracing_of(*ground.map);
    }
    publish([&] {
      shown.papers.map = ground.papers;
      shown.troops.chart = shown.map = ground.map;
      tracing = traced;
    });
    scenario_lane.give([=, this] { prove_scenario(papers.scenario, ground, version); });
  }

  void prove_scenario(const Node& scenario, const GroundProof& ground, int version) {
    const Proof proof = scenario_prover.prove(scenario, ground);
    publish([&] {
      shown.papers.scenario = scenario;
      shown.setting = proof.setting;
      shown.troops = proof.troops;
      shown.troops.chart = shown.map;
      set_up = version;
    });
    check_lane.give([=, this] { check(proof, version); });
  }

  void check(Proof proof, int version) {
    std::vector<Problem> problems = std::exchange(proof.problems, {});
    for (const Check& each : checks) {
      try {
        std::ranges::move(each(proof), std::back_inserter(problems));
      } catch (const std::exception& error) {
        problems.push_back({.text = tr("A check could not be made: {}", error.what())});
      }
    }
    std::ranges::stable_partition(problems, &Problem::stops_play);
    publish([&] {
      shown.problems = std::move(problems);
      checked = version;
    });
  }
};

Proofreading::Proofreading(std::vector<Check> checks, std::function<void()> advanced)
    : state_(new State{std::move(checks), std::move(advanced)}) {}

Proofreading::~Proofreading() = default;

void Proofreading::follow(const Papers& papers) {
  const std::lock_guard lock(state_->mutex);
  state_->ground_lane.give(
      [state = state_.get(), papers, version = ++state_->asked] { state->prove_ground(papers, version); });
}

Proofreading::Reached Proofreading::reached() const {
  const std::lock_guard lock(state_->mutex);
  return {state_->shown, state_->set_up == state_->asked, state_->checked == state_->asked, state_->tracing};
}

}  // namespace kriegsspiel::editor
