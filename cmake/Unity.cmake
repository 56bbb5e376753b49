# Under CMAKE_UNITY_BUILD, each of our targets compiles the sources of one folder together. File-local names then need
# to be distinct only within a folder, and a new file never changes which others meet.

function(zconstruct_unite_by_folder directory)
	get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
	foreach(target IN LISTS targets)
		set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
		get_target_property(sources ${target} SOURCES)
		list(FILTER sources INCLUDE REGEX "\\.cpp$")
		foreach(source IN LISTS sources)
			cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${directory}")
			cmake_path(GET source PARENT_PATH folder)
			cmake_path(GET folder FILENAME group)
			string(MAKE_C_IDENTIFIER "${group}" group)
			set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
		endforeach()
	endforeach()

	get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
	foreach(child IN LISTS children)
		zconstruct_unite_by_folder("${child}")
	endforeach()
endfunction()

if(CMAKE_UNITY_BUILD)
	zconstruct_unite_by_folder("${PROJECT_SOURCE_DIR}")
endif()
