#include "umpire/console/room/duties/duties.hpp"

#include <fmt/core.h>
#include <wx/clipbrd.h>
#include <wx/image.h>
#include <wx/mstream.h>
#include <wx/utils.h>

#include <algorithm>
#include <utility>

#include "displays/drawing/sheet.hpp"
#include "displays/picture/silhouette.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/room/duties/handout_card.hpp"
#include "umpire/handouts/pack.hpp"
#include "umpire/handouts/recognition.hpp"
#include "umpire/handouts/rounds.hpp"
#include "umpire/referee/post_seats.hpp"
#include "umpire/world/unannounced.hpp"

namespace kriegsspiel::console {
namespace {

std::string numbered_key(const char* stem, int number) {
  return number <= 9 ? stem + std::to_string(number) : "";
}

void append(std::vector<ActionMenu>& menus, const std::string& name, const std::vector<Action>& more) {
  std::vector<Action>& actions = std::ranges::find(menus, name, &ActionMenu::name)->actions;
  actions.insert(actions.end(), more.begin(), more.end());
}

}  // namespace

Duties::Duties(Desk& desk, Room& room, Page page)
    : desk_(desk), room_(room), page_(std::move(page)), clock_(desk, room) {}

void Duties::begin(const RoomWishes& wishes, bool resumed) {
  game_changed();
  if (wishes.set_up) room_.choose(*wishes.set_up);
  if (wishes.pace) clock_.set_pace(*wishes.pace);
  if (resumed && desk_.game().next_undo()) open_recap({});
}

void Duties::game_changed() {
  const Situation& situation = desk_.game().situation();
  std::set<SeatId> juniors;
  std::set<SeatId> absent;
  for (const SeatEntry& seat : situation.scenario().seats) {
    if (!superior_of(situation, seat.id).empty()) juniors.insert(seat.id);
    if (is_merged(situation, seat.id) || situation.world().find<UnannouncedSeat>(seat.id))
      absent.insert(seat.id);
  }
  room_.set_ranks(std::move(juniors), std::move(absent));
  clock_.game_changed();
}

void Duties::add_to(std::vector<ActionMenu>& menus) {
  append(menus, "Time", clock_.actions());
  append(menus, "Screens", screen_actions());
  menus.insert(std::ranges::find(menus, "Screens", &ActionMenu::name) + 1, handouts_menu());
}

std::vector<Action> Duties::screen_actions() {
  std::vector<Action> actions{
      {},
      {"call-next", tr("Call the next player"), "Q", tr("Where the players take turns at one screen"),
       [this] { room_.call_next(); }, [this] { return room_.takes_turns(); }}};
  for (int number = 1; const SeatEntry& seat : desk_.game().situation().scenario().seats) {
    actions.push_back({"",
                       tr("Curtain for {} alone", seat.name),
                       numbered_key("Shift+F", number++),
                       tr("It stays when the other curtains are lifted"),
                       [this, id = seat.id] { room_.cover_alone(id, !room_.is_covered_alone(id)); },
                       {},
                       [this, id = seat.id] { return room_.is_covered_alone(id); }});
  }
  return actions;
}

Action Duties::errand(Action action) {
  action.enabled = [this] { return !desk_.ruling() && !desk_.game().situation().scenario().seats.empty(); };
  return action;
}

ActionMenu Duties::handouts_menu() {
  ActionMenu menu{tr("Handouts"),
                  {errand({"", tr("Read the slips"), "Shift+S", tr("Each seat's news since its last slip"),
                           [this] { open_slip({}); }}),
                   errand({"", tr("Print the slips that are due"), "Ctrl+P", tr("A page each, with the map"),
                           [this] { print_slips(due()); }}),
                   errand({"", tr("Export each seat's map and news"), "Ctrl+E",
                           tr("Into a folder for each, beside the game's file"), [this] { export_news(); }}),
                   {}}};
  for (int number = 1; const SeatEntry& seat : desk_.game().situation().scenario().seats) {
    menu.actions.push_back(
        errand({"", tr("Copy the map and news of {}", seat.name), numbered_key("Ctrl+Alt+", number++),
                tr("To paste into a chat or a mail"), [this, id = seat.id] { copy_slip(id); }}));
  }
  menu.actions.insert(
      menu.actions.end(),
      {{},
       errand({"", tr("Print the players' pack"), "Ctrl+Alt+P",
               tr("Briefings, maps, orders of battle and order forms"), [this] { print_pack(); }}),
       errand({"", tr("Recap"), "Shift+R", tr("Your notes, and where each seat stands"),
               [this] { open_recap({}); }})});
  const std::vector<Picture> pictures = desk_.game().pictures();
  if (const Listing* sheet = pictures.empty() ? nullptr : recognition_sheet_in(pictures.front())) {
    menu.actions.push_back(errand({"", tr("Print the recognition sheet"), "",
                                   tr("The classes of ship, with silhouettes"), [this, classes = *sheet] {
                                     print("recognition",
                                           [&](const Style&) { return recognition_sheet_as_pdf(classes); });
                                   }}));
  }
  return menu;
}

std::vector<SeatId> Duties::due() const {
  std::vector<SeatId> seats = room_.served_by_slip();
  for (const SeatId& seat : seats_in_play(desk_.game())) {
    if (desk_.game().situation().world().find<UnannouncedSeat>(seat)) seats.push_back(seat);
  }
  return due_a_slip(desk_.game(), seats);
}

std::string Duties::names_of(const std::vector<SeatId>& seats) const {
  std::vector<std::string> names;
  for (const SeatId& seat : seats) names.push_back(desk_.game().situation().seat(seat).name);
  return listed(names, "and");
}

std::vector<Matter> Duties::matters() const {
  const std::vector<SeatId> seats = due();
  if (seats.empty()) return {};
  const std::string keys =
      room_.set_up() == RoomKind::post ? tr("Ctrl+E exports") : tr("Shift+S reads, Ctrl+P prints");
  return {{.text = seats.size() == 1 ? tr("{} is due a slip of news ({})", names_of(seats), keys)
                                     : tr("{} are due a slip of news ({})", names_of(seats), keys),
           .line = news_given_line(seats),
           .button = tr("Given"),
           .urgent = true}};
}

std::filesystem::path Duties::folder() const {
  std::filesystem::path folder = desk_.game().file()->parent_path() / desk_.game().file()->stem();
  return folder += "-handouts";
}

void Duties::open_slip(const SeatId& wanted) {
  const std::vector<SeatId> seats = seats_in_play(desk_.game());
  const std::vector<SeatId> waiting = due();
  const SeatId seat = !wanted.empty() ? wanted : waiting.empty() ? seats.front() : waiting.front();
  const Handout slip = slip_for(desk_.game(), seat);
  // The game may move on while the card is up, and what is then new has not been read out.
  const auto given = [this, seat, read = as_text(slip)] {
    if (as_text(slip_for(desk_.game(), seat)) != read) return open_slip(seat);
    if (desk_.run({news_given_line({seat})})) due().empty() ? page_.put_up(nullptr) : open_slip({});
  };
  HandoutCard::Contents contents{
      .name = "news-slip",
      .title = tr("The slip of {}", slip.picture.title),
      .reader = static_cast<std::size_t>(std::ranges::find(seats, seat) - seats.begin()),
      .pick = [this, seats](std::size_t reader) { open_slip(seats[reader]); },
      .occasion = slip.occasion,
      .sections = slip.sections,
      .buttons = {
          {"given", tr("Given"), "", tr("Tick it off, and go on to the next"), given},
          {"print", tr("Print"), "", tr("With its map"), [this, seat] { print_slips({seat}); }},
          {"copy", tr("Copy"), "", tr("The words alone"), [slip] { put_on_clipboard(to_wx(as_text(slip))); }},
          {"close", tr("Close"), "", "", [this] { page_.put_up(nullptr); }}}};
  for (const SeatId& each : seats)
    contents.readers.push_back((std::ranges::count(waiting, each) > 0 ? "• " : "") + names_of({each}));
  page_.put_up(new HandoutCard(page_.column(), contents));
}

void Duties::open_recap(const SeatId& seat) {
  const Game& game = desk_.game();
  const std::vector<SeatId> seats = seats_in_play(game);
  HandoutCard::Contents contents{
      .name = "recap",
      .title = tr("Where the game stands"),
      .readers = {tr("Umpire")},
      .pick = [this, seats](std::size_t reader) { open_recap(reader == 0 ? SeatId() : seats[reader - 1]); }};
  for (const SeatId& each : seats) {
    if (each == seat) contents.reader = contents.readers.size();
    contents.readers.push_back(names_of({each}));
  }
  if (seat.empty()) {
    contents.occasion = tr("It is {}. Pick a seat for its recap.", desk_.when(game.situation().time()));
    contents.sections = umpires_recap(game, room_.served_by_slip());
    contents.buttons = {{"print", tr("Print all recaps"), "", tr("A page for each seat"),
                         [this, seats] { print_recaps(seats); }}};
  } else {
    const Handout recap = recap_of(game.picture(seat));
    contents.occasion = recap.occasion;
    contents.sections = recap.sections;
    contents.buttons = {
        {"print", tr("Print"), "", tr("With its map"), [this, seat] { print_recaps({seat}); }},
        {"copy", tr("Copy"), "", tr("The map and the words"), [this, recap] { copy(recap); }}};
  }
  contents.buttons.push_back({"close", tr("Close"), "", "", [this] { page_.put_up(nullptr); }});
  page_.put_up(new HandoutCard(page_.column(), contents));
}

void Duties::print_slips(const std::vector<SeatId>& seats) {
  if (seats.empty()) return desk_.tell({tr("Nobody is due a slip.")});
  std::vector<Handout> slips;
  for (const SeatId& seat : seats) slips.push_back(slip_for(desk_.game(), seat));
  const std::optional<std::filesystem::path> file =
      write_pdf(fmt::format("slips-turn-{:03}", slips.front().picture.turn.number),
                [&](const Style& style) { return as_pdf(slips, style); });
  if (!file) return;
  desk_.run({news_given_line(seats)});
  view(*file);
}

std::optional<std::filesystem::path> Duties::write_pdf(const std::string& stem, const Typesetting& pages) {
  std::optional<std::filesystem::path> file;
  desk_.work(tr("Setting the pages"),
             [&, style = page_.style(), in = folder()](const Game&, Headway& headway) {
               const std::string bytes = pages(style);
               headway.throw_if_cancelled();
               file = keep_file(in, stem, ".pdf", bytes);
             });
  return file;
}

void Duties::print(const std::string& stem, const Typesetting& pages) {
  if (const auto file = write_pdf(stem, pages)) view(*file);
}

void Duties::print_recaps(const std::vector<SeatId>& seats) {
  if (seats.empty()) return;
  std::vector<Handout> recaps;
  for (const SeatId& seat : seats) recaps.push_back(recap_of(desk_.game().picture(seat)));
  print(fmt::format("recap-turn-{:03}", recaps.front().picture.turn.number),
        [&](const Style& style) { return as_pdf(recaps, style); });
}

void Duties::print_pack() {
  std::vector<Picture> pictures;
  for (const SeatId& seat : seats_in_play(desk_.game())) pictures.push_back(desk_.game().picture(seat));
  std::filesystem::path file;
  const auto write = [&, style = page_.style(), in = folder()](const Game&, Headway& headway) {
    file = write_pack(pictures, in, {.style = style}).front();
    headway.throw_if_cancelled();
  };
  if (desk_.work(tr("Setting the pages"), write)) view(file);
}

void Duties::view(const std::filesystem::path& file) {
  const bool opened = wxLaunchDefaultApplication(path_text(std::filesystem::absolute(file)));
  desk_.tell({opened ? tr("Print it from the viewer. It is in {}", shown_path(file))
                     : tr("No viewer could be started. Print {}", shown_path(file)),
              !opened});
}

void Duties::export_news() {
  const std::vector<SeatId> seats = seats_in_play(desk_.game());
  const auto write = [&, style = page_.style(), in = folder()](const Game& game, Headway& headway) {
    for (double done = 0; const SeatId& seat : seats) {
      headway.throw_if_cancelled();
      headway.report(done++ / static_cast<double>(seats.size()), game.situation().seat(seat).name);
      export_handout(slip_for(game, seat), in, style);
    }
  };
  if (!desk_.work(tr("Exporting each seat's map and news"), write)) return;
  if (desk_.run({news_given_line(seats)}))
    desk_.tell({tr("Each seat has a folder in {}", shown_path(folder()))});
}

void Duties::copy_slip(const SeatId& seat) {
  if (!copy(slip_for(desk_.game(), seat))) return;
  const Notice copied = desk_.notice();
  if (desk_.run({news_given_line({seat})})) desk_.tell(copied);
}

bool Duties::copy(const Handout& handout) {
  if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) wxImage::AddHandler(new wxPNGHandler);
  std::string png;
  const auto draw = [&, style = page_.style()](const Game&, Headway& headway) {
    png = sheet_as_png(handout.picture, style);
    headway.throw_if_cancelled();
  };
  if (!desk_.work(tr("Drawing the map"), draw)) return false;
  wxMemoryInputStream stream(png.data(), png.size());
  auto both = std::make_unique<wxDataObjectComposite>();
  both->Add(new wxTextDataObject(to_wx(as_text(handout))));
  both->Add(new wxBitmapDataObject(wxBitmap(wxImage(stream, wxBITMAP_TYPE_PNG))), true);
  const wxClipboardLocker lock;
  if (!lock || !wxTheClipboard->SetData(both.release())) {
    desk_.tell(
        {tr("The clipboard could not be had, and may still hold another seat's news. Try again."), true});
    return false;
  }
  desk_.tell({tr("The clipboard holds the map and the words for {}.", handout.picture.title)});
  return true;
}

}  // namespace kriegsspiel::console
