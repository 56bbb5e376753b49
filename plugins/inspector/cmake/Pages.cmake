# Builds a plugin's page into it, and tests it. docs/plugin-pages.md describes both functions.

function(_zconstruct_bundle entry output)
	cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "OPTIONS")
	cmake_path(GET ZCONSTRUCT_NODE_MODULES PARENT_PATH root)
	file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.ts" "${CMAKE_CURRENT_SOURCE_DIR}/*.tsx"
		"${CMAKE_CURRENT_SOURCE_DIR}/*.css" "${root}/inspector/kit/*" "${root}/inspector/testing/*")
	add_custom_command(OUTPUT "${output}"
		COMMAND "${ZCONSTRUCT_NODE}" "${ZCONSTRUCT_NODE_MODULES}/esbuild/bin/esbuild" "${entry}" --bundle
			--log-level=warning "--outfile=${output}" ${arg_OPTIONS}
		DEPENDS ${sources} "${root}/package-lock.json" "${root}/tsconfig.json"
		VERBATIM)
endfunction()

# zconstruct_add_page(<target> FUNCTION <Name> DIRECTORY <dir>)
# Bundles <dir>/main.tsx into /main.js and /main.css, and compiles them and <dir>/index.html into the target.
# The header <Name>.h declares `TConstArrayView<FWebFile> <Name>()`, for FWebServer::AddFiles.
function(zconstruct_add_page target)
	cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;DIRECTORY" "")
	if(arg_UNPARSED_ARGUMENTS OR NOT arg_FUNCTION OR NOT arg_DIRECTORY)
		message(FATAL_ERROR "zconstruct_add_page(${ARGV}): expected <target> FUNCTION <Name> DIRECTORY <dir>")
	endif()
	get_filename_component(source "${arg_DIRECTORY}" ABSOLUTE)
	set(output "${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}")
	_zconstruct_bundle("${source}/main.tsx" "${output}/main.js" OPTIONS --minify --target=es2022)

	set(embed "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake")
	set(code "${output}/${arg_FUNCTION}.cpp")
	add_custom_command(OUTPUT "${code}"
		COMMAND "${CMAKE_COMMAND}" -DFUNCTION=${arg_FUNCTION} "-DOUTPUT=${code}"
			"-DFILES=${source}/index.html;${output}/main.js;${output}/main.css" -P "${embed}"
		DEPENDS "${embed}" "${source}/index.html" "${output}/main.js"
		VERBATIM)
	file(CONFIGURE OUTPUT "${output}/${arg_FUNCTION}.h" CONTENT
		"#pragma once\n\n#include \"WebMessages.h\"\n\nTConstArrayView<FWebFile> ${arg_FUNCTION}();\n")
	target_sources(${target} PRIVATE "${code}")
	target_include_directories(${target} PRIVATE "${output}")
	set_source_files_properties("${code}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# zconstruct_add_page_test(<name> SOURCE <file.test.ts> [BROWSER] [SANITIZED] PROGRAMS <executable target>...)
# Lists a file of node:test cases in CTest. The environment variable PROGRAM_<target> holds each program's path.
# With BROWSER it is left out if Chromium is missing. With SANITIZED it also runs in the sanitized builds.
function(zconstruct_add_page_test name)
	cmake_parse_arguments(PARSE_ARGV 1 arg "BROWSER;SANITIZED" "SOURCE" "PROGRAMS")
	find_program(ZCONSTRUCT_CHROMIUM NAMES chromium chromium-browser google-chrome DOC "The browser that tests pages")
	if(arg_BROWSER AND NOT ZCONSTRUCT_CHROMIUM)
		zconstruct_leave_out("the test ${name}" "Chromium is not installed")
		return()
	endif()
	set(script "${CMAKE_CURRENT_BINARY_DIR}/${name}.cjs")
	_zconstruct_bundle("${CMAKE_CURRENT_SOURCE_DIR}/${arg_SOURCE}" "${script}"
		OPTIONS --platform=node --target=node18 --packages=external --sourcemap=inline)
	add_custom_target(${name}_tests ALL DEPENDS "${script}")
	add_dependencies(${name}_tests ${arg_PROGRAMS})

	set(environment "NODE_PATH=${ZCONSTRUCT_NODE_MODULES}" "CHROMIUM=${ZCONSTRUCT_CHROMIUM}"
		"SOURCE_ROOT=${PROJECT_SOURCE_DIR}")
	foreach(program IN LISTS arg_PROGRAMS)
		list(APPEND environment "PROGRAM_${program}=$<TARGET_FILE:${program}>")
	endforeach()
	add_test(NAME ${name} COMMAND "${ZCONSTRUCT_NODE}" --enable-source-maps "${script}")
	set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
	if(arg_SANITIZED)
		zconstruct_run_sanitized(${name} ${name}_tests)
	endif()
endfunction()
