#include "umpire/mending/named_dispatch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "umpire/referee/command.hpp"
#include "umpire/referee/post.hpp"

namespace kriegsspiel::mending {
namespace {

/// The line is as the game stores it, with whole words in lower case.
std::optional<Token> number_in(const std::string& line) {
  static const std::set<std::string> leading{"delay-dispatch", "lose-dispatch", "capture-dispatch",
                                             "edit-dispatch",  "edit-order",    "interpret"};
  std::vector<Token> words = tokens_of(line);
  if (!words.empty() && words.front().text == "overrule") words.erase(words.begin());
  if (words.size() < 2) return std::nullopt;
  if (leading.contains(words.front().text)) return words[1];
  if (words.front().text == "forward" && words[words.size() - 2].text == "report") return words.back();
  return std::nullopt;
}

std::string title_of(const Situation& situation, const Dispatch& dispatch) {
  const std::string sent = situation.when(dispatch.sent);
  if (dispatch.kind == DispatchKind::order)
    return tr("the order of {} from {} to {}", sent, dispatch.from_name, dispatch.to_name);
  if (dispatch.kind == DispatchKind::letter)
    return tr("the letter of {} from {} to {}", sent, dispatch.from_name, dispatch.to_name);
  return tr("the report of {} from {} to {}", sent, dispatch.from_name, dispatch.to_name);
}

std::optional<std::string> substance_of(const Dispatch& dispatch) {
  if (dispatch.slip != 0) return std::to_string(dispatch.slip);
  if (!dispatch.line.empty()) return dispatch.line;
  if (dispatch.kind != DispatchKind::report) return std::nullopt;
  std::string places;
  for (const Sighting& enemy : dispatch.report.enemies) places += as_subject(enemy.at) + " ";
  return places;
}

NamedDispatch described(const Situation& situation, const Dispatch& dispatch) {
  return {title_of(situation, dispatch),
          fmt::format("{} {} {} {}", static_cast<int>(dispatch.kind), dispatch.sent.number, dispatch.from,
                      dispatch.to_name),
          dispatch.unedited.empty() ? gist_of(dispatch) : dispatch.unedited, substance_of(dispatch)};
}

bool is_same(const NamedDispatch& one, const NamedDispatch& other) {
  return one.address == other.address &&
         (one.words == other.words || (one.substance && one.substance == other.substance));
}

}  // namespace

bool names_dispatch(const std::string& line) { return number_in(line).has_value(); }

std::optional<NamedDispatch> dispatch_in(const Situation& situation, const std::string& line) {
  const std::optional<Token> word = number_in(line);
  if (!word) return std::nullopt;
  for (int number = 1; const Dispatch& dispatch : situation.world().all<Dispatch>()) {
    if (std::to_string(number++) == word->text) return described(situation, dispatch);
  }
  return std::nullopt;
}

std::string renumbered(const Situation& situation, const std::string& line, const NamedDispatch& named) {
  const Dispatch* found = nullptr;
  for (const Dispatch& dispatch : situation.world().all<Dispatch>()) {
    // Of two that are alike, one that is still on the road is meant.
    if (is_same(described(situation, dispatch), named) && (found == nullptr || found->lost || found->arrived))
      found = &dispatch;
  }
  if (found == nullptr)
    throw Refused{tr("{} has not been sent this time; leave this command out", named.title)};
  const Token word = number_in(line).value();
  return std::string(line).replace(word.start, word.text.size(),
                                   std::to_string(number_of(situation, found->id)));
}

}  // namespace kriegsspiel::mending
