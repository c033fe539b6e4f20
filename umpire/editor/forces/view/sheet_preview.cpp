#include "umpire/editor/forces/view/sheet_preview.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/widgets/chips.hpp"
#include "umpire/console/widgets/row_list.hpp"
#include "umpire/editor/forces/deployment.hpp"
#include "umpire/editor/forces/sheet/order_sheet.hpp"
#include "umpire/editor/plan/seats.hpp"
#include "umpire/referee/figures.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int width = 680;
constexpr int margin = 12;

int blocks_in(const std::vector<Troops>& all) {
  int blocks = 0;
  for (const Troops& troops : all) blocks += troops.kind.empty() ? blocks_in(troops.members) : 1;
  return blocks;
}

/// For each of the sheet's sides, one of the scenario's, or the place after them for a new one.
std::vector<std::size_t> proposed_sides(const OrderSheet& sheet, const Nodes& sides, NodeId usual) {
  std::vector<std::size_t> chosen;
  for (const SheetSide& named : sheet.sides) {
    const auto same = std::ranges::find_if(sides, [&](const Node* side) {
      return named.name.empty()
                 ? side->id() == usual
                 : same_word(title_of(*side), named.name) || same_word(side->get_or("id"), named.name);
    });
    chosen.push_back(static_cast<std::size_t>(same - sides.begin()));
  }
  for (std::size_t& place : chosen) {
    for (std::size_t free = 0; place == sides.size() && free < sides.size(); ++free) {
      if (std::ranges::count(chosen, free) == 0) place = free;
    }
  }
  return chosen;
}

class SheetPreview : public wxDialog {
 public:
  SheetPreview(wxWindow* parent, std::function<OrderSheet(const SheetChoices&)> read, OrderSheet first,
               const Nodes& sides, NodeId usual)
      : wxDialog(parent, wxID_ANY, to_wx(tr("Troops from a spreadsheet")), wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER, "sheet"),
        read_(std::move(read)),
        sheet_(std::move(first)) {
    SetBackgroundColour(to_wx(Tone::panel));
    SetSizer(new wxBoxSizer(wxVERTICAL));
    const wxSizerFlags spaced = wxSizerFlags().Expand().Border(wxALL, FromDIP(margin));
    summary_ = make_label(this, "");
    summary_->SetName("sheet-summary");
    GetSizer()->Add(summary_, spaced);
    list_ = new RowList(this, "sheet-rows");
    list_->SetMinSize(FromDIP(wxSize(width, 330)));
    GetSizer()->Add(list_, wxSizerFlags(1).Expand());

    std::vector<std::string> names;
    for (const Node* side : sides) names.push_back(title_of(*side));
    names.emplace_back(tr("A new side"));
    const std::vector<std::size_t> proposed = proposed_sides(sheet_, sides, usual);
    for (std::size_t i = 0; i < std::min(proposed.size(), livery_names().size()); ++i) {
      const std::string name = sheet_.sides[i].name;
      sides_[lowered(name)] = proposed[i];
      add_chips(fmt::format("sheet-side-{}", i + 1), name.empty() ? tr("They join") : tr("{} joins", name),
                names, proposed[i], [this, name](std::size_t side) { sides_[lowered(name)] = side; });
    }
    if (sheet_.counting) {
      add_chips("sheet-counting", tr("Strengths are"), {tr("Men"), tr_in("editor", "Points")},
                static_cast<std::size_t>(*sheet_.counting), [this](std::size_t counting) {
                  choices_.counting = static_cast<Counting>(counting);
                  show();
                });
    }
    auto* last = new wxBoxSizer(wxHORIZONTAL);
    wxCheckBox* splits = make_check(this, "sheet-splits", tr("Divide large units into blocks"), [this] {
      choices_.splits = !choices_.splits;
      show();
    });
    splits->SetValue(true);
    last->Add(splits, wxSizerFlags(1).Centre());
    last->Add(make_button(this, "sheet-cancel", tr("Cancel"), [this] { EndModal(wxID_CANCEL); }),
              wxSizerFlags().Border(wxRIGHT));
    add_ = make_button(this, "sheet-add", tr("Add the troops"), [this] { EndModal(wxID_OK); });
    emphasise(add_);
    last->Add(add_);
    GetSizer()->Add(last, spaced);
    SetEscapeId(last->GetItem(1)->GetWindow()->GetId());
    show();
    GetSizer()->SetSizeHints(this);
    CentreOnParent();
    add_->SetDefault();
    add_->SetFocus();
  }

  const OrderSheet& sheet() const { return sheet_; }
  std::optional<std::size_t> side_for(const SheetSide& side) const {
    const auto found = sides_.find(lowered(side.name));
    return found == sides_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  void add_chips(const std::string& name, const std::string& label, const std::vector<std::string>& labels,
                 std::size_t chosen, std::function<void(std::size_t)> picked) {
    auto* line = new wxBoxSizer(wxHORIZONTAL);
    wxStaticText* lead = make_label(this, label, Face::plain, Tone::faint, FromDIP(130));
    lead->SetMinSize({FromDIP(140), lead->GetMinSize().y});
    line->Add(lead, wxSizerFlags().Centre());
    auto* chips = new Chips(this, name, FromDIP(width - 170),
                            [this, name, picked = std::move(picked)](std::size_t index) {
                              dynamic_cast<Chips&>(*FindWindow(to_wx(name))).set_chosen(index);
                              picked(index);
                            });
    chips->set_choices(labels, chosen);
    line->Add(chips);
    GetSizer()->Add(line, wxSizerFlags().Border(wxLEFT | wxTOP, FromDIP(margin)));
  }

  void show() {
    sheet_ = read_(choices_);
    std::vector<Row> rows;
    std::vector<SheetLine> lines = sheet_.lines;
    // What is refused must not be missed at the foot of a long sheet.
    const auto refused = std::ranges::stable_partition(
                             lines, [](const SheetLine& line) { return line.verdict == RowVerdict::refused; })
                             .begin() -
                         lines.begin();
    for (const SheetLine& line : lines) {
      const bool left_out = line.verdict >= RowVerdict::skipped;
      rows.push_back({.key = std::to_string(line.line),
                      .lead = std::to_string(line.line),
                      .lead_width = FromDIP(26 + (left_out ? 0 : 16 * line.depth)),
                      .text = line.name,
                      .aside = left_out ? tr("left out") : line.reading,
                      .note = line.remark,
                      .face = line.is_formation ? Face::strong : Face::plain,
                      .tone = line.verdict == RowVerdict::refused   ? Tone::refusal
                              : left_out                            ? Tone::faint
                              : line.verdict == RowVerdict::guessed ? Tone::attention
                                                                    : Tone::ink});
    }
    list_->set_rows(std::move(rows));
    int blocks = 0;
    for (const SheetSide& side : sheet_.sides) blocks += blocks_in(side.troops);
    std::string summary = tr_n("{} block is found.", "{} blocks are found.", blocks);
    if (refused > 0)
      summary += " " + tr_n("{} row cannot be read, and is listed first.",
                            "{} rows cannot be read, and are listed first.", refused);
    for (const std::string& remark : sheet_.remarks) summary += " " + remark;
    set_label(summary_, summary, FromDIP(width - 2 * margin));
    add_->Enable(blocks > 0);
    Layout();
  }

  std::function<OrderSheet(const SheetChoices&)> read_;
  OrderSheet sheet_;
  SheetChoices choices_;
  std::map<std::string, std::size_t> sides_;
  wxStaticText* summary_;
  RowList* list_;
  wxButton* add_;
};

}  // namespace

std::vector<NodeId> add_from_sheet(Workbench& bench, const std::string& bytes, const std::string& file,
                                   NodeId side) {
  const std::vector<Kind> kinds = kinds_in(bench.proof());
  if (kinds.empty())
    throw InputError({file}, tr("no kinds of troops are known yet; mend the problems of the scenario first"));
  const auto read = [&](const SheetChoices& choices) {
    return read_order_sheet(bytes, file, kinds, choices);
  };
  const Node before = bench.papers().scenario;
  const Nodes sides = children_called(before, "side");
  SheetPreview preview(wxGetTopLevelParent(bench.map_window()), read, read({}), sides, side);
  std::vector<NodeId> added;
  if (preview.ShowModal() != wxID_OK) return added;
  bench.edit(tr("Add troops from a spreadsheet"), [&](Papers& papers) {
    for (const SheetSide& named : preview.sheet().sides) {
      const std::size_t place = preview.side_for(named).value_or(sides.size());
      const NodeId joined = place < sides.size() ? sides[place]->id()
                                                 : add_side(papers.scenario, named.name, *bench.proof().map);
      for (const Troops& troops : named.troops) added.push_back(add_troops(papers.scenario, joined, troops));
    }
  });
  return added;
}

}  // namespace kriegsspiel::editor
