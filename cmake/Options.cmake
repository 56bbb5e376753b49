# The switches of a ZConstruct build, and the compiler settings of our own targets.

option(ZCONSTRUCT_SHARED "Build the runtime as a shared library, which SHARED modules need" ON)
option(ZCONSTRUCT_EDITORONLY_DATA "Compile with WITH_EDITORONLY_DATA" ON)
option(ZCONSTRUCT_ICU "Take locale rules and regular expressions from ICU, if it is installed" ON)
option(ZCONSTRUCT_WERROR "Treat warnings in ZConstruct's own code as errors" OFF)
option(ZCONSTRUCT_FUZZ "Instrument the runtime for libFuzzer, and link the programs in tests/fuzz; needs clang" OFF)
set(ZCONSTRUCT_SANITIZE "" CACHE STRING "Sanitizers for the runtime and all that links it, such as address,undefined")
option(ZCONSTRUCT_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(ZCONSTRUCT_PLUGINS "Build the plugins, if Node and cpp-httplib are installed" ${PROJECT_IS_TOP_LEVEL})
option(ZCONSTRUCT_BENCHMARKS "Build the benchmarks, with the peers that are installed" OFF)
set(ZCONSTRUCT_HOST_ZHT "" CACHE FILEPATH "A zht of this version to use instead of building one")

# Says that an optional part is not built, and why. A project that embeds ZConstruct is not told.
function(zconstruct_leave_out part reason)
	if(ZConstruct_IS_TOP_LEVEL)
		message(STATUS "ZConstruct: leaving out ${part}: ${reason}")
	endif()
endfunction()

set(ZCONSTRUCT_BUILD_TESTS OFF)
if(PROJECT_IS_TOP_LEVEL)
	option(BUILD_TESTING "Build the tests, if Catch2 is installed" ON)
	if(BUILD_TESTING)
		find_package(Catch2 QUIET)
		set(ZCONSTRUCT_BUILD_TESTS ${Catch2_FOUND})
		if(NOT Catch2_FOUND)
			zconstruct_leave_out("the tests" "Catch2 is not installed")
		endif()
	else()
		zconstruct_leave_out("the tests" "BUILD_TESTING is OFF")
	endif()
	if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
		set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
	endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Adds each folder whose CMakeLists.txt matches one of the patterns.
function(zconstruct_add_folders)
	file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
	foreach(list IN LISTS lists)
		cmake_path(GET list PARENT_PATH folder)
		add_subdirectory("${folder}")
	endforeach()
endfunction()

# Gives one of our own targets the project's warnings.
function(zconstruct_enable_warnings target)
	target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${ZCONSTRUCT_WERROR}>:-Werror>)
endfunction()
