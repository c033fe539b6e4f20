#include <fmt/core.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/hand/aside.hpp"
#include "umpire/mending/forking.hpp"
#include "umpire/mending/position_forces.hpp"
#include "umpire/mending/position_lines.hpp"
#include "umpire/record/recorder.hpp"
#include "umpire/referee/keeping_position.hpp"
#include "umpire/referee/obeying.hpp"
#include "umpire/referee/prose.hpp"
#include "umpire/referee/rule.hpp"
#include "umpire/referee/turn.hpp"

namespace kriegsspiel::mending {
namespace {

namespace fs = std::filesystem;

std::string escaped(std::string_view text, bool in_attribute) {
  std::string safe;
  for (const char letter : text) {
    if (letter == '&' || letter == '<' || letter == '>') {
      safe += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : "&gt;";
    } else if (letter == '"' && in_attribute) {
      safe += "&quot;";
    } else {
      safe += static_cast<unsigned char>(letter) < ' ' && (in_attribute || letter != '\n') ? ' ' : letter;
    }
  }
  return safe;
}

std::string xml_of(const Element& element, const std::string& indent = "") {
  std::string xml = indent + "<" + element.name;
  for (const Attribute& each : element.attributes)
    xml += fmt::format(" {}=\"{}\"", each.name, escaped(each.value, true));
  if (element.text.empty() && element.children.empty()) return xml + "/>\n";
  xml += ">" + escaped(element.text, false) + (element.children.empty() ? "" : "\n");
  for (const Element& child : element.children) xml += xml_of(child, indent + "  ");
  return xml + (element.children.empty() ? "" : indent) + "</" + element.name + ">\n";
}

/// New names for the files that a scenario names, in a folder of their own and placed towards each other as
/// before, so that the map still finds its heights and images.
std::map<std::string, std::string> names_under(const std::string& folder, const Origins& origins) {
  fs::path deep;
  for (const auto& [name, bytes] : origins.files) {
    for (const fs::path& part : fs::path(name)) {
      if (part == "..") deep /= "files";
    }
  }
  std::map<std::string, fs::path> placed;
  for (const auto& [name, bytes] : origins.files) {
    if (name != origins.scenario) placed[name] = (deep / name).lexically_normal().relative_path();
  }
  fs::path common = placed.begin()->second.parent_path();
  for (const auto& [name, path] : placed) {
    while (!common.empty() && *path.lexically_relative(common).begin() == "..") common = common.parent_path();
  }
  std::map<std::string, std::string> names;
  for (const auto& [name, path] : placed)
    names[name] = (folder / (common.empty() ? path : path.lexically_relative(common))).generic_string();
  return names;
}

void set_within(Element& element, const SavedAttribute& saved) {
  const bool is_force = element.name == "unit" || element.name == "formation";
  const auto id = std::ranges::find(element.attributes, "id", &Attribute::name);
  if ((is_force ? "force" : element.name) == saved.element && id != element.attributes.end() &&
      same_word(id->value, saved.id))
    set_attribute(element, saved.name, saved.value);
  for (Element& child : element.children) set_within(child, saved);
}

/// A new scenario in memory, which is tried before anything is written.
class Draft {
 public:
  Draft(const Situation& situation, const fs::path& file, ReadSetting read)
      : situation_(situation), read_(std::move(read)), name_(file.filename().generic_string()) {
    const Origins origins = recorder_of(situation).file().origins();
    const auto names = names_under(folder_for(file).filename().generic_string(), origins);
    for (const auto& [old_name, new_name] : names) files_[new_name] = origins.files.at(old_name);
    original_ = parse_xml(origins.files.at(origins.scenario), origins.scenario);
    set_attribute(original_, "map", names.at(situation.scenario().map));
  }

  static fs::path folder_for(const fs::path& file) {
    return fs::path(file).replace_extension().concat("-map");
  }

  /// Throws InputError if the scenario does not load.
  void compose(bool with_the_fallen) {
    Element root = bare_position(with_the_fallen);
    left_out_.clear();
    Element start{.name = "event", .attributes = {{"id", "saved-position"}, {"at", "start"}}};
    deploy_with(root, [&](Referee& referee) {
      for (const std::string& line : lines_that_work(referee))
        start.children.push_back({.name = "do", .text = line});
      compare_pieces(referee);
    });
    for (Element& event : events_to_come(situation_)) root.children.push_back(std::move(event));
    if (!start.children.empty()) root.children.push_back(std::move(start));
    deploy_with(root, [](Referee&) {});
  }

  const Files::Contents& files() const { return files_; }
  const std::vector<std::string>& left_out() const { return left_out_; }

 private:
  Element bare_position(bool with_the_fallen) const {
    const Scenario& scenario = situation_.scenario();
    Element root = original_;
    set_attribute(root, "name", fmt::format("{}, {}", scenario.name, situation_.when(situation_.now())));
    set_attribute(root, "start", format_time(situation_.time()));
    if (scenario.timetable.date) set_attribute(root, "date", iso_date(scenario.timetable, situation_.time()));
    std::erase_if(root.children,
                  [](const Element& child) { return child.name == "weather" || child.name == "event"; });
    auto side = scenario.sides.begin();
    for (Element& child : root.children) {
      if (child.name != "side") continue;
      std::erase_if(child.children,
                    [](const Element& each) { return each.name == "unit" || each.name == "formation"; });
      for (Element& force : forces_of(situation_, side++->id, with_the_fallen))
        child.children.push_back(std::move(force));
    }
    for (const auto& rule : situation_.setting().rules) {
      const auto* keeper = dynamic_cast<const KeepsPosition*>(rule.get());
      if (keeper == nullptr) continue;
      for (const SavedAttribute& saved : keeper->position(situation_)) set_within(root, saved);
    }
    root.children.push_back({.name = "weather", .attributes = {{"kind", situation_.weather()}}});
    for (const WeatherChange& change : situation_.desk().weather) {
      if (change.from > situation_.time())
        root.children.push_back(
            {.name = "weather", .attributes = {{"kind", change.weather}, {"at", format_time(change.from)}}});
    }
    return root;
  }

  void deploy_with(const Element& root, const std::function<void(Referee&)>& then) {
    files_[name_] = xml_of(root);
    Files files = Files::in_memory(name_, files_);
    const Setting setting = read_(files);
    World world = world_for(setting);
    const Answers proposed;
    Referee referee(setting, world, proposed);
    deploy(referee, situation_.desk().seed);
    world.keep_changes();
    then(referee);
  }

  std::vector<std::string> lines_that_work(Referee& fresh) {
    std::vector<std::string> lines;
    for (const Unit* unit : fresh.roster()) {
      if (!situation_.unit(unit->id).alive())
        lines.push_back(fmt::format("set {} state destroyed", as_word(unit->id.text)));
    }
    for (std::string& line : lines_for_position(situation_)) lines.push_back(std::move(line));
    const std::vector<Command> commands = commands_of(fresh.setting());
    std::erase_if(lines, [&](const std::string& line) {
      fresh.change().keep_changes();
      try {
        hand::Aside aside(fresh);
        perform(aside.referee(), parse(fresh, commands, line, fresh.time()).value());
        aside.keep();
        return false;
      } catch (const Refused& refused) {
        left_out_.push_back(tr("\"{}\" is left out: {}.", line, hand::cause_of(refused)));
        return true;
      }
    });
    return lines;
  }

  void compare_pieces(const Situation& fresh) {
    std::vector<std::string> names;
    for (const Unit* unit : situation_.living()) {
      const Unit& again = fresh.unit(unit->id);
      const bool same = (situation_.blind_over(*unit) == nullptr) == (fresh.blind_over(again) == nullptr) &&
                        situation_.with_carried({unit}).size() == fresh.with_carried({&again}).size() &&
                        within(distance(unit->at, again.at), situation_.figures().arrival);
      if (!same) names.push_back(unit->name);
    }
    if (!names.empty())
      left_out_.push_back(tr("The rules make up the pieces of {} afresh.", listed(names, "and")));
  }

  const Situation& situation_;
  ReadSetting read_;
  std::string name_;
  Element original_;
  Files::Contents files_;
  std::vector<std::string> left_out_;
};

/// The scenario comes last, so that it never lies there without its map.
void write_all(const fs::path& file, const Files::Contents& files) {
  const std::string scenario = file.filename().generic_string();
  std::error_code error;
  try {
    for (const auto& [name, bytes] : files) {
      if (name == scenario) continue;
      fs::create_directories((file.parent_path() / name).parent_path(), error);
      write_file(file.parent_path() / name, bytes);
    }
    write_file(file, files.at(scenario));
  } catch (const InputError&) {
    fs::remove_all(Draft::folder_for(file), error);
    throw;
  }
}

}  // namespace

std::vector<std::string> save_position(const Situation& situation, const Call& call,
                                       const ReadSetting& read) {
  const fs::path file = call.get<std::string>("file");
  std::error_code error;
  if (!file.has_filename())
    throw Refused{tr("\"save-position\" lacks its file; name one such as position.xml")};
  if (file.has_parent_path() && !fs::is_directory(file.parent_path(), error))
    throw Refused{tr("{}: its folder does not exist; create that first", file.string())};
  for (const fs::path& path : {file, Draft::folder_for(file)}) {
    if (fs::exists(fs::symlink_status(path, error)))
      throw Refused{tr("{}: already exists, and is not overwritten; choose another name", path.string())};
  }
  Draft draft(situation, file, read);
  try {
    try {
      draft.compose(false);
    } catch (const InputError&) {
      // An event may name the fallen, and the limit on false pieces counts them.
      draft.compose(true);
    }
  } catch (const InputError& refusal) {
    throw Refused{tr("this position makes no scenario ({}); use \"fork\" instead", refusal.what())};
  }
  try {
    write_all(file, draft.files());
  } catch (const InputError& failure) {
    throw Refused{failure.what()};
  }
  std::vector<std::string> said{
      tr("The position of {} is saved as the scenario \"{}\", with its map in \"{}\".",
         situation.when(situation.now()), file.string(), Draft::folder_for(file).string()),
      tr("Old dispatches, reports and letters on the road, and news of bridges are not carried over. Each "
         "seat starts by knowing where its own side stands.")};
  said.insert(said.end(), draft.left_out().begin(), draft.left_out().end());
  return said;
}

}  // namespace kriegsspiel::mending
