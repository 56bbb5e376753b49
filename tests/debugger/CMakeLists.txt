find_program(ZCONSTRUCT_GDB gdb)
if(NOT ZCONSTRUCT_GDB OR NOT Python3_FOUND)
	zconstruct_leave_out("the test of the gdb printers" "it needs gdb and Python 3")
	return()
endif()

# Only the sample has debug information for certain. In a Release build the runtime has none.
zconstruct_add_module(DebuggerSample STATIC DIRECTORY Sample)
add_executable(debugger_sample Main.cpp)
target_link_libraries(debugger_sample PRIVATE DebuggerSample)
foreach(target IN ITEMS DebuggerSample debugger_sample)
	target_compile_options(${target} PRIVATE -O0 -g2)
	zconstruct_enable_warnings(${target})
endforeach()

add_test(NAME debugger COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_printers.py"
	"${ZCONSTRUCT_GDB}" "${PROJECT_SOURCE_DIR}/tools/gdb/zconstruct.py" $<TARGET_FILE:debugger_sample>)
set_tests_properties(debugger PROPERTIES TIMEOUT 300)
