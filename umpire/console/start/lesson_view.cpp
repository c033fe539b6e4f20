#include "umpire/console/start/lesson_view.hpp"

#include <wx/button.h>
#include <wx/panel.h>
#include <wx/sizer.h>
#include <wx/stattext.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maps/text/input_error.hpp"
#include "maps/text/language.hpp"
#include "umpire/console/start/thumbnail.hpp"
#include "umpire/console/widgets/file_choice.hpp"
#include "umpire/console/widgets/long_work.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/lessons/sheet.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int sheet_margin = 16;
constexpr int column_gap = 24;

/// Before the class, during it, and after.
std::size_t column_of(lessons::Topic topic) {
  if (topic <= lessons::Topic::victory) return 0;
  return topic <= lessons::Topic::timings ? 1 : 2;
}

wxSizer* make_section(wxWindow* paper, const lessons::Section& section, int width) {
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(make_label(paper, in_capitals(section.heading), Face::heading, Tone::accent));
  std::vector<wxStaticText*> marks;
  int indent = 0;
  for (const lessons::Paragraph& paragraph : section.paragraphs) {
    if (paragraph.mark.empty()) continue;
    marks.push_back(make_label(paper, paragraph.mark, Face::plain, Tone::faint));
    indent = std::max(indent, marks.back()->GetMinSize().x + paper->FromDIP(6));
  }
  for (auto mark = marks.begin(); const lessons::Paragraph& paragraph : section.paragraphs) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    if (!paragraph.mark.empty()) row->Add(*mark++)->SetMinSize(indent, -1);
    wxStaticText* words = make_label(paper, paragraph.text, Face::plain, Tone::ink, width - indent);
    words->SetName(to_wx("lesson/" + section.heading));
    row->Add(words);
    column->Add(row, wxSizerFlags().Border(wxTOP, paper->FromDIP(5)));
  }
  return column;
}

wxWindow* make_paper(wxWindow* parent, Sideline& sideline, const BundledScenario& scenario, int width) {
  wxPanel* paper = make_panel(parent, Tone::paper);
  const int each = (width - parent->FromDIP(2 * sheet_margin + 2 * column_gap)) / 3;
  const std::array columns{new wxBoxSizer(wxVERTICAL), new wxBoxSizer(wxVERTICAL),
                           new wxBoxSizer(wxVERTICAL)};
  const wxSizerFlags spaced = wxSizerFlags().Border(wxBOTTOM, parent->FromDIP(sheet_margin));
  columns[0]->Add(make_thumbnail(paper, sideline, scenario, {each, each * 3 / 5}, 0), spaced);
  for (const lessons::Section& section : lessons::sections_of(*scenario.lesson))
    columns.at(column_of(section.topic))->Add(make_section(paper, section, each), spaced);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (wxBoxSizer* column : columns) {
    column->SetMinSize(each, -1);
    row->AddSpacer(parent->FromDIP(column == columns[0] ? sheet_margin : column_gap));
    row->Add(column, wxSizerFlags().Border(wxTOP, parent->FromDIP(sheet_margin)));
  }
  paper->SetSizer(row);
  return paper;
}

void save_for_printing(const Lesson& lesson, wxStaticText* notice, int width) {
  for (const std::filesystem::path& file :
       choose_new_file(wxGetTopLevelParent(notice), tr("Save the instructor's sheet"), "PDF|*.pdf",
                       short_name(lesson.scenario) + "-lesson.pdf")) {
    try {
      if (!run_long_work(notice, tr("Setting the pages"),
                         [&](Headway&) { lessons::write_sheet(lesson, file); }))
        return;
      notice->SetForegroundColour(to_wx(Tone::accent));
      set_label(notice, tr("The sheet is in {}", shown_path(file)), width);
    } catch (const InputError& error) {
      notice->SetForegroundColour(to_wx(Tone::refusal));
      set_label(notice, error.what(), width);
    }
    notice->GetGrandParent()->Layout();
    notice->GetParent()->Layout();
  }
}

}  // namespace

wxWindow* make_lesson_view(wxWindow* parent, Sideline& sideline, const BundledScenario& scenario, int width,
                           std::function<void()> play, std::function<void()> back) {
  wxPanel* view = make_panel(parent, Tone::panel);
  view->SetName("lesson");
  const int words_width = width - parent->FromDIP(380);
  auto* titles = new wxBoxSizer(wxVERTICAL);
  titles->Add(make_label(view, scenario.name, Face::title, Tone::ink, words_width));
  wxStaticText* notice = make_label(view, tr(lessons::warning), Face::plain, Tone::attention, words_width);
  notice->SetName("lesson-notice");
  titles->Add(notice);

  view->Bind(wxEVT_CHAR_HOOK,
             [back](wxKeyEvent& event) { event.GetKeyCode() == WXK_ESCAPE ? back() : event.Skip(); });
  const std::array buttons{make_button(view, "lesson-back", tr("Back"), std::move(back)),
                           make_button(view, "lesson-print", tr("Save as PDF to print…"),
                                       [lesson = *scenario.lesson, notice, words_width] {
                                         save_for_printing(lesson, notice, words_width);
                                       }),
                           make_button(view, "lesson-play", tr("Play"), std::move(play))};
  emphasise(buttons.back());
  auto* head = new wxBoxSizer(wxHORIZONTAL);
  head->Add(titles, wxSizerFlags(1));
  for (wxButton* button : buttons)
    head->Add(button, wxSizerFlags().Centre().Border(wxLEFT, parent->FromDIP(8)));

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->SetMinSize(width, -1);
  column->Add(head, wxSizerFlags().Expand());
  column->Add(make_paper(view, sideline, scenario, width),
              wxSizerFlags().Expand().Border(wxTOP, parent->FromDIP(8)));
  view->SetSizer(column);
  return view;
}

}  // namespace kriegsspiel::console
