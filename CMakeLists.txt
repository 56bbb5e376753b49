cmake_minimum_required(VERSION 3.25)
project(ZConstruct VERSION 0.1.0 DESCRIPTION "Unreal's object model without Unreal" LANGUAGES C CXX)

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Layers.cmake)
include(cmake/Package.cmake)

add_subdirectory(core_object)

if(ZCONSTRUCT_BUILD_TESTS)
	enable_testing()
	add_subdirectory(tests)
endif()
if(ZCONSTRUCT_EXAMPLES)
	zconstruct_add_folders(examples/*/CMakeLists.txt)
endif()
if(ZCONSTRUCT_BENCHMARKS)
	add_subdirectory(benchmarks)
else()
	zconstruct_leave_out("the benchmarks" "ZCONSTRUCT_BENCHMARKS is OFF")
endif()

include(cmake/Unity.cmake)
