# The function that makes a game's executable. docs/engine.md describes it. Like ZConstructModules.cmake, this file
# serves ZConstruct's own tree and the installed package alike.

cmake_policy(VERSION 3.25)

# zconstruct_add_game(<executable> PROJECT <file.uproject> [MODULES <Name>...] [NO_INSPECTOR])
function(zconstruct_add_game name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "NO_INSPECTOR" "PROJECT" "MODULES")
	if(arg_UNPARSED_ARGUMENTS OR NOT arg_PROJECT)
		list(JOIN ARGV " " given)
		message(FATAL_ERROR
			"zconstruct_add_game(${given}): expected <executable> PROJECT <file.uproject> [MODULES <Name>...] "
			"[NO_INSPECTOR]")
	endif()
	_zconstruct_add_program(zconstruct_add_game ${name} LaunchEngineLoop.h GuardedMain "${arg_PROJECT}" "${arg_MODULES}")
	if(TARGET ZConstruct::GameInspector AND NOT arg_NO_INSPECTOR)
		target_link_libraries(${name} PRIVATE ZConstruct::GameInspector)
	endif()
endfunction()

# An executable whose main passes its arguments and the project file, which may be empty, to a function of ours.
function(_zconstruct_add_program caller name header entry project_file modules)
	if(NOT project_file STREQUAL "")
		get_filename_component(project_file "${project_file}" ABSOLUTE)
		if(NOT EXISTS "${project_file}" OR IS_DIRECTORY "${project_file}")
			message(FATAL_ERROR "${caller}(${name}): there is no project file ${project_file}")
		endif()
	endif()

	set(main "${CMAKE_CURRENT_BINARY_DIR}/${name}.main.cpp")
	file(CONFIGURE OUTPUT "${main}" @ONLY CONTENT [[
// Written by @caller@.
#include "@header@"

int main(int Count, char** Arguments)
{
	return @entry@(Count, Arguments, R"path(@project_file@)path");
}
]])
	add_executable(${name} "${main}")
	target_link_libraries(${name} PRIVATE ${modules} ZConstruct::Framework)
	set_source_files_properties("${main}" PROPERTIES COMPILE_DEFINITIONS ZC_NO_SHARED_HEADER)

	# A module may be added after the program.
	_zconstruct_call_at_end(_zconstruct_check_modules ${caller} ${name} "${modules}")
endfunction()

function(_zconstruct_check_modules caller name modules)
	foreach(module IN LISTS modules)
		if(NOT TARGET ${module} AND NOT module MATCHES "::")
			message(FATAL_ERROR "${caller}(${name}): no target is named ${module}. "
				"Make the module with zconstruct_add_module or zconstruct_add_plugin.")
		endif()
	endforeach()
endfunction()
