#include "umpire/console/panels/log_panel.hpp"

#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include <algorithm>
#include <utility>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"

namespace kriegsspiel::console {
namespace {

constexpr std::size_t most_offered = 10;

/// What a completion puts at the end of the line, which may be a quoted name with spaces in it.
std::string last_word(std::string_view line) {
  line = trimmed(line);
  const bool quoted = line.size() > 1 && line.ends_with('"');
  const std::size_t start = quoted ? line.rfind('"', line.size() - 2) : line.rfind(' ') + 1;
  return std::string(line.substr(start == line.npos ? 0 : start));
}

wxString common_start(const Lines& lines) {
  wxString common = to_wx(lines.front());
  for (const std::string& line : lines) {
    while (!to_wx(line).StartsWith(common)) common.RemoveLast();
  }
  return common;
}

}  // namespace

LogPanel::LogPanel(wxWindow* parent, Desk& desk, std::function<void()> leave)
    : wxPanel(parent), desk_(desk), leave_(std::move(leave)), commands_(desk.game().commands()) {
  SetBackgroundColour(to_wx(Tone::panel));
  log_ = new RowList(this, "log", [this](RowClick click) {
    if (click.button) show_earlier();
  });
  usage_ = make_label(this, "", Face::small, Tone::faint);
  offered_ = new Chips(this, "completion", 0, [this](std::size_t index) {
    set_typed(std::string(trimmed(completions_[index])) + " ");
    focus_command_line();
  });
  offered_->DisableFocusFromKeyboard();
  field_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, FromDIP(wxSize(60, 30)),
                          wxTE_PROCESS_ENTER | wxTE_PROCESS_TAB);
  field_->SetName("command-line");
  field_->SetFont(font_of(Face::typed));
  field_->SetHint(to_wx(tr("Type a command, or help. Tab completes, ↑ recalls.")));
  field_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { offer_completions(); });
  field_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { submit(); });
  field_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { press_key(event); });

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(log_, wxSizerFlags(1).Expand());
  for (wxWindow* aid : std::initializer_list<wxWindow*>{usage_, offered_}) {
    column->Add(aid, wxSizerFlags().Border(wxLEFT | wxTOP, FromDIP(4)));
    aid->Hide();
  }
  column->Add(field_, wxSizerFlags().Expand().Border(wxALL, FromDIP(4)));
  SetSizer(column);
}

void LogPanel::refresh() {
  std::vector<Row> rows;
  std::vector<LogLine> lines = desk_.game().log_tail(most_lines_ + 1, only_notable_);
  if (lines.size() > most_lines_) {
    lines.erase(lines.begin());
    rows.push_back(
        {.text = tr("The log goes further back."), .tone = Tone::faint, .buttons = {tr("Show earlier")}});
  }
  for (LogLine& line : lines) {
    rows.push_back({.lead = desk_.when(line.time),
                    .text = std::move(line.text),
                    .face = line.notable ? Face::strong : Face::plain,
                    .wraps = true});
  }
  log_->set_rows(std::move(rows));
  log_->follow_end();
}

void LogPanel::show_earlier() {
  const std::size_t shown = most_lines_;
  most_lines_ *= 2;
  refresh();
  log_->bring_into_view(log_->rows().size() - shown - 1);
}

void LogPanel::show_only_notable(bool only) {
  only_notable_ = only;
  refresh();
}

void LogPanel::focus_command_line() {
  field_->SetFocus();
  field_->SetInsertionPointEnd();
}

void LogPanel::copy_to_clipboard() const {
  std::string text;
  for (const LogLine& line : desk_.game().log()) {
    if (line.notable || !only_notable_) text += desk_.when(line.time) + "  " + line.text + "\n";
  }
  put_on_clipboard(to_wx(text));
}

void LogPanel::press_key(wxKeyEvent& event) {
  switch (event.GetKeyCode()) {
    case WXK_UP:
      return recall(-1);
    case WXK_DOWN:
      return recall(1);
    case WXK_RETURN:
      if (!event.ControlDown()) return event.Skip();
      desk_.accept_all();
      return;
    case WXK_TAB:
      return complete();
    case WXK_ESCAPE:
      set_typed("");
      return leave_();
    default:
      event.Skip();
  }
}

void LogPanel::submit() {
  const std::string line(trimmed(to_utf8(field_->GetValue())));
  if (line.empty()) {
    desk_.accept();
    return;
  }
  history_.pop_back();
  if (history_.empty() || history_.back() != line) history_.push_back(line);
  recalled_ = history_.size();
  history_.emplace_back();
  // A refused line stays, to be mended.
  if (desk_.run({line})) set_typed("");
}

void LogPanel::clear_if_within(const std::string& line) {
  if (line.ends_with(trimmed(to_utf8(field_->GetValue())))) set_typed("");
}

void LogPanel::recall(int step) {
  const std::size_t next = recalled_ + step;
  if (next >= history_.size()) return;
  if (recalled_ + 1 == history_.size()) history_.back() = to_utf8(field_->GetValue());
  recalled_ = next;
  set_typed(history_[recalled_]);
}

void LogPanel::complete() {
  if (completions_.empty()) return;
  if (completions_.size() == 1) return set_typed(std::string(trimmed(completions_.front())) + " ");
  const wxString common = common_start(completions_);
  if (!offered_->chosen() && common.length() > field_->GetValue().length()) return set_typed(to_utf8(common));
  // The choices stay on show while Tab steps through them.
  const std::size_t next = offered_->chosen() ? (*offered_->chosen() + 1) % completions_.size() : 0;
  offered_->set_chosen(next);
  field_->ChangeValue(to_wx(trimmed(completions_[next])));
  field_->SetInsertionPointEnd();
}

void LogPanel::set_typed(const std::string& line) {
  field_->ChangeValue(to_wx(line));
  field_->SetInsertionPointEnd();
  offer_completions();
}

void LogPanel::offer_completions() {
  const std::string typed = to_utf8(field_->GetValue());
  const int width = GetClientSize().x - FromDIP(8);
  completions_ = typed.empty() ? Lines{} : completions(desk_.game(), typed);
  std::vector<std::string> words;
  for (std::size_t index = 0; index < std::min(completions_.size(), most_offered); ++index) {
    words.push_back(last_word(completions_[index]));
  }
  offered_->set_width(width);
  offered_->set_choices(words);
  offered_->Show(!words.empty());

  const auto command =
      std::ranges::find(commands_, lowered(typed.substr(0, typed.find(' '))), &CommandSpec::name);
  if (command != commands_.end()) set_label(usage_, usage(*command), width);
  usage_->Show(command != commands_.end());
  Layout();
}

}  // namespace kriegsspiel::console
