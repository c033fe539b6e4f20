#include "umpire/record/leaps.hpp"

#include <algorithm>
#include <cstdlib>

#include "maps/text/language.hpp"
#include "umpire/record/database.hpp"
#include "umpire/record/difference.hpp"
#include "umpire/record/packing.hpp"

// Unpacked, a leap is its state and span, and then for each record its name, its fate, and either the whole
// record or its difference.

namespace kriegsspiel {
namespace {

constexpr char fate_made = '+';
constexpr char fate_erased = '-';
constexpr char fate_altered = '~';

void put_counted(std::string& out, std::string_view bytes) {
  put_count(out, bytes.size());
  out += bytes;
}

std::string_view take_counted(std::string_view& in) {
  const std::uint64_t count = take_count(in);
  return take_bytes(in, count);
}

void require_fit(bool fits) {
  if (!fits) throw std::runtime_error(tr("it does not follow from what came before"));
}

}  // namespace

std::string joined_name(std::string_view table, std::string_view key) {
  return std::string(table).append(" ").append(key);
}

RecordName parted_name(std::string_view name) {
  const std::size_t space = std::min(name.find(' '), name.size());
  return {std::string(name.substr(0, space)), std::string(name.substr(std::min(space + 1, name.size())))};
}

const std::string* record_in(const StoredRecords& records, const std::string& name) {
  const auto found = records.find(name);
  return found == records.end() ? nullptr : &found->second;
}

void set_record(StoredRecords& records, const std::string& name, Stored record) {
  if (record) {
    records.insert_or_assign(name, std::move(*record));
  } else {
    records.erase(name);
  }
}

LeapWriter::LeapWriter(Leap leap) {
  put_count(bytes_, static_cast<std::uint64_t>(leap.state));
  put_count(bytes_, static_cast<std::uint64_t>(leap.span));
}

bool LeapWriter::add(const std::string& name, const std::string* before, const std::string* after) {
  const bool both = before != nullptr && after != nullptr;
  if (both ? *before == *after : before == after) return false;
  put_counted(bytes_, name);
  bytes_ += both ? fate_altered : after != nullptr ? fate_made : fate_erased;
  if (both) {
    put_counted(bytes_, difference(*before, *after));
  } else {
    put_counted(bytes_, after != nullptr ? *after : *before);
  }
  return true;
}

std::string LeapWriter::finish() const { return packed(bytes_); }

Retracer::Retracer(std::shared_ptr<const StoredRecords> known, std::int64_t state, std::int64_t last,
                   LeapSource source, std::string file)
    : known_(std::move(known)),
      state_(state),
      last_(last),
      source_(std::move(source)),
      file_(std::move(file)) {}

void Retracer::plan(std::int64_t from, std::int64_t to, std::size_t level, std::vector<Leap>& way) const {
  const std::int64_t span = leap_spans.at(level);
  const auto walk = [&](std::int64_t at, std::int64_t end) {
    for (; at < end; at += span) way.push_back({at + span, span});
    for (; at > end; at -= span) way.push_back({at, span});
  };
  if (level + 1 == leap_spans.size()) return walk(from, to);
  const std::int64_t longer = leap_spans.at(level + 1);
  // It may pay to go past the goal and come back.
  const auto stop_near = [&](std::int64_t state) {
    return std::min((state + longer / 2) / longer, last_ / longer) * longer;
  };
  const std::int64_t on = stop_near(from);
  const std::int64_t off = stop_near(to);
  if (std::abs(to - from) <= std::abs(on - from) + std::abs(to - off) + span) return walk(from, to);
  walk(from, on);
  plan(on, off, level + 1, way);
  walk(off, to);
}

void Retracer::take(Leap leap, std::vector<const Alterations::value_type*>& touched) {
  const Sense sense = leap.state == state_ ? Sense::backwards : Sense::forwards;
  const Stored stored = source_(leap);
  try {
    if (!stored) throw std::runtime_error(tr("it is missing"));
    const std::string bytes = unpacked(*stored);
    std::string_view rest = bytes;
    for (const std::int64_t number : {leap.state, leap.span})
      require_fit(take_count(rest) == static_cast<std::uint64_t>(number));
    for (std::string name; !rest.empty();) {
      name = take_counted(rest);
      const char fate = take_bytes(rest, 1).front();
      const std::string_view content = take_counted(rest);
      const auto [place, fresh] = alterations_.try_emplace(name);
      touched.push_back(&*place);
      Stored& record = place->second;
      const std::string* was = fresh ? record_in(*known_, name) : record ? &*record : nullptr;
      if (fate == fate_altered) {
        require_fit(was != nullptr);
        if (fresh) record = *was;
        apply_difference(*record, content, sense);
      } else if (fate == (sense == Sense::forwards ? fate_made : fate_erased)) {
        require_fit(was == nullptr);
        record = content;
      } else {
        require_fit((fate == fate_made || fate == fate_erased) && was != nullptr && *was == content);
        record.reset();
      }
    }
  } catch (const std::runtime_error& error) {
    throw damaged_game(file_, tr("state {} of its history: {}", leap.state, error.what()));
  }
  state_ = sense == Sense::forwards ? leap.state : leap.state - leap.span;
}

std::vector<const Alterations::value_type*> Retracer::go_to(std::int64_t state) {
  std::vector<Leap> way;
  plan(state_, state, 0, way);
  std::vector<const Alterations::value_type*> touched;
  for (const Leap leap : way) take(leap, touched);
  if (way.size() > 1) {
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
  }
  return touched;
}

const std::string* Retracer::find(const std::string& name) const {
  const auto found = alterations_.find(name);
  return found == alterations_.end() ? record_in(*known_, name) : found->second ? &*found->second : nullptr;
}

void Retracer::each_record(
    const std::function<void(const std::string& name, const std::string& record)>& visit) const {
  for (const auto& [name, record] : *known_) {
    if (!alterations_.contains(name)) visit(name, record);
  }
  for (const auto& [name, record] : alterations_) {
    if (record) visit(name, *record);
  }
}

}  // namespace kriegsspiel
