# Never built: it gathers the flags that a user of every runtime library gets.
get_property(libraries GLOBAL PROPERTY ZCONSTRUCT_RUNTIME_LIBRARIES)
add_library(header_flags INTERFACE)
target_link_libraries(header_flags INTERFACE ${libraries})

get_property(public_dirs GLOBAL PROPERTY ZCONSTRUCT_PUBLIC_DIRS)
set(includes "$<TARGET_PROPERTY:header_flags,INTERFACE_INCLUDE_DIRECTORIES>")
set(definitions "$<TARGET_PROPERTY:header_flags,INTERFACE_COMPILE_DEFINITIONS>")
set(flags -std=c++20 -Wall -Wextra -Wno-unused-const-variable -Werror
	"-I$<JOIN:${includes},$<SEMICOLON>-I>" "-D$<JOIN:${definitions},$<SEMICOLON>-D>")

# The build's own compiler reads every header, also those that no source file includes.
list(TRANSFORM public_dirs APPEND "/*.h" OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${patterns})
list(JOIN headers "\"\n#include \"" lines)
file(CONFIGURE OUTPUT EveryHeader.cpp CONTENT "#include \"@lines@\"\n" @ONLY)
add_test(NAME headers_compile_together COMMAND_EXPAND_LISTS
	COMMAND "${CMAKE_CXX_COMPILER}" ${flags} -fsyntax-only "${CMAKE_CURRENT_BINARY_DIR}/EveryHeader.cpp")

if(NOT Python3_FOUND)
	zconstruct_leave_out("most tests of the headers" "they need Python 3")
	return()
endif()

function(zconstruct_add_header_test name script)
	add_test(NAME ${name} COMMAND_EXPAND_LISTS
		COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
endfunction()

zconstruct_add_header_test(headers_are_listed header_table.py)
zconstruct_add_header_test(headers_describe_types type_comments.py)
zconstruct_add_header_test(headers_have_no_traits_in_signatures signature_traits.py ${public_dirs})
zconstruct_add_header_test(headers_keep_to_budget line_budget.py "${CMAKE_CXX_COMPILER}" ${flags})

find_program(ZCONSTRUCT_CLANG NAMES clang++-19 clang++)
if(ZCONSTRUCT_CLANG)
	zconstruct_add_header_test(headers_compile_alone compile_alone.py ${public_dirs} -- "${ZCONSTRUCT_CLANG}" ${flags})
else()
	zconstruct_leave_out("the test that each header compiles alone" "it needs clang")
endif()
