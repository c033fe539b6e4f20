#include "scenarios/lesson.hpp"

#include <algorithm>

#include "maps/text/language.hpp"
#include "maps/text/words.hpp"
#include "maps/xml/named_files.hpp"
#include "scenarios/scenario.hpp"

namespace kriegsspiel {
namespace {

constexpr int newest_lesson_format = 1;
constexpr int longest_stage = 24 * 60;

/// The element's text as one paragraph. It is the last thing to be read of the element.
std::string words_of(Reader& reader) {
  std::string joined;
  for (const std::string_view word : split_at_spaces(reader.text()))
    joined.append(joined.empty() ? "" : " ").append(word);
  reader.finish();
  if (joined.empty())
    reader.refuse(tr("<{}> is empty; write its text between the tags", reader.element().name));
  return joined;
}

std::string paragraph_of(const Element* element) {
  if (element == nullptr) return "";
  Reader reader(*element);
  return words_of(reader);
}

std::vector<std::string> paragraphs_of(Reader& root, const std::string& name) {
  std::vector<std::string> paragraphs;
  for (const Element* element : root.children({name})) paragraphs.push_back(paragraph_of(element));
  return paragraphs;
}

LessonEvent read_event(const Element& element, const Scenario& scenario) {
  Reader reader(element);
  const Value id = reader.required("id");
  std::vector<std::string> waiting;
  for (const Element& child : scenario.rest.element.children) {
    if (child.name != "event") continue;
    Reader event(child);
    const std::string own_id = event.text_or("id", "");
    const bool waits = !event.optional("at") && !event.optional("after") && !event.optional("when");
    if (own_id == id.text()) {
      if (!waits) id.refuse(tr("happens by itself; name an event that has no at, after or when"));
      return {own_id, event.text_or("name", own_id), words_of(reader)};
    }
    if (waits) waiting.push_back(own_id);
  }
  id.refuse(
      tr("is no event of {}; {}", scenario.name,
         waiting.empty() ? tr("give the scenario an <event> with that id") : suggestion(id.text(), waiting)));
}

}  // namespace

Lesson read_lesson(const std::filesystem::path& file) {
  const Element element = parse_xml(read_file(file), file.string());
  Reader root(element);
  read_format(root, "lesson", newest_lesson_format);

  Lesson lesson;
  const std::string named = root.text_or("scenario", "scenario.xml");
  lesson.scenario = file.parent_path() / Files::beside("", named);
  lesson.room = paragraph_of(root.child("room"));
  lesson.point = paragraph_of(root.child("point"));
  lesson.victory = paragraph_of(root.child("victory"));
  lesson.secrets = paragraphs_of(root, "secret");
  for (const Element* child : root.children({"stage"})) {
    Reader stage(*child);
    const int minutes = stage.required("minutes").integer(1, longest_stage);
    lesson.stages.push_back({minutes, words_of(stage)});
  }
  lesson.mistakes = paragraphs_of(root, "mistake");
  lesson.questions = paragraphs_of(root, "question");
  const std::vector<const Element*> events = root.children({"event"});
  root.finish();
  if (lesson.point.empty())
    root.refuse(tr("the lesson has no <point>; say in one what the class is to learn"));

  if (std::error_code error; !std::filesystem::is_regular_file(lesson.scenario, error)) {
    root.refuse(
        tr("there is no scenario {} beside this sheet; name its file with scenario=\"…\"", in_quotes(named)));
  }
  Files files = open_named_scenario(lesson.scenario, element.where);
  const Scenario scenario = read_scenario(files);
  lesson.name = scenario.name;
  for (const Element* child : events) {
    LessonEvent event = read_event(*child, scenario);
    if (std::ranges::count(lesson.events, event.id, &LessonEvent::id) > 0)
      throw InputError(child->where, tr("event \"{}\" is listed twice; list it once", event.id));
    lesson.events.push_back(std::move(event));
  }
  return lesson;
}

}  // namespace kriegsspiel
