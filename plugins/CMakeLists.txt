# The plugins have pages, so they alone need Node and cpp-httplib. Without either, they are left out.

if(NOT ZCONSTRUCT_PLUGINS)
	zconstruct_leave_out("the plugins" "ZCONSTRUCT_PLUGINS is OFF")
	return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
	pkg_check_modules(ZCONSTRUCT_HTTPLIB QUIET cpp-httplib)
endif()
if(NOT ZCONSTRUCT_HTTPLIB_FOUND)
	zconstruct_leave_out("the plugins" "pkg-config does not find cpp-httplib")
	return()
endif()

include(inspector/cmake/Node.cmake)
zconstruct_provide_node_modules(problem)
if(problem)
	zconstruct_leave_out("the plugins" "${problem}")
	return()
endif()

include(inspector/cmake/Pages.cmake)
zconstruct_add_folders(*/CMakeLists.txt)
