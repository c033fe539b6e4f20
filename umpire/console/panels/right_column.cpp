#include "umpire/console/panels/right_column.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/widgets/interlude.hpp"

namespace kriegsspiel::console {

namespace {

enum Meddling : std::size_t { delay, lose, edit, capture };

/// The line and the button that decline what the matter proposes, if it needs an answer either way.
std::optional<Offer> way_to_decline(const Matter& matter) {
  const std::size_t space = matter.line.find(' ');
  const std::string command = matter.line.substr(0, space);
  if (command == "reenter")
    return Offer{"leave-out" + matter.line.substr(space),
                 matter.line.ends_with(" all") ? tr("Leave all out") : tr("Leave out")};
  if (command == "report-missed") return Offer{"withhold-missed" + matter.line.substr(space), tr("Withhold")};
  return std::nullopt;
}

}  // namespace

RightColumn::RightColumn(wxWindow* parent, int width, Desk& desk, Room& room, Listeners listeners)
    : wxPanel(parent),
      desk_(desk),
      listeners_(std::move(listeners)),
      attention_heading_(make_heading(this, tr("Needs attention"))),
      attention_(new RowList(this, "attention", [this](RowClick row) { click_matter(row); })),
      dispatches_heading_(make_heading(this, tr("Dispatches on the road"))),
      dispatches_(new RowList(this, "dispatches", [this](RowClick row) { click_dispatch(row); })),
      previews_heading_(make_heading(this, tr("What the players see"))),
      previews_(room.make_previews(this)) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetMinSize({width, 1});
  // Its rows are measured at this width before it is first shown.
  attention_->SetSize(width, width);
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { share_height(); });
}

void RightColumn::refresh() {
  orders_ride_ = standing(desk_.game()).orders_ride;
  matters_ = attention(desk_.game());
  for (const Matter& matter : listeners_.room_matters())
    matters_.insert(std::ranges::find(matters_, false, &Matter::urgent), matter);
  on_road_ = dispatches_on_road(desk_.game());
  // Sixty blocks write many reports, and it is the players' own dispatches that they ask after.
  std::ranges::stable_partition(on_road_, [](const DispatchOnRoad& each) { return each.kind != "report"; });
  list_matters();
  list_dispatches();
  share_height();
}

void RightColumn::list_matters() {
  std::vector<Row> rows;
  for (const Matter& matter : matters_) {
    rows.push_back({.key = matter.line.empty() ? matter.unit.text : matter.line,
                    .text = matter.text,
                    .tone = matter.urgent ? Tone::attention : Tone::ink,
                    .wraps = true,
                    .chosen = desk_.selection() == Selection{matter.unit}});
    if (!matter.line.empty()) rows.back().buttons = {matter.button.empty() ? tr("Do it") : matter.button};
    if (const std::optional<Offer> other = way_to_decline(matter))
      rows.back().buttons.push_back(other->label);
  }
  attention_->set_rows(std::move(rows));
}

void RightColumn::list_dispatches() {
  std::vector<Row> rows;
  for (const DispatchOnRoad& dispatch : on_road_) {
    const std::string due = dispatch.arrives ? desk_.when(*dispatch.arrives) : tr("no way");
    rows.push_back({.key = dispatch.kind,
                    .chip = dispatch.livery,
                    .text = dispatch.from + " → " + dispatch.to,
                    .aside = dispatch.kind == "report" ? due : kind_in_words(dispatch.kind) + " · " + due});
    if (dispatch.number != opened_) continue;
    Row& row = rows.back();
    row.chosen = true;
    row.note = tr("{} {}, of {}: {}", capitalised(kind_in_words(dispatch.kind)), dispatch.number,
                  desk_.when(dispatch.sent), dispatch.text.empty() ? tr("on paper") : dispatch.text);
    row.buttons = {tr("Delay…"), tr("Lose"), tr("Edit…"), tr("Capture…")};
  }
  if (rows.empty()) rows.push_back({.text = tr("No rider is out."), .tone = Tone::faint});
  dispatches_->set_rows(std::move(rows));
}

void RightColumn::click_matter(RowClick click) {
  if (click.index >= matters_.size()) return;
  const Matter matter = matters_[click.index];
  if (click.button) {
    desk_.run({*click.button == 0 ? matter.line : way_to_decline(matter).value().value});
    return;
  }
  if (find_entry(desk_.rosters(), matter.unit)) desk_.select({matter.unit});
  if (matter.at) listeners_.look_at(*matter.at);
  if (matter.line.starts_with("interpret "))
    desk_.tell({tr("Give these troops what the words mean: right-click the map, or use the Orders menu.")});
}

void RightColumn::click_dispatch(RowClick click) {
  if (click.index >= on_road_.size()) return;
  const DispatchOnRoad dispatch = on_road_[click.index];
  const std::string number = std::to_string(dispatch.number);
  Wording given{{"dispatch", {number}}};
  if (!click.button) {
    opened_ = opened_ == dispatch.number ? std::nullopt : std::optional(dispatch.number);
    list_dispatches();
    dispatches_->bring_into_view(click.index);
    listeners_.look_at(dispatch.at);
  } else if (click.button == lose) {
    if (desk_.run({"lose-dispatch " + number})) desk_.repeat_log();
  } else if (click.button == edit) {
    const std::string command = command_in(desk_.game(), dispatch.number);
    given[command.empty() ? "text" : "command"] = {command.empty() ? dispatch.text : command};
    listeners_.open_form(command.empty() ? "edit-dispatch" : "edit-order", given);
  } else {
    listeners_.open_form(click.button == delay ? "delay-dispatch" : "capture-dispatch", given);
  }
}

void RightColumn::set_card(Card* card) {
  if (Card* old = std::exchange(card_, card)) {
    // One of its own buttons may be what asks for this.
    old->Hide();
    call_when_free(*this, [old] { old->Destroy(); });
  }
  share_height();
}

// The card comes first, then what needs attention, then the previews, which the umpire steers by; the
// dispatches also ride on the map.
void RightColumn::share_height() {
  const wxSize size = GetClientSize();
  const int heading = previews_heading_->GetBestSize().y;
  const int least_previews = heading + FromDIP(112);
  const int wanted = card_ ? card_->wanted_height() : 0;
  const int card = card_ && wanted + heading + FromDIP(90) > size.y ? size.y : wanted;
  const int spare = size.y - card - least_previews;
  // GTK has no scroll bar for a list that is lower than two headings.
  const int whole_list = std::max(attention_->whole_height() + FromDIP(4), 2 * heading);
  const int matters = matters_.empty() || spare < 3 * heading
                          ? 0
                          : std::min(heading + whole_list,
                                     orders_ride_ && !card_ ? std::max(spare * 3 / 5, 3 * heading) : spare);
  const int rest = size.y - card - matters;
  const bool lists_riders = orders_ride_ && spare - matters >= 3 * heading;
  const int dispatches = !lists_riders           ? 0
                         : size.y < FromDIP(800) ? rest - least_previews
                                                 : std::max(rest / 3, rest - heading - size.x * 5 / 4);
  const int previews = rest - dispatches;

  int top = 0;
  const auto stack = [&](wxWindow* part, int height) {
    part->Show(height > 0);
    if (height > 0) part->SetSize(0, std::exchange(top, top + height), size.x, height);
  };
  if (card_) stack(card_, card);
  stack(attention_heading_, std::min(heading, matters));
  stack(attention_, matters - heading);
  stack(dispatches_heading_, std::min(heading, dispatches));
  stack(dispatches_, dispatches - heading);
  stack(previews_heading_, std::min(heading, previews));
  stack(previews_, previews - heading);
}

}  // namespace kriegsspiel::console
