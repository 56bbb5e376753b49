# The function that makes a program of Unreal automation tests, and lists each in CTest. docs/testing.md describes it.

cmake_policy(VERSION 3.25)

# zconstruct_add_tests(<executable> MODULES <Name>... [PROJECT <file.uproject>])
function(zconstruct_add_tests name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT" "MODULES")
	if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT arg_MODULES)
		list(JOIN ARGV " " given)
		message(FATAL_ERROR
			"zconstruct_add_tests(${given}): expected <executable> MODULES <Name>... [PROJECT <file.uproject>]")
	endif()
	set(project_file "")
	if(arg_PROJECT)
		get_filename_component(project_file "${arg_PROJECT}" ABSOLUTE)
		if(NOT EXISTS "${project_file}" OR IS_DIRECTORY "${project_file}")
			message(FATAL_ERROR "zconstruct_add_tests(${name}): there is no project file ${project_file}")
		endif()
	endif()

	set(base "${CMAKE_CURRENT_BINARY_DIR}/${name}")
	file(CONFIGURE OUTPUT "${base}.main.cpp" @ONLY CONTENT [[
// Written by zconstruct_add_tests.
#include "Tests/AutomationMain.h"

int main(int Count, char** Arguments)
{
	return AutomationMain(Count, Arguments, R"path(@project_file@)path");
}
]])
	add_executable(${name} "${base}.main.cpp")
	target_link_libraries(${name} PRIVATE ${arg_MODULES} ZConstruct::Framework)
	set_source_files_properties("${base}.main.cpp" PROPERTIES COMPILE_DEFINITIONS ZC_NO_SHARED_HEADER)
	_zconstruct_call_at_end(_zconstruct_link_tests ${name} "${arg_MODULES}")
	_zconstruct_discover_tests(${name} "${base}")
	cmake_language(DEFER CALL enable_testing)
endfunction()

function(_zconstruct_link_tests name modules)
	foreach(module IN LISTS modules)
		if(NOT TARGET ${module} AND NOT module MATCHES "::")
			message(FATAL_ERROR "zconstruct_add_tests(${name}): no target is named ${module}. "
				"Make the module with zconstruct_add_module or zconstruct_add_plugin.")
		elseif(TARGET ${module})
			_zconstruct_link_whole(${name} ${module} PRIVATE)
		endif()
	endforeach()
endfunction()

# CTest asks the program each time it starts, since a complex test may list files. If that fails, the program itself is
# the one test, and shows why.
function(_zconstruct_discover_tests name base)
	string(CONFIGURE [=[
set(program [==[$<TARGET_FILE:@name@>]==])
set(listing [==[@base@.listing-$<CONFIG>.cmake]==])
execute_process(COMMAND "${program}" "-WriteCTestFile=${listing}" TIMEOUT 300 RESULT_VARIABLE status
	WORKING_DIRECTORY [==[@CMAKE_CURRENT_BINARY_DIR@]==] OUTPUT_QUIET ERROR_QUIET)
if(status EQUAL 0)
	include("${listing}")
else()
	add_test(@name@ "${program}" -List)
endif()
]=] script @ONLY)
	get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
	if(multi_config)
		file(GENERATE OUTPUT "${base}.tests-$<CONFIG>.cmake" CONTENT "${script}")
		list(GET CMAKE_CONFIGURATION_TYPES 0 default)
		file(CONFIGURE OUTPUT "${base}.tests.cmake" @ONLY CONTENT [=[
set(configuration "${CTEST_CONFIGURATION_TYPE}")
if(NOT configuration)
	set(configuration @default@)
endif()
include("@base@.tests-${configuration}.cmake")
]=])
	else()
		file(GENERATE OUTPUT "${base}.tests.cmake" CONTENT "${script}")
	endif()
	set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${base}.tests.cmake")
endfunction()
