# Targets that are never built, and only tell clang-tidy what to read. It gets a few large units: with
# many, it reads the libraries' headers over and over, and one of all sources takes longer still.

# rasterlab_lint_units(FOLDER FILES-IN-A-UNIT library...)
function(rasterlab_lint_units folder size)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*/*.cpp)
    # `./run lint` takes these apart: the kernels include themselves, and a unit has one `main`.
    list(FILTER sources EXCLUDE REGEX "/(tests/data/.*|kernels|triangle_main|soak/main)\\.cpp$")
    add_library(lint_${folder} OBJECT EXCLUDE_FROM_ALL ${sources})
    set_target_properties(lint_${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
    target_link_libraries(lint_${folder} PRIVATE ${ARGN})
endfunction()

rasterlab_lint_units(src 46 rasterlab_cli hwy::hwy TBB::tbb spng stb_codecs SQLite::SQLite3 assimp::assimp cgif
    pugixml::pugixml utf8cpp b64 imgui)

rasterlab_lint_units(tests 0 rasterlab_support stb_codecs pugixml::pugixml GTest::gmock)
target_include_directories(lint_tests SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/tests/generated)
target_compile_definitions(lint_tests PRIVATE RASTERLAB_CMAKE="" RASTERLAB_SOURCE_DIR="" RASTERLAB_BIN_DIR="")
