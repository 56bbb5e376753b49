# zht, the header tool. It never links the runtime.

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
find_package(LibClang 19 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)

file(RELATIVE_PATH installed_headers "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}/zconstruct")
file(GLOB source_headers LIST_DIRECTORIES ON CONFIGURE_DEPENDS
	"${PROJECT_SOURCE_DIR}/core_object/*/Public" "${PROJECT_SOURCE_DIR}/framework/*/Public")
_zconstruct_get_standard_library(standard_library)
configure_file(BuildSettings.h.in BuildSettings.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS main.cpp driver/*.cpp emit/*.cpp model/*.cpp scan/*.cpp support/*.cpp validate/*.cpp)
add_executable(zht ${sources})
add_executable(ZConstruct::zht ALIAS zht)
target_include_directories(zht PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(zht PRIVATE ZHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(zht PRIVATE LibClang::LibClang fmt::fmt nlohmann_json::nlohmann_json CLI11::CLI11)
target_precompile_headers(zht PRIVATE
	<algorithm> <deque> <map> <memory> <optional> <set> <span> <string> <unordered_map> <vector> <fmt/core.h>)
set_target_properties(zht PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
zconstruct_enable_warnings(zht)

install(TARGETS zht EXPORT ZConstructTargets)
