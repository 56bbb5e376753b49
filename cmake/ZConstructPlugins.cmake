# The function that builds a plugin written for Unreal. docs/porting.md describes it.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/ZConstructDescriptors.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ZConstructBuildRules.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ZConstructPluginModules.cmake")

# A game that Unreal builds has no editor-only data, and plugins count on that. The switch changes the layout of classes,
# so it is thrown for the whole project. Ours do not depend on it.
function(_zconstruct_drop_editor_only_data)
	set(settings ZConstruct::Settings)
	if(TARGET zconstruct_settings)
		set(settings zconstruct_settings)
	endif()
	get_target_property(before ${settings} INTERFACE_COMPILE_DEFINITIONS)
	list(TRANSFORM before REPLACE "^WITH_EDITORONLY_DATA=.*" "WITH_EDITORONLY_DATA=0" OUTPUT_VARIABLE after)
	if(NOT ZCONSTRUCT_KEEP_EDITORONLY_DATA AND NOT after STREQUAL before)
		message(STATUS "ZConstruct: WITH_EDITORONLY_DATA is 0 in a project with plugins, as in Unreal's games")
		set_target_properties(${settings} PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${after}")
	endif()
endfunction()

# zconstruct_add_plugin(<file.uplugin> [EXCLUDE <file>...])
function(zconstruct_add_plugin file)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXCLUDE")
	if(arg_UNPARSED_ARGUMENTS)
		list(JOIN ARGV " " given)
		message(FATAL_ERROR "zconstruct_add_plugin(${given}): expected <file.uplugin> [EXCLUDE <file>...]")
	endif()
	get_filename_component(file "${file}" ABSOLUTE)
	if(NOT EXISTS "${file}" OR IS_DIRECTORY "${file}")
		message(FATAL_ERROR "zconstruct_add_plugin: there is no plugin file ${file}. Name the .uplugin file itself.")
	endif()
	cmake_path(GET file PARENT_PATH plugin_dir)
	cmake_path(GET file STEM LAST_ONLY plugin)
	string(MAKE_C_IDENTIFIER "${plugin}" identifier)
	if(TARGET Plugin::${identifier})
		message(FATAL_ERROR "zconstruct_add_plugin: a plugin named ${plugin} has been added already")
	endif()
	set(work_dir "${CMAKE_CURRENT_BINARY_DIR}/${identifier}.plugin")

	_zconstruct_read_plugin_descriptor("${file}" pending editor_modules needed_plugins)
	foreach(module IN LISTS editor_modules)
		message(STATUS "ZConstruct: ${plugin}: skipping the module ${module}, which is for the editor")
	endforeach()
	string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${plugin_dir}")
	file(GLOB_RECURSE plugin_files "${pattern}/Source/*")
	_zconstruct_find_excluded(excluded ${arg_EXCLUDE})
	_zconstruct_drop_editor_only_data()
	_zconstruct_add_plugin_targets()

	# A module that the descriptor does not list, as those in ThirdParty, is built if another depends on it.
	set(modules "")
	set(seen ${editor_modules} ${pending})
	while(NOT "${pending}" STREQUAL "")
		list(POP_FRONT pending module)
		_zconstruct_add_plugin_module(${module} dependencies)
		foreach(dependency IN LISTS dependencies)
			_zconstruct_find_build_rules("${dependency}" rules_file)
			if(rules_file AND NOT dependency IN_LIST seen)
				list(APPEND pending ${dependency})
				list(APPEND seen ${dependency})
			endif()
		endforeach()
	endwhile()
	target_link_libraries(${identifier}_plugin INTERFACE ${modules})
	_zconstruct_add_include_check()
	_zconstruct_call_at_end(_zconstruct_finish_plugin "${plugin}" "${needed_plugins}" "${modules}"
		"${CMAKE_MESSAGE_LOG_LEVEL}")
endfunction()

# The files that EXCLUDE names. An entry is a path from the plugin's folder or the current one, or the end of a path.
function(_zconstruct_find_excluded out)
	set(${out} "")
	foreach(entry IN LISTS ARGN)
		get_filename_component(from_plugin "${entry}" ABSOLUTE BASE_DIR "${plugin_dir}")
		get_filename_component(from_here "${entry}" ABSOLUTE)
		string(REGEX REPLACE "/+$" "" ending "/${entry}")
		foreach(path IN ITEMS "${from_plugin}" "${from_here}" "${ending}")
			string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" pattern "${path}")
			set(found ${plugin_files})
			if(path STREQUAL ending)
				string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" root "${plugin_dir}/Source")
				list(FILTER found INCLUDE REGEX "^${root}(/.*)?${pattern}(/|$)")
			else()
				list(FILTER found INCLUDE REGEX "^${pattern}(/|$)")
			endif()
			if(found)
				break()
			endif()
		endforeach()
		if(NOT found)
			message(FATAL_ERROR "zconstruct_add_plugin: EXCLUDE names ${entry}, which is not in ${plugin_dir}/Source")
		endif()
		list(APPEND ${out} ${found})
	endforeach()
	return(PROPAGATE ${out})
endfunction()

# Plugin::<Name> stands for all the modules. <Name>_descriptor tells a program that links one where the plugin is.
function(_zconstruct_add_plugin_targets)
	file(CONFIGURE OUTPUT "${work_dir}/Descriptor.cpp" @ONLY CONTENT [[
// Written by zconstruct_add_plugin.
#include "Modules/LinkedPlugin.h"

extern "C"
{
	ZC_NOT_EXPORTED ZConstruct::Detail::FLinkedPlugin Z_Plugin_@identifier@{R"path(@file@)path"};
}
]])
	add_library(${identifier}_descriptor STATIC "${work_dir}/Descriptor.cpp")
	set_target_properties(${identifier}_descriptor PROPERTIES POSITION_INDEPENDENT_CODE ON)
	target_link_libraries(${identifier}_descriptor PUBLIC ZConstruct::Framework)
	target_link_options(${identifier}_descriptor INTERFACE "LINKER:--undefined=Z_Plugin_${identifier}")

	add_library(${identifier}_plugin INTERFACE)
	add_library(Plugin::${identifier} ALIAS ${identifier}_plugin)
	target_link_libraries(${identifier}_plugin INTERFACE ${identifier}_descriptor)
endfunction()

# Runs ZConstructCheckIncludes.cmake before anything of the plugin is reflected or compiled.
function(_zconstruct_add_include_check)
	if(NOT modules)
		return()
	endif()
	set(settings "set(compiler [==[${CMAKE_CXX_COMPILER};${CMAKE_CXX_COMPILER_ARG1}]==])\n")
	foreach(variable IN ITEMS plugin plugin_dir work_dir modules excluded)
		string(APPEND settings "set(${variable} [==[${${variable}}]==])\n")
	endforeach()
	set(inputs "")
	foreach(module IN LISTS modules)
		get_property(files TARGET ${module} PROPERTY SOURCES)
		list(APPEND inputs ${files})
		_zconstruct_get_compiler_arguments(${module} arguments)
		string(APPEND settings "set(files_of_${module} [==[${files}]==])\n"
			"set(arguments_of_${module} [==[${arguments}]==])\n")
		add_dependencies(${module} ${identifier}_includes)
	endforeach()

	set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ZConstructCheckIncludes.cmake")
	set(base "${work_dir}/Includes$<$<BOOL:$<CONFIG>>:-$<CONFIG>>")
	list(GET modules 0 first)
	file(GENERATE OUTPUT "${base}.cmake" CONTENT "${settings}" CONDITION $<COMPILE_LANGUAGE:CXX> TARGET ${first})
	add_custom_command(OUTPUT "${base}.stamp"
		COMMAND "${CMAKE_COMMAND}" "-Dbase=${base}" -P "${script}"
		DEPENDS "${script}" "${base}.cmake" ${inputs}
		COMMENT "Checking the includes of ${plugin}"
		VERBATIM)
	add_custom_target(${identifier}_includes DEPENDS "${base}.stamp")
endfunction()

# Runs once every target exists, so that plugins may be added in any order.
function(_zconstruct_finish_plugin plugin needed_plugins modules log_level)
	set(CMAKE_MESSAGE_LOG_LEVEL ${log_level})
	string(MAKE_C_IDENTIFIER "${plugin}" identifier)
	foreach(needed IN LISTS needed_plugins)
		string(MAKE_C_IDENTIFIER "${needed}" other)
		_zconstruct_is_engine_module("${needed}" offered)
		if(TARGET Plugin::${other})
			target_link_libraries(${identifier}_descriptor INTERFACE ${other}_descriptor)
			target_link_libraries(${identifier}_plugin INTERFACE Plugin::${other})
		elseif(NOT offered)
			message(STATUS "ZConstruct: ${plugin}: going on without the plugin ${needed}. "
				"If you have it, add it with zconstruct_add_plugin.")
		endif()
	endforeach()
	foreach(module IN LISTS modules)
		_zconstruct_link_plugin_module(${module})
	endforeach()
endfunction()
