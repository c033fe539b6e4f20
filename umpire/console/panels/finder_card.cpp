#include "umpire/console/panels/finder_card.hpp"

#include <wx/textctrl.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::console {
namespace {

bool holds_every_word(const std::string& text, const std::string& typed) {
  const std::string lower = lowered(text);
  return std::ranges::all_of(split_at_spaces(typed),
                             [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

}  // namespace

FinderCard::FinderCard(wxWindow* parent, const std::vector<ActionMenu>& menus,
                       std::function<void(Action)> take)
    : Card(parent, "finder", tr("Find a command"), Tone::accent, Tone::paper),
      take_(std::move(take)),
      text_(new wxTextCtrl(body(), wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER)),
      list_(new RowList(body(), "found", [this](RowClick row) {
        if (row.index < found_.size()) take_(found_[row.index]->action);
      })) {
  for (const ActionMenu& menu : menus) {
    for (const Action& action : menu.actions) {
      if (action.run && action.name != "find" && (!action.enabled || action.enabled()))
        entries_.push_back({menu.title, action});
    }
  }
  text_->SetName("find-text");
  text_->SetFont(font_of(Face::plain));
  text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { search(); });
  text_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) {
    if (!found_.empty()) take_(found_[cursor_]->action);
  });
  text_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (key != WXK_UP && key != WXK_DOWN) return event.Skip();
    if (!found_.empty()) show((cursor_ + (key == WXK_DOWN ? 1 : found_.size() - 1)) % found_.size());
  });
  list_->SetMinSize({1, FromDIP(300)});
  add(text_, 8);
  add(list_, 6);
  search();
}

void FinderCard::focus() { text_->SetFocus(); }

void FinderCard::search() {
  const std::string typed = lowered(trimmed(to_utf8(text_->GetValue())));
  enum Fit { begins_title, in_title, in_help, none };
  const auto fit = [&](const Entry* entry) {
    const Action& action = entry->action;
    if (lowered(action.title).starts_with(typed) || action.name == typed) return begins_title;
    if (holds_every_word(action.title + " " + action.name, typed)) return in_title;
    return holds_every_word(entry->menu + " " + action.title + " " + action.help, typed) ? in_help : none;
  };
  found_.clear();
  for (const Fit wanted : {begins_title, in_title, in_help}) {
    for (const Entry& entry : entries_) {
      if (fit(&entry) == wanted) found_.push_back(&entry);
    }
  }
  show(0);
}

void FinderCard::show(std::size_t cursor) {
  cursor_ = cursor;
  std::vector<Row> rows;
  for (const Entry* entry : found_) {
    const Action& action = entry->action;
    const bool chosen = rows.size() == cursor_;
    rows.push_back({.key = action.name.empty() ? action.title : action.name,
                    .text = action.title,
                    .aside = action.keys.empty() ? entry->menu : action.keys.substr(0, action.keys.find(' ')),
                    .note = chosen ? action.help : "",
                    .chosen = chosen});
  }
  if (rows.empty()) rows.push_back({.text = tr("No command has those words."), .tone = Tone::faint});
  list_->set_rows(std::move(rows));
  list_->bring_into_view(cursor_);
}

}  // namespace kriegsspiel::console
