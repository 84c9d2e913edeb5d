# Each fuzz_NAME.c is a libFuzzer target, with its first inputs in seeds/NAME/.
#
#   CC=clang cmake -S . -B build-fuzz -DSTARPRESS_FUZZ=ON -DSTARPRESS_SANITIZE=address,undefined
#   cmake --build build-fuzz --target run_fuzz_puzzles
option(STARPRESS_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
set(STARPRESS_FUZZ_SECONDS 600 CACHE STRING "How long each run_fuzz_NAME target runs")
if(NOT STARPRESS_FUZZ)
  return()
endif()
if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "STARPRESS_FUZZ needs Clang: configure a new build folder with CC=clang")
endif()

foreach(library starpress_engine starpress_press)
  target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
  target_link_options(${library} INTERFACE -fsanitize=fuzzer-no-link)
endforeach()

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  string(REPLACE fuzz_ "" topic ${name})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE unit_helpers)
  target_compile_options(${name} PRIVATE -fsanitize=fuzzer -Wno-missing-prototypes)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  # New inputs go to the first folder named, so the seeds stay as they are.
  file(GLOB seeds seeds/${topic})
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${topic})
  add_custom_target(run_${name} USES_TERMINAL
                    COMMAND ${name} -max_total_time=${STARPRESS_FUZZ_SECONDS} -timeout=10
                            corpus/${topic} ${seeds})
endforeach()
