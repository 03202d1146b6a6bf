# A unity build and a precompiled header both hide a missing #include. So `./run lint` builds the target
# each_file_alone, which compiles every file by itself. It only checks the syntax, and makes no objects.
#
# Most of that time would go into parsing the same few headers. Precompiling a header hides nothing
# from a file that includes it anyway, so each file gets the largest tier of such headers.

option(RASTERLAB_EACH_FILE_ALONE "Add the target each_file_alone" OFF)
if(NOT RASTERLAB_EACH_FILE_ALONE)
    return()
endif()

# Each tier is a set of headers, joined by "+". The tiers are in order of size, with the largest first.
set(tiers
    tests/support/testing.hpp+tests/support/driver.hpp
    src/ui/widgets/gui.hpp+src/document/document.hpp+<functional>
    src/ui/widgets/gui.hpp
    tests/support/testing.hpp
    <nlohmann/json.hpp>+src/scene/world.hpp
    <nlohmann/json.hpp>
    src/pipeline/external_renderer.hpp+src/raster/weights.hpp+<filesystem>
    src/document/scene_source.hpp+src/pipeline/pane_spec.hpp
    src/scene/world.hpp+src/core/progress.hpp+<filesystem>
    src/scene/world.hpp+<functional>+<stop_token>
    src/scene/world.hpp
    src/core/geometry.hpp+src/platform/files.hpp
    <chrono>+<functional>
    src/core/geometry.hpp+<fmt/core.h>+<string>
    <filesystem>
    src/core/geometry.hpp
    <string_view>)
string(REPLACE + ";" tier_headers "${tiers}")

# Sets `variable` to those of the tiers' headers that a file includes, directly or not. Only the lines
# before its first code, #if or #define count. A file's name is relative to the project's folder.
function(rasterlab_included_tier_headers variable file)
    get_property(is_known GLOBAL PROPERTY tier_headers_of_${file} SET)
    if(NOT is_known)
        set_property(GLOBAL PROPERTY tier_headers_of_${file} "")
        # Removing an #include may move a file to another tier.
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
        file(READ ${PROJECT_SOURCE_DIR}/${file} text)
        string(REGEX MATCH "^(\n(#pragma once|#include [^\n]*|//[^\n]*)?)+" opening "\n${text}")
        string(REGEX MATCHALL "\n#include (<[^>]*>|\"[^\"]*)" includes "${opening}")
        get_filename_component(folder ${file} DIRECTORY)
        set(found "")
        foreach(include IN LISTS includes)
            string(REGEX REPLACE "^\n#include \"?" "" name "${include}")
            foreach(header ${name} ${folder}/${name} src/${name})
                if(header IN_LIST tier_headers)
                    list(APPEND found ${header})
                endif()
                if(EXISTS ${PROJECT_SOURCE_DIR}/${header})
                    rasterlab_included_tier_headers(nested ${header})
                    list(APPEND found ${nested})
                    break()
                endif()
            endforeach()
        endforeach()
        list(REMOVE_DUPLICATES found)
        set_property(GLOBAL PROPERTY tier_headers_of_${file} "${found}")
    endif()
    get_property(found GLOBAL PROPERTY tier_headers_of_${file})
    set(${variable} "${found}" PARENT_SCOPE)
endfunction()

# Sets `variable` to the name of the first tier whose every header the file includes, or to "none".
function(rasterlab_tier_of variable path)
    file(RELATIVE_PATH file ${PROJECT_SOURCE_DIR} ${path})
    rasterlab_included_tier_headers(included ${file})
    foreach(tier IN LISTS tiers)
        string(REPLACE + ";" missing ${tier})
        list(REMOVE_ITEM missing "" ${included})
        if(NOT missing)
            set(${variable} ${tier} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    set(${variable} none PARENT_SCOPE)
endfunction()

add_library(alone_options INTERFACE)
target_link_libraries(alone_options INTERFACE rasterlab_options fmt::fmt glm::glm CLI11::CLI11
    nlohmann_json::nlohmann_json hwy::hwy spng stb_codecs SQLite::SQLite3 cgif
    gltf_parser obj_parser draco_encoder fast_float pugixml::pugixml utf8cpp minizip yaml-cpp imgui GTest::gmock)
target_include_directories(alone_options SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/tests/generated)
target_compile_definitions(alone_options INTERFACE HWY_COMPILE_ONLY_STATIC
    RASTERLAB_VERSION="" RASTERLAB_SITE_URL="" RASTERLAB_CMAKE="" RASTERLAB_SOURCE_DIR="" RASTERLAB_BIN_DIR="")
# The other builds report the warnings, and looking for them again would take a fifth of the time.
target_compile_options(alone_options INTERFACE -w)
add_custom_target(each_file_alone)

# Adds a source file to its tier's library, which the first such file creates.
function(rasterlab_check_alone source tier)
    list(FIND tiers ${tier} index)
    math(EXPR number "${index} + 1")
    set(target alone_tier_${number})
    if(NOT TARGET ${target})
        add_library(${target} OBJECT EXCLUDE_FROM_ALL)
        set_target_properties(${target} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
        target_link_libraries(${target} PRIVATE alone_options)
        add_dependencies(each_file_alone ${target})
        if(NOT tier STREQUAL none)
            string(REPLACE + ";" precompiled ${tier})
            target_precompile_headers(${target} PRIVATE ${precompiled})
        endif()
    endif()
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fsyntax-only)
endfunction()

rasterlab_glob(sources src/*.cpp tests/*.cpp)
rasterlab_glob(headers src/*.hpp shaders_cpu/*.hpp tests/*.hpp)
list(FILTER sources EXCLUDE REGEX "/tests/data/")
# Highway includes the *_simd.hpp files once for each instruction set, as parts of fast/simd/kernels.cpp.
list(FILTER headers EXCLUDE REGEX "_simd\\.hpp$")

foreach(source IN LISTS sources)
    rasterlab_tier_of(tier ${source})
    rasterlab_check_alone(${source} ${tier})
endforeach()

# A header that a source file of its name includes first is checked with that file, unless that file
# has a larger tier. Any other header gets a source file that only includes it.
foreach(header IN LISTS headers)
    rasterlab_tier_of(tier ${header})
    string(REGEX REPLACE "hpp$" "cpp" source ${header})
    get_filename_component(name ${header} NAME)
    if(source IN_LIST sources)
        file(STRINGS ${source} first_include REGEX "^#include" LIMIT_COUNT 1)
        rasterlab_tier_of(source_tier ${source})
        if(first_include MATCHES "[/\"]${name}\"" AND source_tier STREQUAL tier)
            continue()
        endif()
    endif()
    file(RELATIVE_PATH relative ${PROJECT_SOURCE_DIR} ${header})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/alone/${relative}.cpp CONTENT "#include \"${relative}\"\n")
    rasterlab_check_alone(${PROJECT_BINARY_DIR}/alone/${relative}.cpp ${tier})
endforeach()
