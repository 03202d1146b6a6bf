# One target for each folder. tests/architecture_test.cpp holds the includes to the same order.

rasterlab_folder(core USES fmt::fmt glm::glm Threads::Threads)
rasterlab_folder(raster USES rasterlab_core)

rasterlab_folder(algorithms USES rasterlab_raster)
file(GLOB listings CONFIGURE_DEPENDS algorithms/*.hpp)
rasterlab_embed(rasterlab_algorithms algorithm_listings ${listings})

add_library(rasterlab_scene INTERFACE)
target_link_libraries(rasterlab_scene INTERFACE rasterlab_core)

rasterlab_folder(pipeline USES rasterlab_algorithms rasterlab_shaders rasterlab_scene)
rasterlab_folder(analysis USES rasterlab_pipeline)
rasterlab_folder(document USES rasterlab_analysis)

rasterlab_folder(io USES rasterlab_document nlohmann_json::nlohmann_json PRIVATE spng stb_codecs)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/examples/*.rlab)
rasterlab_embed(rasterlab_io example_files ${examples})

rasterlab_folder(coach USES rasterlab_io)
file(GLOB student_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/student/*pp)
rasterlab_embed(rasterlab_coach student_files ${student_files} ${PROJECT_SOURCE_DIR}/include/rasterlab/fill.hpp)
file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/gallery/*.cpp)
rasterlab_embed(rasterlab_coach gallery_files ${gallery_files})

rasterlab_folder(ui USES rasterlab_coach PRIVATE imgui)
rasterlab_embed(rasterlab_ui font_files ${RASTERLAB_FONTS})

rasterlab_folder(cli USES rasterlab_ui CLI11::CLI11)
target_compile_definitions(rasterlab_cli PUBLIC RASTERLAB_VERSION="${PROJECT_VERSION}")

add_executable(rasterlab cli/rasterlab_main.cpp)
target_link_libraries(rasterlab PRIVATE rasterlab_cli)

add_executable(triangle cli/triangle_main.cpp)
target_link_libraries(triangle PRIVATE rasterlab_io CLI11::CLI11)
target_compile_definitions(triangle PRIVATE RASTERLAB_VERSION="${PROJECT_VERSION}")
