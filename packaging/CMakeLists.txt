# What `cmake --install` puts in place, and the two Debian packages that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(WOODWARD_APP)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(TARGETS woodward)
    install(FILES completion/woodward.bash DESTINATION ${data}/bash-completion/completions RENAME woodward)
    install(FILES completion/woodward.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _woodward)
    install(FILES completion/woodward.fish DESTINATION ${data}/fish/vendor_completions.d)
    install(DIRECTORY ../docs DESTINATION ${data}/doc/woodward)
    install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION ${data}/doc/woodward)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/woodward)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/woodward)
install(TARGETS woodward_api woodward_pipeline woodward_post woodward_renderer woodward_scenes woodward_glad
                woodward_foundation woodward_formats
        EXPORT woodward
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/woodward
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${headers})
install(EXPORT woodward NAMESPACE woodward:: FILE targets.cmake DESTINATION ${package})

# The public headers, and those of plain data that they include by paths from the project's root.
install(DIRECTORY ../app/api/woodward/ ../scenes DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp
        REGEX "/(import|builtin/[^.]+)$" EXCLUDE)
foreach(header app/pipeline/shot_options.hpp renderer/gl/device_error.hpp renderer/shading/background.hpp)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ../${header} DESTINATION ${headers}/${folder})
endforeach()

write_basic_package_version_file(woodward-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES woodward-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/woodward-config-version.cmake
              ../third_party/libraries.cmake
        DESTINATION ${package})

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME woodward)
set(CPACK_PACKAGE_CONTACT "The Woodward authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME woodward)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The viewer and the command line. It needs neither a display nor a GPU.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "libegl-mesa0, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libwoodward-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The C++ library, for find_package(woodward).")
string(JOIN ", " CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
       pkgconf libglm-dev libfmt-dev nlohmann-json3-dev libtbb-dev libxxhash-dev libtinygltf-dev libassimp-dev
       libdraco-dev libmeshoptimizer-dev libspng-dev libturbojpeg0-dev libwebp-dev libstb-dev libtinyexr-dev zlib1g-dev
       libegl-dev libegl-mesa0 libgl1-mesa-dri)
include(CPack)
