# Project is a user's project with two plugins. It is a part of this build, whose CTest so lists its automation tests.
# The linter, which cannot use a precompiled header, then sees the shared header as an option.
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
# Other suites test editor-only data. The project is without it when it is built alone, against the package.
set(ZCONSTRUCT_KEEP_EDITORONLY_DATA ON)
add_compile_definitions(PART_OF_OUR_BUILD)
block()
	set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
	add_subdirectory(Project)
endblock()
add_test(NAME porting_together COMMAND orchard_tests -FixedDelta=0.02)
if(NOT ZCONSTRUCT_SANITIZE MATCHES thread)
	zconstruct_run_sanitized(porting_together orchard_tests)
endif()
if(ZCONSTRUCT_SANITIZE)
	return()
elseif(NOT Python3_FOUND OR NOT ZCONSTRUCT_SHARED OR ZCONSTRUCT_HOST_ZHT)
	zconstruct_leave_out("the tests of users' plugins" "they need Python 3, the shared runtime and a zht of this build")
	return()
endif()

# These use the package that the tests in tests/consumer install, and the other compiler.
get_directory_property(environment DIRECTORY ../consumer DEFINITION environment)
foreach(part IN ITEMS BuildRules Messages Installed)
	add_test(NAME porting_${part}
		COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/tests/consumer/test_plugins.py" -v ${part})
	set_tests_properties(porting_${part} PROPERTIES TIMEOUT 900 FIXTURES_REQUIRED package ENVIRONMENT "${environment}")
endforeach()
