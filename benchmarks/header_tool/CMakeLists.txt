find_package(Qt6 QUIET COMPONENTS Core)
if(NOT Qt6_FOUND)
	zconstruct_leave_out("the header tool's benchmark" "Qt 6 is not installed")
	return()
endif()

# Tells bench_header_tool where the tools are, and the flags that a user's build gives each. A list is one line.
function(get_usage_flags out library)
	set(definitions "-D$<JOIN:$<TARGET_PROPERTY:${library},INTERFACE_COMPILE_DEFINITIONS>,;-D>")
	set(${out} "${definitions};-I$<JOIN:$<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>,;-I>" PARENT_SCOPE)
endfunction()
get_usage_flags(our_flags ZConstruct::CoreObject)
get_usage_flags(qt_flags Qt6::Core)
file(GENERATE OUTPUT settings.txt CONTENT "compiler=${CMAKE_CXX_COMPILER}
zht=$<TARGET_FILE:ZConstruct::zht>
moc=$<TARGET_FILE:Qt6::moc>
our_flags=${our_flags}
qt_flags=${qt_flags}
system_folders=${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
")

add_custom_target(header_tool_benchmark ALL DEPENDS "$<TARGET_FILE:ZConstruct::zht>")
