cmake_minimum_required(VERSION 3.25)
project(Rebuilding CXX)

find_package(ZConstruct 0.1 REQUIRED COMPONENTS CoreObject)

zconstruct_add_module(ConsumerStock STATIC DIRECTORY Stock)
target_compile_definitions(ConsumerStock PRIVATE ${STOCK_DEFINITIONS})

add_executable(list_stock main.cpp)
target_link_libraries(list_stock PRIVATE ConsumerStock)
