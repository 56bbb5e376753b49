cmake_minimum_required(VERSION 3.25)
project(Quickstart CXX)

add_executable(quickstart main.cpp Sword.h)

find_package(ZConstruct REQUIRED)
zconstruct_reflect(quickstart)
