# Settings and helpers that every target shares.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
if(MINGW)
    # A batch of sources has more sections than a plain object file holds. The stack is Linux's size.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(LINKER:--stack,8388608)
endif()

# moc needs nothing of the C++ library. It would spend most of its time there, and in Qt 6.4 it cannot
# parse libstdc++'s <concepts>.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")

if(HANOI_FUZZ)
    add_compile_options(-g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=fuzzer-no-link,address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache. Depend mode spares a miss the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Most of a small file's cost is the templates that every file instantiates, so a target's sources
# are compiled many at a time. Names in unnamed namespaces must therefore differ within a target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several sources at a time")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 26)

# For code that leaves its hard work to Qt or to the layers below. -O0 could not use the precompiled headers.
function(hanoi_optimise_lightly target)
    if(NOT MSVC AND CMAKE_CXX_FLAGS_RELEASE MATCHES "-O[23]")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>
            $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # Guesswork, at this level.
    endif()
endfunction()

# `headers` names the precompiled set that the target starts from: see PrecompiledHeaders.cmake.
function(hanoi_configure target headers)
    if(TARGET hanoi_headers_${headers} AND NOT target STREQUAL "hanoi_headers_${headers}")
        target_precompile_headers(${target} REUSE_FROM hanoi_headers_${headers})
    endif()
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<NOT:$<BOOL:${WIN32}>>:-fPIC>)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${HANOI_WARNINGS_AS_ERRORS})
endfunction()

# The static library hanoi_<name>, made of every source in this folder and below it.
function(hanoi_add_library name headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(hanoi_${name} STATIC ${sources})
    hanoi_configure(hanoi_${name} ${headers})
endfunction()
