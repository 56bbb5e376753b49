cmake_minimum_required(VERSION 3.25)
project(Farm CXX)
find_package(ZConstruct REQUIRED)

# Orchard needs Soil, and comes first all the same.
zconstruct_add_plugin(Plugins/Orchard/Orchard.uplugin EXCLUDE OrchardSign.cpp)
zconstruct_add_plugin(Plugins/Soil/Soil.uplugin)
zconstruct_add_game(farm PROJECT Farm.uproject MODULES Orchard)
