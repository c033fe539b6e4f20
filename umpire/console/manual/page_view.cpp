#include "umpire/console/manual/page_view.hpp"

#include <wx/image.h>
#include <wx/log.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "umpire/console/manual/markup.hpp"
#include "umpire/console/widgets/look.hpp"

namespace kriegsspiel::console {
namespace {

/// wxHtmlWindow sets its lines solid, and only a cell's own kind may change its height.
struct Leading : wxHtmlCell {
  static void add_below_words(wxHtmlCell& parent, int pixels) {
    for (wxHtmlCell* cell = parent.GetFirstChild(); cell != nullptr; cell = cell->GetNext()) {
      add_below_words(*cell, pixels);
      // Also has the container lay itself out anew.
      if (auto* box = dynamic_cast<wxHtmlContainerCell*>(cell)) box->SetAlignVer(box->GetAlignVer());
      if (dynamic_cast<wxHtmlWordCell*>(cell) == nullptr) continue;
      cell->*& Leading::m_Height += pixels;
      cell->*& Leading::m_Descent += pixels;
    }
  }
};

}  // namespace

ManualPageView::ManualPageView(wxWindow* parent, std::function<void(const std::string&)> follow)
    : wxHtmlWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxHW_SCROLLBAR_AUTO, "manual-page"),
      follow_(std::move(follow)) {
  if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) wxImage::AddHandler(new wxPNGHandler);
  const wxFont plain = font_of(Face::plain);
  std::array<int, 7> sizes{};
  std::ranges::transform(std::array{0.6, 0.98, 1.08, 1.25, 1.5, 1.9, 2.7}, sizes.begin(), [&](double scale) {
    return static_cast<int>(std::lround(plain.GetFractionalPointSize() * scale));
  });
  SetFonts(plain.GetFaceName(), "", sizes.data());
  Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    set_margins();
    event.Skip();
  });
  Bind(wxEVT_HTML_LINK_CLICKED, [this](wxHtmlLinkEvent& event) {
    // The clicked cell must outlive its event.
    CallAfter([this, address = to_utf8(event.GetLinkInfo().GetHref())] { follow_(address); });
  });
}

void ManualPageView::set_margins() {
  if (m_Cell == nullptr) return;
  m_Cell->SetIndent(std::max(FromDIP(24), (GetSize().x - FromDIP(manual_column_width)) / 2),
                    wxHTML_INDENT_HORIZONTAL);
  m_Cell->SetIndent(FromDIP(32), wxHTML_INDENT_BOTTOM);
}

void ManualPageView::show(const std::string& markup, const std::string& anchor) {
  // A missing picture or heading is not worth a dialog.
  const wxLogNull quiet;
  SetPage(to_wx(markup));
  Leading::add_below_words(*m_Cell, FromDIP(5));
  set_margins();
  CreateLayout();
  Scroll(0, 0);
  if (!anchor.empty()) ScrollToAnchor(to_wx(anchor));
}

std::vector<Landmark> ManualPageView::landmarks() const {
  std::vector<Landmark> links;
  if (m_Cell == nullptr) return links;
  for (wxHtmlTerminalCellsInterator cell(m_Cell->GetFirstTerminal(), m_Cell->GetLastTerminal()); cell;
       ++cell) {
    const wxHtmlLinkInfo* link = cell->GetLink();
    if (link == nullptr || cell->IsFormattingCell()) continue;
    const wxRect place(CalcScrolledPosition(cell->GetAbsPos()), wxSize(cell->GetWidth(), cell->GetHeight()));
    const std::string name = "manual-page/" + to_utf8(link->GetHref());
    if (GetClientRect().Contains(place) && (links.empty() || links.back().name != name))
      links.push_back({name, place, to_utf8(cell->ConvertToText(nullptr))});
  }
  return links;
}

}  // namespace kriegsspiel::console
