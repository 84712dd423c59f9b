cmake_minimum_required(VERSION 3.24)
project(Woodward VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A clustered forward+ renderer that views glTF scenes and captures repeatable frames")

option(WOODWARD_APP "Build the program, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(WOODWARD_TESTS "Build the tests, and with them the program" ${PROJECT_IS_TOP_LEVEL})
option(WOODWARD_INSTALL "Add the rules for installing" ${PROJECT_IS_TOP_LEVEL})
option(WOODWARD_WERROR "Treat compiler warnings as errors" OFF)
option(WOODWARD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(WOODWARD_TESTS)
    set(WOODWARD_APP ON)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(WOODWARD_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

# A project that names no build type would otherwise wait minutes for each scene.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    string(PREPEND CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS_RELEASE} ")
endif()

add_subdirectory(third_party)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${WOODWARD_WERROR}>:-Werror>)

# A library of every source under the current folder, included by paths from the project's root.
function(woodward_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_compile_features(${name} PUBLIC cxx_std_20)
endfunction()

add_subdirectory(scenes)
add_subdirectory(renderer)
add_subdirectory(post)
add_subdirectory(app)

if(WOODWARD_INSTALL)
    add_subdirectory(packaging)
endif()
if(WOODWARD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
