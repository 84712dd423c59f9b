woodward_library(woodward_cli)
target_link_libraries(woodward_cli PUBLIC woodward_pipeline PRIVATE CLI11::CLI11)
target_compile_definitions(woodward_cli PUBLIC WOODWARD_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)
