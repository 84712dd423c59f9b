add_subdirectory(pipeline)
add_subdirectory(api)

if(WOODWARD_APP)
    add_subdirectory(cli)
    add_subdirectory(viewer)
    add_executable(woodward main.cpp)
    target_link_libraries(woodward PRIVATE woodward_cli woodward_viewer)
endif()
