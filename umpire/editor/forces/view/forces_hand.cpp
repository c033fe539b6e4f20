#include <fmt/core.h>
#include <wx/menu.h>

#include <algorithm>

#include "displays/drawing/ink/pen.hpp"
#include "displays/drawing/map_painter.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/widgets/interlude.hpp"
#include "umpire/editor/forces/view/carrying.hpp"
#include "umpire/editor/forces/view/forces_stage.hpp"

namespace kriegsspiel::editor {
namespace {

constexpr double knob_radius = 7;
constexpr double least_drag = 4;

}  // namespace

void ForcesStage::listen_to_palette_and_tree() {
  const auto carried_to = [this](wxPoint position) { carry(position); };
  const auto dropped_at = [this](std::optional<wxPoint> position) { drop(position); };
  const auto take_pattern = [this](wxPoint position) {
    const TroopPattern* pattern = palette_->pattern_at(position);
    if (pattern == nullptr || scenario().find(side_) == nullptr) return false;
    in_hand_ = *pattern;
    bench().map_window()->SetFocus();
    refresh_soon();
    return true;
  };
  carry_from(palette_, {take_pattern, carried_to, dropped_at, [] {}});
  const auto click_row = [this] {
    if (const auto row = std::exchange(pressed_row_, std::nullopt)) selected_ = {*row};
    const Postings postings = postings_of(selection(), map());
    const auto in_view = [&](const Posting& posting) {
      return drawing::Box::of(bench().camera().size).contains(to_pixel(posting.at, bench().camera()));
    };
    if (!postings.empty() && std::ranges::none_of(postings, in_view)) bench().point_out(middle_of(postings));
    select(selected_);
  };
  carry_from(tree_.window(), {[this](wxPoint position) { return tree_.node_at(position).has_value(); },
                              carried_to, dropped_at, click_row});
}

std::vector<NodeId> ForcesStage::put_down(Node& changed, Point at) const {
  std::vector<NodeId> put = selected_;
  if (in_hand_) put = {add_troops(changed, side_, numbered_for(*changed.find(side_), in_hand_->troops))};
  const Node before = changed;
  Nodes forces = outermost(before, put);
  // A side's own row stands for all its troops that are still to be deployed.
  for (const Node* side : children_called(before, "side")) {
    for (const Node& force : side->children()) {
      if (std::ranges::count(put, side->id()) > 0 && is_force(force) && postings_of({&force}, map()).empty())
        forces.push_back(&force);
    }
  }
  if (forces.empty()) return put;
  const Postings now = postings_of(forces, map());
  std::size_t blocks = 0;
  for (const Node* force : forces) blocks += units_in(*force).size();
  const Bearing facing =
      facing_the_enemy(before, side_holding(before, forces.front()->id())->id(), at, map());
  post(changed,
       now.size() == blocks && blocks > 0 ? carried(now, middle_of(now), at, map())
                                          : drawn_up(forces, at, facing, Drill::line, bench().proof()),
       map());
  return put;
}

void ForcesStage::show_in_hand(std::optional<Point> at) {
  foreseen_.reset();
  if (!at || !map().contains(*at) || scenario().find(side_) == nullptr) return;
  Node trial = scenario();
  put_down(trial, *at);
  foreseen_ = blocks_as_drafted(trial, bench().proof());
}

void ForcesStage::show_postings(const Postings& postings) {
  moving_ = postings;
  Node trial = scenario();
  post(trial, postings, map());
  foreseen_ = blocks_as_drafted(trial, bench().proof());
}

namespace {

std::optional<Point> ground_under(Workbench& bench, wxPoint on_screen) {
  const wxWindow& view = *bench.map_window();
  if (!view.GetScreenRect().Contains(on_screen)) return std::nullopt;
  const wxPoint position = view.ToDIP(view.ScreenToClient(on_screen));
  return to_point({1.0 * position.x, 1.0 * position.y}, bench.camera());
}

}  // namespace

void ForcesStage::carry(wxPoint on_screen) {
  show_in_hand(ground_under(bench(), on_screen));
  berth_ = tree_.berth_at(scenario(), tree_.window()->ScreenToClient(on_screen));
  tree_.show(scenario(), bench().proof(), selected_, berth_);
  bench().repaint();
}

void ForcesStage::drop(std::optional<wxPoint> on_screen) {
  const std::optional<Point> at = on_screen ? ground_under(bench(), *on_screen) : std::nullopt;
  const std::optional<TreeBerth> berth =
      on_screen ? tree_.berth_at(scenario(), tree_.window()->ScreenToClient(*on_screen)) : std::nullopt;
  std::vector<NodeId> put = selected_;
  if (at && map().contains(*at)) {
    edit(in_hand_ ? tr("Add troops") : tr_in("editor", "Deploy"),
         [&](Node& changed) { put = put_down(changed, *at); });
  } else if (berth && (in_hand_ || std::ranges::count(selected_, berth->row) == 0)) {
    edit_and_mend(in_hand_ ? tr("Add troops") : tr("Change the order of battle"), [&](Node& changed) {
      if (in_hand_)
        put = {add_troops(changed, berth->parent,
                          numbered_for(*side_holding(changed, berth->parent), in_hand_->troops))};
      const Node before = changed;
      for (const Node* force : outermost(before, put))
        move_force(changed, force->id(), berth->parent, berth->before);
    });
  }
  in_hand_.reset();
  berth_.reset();
  foreseen_.reset();
  troops_.units = blocks_as_drafted(scenario(), bench().proof());
  select(put);
}

const Node* ForcesStage::block_at(Pixel pixel) const {
  const std::optional<UnitId> id =
      troops_.chart ? unit_at(troops_, bench().camera(), bench().style(), pixel) : std::nullopt;
  return id ? force_called(scenario(), id->text) : nullptr;
}

bool ForcesStage::is_selected(const Node& unit) const {
  return std::ranges::any_of(selection(),
                             [&](const Node* force) { return force->find(unit.id()) != nullptr; });
}

std::optional<ForcesStage::Handle> ForcesStage::handle() const {
  const Postings postings =
      gesture_ == Gesture::turn && !moving_.empty() ? moving_ : postings_of(selection(), map());
  if (postings.empty() || in_hand_ || (foreseen_ && gesture_ != Gesture::turn)) return std::nullopt;
  const Camera camera = bench().camera();
  const Point pivot = middle_of(postings);
  const Bearing facing = postings.front().facing;
  const Pixel ahead = drawing::turned({0, -1}, facing.radians());
  double reach = 0;
  for (const Posting& posting : postings) {
    const Pixel step = to_pixel(posting.at, camera) - to_pixel(pivot, camera);
    reach = std::max(reach, step.x * ahead.x + step.y * ahead.y);
  }
  return Handle{pivot, facing, to_pixel(pivot, camera) + ahead * (reach + 44)};
}

bool ForcesStage::press(const Pointer& pointer) {
  if (is_picking() || in_hand_) return false;
  from_ = pointer;
  to_ = pointer.pixel;
  moving_.clear();
  held_handle_ = handle();
  if (held_handle_ && drawing::length_of(held_handle_->knob - pointer.pixel) <= knob_radius + 4) {
    gesture_ = Gesture::turn;
  } else if (const Node* block = block_at(pointer.pixel)) {
    gesture_ = Gesture::move;
    std::vector<NodeId> nodes = pointer.shift || pointer.control ? selected_ : std::vector<NodeId>();
    if (std::erase(nodes, block->id()) == 0) nodes.push_back(block->id());
    pressed_row_.reset();
    if (is_selected(*block) && !pointer.shift && !pointer.control) {
      pressed_row_ = block->id();
    } else {
      select(nodes);
    }
  } else if (pointer.shift) {
    gesture_ = Gesture::box;
  }
  return gesture_ != Gesture::none;
}

void ForcesStage::drag(const Pointer& pointer) {
  to_ = pointer.pixel;
  if (moving_.empty() && drawing::length_of(to_ - from_.pixel) < least_drag) return;
  const Postings now = postings_of(selection(), map());
  if (gesture_ == Gesture::move) show_postings(carried(now, from_.at, pointer.at, map()));
  if (gesture_ != Gesture::turn || !held_handle_) return;
  const double step = pointer.shift ? 1 : 5;
  const double facing = step * std::round(bearing(held_handle_->pivot, pointer.at).degrees / step);
  show_postings(wheeled(now, held_handle_->pivot, Degrees(facing - held_handle_->facing.degrees), map()));
}

void ForcesStage::release(const Pointer& pointer) {
  drag(pointer);
  const Gesture gesture = std::exchange(gesture_, Gesture::none);
  const std::optional<NodeId> pressed = std::exchange(pressed_row_, std::nullopt);
  if (gesture == Gesture::box) {
    std::vector<NodeId> boxed;
    for (const Posting& posting : postings_of(children_called(scenario(), "side"), map())) {
      if (drawing::Box::spanning(from_.pixel, pointer.pixel).contains(to_pixel(posting.at, bench().camera())))
        boxed.push_back(posting.unit);
    }
    select(boxed);
  } else if (!moving_.empty()) {
    repost(gesture == Gesture::turn ? tr_in("editor", "Turn") : tr("Move troops"),
           std::exchange(moving_, {}));
    troops_.units = blocks_as_drafted(scenario(), bench().proof());
  } else if (pressed && gesture == Gesture::move) {
    select({*pressed});
  }
  foreseen_.reset();
}

void ForcesStage::click(const Pointer& pointer) {
  if (is_picking()) {
    FormStage::click(pointer);
  } else if (in_hand_ && map().contains(pointer.at)) {
    std::vector<NodeId> put;
    edit(tr("Add troops"), [&](Node& changed) { put = put_down(changed, pointer.at); });
    troops_.units = blocks_as_drafted(scenario(), bench().proof());
    if (!pointer.shift) in_hand_.reset();
    foreseen_.reset();
    select(put);
  } else {
    select({});
  }
}

bool ForcesStage::double_click(const Pointer& pointer) {
  if (is_picking()) return FormStage::double_click(pointer);
  const Node* force = in_hand_ ? nullptr : block_at(pointer.pixel);
  if (force == nullptr) return false;
  while (is_force(*scenario().parent_of(force->id()))) force = scenario().parent_of(force->id());
  select({force->id()});
  return true;
}

void ForcesStage::right_click(const Pointer& pointer) {
  if (const Node* block = block_at(pointer.pixel); block != nullptr && !is_selected(*block))
    select({block->id()});
  std::vector<console::Action> offered = actions();
  std::erase_if(offered, [](const console::Action& action) {
    return !action.run || (action.enabled && !action.enabled());
  });
  wxMenu menu;
  for (int number = wxID_HIGHEST + 1; const console::Action& action : offered)
    menu.Append(number++, console::menu_label(action.title));
  const int chosen = console::choose_from(menu, *bench().map_window()).value_or(wxID_NONE);
  if (chosen > wxID_HIGHEST) offered.at(static_cast<std::size_t>(chosen - wxID_HIGHEST - 1)).run();
}

void ForcesStage::hover(const std::optional<Pointer>& pointer) {
  FormStage::hover(pointer);
  if (in_hand_ && !palette_->HasCapture()) show_in_hand(pointer ? std::optional(pointer->at) : std::nullopt);
}

bool ForcesStage::key(const KeyPress& key) {
  if (is_picking()) return FormStage::key(key);
  if (key.code != WXK_ESCAPE) return false;
  const bool was_busy = in_hand_ || gesture_ != Gesture::none;
  in_hand_.reset();
  foreseen_.reset();
  moving_.clear();
  gesture_ = Gesture::none;
  select(was_busy ? selected_ : std::vector<NodeId>());
  return true;
}

std::string ForcesStage::prompt() const {
  if (is_picking()) return FormStage::prompt();
  if (in_hand_)
    return tr("{}: click where it stands, with Shift for more than one. Esc puts it back.",
              in_hand_->troops.name);
  if (const auto turning = gesture_ == Gesture::turn ? handle() : std::nullopt)
    return tr("Facing {:.0f}°. With Shift it turns by single degrees.", turning->facing.degrees);
  if (selection().empty())
    return tr(
        "Drag troops from the palette or the list to the map. Click a block to select it, or drag a box "
        "with Shift.");
  return handle() ? tr("Drag to move, and drag the knob to turn. Double-click a block for its formation. L "
                       "forms line and C column.")
                  : tr("These troops are off the map. Drag their row to where they stand.");
}

std::vector<UnitId> ForcesStage::arrange(Picture& troops) const {
  troops.units = foreseen_.value_or(troops_.units);
  std::vector<UnitId> outlined;
  for (const Node* force : selection()) {
    for (const Node* unit : units_in(*force)) outlined.emplace_back(unit->get_or("id"));
  }
  return outlined;
}

void ForcesStage::paint(cairo_t* cr, const Camera& camera) {
  using namespace drawing;
  FormStage::paint(cr, camera);
  const FreshPen pen(cr);
  const Colour ink = console::colour_of(console::Tone::accent);
  if (gesture_ == Gesture::box) {
    trace_box(cr, Box::spanning(from_.pixel, to_));
    fill_and_keep(cr, faded(ink, 0.12));
    stroke(cr, ink, 1);
  } else if (const std::optional<Handle> shown = handle()) {
    trace(cr, {shown->knob - turned({0, -26}, shown->facing.radians()), shown->knob});
    stroke(cr, ink, 2);
    trace_circle(cr, shown->knob, knob_radius);
    fill_and_keep(cr, white);
    stroke(cr, ink, 2.5);
  }
}

std::vector<console::Landmark> ForcesStage::landmarks() const {
  const std::optional<Handle> shown = handle();
  if (!shown) return {};
  const wxPoint knob = bench().map_window()->FromDIP(
      wxPoint(static_cast<int>(shown->knob.x), static_cast<int>(shown->knob.y)));
  return {{"facing-handle", wxRect(knob, wxSize()).Inflate(4), fmt::format("{:.0f}", shown->facing.degrees)}};
}

}  // namespace kriegsspiel::editor
