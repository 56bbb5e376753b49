cmake_minimum_required(VERSION 3.25)
project(Embedding CXX)

# The project's own tests must not bring in ours.
include(CTest)

if(WITH_FETCH_CONTENT)
	include(FetchContent)
	FetchContent_Declare(ZConstruct SOURCE_DIR "${CHECKOUT}")
	FetchContent_MakeAvailable(ZConstruct)
else()
	add_subdirectory("${CHECKOUT}" zconstruct EXCLUDE_FROM_ALL)
endif()

add_subdirectory("${CHECKOUT}/examples/quickstart" quickstart)
