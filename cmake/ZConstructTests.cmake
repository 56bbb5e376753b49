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
	_zconstruct_add_program(zconstruct_add_tests ${name} Tests/AutomationMain.h AutomationMain "${arg_PROJECT}"
		"${arg_MODULES}")
	_zconstruct_call_at_end(_zconstruct_link_tests ${name} "${arg_MODULES}")
	_zconstruct_discover_tests(${name} "${CMAKE_CURRENT_BINARY_DIR}/${name}")
	cmake_language(DEFER CALL enable_testing)
endfunction()

function(_zconstruct_link_tests name modules)
	foreach(module IN LISTS modules)
		if(TARGET ${module})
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
