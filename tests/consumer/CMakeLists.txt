# The folders here are users' projects. The tests build them against a package that was installed and then moved.

# Two are also parts of this build, so that the sanitizers and clang-tidy see them.
add_subdirectory(Linking EXCLUDE_FROM_ALL)
add_subdirectory(Rebuilding EXCLUDE_FROM_ALL)
if(ZCONSTRUCT_SANITIZE)
	if(TARGET ConsumerLate)
		add_test(NAME consumer_late_loading COMMAND consumer_forward late "$<TARGET_FILE:ConsumerLate>")
		zconstruct_run_sanitized(consumer_late_loading consumer_forward)
	endif()
	return()
endif()
if(NOT Python3_FOUND OR NOT ZCONSTRUCT_SHARED OR ZCONSTRUCT_HOST_ZHT)
	zconstruct_leave_out("the tests of users' projects" "they need Python 3, the shared runtime and a zht of this build")
	return()
endif()

find_program(ZCONSTRUCT_OTHER_COMPILER clang++-19)
set(other_compiler "${CMAKE_CXX_COMPILER}")
if(ZCONSTRUCT_OTHER_COMPILER)
	set(other_compiler "${ZCONSTRUCT_OTHER_COMPILER}")
endif()

set(environment PYTHONDONTWRITEBYTECODE=1 "CXX=${CMAKE_CXX_COMPILER}" "OTHER_CXX=${other_compiler}"
	"CMAKE=${CMAKE_COMMAND}" "ZCONSTRUCT_BUILD=${PROJECT_BINARY_DIR}" "SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch")
foreach(part IN ITEMS Package Linking RebuildingWithNinja RebuildingWithMake Embedding)
	add_test(NAME consumer_${part} COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_consumers.py" -v ${part})
	set_tests_properties(consumer_${part} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
	if(part STREQUAL Package)
		set_tests_properties(consumer_${part} PROPERTIES FIXTURES_SETUP package)
	else()
		set_tests_properties(consumer_${part} PROPERTIES FIXTURES_REQUIRED package)
	endif()
endforeach()
# The longest goes first.
set_tests_properties(consumer_Embedding PROPERTIES COST 100)
