cmake_minimum_required(VERSION 3.25)
project(ZConstruct VERSION 0.1.0 DESCRIPTION "Unreal's object model without Unreal" LANGUAGES C CXX)

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Layers.cmake)

add_subdirectory(core_object)

if(ZCONSTRUCT_BUILD_TESTS)
	enable_testing()
	add_subdirectory(tests)
endif()
