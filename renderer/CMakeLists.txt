woodward_library(woodward_renderer)
target_link_libraries(woodward_renderer PUBLIC woodward_scenes woodward_glad PRIVATE PkgConfig::woodward_egl)

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.cpp)
add_custom_command(
    OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} -P ${PROJECT_SOURCE_DIR}/shaders/embed.cmake
    DEPENDS ${shaders}
    COMMENT "Embedding shaders")
target_sources(woodward_renderer PRIVATE ${embedded})
set_source_files_properties(${embedded} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
