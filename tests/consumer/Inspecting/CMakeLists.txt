cmake_minimum_required(VERSION 3.25)
project(Inspecting CXX)

find_package(ZConstruct REQUIRED)
zconstruct_add_game(with_inspector PROJECT Empty.uproject)
zconstruct_add_game(without_inspector PROJECT Empty.uproject NO_INSPECTOR)
