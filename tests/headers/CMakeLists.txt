if(NOT Python3_FOUND)
	zconstruct_leave_out("the test that each header compiles alone" "it needs Python 3")
	return()
endif()

# Never built: it gathers the flags that a user of every runtime library gets.
get_property(libraries GLOBAL PROPERTY ZCONSTRUCT_RUNTIME_LIBRARIES)
add_library(header_flags INTERFACE)
target_link_libraries(header_flags INTERFACE ${libraries})

get_property(public_dirs GLOBAL PROPERTY ZCONSTRUCT_PUBLIC_DIRS)
set(includes "$<TARGET_PROPERTY:header_flags,INTERFACE_INCLUDE_DIRECTORIES>")
set(definitions "$<TARGET_PROPERTY:header_flags,INTERFACE_COMPILE_DEFINITIONS>")
add_test(NAME headers_compile_alone COMMAND_EXPAND_LISTS
	COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/compile_alone.py" ${public_dirs} --
		"${CMAKE_CXX_COMPILER}" -std=c++20 -Wall -Wextra -Wno-unused-const-variable -Werror
		"-I$<JOIN:${includes},;-I>" "-D$<JOIN:${definitions},;-D>")

add_test(NAME headers_are_listed COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/header_table.py")
