# There is one library for each folder. tests/architecture_test.cpp holds the includes to the same order.

rasterlab_folder(core USES fmt::fmt glm::glm Threads::Threads PRIVATE fast_float)
rasterlab_folder(platform USES rasterlab_core)
rasterlab_folder(raster USES rasterlab_core)

rasterlab_folder(scene USES rasterlab_raster)
rasterlab_folder(projection USES rasterlab_scene)

rasterlab_folder(fast USES rasterlab_projection rasterlab_shaders rasterlab_platform PRIVATE hwy::hwy)
# Vectors whose size is not known when compiling cannot be members of a struct. The other sets add
# compile time and no speed.
set(unused_sets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV|HWY_SSSE3|HWY_AVX3_DL")
if(RASTERLAB_SANITIZE)
  string(APPEND unused_sets "|HWY_SSE4")
endif()
if(RASTERLAB_SANITIZE STREQUAL thread)
  string(APPEND unused_sets "|HWY_AVX3")
endif()
target_compile_definitions(rasterlab_fast PRIVATE "HWY_DISABLED_TARGETS=(${unused_sets})")
set_source_files_properties(fast/simd/kernels.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
# The kernels must be inlined whole, since vectors cannot be passed between functions built for
# different instruction sets. At -O0 nothing is inlined. And checks on each of their temporaries
# would take a quarter of an hour to compile.
if(NOT MSVC)
  set_property(SOURCE fast/simd/kernels.cpp PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Release,RelWithDebInfo,MinSizeRel>>:-O1>)
endif()
# Clang's `flatten` inlines only the outermost calls, so it is told to inline more by itself.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND NOT MSVC AND CMAKE_BUILD_TYPE MATCHES Rel)
  set_property(SOURCE fast/simd/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -mllvm -inline-threshold=2000)
endif()
if(RASTERLAB_SANITIZE MATCHES address)
  set_property(SOURCE fast/simd/kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize-address-use-after-scope)
endif()

rasterlab_folder(pipeline USES rasterlab_fast)
rasterlab_folder(analysis USES rasterlab_pipeline)
# The Steps tab shows these sources. Of two functions with one name, it prefers the earlier one.
set(listed_sources "")
foreach(pattern src/algorithms/*.hpp shaders_cpu/*.hpp src/pipeline/draw_*pp src/pipeline/fragment_stage.*
    src/projection/*pp src/raster/*pp src/raster/shapes/*pp
    src/core/fixed_point.hpp src/core/geometry.hpp)
  file(GLOB matches CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern})
  list(APPEND listed_sources ${matches})
endforeach()
rasterlab_embed(rasterlab_analysis embedded_sources WITH_PATHS ${listed_sources})
rasterlab_folder(document USES rasterlab_analysis)

# Each file format is a library of its own, so that `triangle` links only the two that it uses.
rasterlab_folder(io/json USES rasterlab_core nlohmann_json::nlohmann_json PRIVATE utf8cpp)
rasterlab_folder(io/points USES rasterlab_platform rasterlab_scene)
rasterlab_folder(io/image USES rasterlab_platform rasterlab_scene PRIVATE spng stb_codecs)
rasterlab_folder(io/animation USES rasterlab_core PRIVATE cgif)
rasterlab_folder(io/mesh USES rasterlab_io_image)
rasterlab_folder(io/gltf USES rasterlab_io_mesh rasterlab_io_json PRIVATE gltf_parser draco_decoder)
rasterlab_folder(io/model USES rasterlab_document rasterlab_io_gltf PRIVATE obj_parser fast_float)

rasterlab_folder(io/database USES rasterlab_document rasterlab_io_image PRIVATE SQLite::SQLite3)
file(GLOB sql_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/schema/*.sql)
rasterlab_embed(rasterlab_io_database schema_files ${sql_files})
file(GLOB sql_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/scenes/*.sql)
rasterlab_embed(rasterlab_io_database example_scene_files ${sql_files})

rasterlab_folder(io/rlab USES rasterlab_io_database rasterlab_io_json)
rasterlab_folder(io/document USES rasterlab_io_rlab rasterlab_io_model rasterlab_io_points PRIVATE utf8cpp)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/examples/*.rlab)
rasterlab_embed(rasterlab_io_document example_files ${examples})
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/lessons/*.lesson)
rasterlab_embed(rasterlab_io_document lesson_files ${lessons})

set(site_url "$ENV{RASTERLAB_SITE_URL}")
if(NOT site_url)
  set(site_url http://localhost:8000/)  # This is where `./run web serve` serves the page.
endif()
set(RASTERLAB_SITE_URL ${site_url} CACHE STRING "The address of the site that links lead to")
rasterlab_folder(io/link USES rasterlab_io_document PRIVATE utf8cpp ZLIB::ZLIB)
target_compile_definitions(rasterlab_io_link PRIVATE "RASTERLAB_SITE_URL=\"${RASTERLAB_SITE_URL}\"")

rasterlab_folder(grading USES rasterlab_io_document PRIVATE utf8cpp minizip yaml-cpp)
file(GLOB student_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/student/*pp ${PROJECT_SOURCE_DIR}/assets/student/*js)
rasterlab_embed(rasterlab_grading student_files ${student_files} ${PROJECT_SOURCE_DIR}/include/rasterlab/fill.hpp)
file(GLOB gallery_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/gallery/*.cpp ${PROJECT_SOURCE_DIR}/assets/gallery/*.js)
rasterlab_embed(rasterlab_grading gallery_files ${gallery_files})
file(GLOB gradescope_scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/gradescope/*)
rasterlab_embed(rasterlab_grading gradescope_scripts ${gradescope_scripts})

rasterlab_folder(figure USES rasterlab_io_document rasterlab_io_animation
  PRIVATE stb_codecs pugixml::pugixml utf8cpp ZLIB::ZLIB)
rasterlab_embed(rasterlab_figure font_files ${RASTERLAB_FONTS})

rasterlab_folder(ui USES rasterlab_io_link rasterlab_grading rasterlab_figure PRIVATE imgui)
rasterlab_embed(rasterlab_ui glossary_files ${PROJECT_SOURCE_DIR}/docs/glossary.md)

rasterlab_folder(cli USES rasterlab_ui CLI11::CLI11)
target_compile_definitions(rasterlab_cli PUBLIC RASTERLAB_VERSION="${PROJECT_VERSION}")

add_executable(rasterlab cli/rasterlab_main.cpp)
target_link_libraries(rasterlab PRIVATE rasterlab_cli)

# A Gradescope kit carries this program with every library that it links, so it links only those it uses.
add_executable(rasterlab-grader cli/grading/grader_main.cpp)
target_link_libraries(rasterlab-grader PRIVATE rasterlab_grading)
target_compile_definitions(rasterlab-grader PRIVATE RASTERLAB_VERSION="${PROJECT_VERSION}")
target_link_options(rasterlab-grader PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>)
add_dependencies(rasterlab rasterlab-grader)

add_executable(triangle cli/triangle_main.cpp)
target_link_libraries(triangle PRIVATE rasterlab_pipeline rasterlab_io_image rasterlab_io_points CLI11::CLI11)
target_compile_definitions(triangle PRIVATE RASTERLAB_VERSION="${PROJECT_VERSION}")

# Optimizing CLI11 takes a long time, and a command line is read once. But the linker keeps the first
# copy of each template function, which is the one in `main`'s file. So at -O0, the whole program
# would use an unoptimized std::string.
if(NOT MSVC)
  target_compile_options(rasterlab PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
  target_compile_options(triangle PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
endif()
