woodward_library(woodward_viewer)
target_link_libraries(woodward_viewer PUBLIC woodward_cli PRIVATE woodward_imgui)

# The tour's lessons, as a string literal.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS tour/lessons.json)
file(READ tour/lessons.json lessons)
file(CONFIGURE OUTPUT lessons.json.inc CONTENT "R\"json(@lessons@)json\"\n" @ONLY)
target_include_directories(woodward_viewer PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
