include(support/TestTargets.cmake)

# Each folder with a CMakeLists.txt, one or two levels down, is a suite.
file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt core_object/*/CMakeLists.txt framework/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
	cmake_path(GET suite PARENT_PATH folder)
	add_subdirectory("${folder}")
endforeach()
