# The functions that turn annotated headers into a module. docs/header-tool.md describes them.
# This file serves ZConstruct's own tree and the installed package alike: it needs only the targets ZConstruct::zht and
# ZConstruct::CoreObject.

cmake_policy(VERSION 3.25)

# zconstruct_add_module(<Name> [STATIC|SHARED] [DIRECTORY <dir>] [SOURCES <file>...] [EXCLUDE <file>...]
#                       [DEPENDS <target>...])
function(zconstruct_add_module name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "STATIC;SHARED" "DIRECTORY" "SOURCES;EXCLUDE;DEPENDS")
	if(arg_UNPARSED_ARGUMENTS OR (arg_STATIC AND arg_SHARED) OR "DIRECTORY" IN_LIST arg_KEYWORDS_MISSING_VALUES)
		message(FATAL_ERROR "zconstruct_add_module(${ARGV}): expected <Name> [STATIC|SHARED] [DIRECTORY <dir>] "
			"[SOURCES <file>...] [EXCLUDE <file>...] [DEPENDS <target>...]")
	endif()
	if(NOT DEFINED arg_DIRECTORY AND NOT arg_SOURCES)
		set(arg_DIRECTORY .)
	endif()

	set(files "")
	set(public_dirs "")
	set(private_dirs "")
	if(DEFINED arg_DIRECTORY)
		get_filename_component(root "${arg_DIRECTORY}" ABSOLUTE)
		_zconstruct_read_module_folder(${name} "${root}" files public_dirs private_dirs)
	endif()
	foreach(source IN LISTS arg_SOURCES)
		get_filename_component(source "${source}" ABSOLUTE)
		list(APPEND files "${source}")
		if(NOT DEFINED arg_DIRECTORY)
			cmake_path(GET source PARENT_PATH folder)
			list(APPEND public_dirs "${folder}")
		endif()
	endforeach()
	_zconstruct_exclude(${name} files "${root}" ${arg_EXCLUDE})
	list(REMOVE_DUPLICATES files)
	list(REMOVE_DUPLICATES public_dirs)

	if(arg_SHARED OR (BUILD_SHARED_LIBS AND NOT arg_STATIC))
		add_library(${name} SHARED ${files})
	else()
		add_library(${name} STATIC ${files})
	endif()
	list(TRANSFORM public_dirs REPLACE "^.+$" "$<BUILD_INTERFACE:\\0>")
	target_include_directories(${name} PUBLIC ${public_dirs} PRIVATE ${private_dirs})
	target_link_libraries(${name} PUBLIC ${arg_DEPENDS})
	set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
	if(DEFINED arg_DIRECTORY)
		set_target_properties(${name} PROPERTIES ZCONSTRUCT_HEADERS_LISTED ON)
	endif()
	zconstruct_reflect(${name})
endfunction()

# zconstruct_reflect(<existing target> [MODULE <Name>])
# Reflects the headers among the target's sources, and those that its sources include and no dependency has reflected.
# Sets the target's properties ZCONSTRUCT_MODULE and ZCONSTRUCT_GENERATED_INCLUDE_DIR. Install the contents of that
# folder with the module's headers: its dependents need them.
function(zconstruct_reflect target)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "MODULE" "")
	if(arg_UNPARSED_ARGUMENTS OR NOT TARGET ${target})
		message(FATAL_ERROR "zconstruct_reflect(${ARGV}): expected <existing target> [MODULE <Name>]")
	endif()
	set(module "${arg_MODULE}")
	if(NOT module)
		string(MAKE_C_IDENTIFIER "${target}" module)
	endif()
	_zconstruct_check_target(${target} "${module}")

	get_target_property(binary_dir ${target} BINARY_DIR)
	set(output "${binary_dir}/${target}.zht")
	get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
	if(multi_config)
		string(APPEND output "/$<CONFIG>")
	endif()
	set_target_properties(${target} PROPERTIES
		ZCONSTRUCT_MODULE ${module} ZCONSTRUCT_GENERATED_INCLUDE_DIR "${output}/Include")

	string(TOUPPER "${module}_API" api)
	target_compile_definitions(${target} PUBLIC "${api}=__attribute__((visibility(\"default\")))")
	target_include_directories(${target} BEFORE PUBLIC "$<BUILD_INTERFACE:${output}/Include>")
	# Not target_link_libraries, whose two signatures cannot be mixed on one target.
	set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ZConstruct::CoreObject)
	set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ZConstruct::CoreObject)

	# A program may use a module's classes by name alone, and then no symbol tells the linker to keep it.
	get_target_property(type ${target} TYPE)
	if(type STREQUAL "STATIC_LIBRARY")
		target_link_options(${target} INTERFACE "LINKER:--undefined=Z_Module_${module},--undefined=Z_ModuleImpl_${module}")
	elseif(type STREQUAL "SHARED_LIBRARY")
		target_link_options(${target} INTERFACE "LINKER:--no-as-needed")
	endif()

	# Sources and flags may still be added, so wait for the end of the target's directory if it is this one.
	get_target_property(source_dir ${target} SOURCE_DIR)
	if(source_dir STREQUAL CMAKE_CURRENT_SOURCE_DIR)
		cmake_language(EVAL CODE "cmake_language(DEFER CALL _zconstruct_add_generation ${target})")
	else()
		_zconstruct_add_generation(${target})
	endif()
endfunction()

# Calls a function at the end of the top folder, when every target exists. An argument may be a list.
function(_zconstruct_call_at_end function)
	set(code "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==] CALL ${function}")
	math(EXPR last "${ARGC} - 1")
	foreach(index RANGE 1 ${last})
		string(APPEND code " [==[${ARGV${index}}]==]")
	endforeach()
	cmake_language(EVAL CODE "${code})")
endfunction()

# Keeps all of a static library, since a file whose statics register a test or a command has no symbol that is asked for.
function(_zconstruct_link_whole target library scope)
	get_target_property(type ${library} TYPE)
	if(type STREQUAL "STATIC_LIBRARY")
		target_link_options(${target} ${scope}
			"SHELL:-Wl,--whole-archive \"$<TARGET_FILE:${library}>\" -Wl,--no-whole-archive")
	endif()
endfunction()

function(_zconstruct_check_target target module)
	get_target_property(type ${target} TYPE)
	get_target_property(imported ${target} IMPORTED)
	get_target_property(earlier ${target} ZCONSTRUCT_MODULE)
	get_target_property(runtime_type ZConstruct::CoreObject TYPE)
	if(NOT module MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
		message(FATAL_ERROR "ZConstruct: the module name '${module}' is not a C++ identifier")
	elseif(imported OR type MATCHES "INTERFACE_LIBRARY|UTILITY")
		message(FATAL_ERROR "ZConstruct: ${target} compiles nothing, so it has nowhere to put generated code")
	elseif(earlier)
		message(FATAL_ERROR "ZConstruct: ${target} is already reflected, as the module ${earlier}")
	elseif(type MATCHES "SHARED|MODULE" AND runtime_type STREQUAL "STATIC_LIBRARY")
		message(FATAL_ERROR "ZConstruct: ${target} is a shared library and would get a runtime of its own. "
			"Make it STATIC, or build ZConstruct with ZCONSTRUCT_SHARED=ON.")
	endif()
endfunction()

# Lists the files and include folders of a module laid out as Unreal does: flat, or in Public, Classes and Private.
function(_zconstruct_read_module_folder name root out_files out_public_dirs out_private_dirs)
	if(NOT IS_DIRECTORY "${root}")
		message(FATAL_ERROR "zconstruct_add_module(${name}): there is no folder ${root}")
	endif()
	string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${root}")
	set(patterns h hh hpp hxx cc cpp cxx)
	list(TRANSFORM patterns PREPEND "${pattern}/*.")

	# Files that appear in a build folder inside the module must not count as sources, nor cause a new configure.
	set(files "")
	cmake_path(IS_PREFIX root "${CMAKE_BINARY_DIR}" holds_build)
	if(holds_build)
		file(GLOB files CONFIGURE_DEPENDS ${patterns})
		file(GLOB entries LIST_DIRECTORIES ON "${pattern}/*")
		foreach(entry IN LISTS entries)
			cmake_path(IS_PREFIX entry "${CMAKE_BINARY_DIR}" is_build)
			if(IS_DIRECTORY "${entry}" AND NOT is_build AND NOT EXISTS "${entry}/CMakeCache.txt"
					AND NOT entry MATCHES "/(CMakeFiles|[^/]*\\.zht|\\.[^/]*)$")
				_zconstruct_read_module_folder(${name} "${entry}" found ignored ignored)
				list(APPEND files ${found})
			endif()
		endforeach()
	else()
		file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
	endif()

	set(public_dirs "")
	foreach(folder IN ITEMS Public Classes)
		if(IS_DIRECTORY "${root}/${folder}")
			list(APPEND public_dirs "${root}/${folder}")
		endif()
	endforeach()
	set(private_dirs "${root}")
	if(IS_DIRECTORY "${root}/Private")
		list(PREPEND private_dirs "${root}/Private")
	endif()
	if(NOT public_dirs)
		set(public_dirs "${root}")
	endif()
	set(${out_files} "${files}" PARENT_SCOPE)
	set(${out_public_dirs} "${public_dirs}" PARENT_SCOPE)
	set(${out_private_dirs} "${private_dirs}" PARENT_SCOPE)
endfunction()

# Removes each named file or folder from a list. A name is relative to the module's folder or to the current one.
function(_zconstruct_exclude name list_variable root)
	set(remaining "${${list_variable}}")
	foreach(entry IN LISTS ARGN)
		get_filename_component(path "${entry}" ABSOLUTE BASE_DIR "${root}")
		if(NOT EXISTS "${path}")
			get_filename_component(path "${entry}" ABSOLUTE)
		endif()
		if(NOT EXISTS "${path}")
			message(FATAL_ERROR "zconstruct_add_module(${name}): EXCLUDE names ${entry}, which does not exist")
		endif()
		string(REGEX REPLACE "[][.*+?^$()|\\]" "\\\\\\0" pattern "${path}")
		list(FILTER remaining EXCLUDE REGEX "^${pattern}(/|$)")
	endforeach()
	set(${list_variable} "${remaining}" PARENT_SCOPE)
endfunction()

# The folders of the compiler's C++ library, so that libclang reads the same one.
function(_zconstruct_get_standard_library out)
	set(folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
	list(FILTER folders INCLUDE REGEX "/[cg]\\+\\+")
	set(${out} "${folders}" PARENT_SCOPE)
endfunction()

# The target's real compiler arguments, as a list with generator expressions in it.
function(_zconstruct_get_compiler_arguments target out)
	_zconstruct_get_standard_library(arguments)
	list(TRANSFORM arguments PREPEND -stdlib++-isystem)
	if(CMAKE_SYSROOT)
		list(APPEND arguments "--sysroot=${CMAKE_SYSROOT}")
	endif()
	foreach(standard IN ITEMS 23 26)
		list(APPEND arguments "$<$<OR:$<STREQUAL:$<TARGET_PROPERTY:${target},CXX_STANDARD>,${standard}>,\
$<IN_LIST:cxx_std_${standard},$<TARGET_PROPERTY:${target},COMPILE_FEATURES>>>:-std=gnu++${standard}>")
	endforeach()
	list(APPEND arguments
		"-D$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,\n-D>"
		"-I$<JOIN:$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>,\n-I>")

	get_target_property(source_dir ${target} SOURCE_DIR)
	get_directory_property(flags DIRECTORY "${source_dir}" DEFINITION CMAKE_CXX_FLAGS)
	separate_arguments(flags NATIVE_COMMAND "${flags}")
	list(APPEND arguments ${flags})
	foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
		string(TOUPPER "${config}" suffix)
		get_directory_property(flags DIRECTORY "${source_dir}" DEFINITION CMAKE_CXX_FLAGS_${suffix})
		separate_arguments(flags NATIVE_COMMAND "${flags}")
		list(TRANSFORM flags REPLACE "^.+$" "$<$<CONFIG:${config}>:\\0>")
		list(APPEND arguments ${flags})
	endforeach()
	set(precompiled "$<TARGET_PROPERTY:${target},ZCONSTRUCT_PRECOMPILED>")
	list(APPEND arguments "$<$<BOOL:${precompiled}>:SHELL:-include ${precompiled}>"
		"SHELL:$<TARGET_PROPERTY:${target},COMPILE_FLAGS>"
		"$<JOIN:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,\n>")
	set(${out} "${arguments}" PARENT_SCOPE)
endfunction()

# The target's C++ files as arguments for zht, the generated headers that they include today, and a count to size the
# shards by.
function(_zconstruct_get_inputs target out_arguments out_generated out_count)
	get_target_property(source_dir ${target} SOURCE_DIR)
	get_target_property(listed ${target} ZCONSTRUCT_HEADERS_LISTED)
	get_property(files TARGET ${target} PROPERTY SOURCES)
	get_property(header_sets TARGET ${target} PROPERTY HEADER_SETS)
	foreach(header_set IN LISTS header_sets)
		get_property(headers TARGET ${target} PROPERTY HEADER_SET_${header_set})
		list(APPEND files ${headers})
	endforeach()

	set(arguments "")
	set(generated "")
	set(source_count 0)
	foreach(file IN LISTS files)
		if(NOT file MATCHES "\\.(h|hh|hpp|hxx|cc|cpp|cxx)$" OR file MATCHES "\\$<")
			continue()
		endif()
		get_filename_component(file "${file}" ABSOLUTE BASE_DIR "${source_dir}")
		set(line "")
		if(file MATCHES "\\.h[^.]*$" AND EXISTS "${file}")
			file(STRINGS "${file}" line REGEX "^[ \t]*#[ \t]*include.*\\.generated\\.h" LIMIT_COUNT 1 ENCODING UTF-8)
			if(listed)
				list(APPEND arguments "${file}")
			endif()
		else()
			math(EXPR source_count "${source_count} + 1")
		endif()
		if(line)
			cmake_path(GET file STEM LAST_ONLY stem)
			list(APPEND generated "${stem}.generated.h")
		endif()
		if(NOT listed)
			list(APPEND arguments "--source=${file}")
		endif()
	endforeach()

	list(LENGTH generated count)
	if(count EQUAL 0 AND NOT listed)
		set(count ${source_count})
	endif()
	list(REMOVE_DUPLICATES generated)
	set(${out_arguments} "${arguments}" PARENT_SCOPE)
	set(${out_generated} "${generated}" PARENT_SCOPE)
	set(${out_count} ${count} PARENT_SCOPE)
endfunction()

function(_zconstruct_add_generation target)
	get_target_property(module ${target} ZCONSTRUCT_MODULE)
	get_target_property(include_dir ${target} ZCONSTRUCT_GENERATED_INCLUDE_DIR)
	cmake_path(GET include_dir PARENT_PATH output)
	_zconstruct_get_inputs(${target} inputs generated count)
	_zconstruct_get_compiler_arguments(${target} compiler_arguments)

	# Up to 32 headers to a source file. The number only ever doubles, so it seldom changes.
	set(shard_count 1)
	while(count GREATER 32 AND shard_count LESS 256)
		math(EXPR shard_count "${shard_count} * 2")
		math(EXPR count "(${count} + 1) / 2")
	endwhile()
	set(shards "")
	math(EXPR last_shard "${shard_count} - 1")
	foreach(index RANGE ${last_shard})
		list(APPEND shards "${output}/Source/${module}.${index}.gen.cpp")
	endforeach()

	set(stamp "${output}/${module}.stamp")
	list(TRANSFORM generated PREPEND --promised= OUTPUT_VARIABLE promised)
	list(TRANSFORM generated PREPEND "${include_dir}/")
	get_property(allowed TARGET ${target} PROPERTY ZCONSTRUCT_ALLOW)
	list(TRANSFORM allowed PREPEND --allow=)
	string(JOIN "\n" arguments --module=${module} "--output=${output}" "--stamp=${stamp}" --shards=${shard_count}
		"--cache=${CMAKE_BINARY_DIR}/CMakeFiles/zht" ${allowed} ${promised} ${inputs} -- ${compiler_arguments})
	file(GENERATE OUTPUT "${output}/${module}.arguments" CONTENT "${arguments}\n"
		CONDITION $<COMPILE_LANGUAGE:CXX> TARGET ${target})

	# A custom command belongs to a directory, so a target of another needs a helper here to run it.
	get_target_property(source_dir ${target} SOURCE_DIR)
	set(owner ${target})
	if(NOT source_dir STREQUAL CMAKE_CURRENT_SOURCE_DIR)
		set(owner ${target}_zht)
	endif()

	# The Makefile generators add each new depfile to the old ones, so a deleted header would stay out of date for good.
	set(forget_old_depfile "")
	if(CMAKE_GENERATOR MATCHES "Makefiles")
		set(forget_old_depfile COMMAND "${CMAKE_COMMAND}" -E rm -f
			"${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${owner}.dir/compiler_depend.internal")
	endif()
	add_custom_command(OUTPUT "${stamp}"
		BYPRODUCTS ${shards} ${generated} "${include_dir}/ZConstructManifests/${module}.manifest"
		COMMAND ZConstruct::zht generate "@${output}/${module}.arguments" ${forget_old_depfile}
		DEPENDS ZConstruct::zht "$<TARGET_FILE:ZConstruct::zht>" "${output}/${module}.arguments"
		DEPFILE "${output}/${module}.d"
		COMMENT "Reflecting ${module} with zht"
		VERBATIM)

	target_sources(${target} PRIVATE ${shards})
	set_source_files_properties(${shards} TARGET_DIRECTORY ${target} PROPERTIES
		GENERATED ON SKIP_UNITY_BUILD_INCLUSION ON SKIP_LINTING ON SKIP_AUTOGEN ON)
	if(owner STREQUAL target)
		target_sources(${target} PRIVATE "${stamp}")
		return()
	endif()
	add_custom_target(${owner} DEPENDS "${stamp}")
	add_dependencies(${target} ${owner})
	get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
	foreach(library IN LISTS libraries)
		if(TARGET "${library}")
			add_dependencies(${owner} ${library})
		endif()
	endforeach()
endfunction()
