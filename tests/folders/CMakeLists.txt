if(NOT Python3_FOUND)
	zconstruct_leave_out("the test that folders depend one way" "it needs Python 3")
	return()
endif()

add_test(NAME folders_depend_one_way COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_folders.py")

set(objects "")
foreach(layer IN ITEMS core object json gc config serialization registration classes modules testing
		engine_settings data engine collision gameplay_tags launch net automation)
	if(TARGET zconstruct_${layer})
		string(APPEND objects "${layer};$<TARGET_OBJECTS:zconstruct_${layer}>\n")
	endif()
endforeach()
file(GENERATE OUTPUT "Objects$<CONFIG>.txt" CONTENT "${objects}")
if(CMAKE_NM AND NOT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
	add_test(NAME layers_call_one_way COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_links.py"
		"${CMAKE_NM}" "${CMAKE_CURRENT_BINARY_DIR}/Objects$<CONFIG>.txt")
endif()
