cmake_minimum_required(VERSION 3.25)
project(Farm CXX)
find_package(ZConstruct REQUIRED)

# Orchard needs Soil, and comes first all the same.
zconstruct_add_plugin(Plugins/Orchard/Orchard.uplugin EXCLUDE OrchardSign.cpp)
zconstruct_add_plugin(Plugins/Soil/Soil.uplugin)
zconstruct_add_game(farm PROJECT Farm.uproject MODULES Orchard)
zconstruct_add_tests(orchard_tests MODULES Plugin::Orchard)

if(PROJECT_IS_TOP_LEVEL)
	# These fail on purpose. The module is a plain one, with no framework.
	zconstruct_add_module(Blight DIRECTORY Blight)
	zconstruct_add_tests(blight_tests MODULES Blight)
endif()
