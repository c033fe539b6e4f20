#include "umpire/cli/parcel.hpp"

#include "maps/text/language.hpp"
#include "maps/text/parcel.hpp"
#include "umpire/game/library.hpp"
#include "umpire/game/setting_file.hpp"

namespace kriegsspiel::cli {

void make_parcel(const MakeParcel& call) {
  if (kind_of_file(call.scenario) != FileKind::scenario)
    throw InputError({call.scenario}, tr("is no scenario; name the file that begins with <scenario>"));
  Files files = Files::on_disk(call.scenario);
  read_setting(files, {});
  write_parcel(call.out, files.first(), files.contents());
}

}  // namespace kriegsspiel::cli
