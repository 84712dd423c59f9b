add_executable(library_bench EXCLUDE_FROM_ALL library_bench.cpp)
target_link_libraries(library_bench PRIVATE woodward_api)
add_custom_target(benchmarks DEPENDS woodward library_bench)

find_path(FILAMENT_INCLUDE_DIR gltfio/AssetLoader.h PATH_SUFFIXES filament-1.9)
if(FILAMENT_INCLUDE_DIR)
    add_executable(filament_bench EXCLUDE_FROM_ALL filament/filament_bench.cpp)
    target_include_directories(filament_bench SYSTEM PRIVATE ${FILAMENT_INCLUDE_DIR})
    target_link_libraries(filament_bench PRIVATE woodward_scenes filament filament_backend filament_gltfio
                                                 filament_gltfio_core filament_utils EGL)
    add_dependencies(benchmarks filament_bench)
endif()
