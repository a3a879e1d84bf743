cmake_minimum_required(VERSION 3.25)
project(strata CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(STRATA_LIBRARIES "" CACHE PATH "The include folder that holds eigen3, fast_float and doctest")

# Links to the three libraries alone: their folder also holds headers meant for another compiler.
set(libraries ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${libraries})
foreach(library eigen3/Eigen fast_float doctest)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK ${STRATA_LIBRARIES}/${library} ${libraries}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${libraries})
add_compile_options(-Wall -Wextra -Werror -Wno-sign-compare -Wno-missing-designated-field-initializers
                    -ffp-contract=off)

if(EMSCRIPTEN)
  # -msimd128 alone leaves Eigen's own vectorisation off; -msse4.2 maps it onto WebAssembly's.
  add_compile_options(-O3 -DNDEBUG -msimd128 -msse4.2 -fwasm-exceptions)
  # Eigen puts up to 128 KB on the stack. Binaryen is newer than this Emscripten expects.
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
                   -Wno-version-check)
else()
  # The native build exists to run the tests under the sanitizers. One file a folder parses Eigen once.
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# A folder of cpp/ as a library. It sees its own headers and those of the folders that it links, and
# no others, so an include that breaks the layering does not compile.
function(strata_folder name)
  set(visible ${CMAKE_BINARY_DIR}/visible/${name})
  file(MAKE_DIRECTORY ${visible})
  file(CREATE_LINK ${CMAKE_SOURCE_DIR}/cpp/${name} ${visible}/${name} SYMBOLIC)
  file(GLOB sources CONFIGURE_DEPENDS cpp/${name}/*.cpp)
  if(sources)
    add_library(${name} STATIC ${sources})
    set(scope PUBLIC)
  else()
    add_library(${name} INTERFACE)
    set(scope INTERFACE)
  endif()
  target_include_directories(${name} ${scope} ${visible})
  target_link_libraries(${name} ${scope} ${ARGN})
endfunction()

strata_folder(base)
strata_folder(linalg base)
strata_folder(data linalg)
strata_folder(reading data)
strata_folder(model data)
strata_folder(methods model)
strata_folder(insight model)
strata_folder(modes data)
# Many small files, which then parse Eigen once.
set_target_properties(methods modes PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(everything reading methods insight modes)

file(GLOB tests CONFIGURE_DEPENDS tests/cpp/*.cpp)
add_executable(cpp-tests ${tests})
target_link_libraries(cpp-tests ${everything})
target_compile_definitions(cpp-tests PRIVATE DOCTEST_CONFIG_USE_STD_HEADERS
                           STRATA_FIXTURES="${CMAKE_SOURCE_DIR}/tests/fixtures")
target_compile_options(cpp-tests PRIVATE "-Wno-#warnings")  # doctest includes <ciso646>.
set_source_files_properties(tests/cpp/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(EMSCRIPTEN)
  target_compile_options(cpp-tests PRIVATE -O1)
  target_link_options(cpp-tests PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
  set_target_properties(cpp-tests PROPERTIES SUFFIX .cjs)

  file(GLOB bindings CONFIGURE_DEPENDS cpp/wasm/*.cpp)
  add_executable(core ${bindings})
  target_link_libraries(core ${everything} embind)
  target_compile_options(core PRIVATE -Oz)
  # No eval, so that a strict content security policy allows it. The host passes the module in.
  target_link_options(core PRIVATE -O3 --no-entry -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0
                      -sINCOMING_MODULE_JS_API=instantiateWasm -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
                      "SHELL:--emit-tsd core.d.cts")
  # Every open file has a memory, and engines collect garbage by how large those are.
  target_link_options(core PRIVATE -sINITIAL_HEAP=2MB -sMEMORY_GROWTH_GEOMETRIC_STEP=1)
  # Engines optimise a function only between calls, so Binaryen must not merge kernels into callers.
  target_link_options(core PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=16)
  set_target_properties(core PROPERTIES SUFFIX .cjs UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

# A first visit downloads the whole module, so code that is not on a hot path is compiled for size.
function(compile_with level folder)
  list(TRANSFORM ARGN REPLACE ".+" "cpp/${folder}/\\0.cpp")
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS ${level})
endfunction()

if(EMSCRIPTEN)
  # These look at the first rows only, or force their few hot calls inline.
  compile_with(-Oz reading collector distinct_parts header layout numbers orders pass ratings_layout
               ratings_reader reader sample scale separator subtotals summaries text_readers words)
  compile_with(-Os reading long_rows table_reader tokeniser wide_rows)
  # These spend their time in the kernels of other files.
  compile_with(-Os linalg exact_svd lanczos operator svd)
  compile_with(-Os insight advice everyone leaders liked search spectrum)
  # Their kernels are vectorised by hand, or are those of linalg.
  target_compile_options(methods PRIVATE -Os)
  target_compile_options(modes PRIVATE -Os)
endif()
