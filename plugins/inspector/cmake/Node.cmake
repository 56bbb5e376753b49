# Finds Node, and keeps plugins/node_modules as plugins/package-lock.json describes it.

cmake_path(SET plugins NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../")
set(ZCONSTRUCT_NODE_MODULES "${plugins}node_modules" CACHE INTERNAL "")

# Sets the variable to the reason why pages cannot be built, or to nothing.
function(zconstruct_provide_node_modules out_problem)
	set(${out_problem} "" PARENT_SCOPE)
	find_program(ZCONSTRUCT_NODE NAMES node nodejs DOC "Node 18.18 or later, which builds the pages of the plugins")
	find_program(ZCONSTRUCT_NPM npm)
	if(ZCONSTRUCT_NODE)
		execute_process(COMMAND "${ZCONSTRUCT_NODE}" -p process.versions.node OUTPUT_VARIABLE version ERROR_QUIET)
	endif()
	if(NOT version VERSION_GREATER_EQUAL 18.18 OR NOT ZCONSTRUCT_NPM)
		set(${out_problem} "they need npm and Node 18.18 or later" PARENT_SCOPE)
		return()
	endif()

	cmake_path(GET ZCONSTRUCT_NODE_MODULES PARENT_PATH root)
	set(stamp "${ZCONSTRUCT_NODE_MODULES}/.installed")
	set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/package-lock.json" "${stamp}")
	file(SHA256 "${root}/package-lock.json" wanted)
	if(EXISTS "${stamp}")
		file(READ "${stamp}" installed)
	endif()
	if(installed STREQUAL wanted)
		return()
	endif()

	message(STATUS "Installing the npm packages of the plugins")
	execute_process(COMMAND "${ZCONSTRUCT_NPM}" ci --ignore-scripts --include=dev --no-audit --no-fund --prefer-offline
		WORKING_DIRECTORY "${root}" TIMEOUT 300 RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE errors)
	if(status EQUAL 0)
		file(WRITE "${stamp}" "${wanted}")
	else()
		set(${out_problem} "npm ci failed in ${root}\n${errors}" PARENT_SCOPE)
	endif()
endfunction()
