#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "displays/story/story.hpp"
#include "maps/scans/pyramid.hpp"
#include "umpire/game/game.hpp"

namespace kriegsspiel {

/// A played game, read back from its stored records. It is a value, and does not follow the game afterwards.
/// A `report` is told how far the work has come, and may throw to stop it.
class Debrief {
 public:
  /// With the truth. It may go to a player's screen only once the game `has_ended`.
  static Debrief of(const Game& game, const ShareDone& report = {});
  /// One seat's own story, up to its last release. It may go to that seat at any time.
  static Debrief own_story(const Game& game, const SeatId& seat, const ShareDone& report = {});

  const Story& story() const { return story_; }
  /// What one of the story's seats believed at the end of a turn. A turn out of range is the nearest one.
  Picture belief(const SeatId& seat, Turn turn) const;
  /// Throws std::logic_error in a seat's own story.
  Picture truth(Turn turn) const;

 private:
  /// A picture without its dispatches, which would be kept over and over.
  struct Frame {
    Picture picture;
    std::size_t dispatches = 0;
  };
  struct Reel {
    std::vector<Frame> frames;
    std::vector<ReceivedDispatch> inbox;
    void add(Picture picture);
    Picture at(Turn turn) const;
  };

  Story story_;
  std::map<SeatId, Reel> beliefs_;
  Reel truth_;
};

/// Writes one HTML file or a PDF, by the file's extension. Throws InputError.
void write_debrief(const Debrief& debrief, const std::filesystem::path& file, const ShareDone& report = {});

}  // namespace kriegsspiel
