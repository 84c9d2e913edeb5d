cmake_minimum_required(VERSION 3.18)
project(starpress VERSION 1.1.0 LANGUAGES C DESCRIPTION "Publisher of Star Battle puzzles")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
option(STARPRESS_WERROR "Treat compiler warnings as errors" OFF)
set(STARPRESS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(_DEFAULT_SOURCE)
if(STARPRESS_WERROR)
  add_compile_options(-Werror)
endif()
if(STARPRESS_SANITIZE)
  add_compile_options(-fsanitize=${STARPRESS_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${STARPRESS_SANITIZE})
endif()

include(GNUInstallDirs)
add_subdirectory(src)
include(scripts/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
