#include <wx/app.h>
#include <wx/init.h>

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>

#include "displays/player/platform.hpp"
#include "maps/text/files.hpp"
#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/console/call.hpp"
#include "umpire/console/console.hpp"
#include "umpire/console/language_choice.hpp"
#include "umpire/console/widgets/layout_report.hpp"
#include "umpire/console/widgets/window_icon.hpp"
#include "umpire/game/script.hpp"

namespace kriegsspiel::console {
namespace {

constexpr int refused_input = 1;

class App : public wxApp {
 public:
  /// The game is saved, and a class is waiting: say what went wrong and carry on.
  bool OnExceptionInMainLoop() override {
    try {
      throw;
    } catch (const std::exception& error) {
      if (auto* console = dynamic_cast<Console*>(GetTopWindow())) console->refuse(error.what());
    }
    return true;
  }

  /// Unlike other events, those of `CallAfter` have no guard of wxWidgets' round them.
  void ProcessPendingEvents() override {
    try {
      wxApp::ProcessPendingEvents();
    } catch (const std::exception&) {
      OnExceptionInMainLoop();
      WakeUpIdle();
    }
  }
};

/// wxWidgets' own answer is a dialog that holds up the class, and has a button that ends the program.
void note_failed_assertion(const wxString& file, int line, const wxString& /*function*/,
                           const wxString& condition, const wxString& message) {
  std::cerr << "wxWidgets assertion failed at " << file.utf8_string() << ':' << line << ": "
            << condition.utf8_string() << ". " << message.utf8_string() << '\n';
}

/// Removes a file that this call made, unless it is kept, so that a mended call can use the same `--save`.
class NewFile {
 public:
  ~NewFile() {
    std::error_code ignored;
    if (file_) std::filesystem::remove(*file_, ignored);
  }
  void made(std::optional<std::filesystem::path> file) { file_ = std::move(file); }
  void keep() { file_.reset(); }

 private:
  std::optional<std::filesystem::path> file_;
};

void check_seats(const Call& call, const Game& game) {
  std::vector<std::string> seats;
  for (const Picture& picture : game.pictures()) seats.push_back(picture.seat.text);
  for (const SeatAtScreen& wish : call.screens) {
    if (std::ranges::count(seats, wish.seat.text) > 0) continue;
    throw InputError({call.file->string()}, tr("--screen names \"{}\", which is no seat; {}", wish.seat.text,
                                               suggestion(wish.seat.text, seats)));
  }
}

/// All that can be refused without a display.
Opened prepare(const Call& call, NewFile& new_file) {
  const std::string script = call.script ? read_file(*call.script) : "";
  Opened opened = open_to_play(*call.file, call.seed, call.save);
  if (!opened.resumed || call.save) new_file.made(opened.game.file());
  if (opened.resumed && call.seed)
    std::cerr << call.file->string() << ": " << tr("keeps its own seed") << '\n';
  check_seats(call, opened.game);
  if (!call.script) return opened;
  try {
    play_unattended(opened.game, [&] {
      run_script(opened.game, script, call.script->string(),
                 [](const Done& done) { std::cout << done.printed << std::flush; });
    });
  } catch (const InputError&) {
    // The commands before the refused one stay saved.
    new_file.keep();
    throw;
  }
  return opened;
}

int run_console(const Call& call, char** argv) {
  NewFile new_file;
  std::optional<Opened> opened;
  std::optional<editor::OpenedDraft> draft;
  std::string refusal;
  try {
    if (call.file) opened = prepare(call, new_file);
    if (call.edit) draft = editor::open_to_edit(*call.edit, scenarios_folder());
  } catch (const InputError& error) {
    if (!call.from_desktop) throw;
    refusal = error.what();
  }

  prepare_window_system();
  wxSetAssertHandler(note_failed_assertion);
  auto* app = new App;
  app->SetAppName("kriegsspiel");
  wxApp::SetInstance(app);
  int name_only = 1;
  const wxInitializer toolkit(name_only, argv);
  // On macOS a program has not finished launching until `CallOnInit`.
  if (!toolkit.IsOk() || !app->CallOnInit()) {
    throw InputError({"kriegsspiel"},
                     tr("there is no display to open the console on; kriegsspiel-cli plays without one"));
  }
  translate_stock_words();
  give_windows_the_icon(*app);
  auto* console = new Console;
  app->SetTopWindow(console);
  console->Show();
  if (opened) {
    console->play(std::move(*opened), call.screens, call.room);
  } else if (draft) {
    console->edit(std::move(*draft));
  } else {
    console->show_start_page();
    if (!refusal.empty()) console->refuse(refusal);
  }
  new_file.keep();
  std::optional<LayoutReport> report;
  if (const char* file = std::getenv("KRIEGSSPIEL_LAYOUT")) report.emplace(file);
  const int status = app->OnRun();
  app->OnExit();
  return status;
}

}  // namespace
}  // namespace kriegsspiel::console

int main(int argc, char** argv) {
  using namespace kriegsspiel;
  using namespace kriegsspiel::console;
  outlive_file_size_limit();
  try {
    choose_consoles_language(argc, argv);
    const std::variant<Call, int> call = read_call(argc, argv);
    if (const int* status = std::get_if<int>(&call)) return *status;
    return run_console(std::get<Call>(call), argv);
  } catch (const InputError& error) {
    std::cerr << error.what() << '\n';
    return refused_input;
  }
}
