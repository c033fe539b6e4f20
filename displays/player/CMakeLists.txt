add_library(player STATIC cairo_canvas.cpp player_window.cpp projection.cpp screens.cpp)
target_link_libraries(player PUBLIC wx drawing pictures PkgConfig::PANGOCAIRO)

# Compiled everywhere, so that it stays in step with platform.hpp.
add_library(portable_platform OBJECT portable/platform.cpp)
target_link_libraries(portable_platform PRIVATE wx PkgConfig::PANGOCAIRO)

option(KRIEGSSPIEL_PORTABLE "Guard the screens with wxWidgets alone, as on Windows and macOS" OFF)
if("__WXGTK__" IN_LIST wxWidgets_DEFINITIONS AND NOT KRIEGSSPIEL_PORTABLE)
  pkg_check_modules(GTK_ON_X11 REQUIRED IMPORTED_TARGET gtk+-x11-3.0 xrandr x11)
  target_sources(player PRIVATE x11/desktop.cpp x11/guard.cpp x11/platform.cpp)
  target_link_libraries(player PRIVATE PkgConfig::GTK_ON_X11 Threads::Threads)
else()
  target_sources(player PRIVATE $<TARGET_OBJECTS:portable_platform>)
endif()
