woodward_library(woodward_pipeline)
target_link_libraries(woodward_pipeline PUBLIC woodward_post)
set_source_files_properties(record.cpp PROPERTIES COMPILE_DEFINITIONS WOODWARD_VERSION="${PROJECT_VERSION}")
