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

# zconstruct_add_suite(<name> [LINKS <target>...] [PRECOMPILE <header>...])
# Builds the *Tests.cpp files in and below the current folder into <name>_tests, and lists it in CTest.
function(zconstruct_add_suite name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;PRECOMPILE")
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*Tests.cpp")
	add_executable(${name}_tests ${sources})
	target_link_libraries(${name}_tests PRIVATE test_support ${arg_LINKS})
	target_precompile_headers(${name}_tests PRIVATE <TestFramework.h> ${arg_PRECOMPILE})
	zconstruct_enable_warnings(${name}_tests)
	# Optimizing the cases would double their compile time. What they test keeps the build's own level.
	target_compile_options(${name}_tests PRIVATE -O0)

	set(filter "")
	set(has_cases TRUE)
	if(ZCONSTRUCT_SANITIZE MATCHES thread)
		set(filter "[threads]")
		zconstruct_has_thread_cases(has_cases ${sources})
	endif()
	add_test(NAME ${name} COMMAND ${name}_tests ${filter})
	set_tests_properties(${name} PROPERTIES TIMEOUT 600)
	if(has_cases)
		zconstruct_run_sanitized(${name} ${name}_tests)
	endif()
endfunction()
