add_library(test_support STATIC "${CMAKE_CURRENT_LIST_DIR}/FatalError.cpp")
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_LIST_DIR}")
target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
zconstruct_enable_warnings(test_support)

find_package(Python3 3.9 QUIET COMPONENTS Interpreter)

# The tests that a sanitized build runs have the label "sanitized", and this target builds them. Under ThreadSanitizer
# they are only those that start threads.
add_custom_target(sanitized_tests)

function(zconstruct_run_sanitized test target)
	add_dependencies(sanitized_tests ${target})
	set_property(TEST ${test} APPEND PROPERTY LABELS sanitized)
endfunction()

function(zconstruct_has_thread_cases result)
	foreach(source IN LISTS ARGN)
		file(STRINGS "${source}" ${result} REGEX "\\[threads\\]" LIMIT_COUNT 1)
		if(${result})
			break()
		endif()
	endforeach()
	return(PROPAGATE ${result})
endfunction()

# Optimizing the cases would double their compile time. What they test keeps the build's own level.
function(zconstruct_add_test_program target)
	add_executable(${target} ${ARGN})
	target_link_libraries(${target} PRIVATE test_support zconstruct_settings)
	target_compile_options(${target} PRIVATE -O0)
	zconstruct_enable_warnings(${target})
endfunction()

# Catch2 takes seconds to precompile, so most suites share one of these two: alone, or with the object headers.
set(ZCONSTRUCT_SHARED_TEST_HEADERS
	<CoreMinimal.h> <UObject/GeneratedHeaderSupport.h> <UObject/UnrealType.h> <UObject/Reflection.h>)
file(CONFIGURE OUTPUT Empty.cpp CONTENT "")
foreach(target IN ITEMS precompiled_catch precompiled_objects)
	zconstruct_add_test_program(${target} EXCLUDE_FROM_ALL "${CMAKE_CURRENT_BINARY_DIR}/Empty.cpp")
	target_precompile_headers(${target} PRIVATE <TestFramework.h>)
endforeach()
target_link_libraries(precompiled_objects PRIVATE ZConstruct::CoreObject)
target_precompile_headers(precompiled_objects PRIVATE ${ZCONSTRUCT_SHARED_TEST_HEADERS})

function(zconstruct_precompile_for_suite target)
	set(own_headers ${ARGN})
	list(REMOVE_ITEM own_headers ${ZCONSTRUCT_SHARED_TEST_HEADERS})
	if(own_headers)
		target_precompile_headers(${target} PRIVATE <TestFramework.h> ${ARGN})
	elseif(ARGN)
		target_precompile_headers(${target} REUSE_FROM precompiled_objects)
	else()
		target_precompile_headers(${target} REUSE_FROM precompiled_catch)
	endif()
endfunction()

# zconstruct_add_suite(<name> [UNSANITIZED] [LINKS <target>...] [PRECOMPILE <header>...])
# Builds the *Tests.cpp files in and below the current folder into <name>_tests, and lists it in CTest.
# UNSANITIZED keeps it out of the sanitized runs, for a suite in which they could find nothing.
function(zconstruct_add_suite name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "UNSANITIZED" "" "LINKS;PRECOMPILE")
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*Tests.cpp")
	zconstruct_add_test_program(${name}_tests ${sources})
	target_link_libraries(${name}_tests PRIVATE ${arg_LINKS})
	zconstruct_precompile_for_suite(${name}_tests ${arg_PRECOMPILE})

	set(filter "")
	set(has_cases TRUE)
	if(ZCONSTRUCT_SANITIZE MATCHES thread)
		set(filter "[threads]")
		zconstruct_has_thread_cases(has_cases ${sources})
	endif()
	add_test(NAME ${name} COMMAND ${name}_tests ${filter})
	set_tests_properties(${name} PROPERTIES TIMEOUT 600)
	if(has_cases AND NOT arg_UNSANITIZED)
		zconstruct_run_sanitized(${name} ${name}_tests)
	endif()
endfunction()
