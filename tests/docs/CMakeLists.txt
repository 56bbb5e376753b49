# The C++ in README.md and docs/ is compiled, but not linked or run. extract_code.py says how to write it.
if(NOT Python3_FOUND)
	zconstruct_leave_out("compiling the code in the docs" "it needs Python 3")
	return()
endif()

file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
if(NOT TARGET ZConstruct::WebServer)
	list(FILTER pages EXCLUDE REGEX "/(inspector|plugin-pages)[^/]*$")
endif()
if(NOT TARGET ZConstruct::Novel)
	list(FILTER pages EXCLUDE REGEX "/novel[^/]*$")
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages} extract_code.py)
execute_process(
	COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/extract_code.py" "${CMAKE_CURRENT_BINARY_DIR}/pages"
		${pages}
	OUTPUT_VARIABLE modules COMMAND_ERROR_IS_FATAL ANY)

get_property(libraries GLOBAL PROPERTY ZCONSTRUCT_RUNTIME_LIBRARIES)
add_custom_target(docs ALL)
foreach(module IN LISTS modules)
	zconstruct_add_module(${module} STATIC DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/pages/${module}" DEPENDS ${libraries})
	# An example often names a value and stops there.
	target_compile_options(${module} PRIVATE -O0 -w)
	set_target_properties(${module} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
	add_dependencies(docs ${module})
endforeach()
