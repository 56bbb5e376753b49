cmake_minimum_required(VERSION 3.25)
project(Embedding CXX)

# The project's own tests must not bring in ours.
include(CTest)
include(GNUInstallDirs)

include(FetchContent)
if(GIT_URL)
	FetchContent_Declare(ZConstruct GIT_REPOSITORY "${GIT_URL}" GIT_TAG main)
	FetchContent_MakeAvailable(ZConstruct)
elseif(WITH_FETCH_CONTENT)
	FetchContent_Declare(ZConstruct SOURCE_DIR "${CHECKOUT}")
	FetchContent_MakeAvailable(ZConstruct)
else()
	add_subdirectory("${CHECKOUT}" zconstruct)
endif()

add_subdirectory("${CHECKOUT}/examples/quickstart" quickstart)

set_target_properties(quickstart PROPERTIES INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
install(TARGETS quickstart)
