#include "umpire/editor/page/problem_list.hpp"

#include <fmt/core.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>

#include "maps/text/language.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::editor {
namespace {

using namespace console;

constexpr int list_width = 236;
constexpr int list_margin = 10;

std::string count_in_words(std::size_t faults, std::size_t all) {
  if (faults > 0) return tr_n("Mend the problem in red.", "Mend the {} problems in red.", faults);
  if (all == 0) return tr("Problems are listed here as you work.");
  return tr_n("One thing is worth a look.", "{} things are worth a look.", all);
}

}  // namespace

ProblemList::ProblemList(wxWindow* parent, std::function<void(const Problem&)> show,
                         std::function<void(const Remedy&)> mend)
    : wxPanel(parent),
      show_(std::move(show)),
      verdict_(make_label(this, tr("Checking…"), Face::strong, Tone::faint)),
      count_(make_label(this, " ", Face::small, Tone::faint)),
      rows_(new RowList(this, "problems", [this, mend = std::move(mend)](RowClick click) {
        if (click.button.value_or(0) == 0) return choose(click.index);
        // The second half of a double-click would mend it twice.
        if (!click.twice) mend(Remedy(problems_[click.index].remedies[*click.button - 1]));
      })) {
  SetBackgroundColour(to_wx(Tone::paper));
  SetMinSize({FromDIP(list_width), -1});
  verdict_->SetName("verdict");
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_heading(this, tr("Problems")), wxSizerFlags().Expand());
  column->Add(verdict_, wxSizerFlags().Border(wxLEFT | wxTOP, FromDIP(list_margin)));
  column->Add(count_, wxSizerFlags().Border(wxLEFT | wxBOTTOM, FromDIP(list_margin)));
  column->Add(rows_, wxSizerFlags(1).Expand());
  SetSizer(column);
}

void ProblemList::set_problems(std::vector<Problem> problems) {
  if (!std::ranges::equal(problems, problems_, {}, &Problem::text, &Problem::text)) chosen_.reset();
  problems_ = std::move(problems);
  const auto faults = static_cast<std::size_t>(std::ranges::count(problems_, true, &Problem::stops_play));
  verdict_->SetForegroundColour(to_wx(faults > 0 ? Tone::refusal : Tone::accent));
  set_label(verdict_, faults > 0 ? tr("Not ready to play") : tr("Ready to play"));
  set_label(count_, count_in_words(faults, problems_.size()), FromDIP(list_width - 2 * list_margin));
  Layout();
  list();
}

void ProblemList::list() {
  std::vector<Row> rows;
  for (const Problem& problem : problems_) {
    Row row{.key = std::to_string(rows.size() + 1),
            .text = problem.text,
            .face = Face::small,
            .tone = problem.stops_play ? Tone::refusal : Tone::ink,
            .wraps = true,
            .chosen = chosen_ == rows.size()};
    // A button alone would stand beside the words, and leave them no room.
    if (!problem.remedies.empty()) row.buttons.emplace_back(tr_in("editor", "Show"));
    for (const Remedy& remedy : problem.remedies) row.buttons.push_back(remedy.title);
    rows.push_back(std::move(row));
  }
  rows_->set_rows(std::move(rows));
}

void ProblemList::choose(std::size_t index) {
  chosen_ = index;
  list();
  rows_->bring_into_view(index);
  show_(Problem(problems_[index]));
}

void ProblemList::show_next() {
  if (!problems_.empty()) choose(chosen_ ? (*chosen_ + 1) % problems_.size() : 0);
}

}  // namespace kriegsspiel::editor
