#include "umpire/editor/draft/prover.hpp"

#include <algorithm>

#include "maps/roads/router.hpp"
#include "umpire/editor/draft/faults.hpp"
#include "umpire/game/setting_file.hpp"
#include "umpire/game/true_map.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/referee.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::editor {
namespace {

const std::string map_name = "map.xml";
const std::string scenario_name = "scenario.xml";

/// Each fault costs one more reading.
constexpr int most_map_faults = 40;
constexpr int most_scenario_faults = 300;

/// Calls `read` until it meets no fault, or one that cannot be taken out.
template <class Read>
void read_past(Faults& faults, int most, const Read& read) {
  for (int count = 0; count < most; ++count) {
    try {
      return read();
    } catch (const InputError& error) {
      if (!faults.take_out(error)) return;
    } catch (const Refused& refused) {
      if (!faults.take_out(InputError({}, refused.reason))) return;
    } catch (const std::exception& error) {
      if (!faults.take_out(InputError({}, error.what()))) return;
    }
  }
}

}  // namespace

Map bare_ground(const Node& root) {
  const auto side = [&](const char* name) {
    return Length(std::clamp(root.number(name).value_or(1000), 1.0, 1e8));
  };
  return {.width = side("width"), .height = side("height")};
}

Map GroundProver::read(const MapPapers& papers, std::string text) {
  Sources frame;
  for (const auto& [name, value] : papers.root.attributes()) {
    if (name != "name" && name != "credit") frame.text += name + '=' + value + '\n';
  }
  Sources relief = frame;
  Sources hills;
  Sources images = frame;
  const bool drawn = papers.root.child("elevation") == nullptr;
  for (const Node& child : papers.root.children()) {
    const std::string& name = child.name();
    Sources* sources = nullptr;
    if (name == "image") {
      sources = &images;
    } else if (name == "elevation" || name == "contour" ||
               (drawn && (name == "spot-height" || name == "river" || name == "stream"))) {
      sources = &relief;
    } else if (child.get("height")) {
      sources = &hills;
    }
    if (!sources) continue;
    sources->text += written(child);
    if (const Bytes file = file_named_by(child, papers)) sources->files.push_back(file);
  }
  if (std::exchange(relief_, relief) != relief) kept_.without_hills.reset();
  if (std::exchange(hills_, hills) != hills || !kept_.without_hills) kept_.heights.reset();
  if (std::exchange(images_, images) != images) kept_.images.reset();

  Files::Contents contents;
  contents[map_name] = std::move(text);
  for (const auto& [name, bytes] : papers.files) {
    if ((!kept_.without_hills && std::ranges::count(relief.files, bytes) > 0) ||
        (!kept_.images && std::ranges::count(images.files, bytes) > 0)) {
      contents[Files::beside(map_name, name)] = *bytes;
    }
  }
  Files files = Files::in_memory(map_name, std::move(contents));
  Map map = read_map(files, map_name, {}, &kept_);
  share_image_files(papers, map);
  return map;
}

// A scan that has only been moved or faded keeps its file, and so all that has been decoded of it.
void GroundProver::share_image_files(const MapPapers& papers, Map& map) {
  if (images_.files.size() != map.images.size()) return;
  std::erase_if(image_files_, [&](const auto& kept) {
    return std::ranges::none_of(papers.files, [&](const auto& file) { return file.second == kept.first; });
  });
  for (std::size_t index = 0; index < map.images.size(); ++index) {
    std::shared_ptr<const ImageFile>& file = map.images[index].file;
    file = image_files_.emplace(images_.files[index], file).first->second;
  }
  kept_.images = map.images;
}

const GroundProof& GroundProver::prove(const MapPapers& papers) {
  if (last_.map && papers.root.is_same(last_.papers.root) && papers.files == last_.papers.files) return last_;
  Faults faults(papers.root, map_name, nullptr);
  std::shared_ptr<const Map> map;
  read_past(faults, most_map_faults,
            [&] { map = std::make_shared<const Map>(read({faults.root(), papers.files}, faults.text())); });
  if (!map) map = last_.map ? last_.map : std::make_shared<const Map>(bare_ground(papers.root));
  return last_ = {papers, std::move(map), faults.problems()};
}

Proof ScenarioProver::prove(const Node& scenario, const GroundProof& ground) {
  Proof proof{.papers = {scenario, ground.papers}, .map = ground.map, .problems = ground.problems};
  Faults faults(scenario, scenario_name, ground.map.get());
  read_past(faults, most_scenario_faults, [&] {
    if (!ground_ || ground_->map != ground.map) {
      const auto terrain = std::make_shared<const Terrain>(ground.map);
      ground_ = std::make_shared<const Setting>(
          Setting{.map = ground.map, .terrain = terrain, .router = std::make_shared<const Router>(terrain)});
    }
    Files files = Files::in_memory(scenario_name, {{scenario_name, faults.text()}});
    proof.setting = std::make_shared<const Setting>(read_setting(files, {}, ground_.get()));
    World world = world_for(*proof.setting);
    const Answers proposed;
    Referee referee(*proof.setting, world, proposed);
    // Always the same dice, so that what they place does not jump about between edits.
    deploy(referee, 1);
    proof.troops = truth_picture(referee);
  });
  proof.troops.chart = ground.map;
  std::ranges::copy(faults.problems(), std::back_inserter(proof.problems));
  return proof;
}

Proof prove(const Papers& papers) {
  return ScenarioProver().prove(papers.scenario, GroundProver().prove(papers.map));
}

}  // namespace kriegsspiel::editor
