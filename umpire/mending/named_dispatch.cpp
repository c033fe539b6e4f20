#include "umpire/mending/named_dispatch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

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

NamedDispatch described(const Situation& situation, const Dispatch& dispatch) {
  return {fmt::format("the {} of {} from {} to {}", noun_for(dispatch.kind), situation.when(dispatch.sent),
                      dispatch.from_name, dispatch.to_name),
          dispatch.unedited.empty() ? gist_of(dispatch) : dispatch.unedited};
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
    if (described(situation, dispatch) == named && (found == nullptr || found->lost || found->arrived))
      found = &dispatch;
  }
  if (found == nullptr) throw Refused{named.title + " has not been sent this time; leave this command out"};
  const Token word = number_in(line).value();
  return std::string(line).replace(word.start, word.text.size(),
                                   std::to_string(number_of(situation, found->id)));
}

}  // namespace kriegsspiel::mending
