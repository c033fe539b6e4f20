add_library(player STATIC cairo_canvas.cpp platform_x11.cpp)
pkg_check_modules(GTK_ON_X11 REQUIRED IMPORTED_TARGET gtk+-x11-3.0 xrandr x11)
target_link_libraries(player PUBLIC wx pictures PkgConfig::PANGOCAIRO PRIVATE PkgConfig::GTK_ON_X11)
