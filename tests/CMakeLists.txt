find_package(Catch2 REQUIRED)
include(Catch)

if(Catch2_VERSION VERSION_LESS 3)
    add_library(woodward_catch STATIC support/catch_main.cpp)
    target_link_libraries(woodward_catch PUBLIC Catch2::Catch2)
    target_compile_options(woodward_catch PRIVATE -O0)
else()
    add_library(woodward_catch ALIAS Catch2::Catch2WithMain)
endif()

# A test program of every source under the given folders.
function(woodward_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE woodward_catch ${arg_LIBRARIES})
    target_compile_options(${name} PRIVATE -O1)  # Tests spend longer in the compiler than in their own code.
    catch_discover_tests(${name})
endfunction()

woodward_tests(scene_tests FOLDERS scenes LIBRARIES woodward_scenes woodward_formats)
woodward_tests(render_tests FOLDERS renderer post app LIBRARIES woodward_api woodward_cli woodward_viewer woodward_pipeline)
target_sources(render_tests PRIVATE support/rendering.cpp)
# The end-to-end tests run the program, and check the docs against it.
add_dependencies(render_tests woodward)
target_compile_definitions(render_tests PRIVATE WOODWARD_PROGRAM="$<TARGET_FILE:woodward>"
                                                WOODWARD_DOCS="${PROJECT_SOURCE_DIR}/docs")

add_executable(shader_validator EXCLUDE_FROM_ALL tools/validate_shaders.cpp)
target_link_libraries(shader_validator PRIVATE woodward_renderer)
add_custom_target(validate_shaders COMMAND shader_validator)

add_subdirectory(bench)
