#include <fmt/core.h>
#include <wx/menu.h>

#include "maps/text/language.hpp"
#include "umpire/console/map/overlays.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/editor/ground/crop.hpp"
#include "umpire/editor/ground/flaws.hpp"
#include "umpire/editor/ground/view/ground_panel.hpp"
#include "umpire/editor/ground/view/sight_check.hpp"
#include "umpire/editor/ground/view/tool_marks.hpp"

namespace kriegsspiel::editor {
namespace {
using namespace ground;
using console::Action;

Easel::Draft draft_of(Workbench& bench) {
  return {[&bench]() -> const Papers& { return bench.papers(); },
          [&bench](const std::string& name, const Papers& changed, const std::string& group) {
            bench.edit(name, [&](Papers& papers) { papers = changed; }, group);
          },
          [&bench](const std::string& reason) { bench.refuse(reason); }};
}

class GroundStage : public Stage {
 public:
  GroundStage(Workbench& bench, wxWindow* parent)
      : bench_(bench),
        tools_(draft_of(bench)),
        panel_(new GroundPanel(parent, bench, tools_, all_actions())) {}

  wxWindow* panel() override { return panel_; }
  std::vector<Action> actions() override { return all_actions(); }
  Check check() const override {
    return [](const Proof& proof) { return flaws_of(proof.papers.map.root, *proof.map); };
  }

  void enter() override { changed(); }
  void leave() override {
    tools_.take(Tool::select);
    bench_.map_window()->SetCursor(wxNullCursor);
  }
  void papers_changed() override { changed(); }
  void proof_changed() override { changed(); }
  bool undo() override {
    if (!tools_.pencil.is_drawing()) return false;
    tools_.pencil.step_back();
    changed();
    return true;
  }
  void show(const Problem& problem) override {
    tools_.take(Tool::select);
    tools_.easel.select({problem.node});
    changed();
  }

  bool press(const Pointer& pointer) override {
    if (const Problem* flaw = flaw_at(pointer.pixel)) {
      mend(flaw->remedies.front());
    } else {
      tools_.press(touch_of(pointer));
    }
    return true;
  }
  void drag(const Pointer& pointer) override { tools_.drag(touch_of(pointer)); }
  void release(const Pointer& pointer) override {
    // Over surveyed heights it is only a label, which should tell the truth.
    if (tools_.tool() == Tool::spot_height && tools_.easel.map().child("elevation"))
      tools_.pencil.nib.height = Height(std::round(height_at(bench_.proof().map->heights, pointer.at).value));
    then_name_it([&] { tools_.release(touch_of(pointer)); });
  }
  bool double_click(const Pointer& pointer) override {
    if (tools_.tool() == Tool::crop) crop_to_box();
    then_name_it([&] { tools_.double_click(touch_of(pointer)); });
    return true;
  }
  void right_click(const Pointer& pointer) override;
  void hover(const std::optional<Pointer>& pointer) override {
    tools_.hover(pointer ? std::optional(touch_of(*pointer)) : std::nullopt);
  }
  bool key(const KeyPress& key) override;

  std::string prompt() const override;
  void paint(cairo_t* cr, const Camera& camera) override;
  std::vector<console::Landmark> landmarks() const override;

 private:
  std::vector<Action> all_actions();
  void crop_to_box();

  Touch touch_of(const Pointer& pointer) const {
    return {pointer.at, Length(1 / bench_.camera().pixels_per_unit), pointer.shift, pointer.control};
  }

  void changed() {
    panel_->refresh();
    bench_.map_window()->SetCursor(tools_.tool() == Tool::select ? wxNullCursor : wxCursor(wxCURSOR_CROSS));
    bench_.repaint();
  }

  /// A place or a caption is nothing without its name, and the letters of that would choose tools.
  void then_name_it(const std::function<void()>& draw) {
    const std::vector<NodeId> before = tools_.easel.selection();
    draw();
    changed();
    if ((tools_.tool() == Tool::place || tools_.tool() == Tool::caption) &&
        before != tools_.easel.selection())
      panel_->focus_name();
  }

  void finish() {
    then_name_it([this] { tools_.pencil.finish(); });
  }

  std::vector<const Problem*> flaws() const {
    std::vector<const Problem*> found;
    for (const Problem& problem : bench_.proof().problems) {
      if (problem.stage == StageName::ground && problem.at && !problem.remedies.empty())
        found.push_back(&problem);
    }
    return found;
  }

  const Problem* flaw_at(Pixel pixel) const {
    if (tools_.pencil.is_drawing() || !bench_.proof_is_current()) return nullptr;
    for (const Problem* flaw : flaws()) {
      const Pixel at = to_pixel(*flaw->at, bench_.camera());
      if (std::hypot(at.x + badge_offset.x - pixel.x, at.y + badge_offset.y - pixel.y) <= 9) return flaw;
    }
    return nullptr;
  }

  void mend(const Remedy& remedy) { tools_.easel.change(remedy.title, remedy.apply); }

  Workbench& bench_;
  Toolbox tools_;
  GroundPanel* panel_;
  SightCheck sight_;
};

std::vector<Action> GroundStage::all_actions() {
  Easel& easel = tools_.easel;
  const auto then_show = [this](std::function<void()> act) {
    return [this, act = std::move(act)] {
      act();
      changed();
    };
  };
  std::vector<Action> all;
  for (const ToolLabel& label : tool_labels()) {
    const Tool tool = label.tool;
    all.push_back({"tool-" + label.key,
                   tr(label.title),
                   label.key,
                   tr(label.help),
                   then_show([this, tool] { tools_.take(tool); }),
                   {},
                   [this, tool] { return tools_.tool() == tool; }});
  }
  // Enter and Delete are the map's keys and not the menu's, which would take them from the fields.
  all.insert(
      all.end(),
      {{},
       {"finish", tr("Finish the line (Enter)"), "", tr("Keeps what has been drawn."), [this] { finish(); },
        [this] { return tools_.pencil.can_finish(); }},
       {"continue", tr("Continue the line"), "E",
        tr("Draws on from the selected end, or else from the last point."),
        then_show([this] { tools_.resume(); }), [this] { return tools_.can_resume(); }},
       {"split", tr("Split at the point"), "K", tr("Makes two lines of one, at the selected point."),
        then_show([this] { tools_.grip.split_at_point(); }),
        [&easel] { return easel.point() && can_split(easel.features(), *easel.point()); }},
       {"delete", tr("Delete the selection (Delete)"), "",
        tr("Removes the selected point, or else all that is selected."),
        then_show([this] { tools_.grip.remove(); }), [&easel] { return !easel.selection().empty(); }},
       {"crop", tr("Crop to the box (Enter)"), "", tr("Cuts the map down to the box."),
        then_show([this] { crop_to_box(); }), [this] { return tools_.crop_box.has_value(); }},
       {},
       {"snap",
        tr_in("editor", "Snap"),
        "Shift+S",
        tr("Holding Ctrl suspends it for a moment."),
        then_show([&easel] { easel.snaps = !easel.snaps; }),
        {},
        [&easel] { return easel.snaps; }},
       {"end-sight", tr("Hide what is seen"), "Shift+V", tr("Takes the tint of the sight check off the map."),
        then_show([this] { tools_.eye.reset(); }), [this] { return tools_.eye.has_value(); }},
       {"map-properties", tr("The map's name, look and size"), "M", tr("Shows them in the panel."),
        then_show([this] {
          tools_.take(Tool::select);
          tools_.easel.select({});
        })}});
  return all;
}

void GroundStage::crop_to_box() {
  if (!tools_.crop_box) return;
  int strays = 0;
  const auto cut = [&](Papers& papers) { strays = crop(papers, *bench_.proof().map, *tools_.crop_box); };
  if (!tools_.easel.change(tr("Crop the map"), cut)) return;
  tools_.eye.reset();
  tools_.take(Tool::select);
  bench_.fit();
  if (strays == 0) return;
  bench_.tell(tr_n("One unit or point of the scenario lay outside the box, and is now at its edge.",
                   "{} units or points of the scenario lay outside the box, and are now at its edge.",
                   strays));
}

void GroundStage::right_click(const Pointer& pointer) {
  if (tools_.pencil.is_drawing()) return finish();
  std::vector<Action> offered;
  const Touch touch = touch_of(pointer);
  if (const Problem* flaw = flaw_at(pointer.pixel)) {
    for (const Remedy& remedy : flaw->remedies)
      offered.push_back({.title = remedy.title, .run = [this, remedy] { mend(remedy); }});
  } else if (tools_.objection_to(Tool::road).empty()) {
    tools_.take(Tool::select);
    Easel& easel = tools_.easel;
    const auto under = easel.features().under(touch.at, touch.reach());
    if (std::ranges::none_of(under, [&](NodeId id) { return easel.is_selected(id); }))
      easel.select(under.empty() ? under : std::vector{under.front()});
    const auto handle = tools_.grip.handle_at(touch);
    if (handle && !handle->adds) {
      easel.select_point(handle->vertex);
    } else if (!easel.features()
                    .feet_near(touch.at, touch.reach(),
                               [&](const Feature& f) { return easel.is_selected(f.id()); })
                    .empty()) {
      offered.push_back(
          {.title = tr("Add a point here"), .run = [this, touch] { tools_.grip.add_point(touch); }});
    }
    for (Action action : all_actions()) {
      if (action.name == "delete") action.title = easel.point() ? tr("Delete the point") : tr("Delete");
      if (action.enabled && action.enabled()) offered.push_back(action);
    }
  }
  changed();
  if (offered.empty()) return;
  wxMenu menu;
  for (std::size_t i = 0; i < offered.size(); ++i)
    menu.Append(static_cast<int>(i) + 1, console::menu_label(offered[i].title));
  const int picked = console::choose_from(menu, *bench_.map_window()).value_or(0);
  if (picked > 0) offered[static_cast<std::size_t>(picked) - 1].run();
  changed();
}

bool GroundStage::key(const KeyPress& key) {
  if (key.code == WXK_ESCAPE) {
    tools_.escape();
  } else if (key.code == WXK_RETURN || key.code == WXK_NUMPAD_ENTER) {
    finish();
    crop_to_box();
  } else if (key.code == WXK_BACK || key.code == WXK_DELETE || key.code == WXK_NUMPAD_DELETE) {
    tools_.erase();
  } else {
    return false;
  }
  changed();
  return true;
}

std::string GroundStage::prompt() const {
  const Map& map = *bench_.proof().map;
  const auto& pointer = tools_.pointer();
  if (!pointer || map.heights.empty() || !map.contains(pointer->at)) return tools_.hint();
  return tr("{}   Ground here: {:.0f} m", tools_.hint(),
            std::round(height_at(map.heights, pointer->at).value) + 0.0);
}

void GroundStage::paint(cairo_t* cr, const Camera& camera) {
  const Proof& proof = bench_.proof();
  const auto& pointer = tools_.pointer();
  if (!proof.map->board) paint_tracing(cr, camera, tools_.easel.features(), !proof.map->images.empty());
  if (tools_.eye) {
    const bool aiming = pointer && tools_.tool() == Tool::sight;
    sight_.paint(cr, camera, proof, *tools_.eye, aiming ? std::optional(pointer->at) : std::nullopt);
  }
  paint_tools(cr, camera, tools_);
  for (const Problem* flaw : flaws()) paint_flaw(cr, to_pixel(*flaw->at, camera));
  if (!pointer) return;
  const Pixel pixel = to_pixel(pointer->at, camera);
  if (const Problem* flaw = flaw_at(pixel)) {
    console::paint_callout(cr, camera.size, pixel,
                           tr("{}\nClick: {}", flaw->text, flaw->remedies.front().title),
                           console::Tone::refusal);
  } else if (const std::string words = readout(tools_); !words.empty()) {
    console::paint_callout(cr, camera.size, pixel, words, console::Tone::ink);
  }
}

std::vector<console::Landmark> GroundStage::landmarks() const {
  std::vector<console::Landmark> found{{"readout", {}, readout(tools_)}};
  if (tools_.eye && tools_.pointer() && bench_.proof().map->contains(tools_.pointer()->at) &&
      bench_.proof().map->contains(*tools_.eye))
    found.push_back({"sight", {}, sight_between(bench_.proof(), *tools_.eye, tools_.pointer()->at)});
  for (const Problem* flaw : flaws()) {
    const Pixel at = to_pixel(*flaw->at, bench_.camera());
    const wxRect badge(static_cast<int>(at.x + badge_offset.x) - 4,
                       static_cast<int>(at.y + badge_offset.y) - 4, 8, 8);
    found.push_back({"flaw/" + flaw->remedies.front().title, badge, flaw->text});
  }
  return found;
}

}  // namespace

std::unique_ptr<Stage> make_ground_stage(Workbench& bench, wxWindow* parent) {
  return std::make_unique<GroundStage>(bench, parent);
}

}  // namespace kriegsspiel::editor
