#include "umpire/console/debrief/page/topic_column.hpp"

#include <fmt/core.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/sizer.h>
#include <wx/utils.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maps/text/language.hpp"
#include "umpire/console/desk/form_meanings.hpp"
#include "umpire/console/widgets/look.hpp"
#include "umpire/console/widgets/row_list.hpp"

namespace kriegsspiel::console {
namespace {

using Kind = Topic::Kind;

std::optional<Livery> livery_of(const Story& story, const SeatId& seat) {
  const auto found = std::ranges::find(story.seats, seat, &SeatStory::id);
  return found == story.seats.end() ? std::nullopt : std::optional(found->livery);
}

Row row_for(const Story& story, Chapter chapter, Topic topic) {
  const std::size_t i = topic.index;
  switch (topic.kind) {
    case Kind::seat:
      return {.key = story.seats[i].id.text,
              .chip = story.seats[i].livery,
              .text = story.seats[i].name,
              .note = chapter == Chapter::plans ? story.seats[i].plan : story.seats[i].on_picture};
    case Kind::passage: {
      const Passage& passage = story.passages[i];
      return {.key = fmt::format("dispatch-{}", i),
              .chip = passage.livery,
              .lead = story.when(passage.written),
              .text = passage.kind == "order" ? tr("To {}", passage.to) : passage.from,
              .aside = passage.lost ? tr("lost") : kind_in_words(passage.kind)};
    }
    case Kind::point:
      return {.key = fmt::format("point-{}", i),
              .chip = livery_of(story, story.points[i].seat),
              .lead = story.when(story.points[i].turn),
              .text = story.points[i].title,
              .face = Face::strong,
              .wraps = true};
    case Kind::landmark:
      return {.key = fmt::format("bookmark-{}", i),
              .lead = story.when(story.landmarks[i].turn),
              .text = title_of(story.landmarks[i]),
              .note = story.landmarks[i].text};
    case Kind::order:
      return {.key = fmt::format("order-{}", i),
              .chip = livery_of(story, story.orders[i].seat),
              .lead = story.when(story.orders[i].written),
              .text = story.orders[i].to,
              .note = story.orders[i].text};
    case Kind::none:
      break;
  }
  constexpr std::array whole{for_tr("All the plans"), for_tr("All the dispatches"),
                             for_tr("All the pictures"), for_tr("The whole field"), ""};
  return {.key = "all", .text = tr(whole.at(static_cast<std::size_t>(chapter))), .tone = Tone::accent};
}

}  // namespace

wxButton* make_plain_button(wxWindow* parent, const std::string& name, const std::string& label,
                            const std::string& tip, std::function<void()> pressed) {
  wxButton* button = make_button(parent, name, label, std::move(pressed));
  button->SetToolTip(to_wx(tip));
  button->SetCanFocus(false);
  return button;
}

TopicColumn::TopicColumn(wxWindow* parent, Presenter& presenter, const std::function<void()>& steered,
                         std::function<void()> play)
    : wxPanel(parent), presenter_(presenter) {
  SetBackgroundColour(to_wx(Tone::panel));
  const Story& story = presenter.story();
  auto* shown = new wxGridSizer(2, FromDIP(wxSize(4, 2)));
  const auto add_check = [&](const std::string& name, const std::string& label,
                             std::function<void()> toggle) {
    wxCheckBox* check = make_check(this, "show/" + name, label, [=] {
      toggle();
      steered();
    });
    check->SetCanFocus(false);
    check->SetMinSize({1, check->GetBestSize().y});
    check->Show(!story.own);
    shown->Add(check, wxSizerFlags().Expand());
    return check;
  };
  for (const SeatStory& seat : story.seats) {
    seats_.push_back(add_check(seat.id.text, seat.name, [this, id = seat.id] {
      wxGetKeyState(WXK_SHIFT) ? presenter_.show_only(id) : presenter_.toggle(id);
    }));
    seats_.back()->SetForegroundColour(to_wx(colour_of(seat.livery)));
    seats_.back()->SetToolTip(to_wx(tr("Show {}. With Shift, no other seat", seat.name)));
  }
  truth_ = add_check("truth", tr("The truth"), [this] { presenter_.toggle_truth(); });
  list_ = new RowList(this, "topics", [this, steered](RowClick click) {
    presenter_.choose(listed_.at(click.index));
    steered();
  });

  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  const auto add_step = [&](const char* name, const char* label, const std::string& tip, int turns) {
    wxButton* button = make_plain_button(this, name, label, tip, [this, steered, turns] {
      presenter_.go_to(presenter_.turn() + turns);
      steered();
    });
    button->SetMinSize({FromDIP(64), -1});
    buttons->Add(button);
  };
  add_step("turn-back", "◀", tr("One turn back (←)"), -1);
  play_ =
      make_plain_button(this, "play", tr_in("replay", "Play"), tr("Run the clock (Space)"), std::move(play));
  buttons->Add(play_, wxSizerFlags(1).Border(wxLEFT | wxRIGHT, FromDIP(4)));
  add_step("turn-on", "▶", tr("One turn on (→)"), 1);

  const auto lesson_button = [&](const char* name, const std::string& label, const std::string& tip,
                                 bool on) {
    return make_plain_button(this, name, label, tip, [this, steered, on] {
      presenter_.step_lesson(on);
      steered();
    });
  };
  wxButton* back = lesson_button("lesson-back", tr("Back"), tr("Back in the lesson (PgUp)"), false);
  back->SetMinSize({FromDIP(64), -1});
  wxButton* on =
      lesson_button("lesson-on", tr("On with the lesson"),
                    tr("Plans, dispatches, pictures, then each moment worth discussing (PgDn)"), true);
  emphasise(on);
  auto* lesson = new wxBoxSizer(wxHORIZONTAL);
  lesson->Add(back, wxSizerFlags().Border(wxRIGHT, FromDIP(4)));
  lesson->Add(on, wxSizerFlags(1));

  auto* column = new wxBoxSizer(wxVERTICAL);
  if (!story.own) column->Add(shown, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
  column->Add(list_, wxSizerFlags(1).Expand());
  column->Add(lesson, wxSizerFlags().Expand().Border(wxLEFT | wxTOP | wxRIGHT, FromDIP(8)));
  column->Add(buttons, wxSizerFlags().Expand().Border(wxALL, FromDIP(8)));
  SetSizer(column);
}

void TopicColumn::refresh(bool playing) {
  const Story& story = presenter_.story();
  for (std::size_t i = 0; i < seats_.size(); ++i) seats_[i]->SetValue(presenter_.shows(story.seats[i].id));
  truth_->SetValue(presenter_.shows_truth());
  if (const wxString label = to_wx(playing ? tr("Pause") : tr_in("replay", "Play"));
      play_->GetLabel() != label)
    play_->SetLabel(label);

  std::vector<Topic> topics = presenter_.topics();
  if (topics == listed_ && presenter_.chapter() == listed_chapter_ && presenter_.topic() == marked_) return;
  listed_ = std::move(topics);
  listed_chapter_ = presenter_.chapter();
  marked_ = presenter_.topic();
  std::vector<Row> rows;
  for (const Topic& topic : listed_) {
    rows.push_back(row_for(story, listed_chapter_, topic));
    rows.back().chosen = topic == marked_;
  }
  list_->set_rows(std::move(rows));
  list_->bring_into_view(std::ranges::find(listed_, marked_) - listed_.begin());
}

}  // namespace kriegsspiel::console
