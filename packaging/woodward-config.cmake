# find_package(woodward) gives the target woodward::woodward.
include(${CMAKE_CURRENT_LIST_DIR}/libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
