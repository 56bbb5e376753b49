zconstruct_add_module(Syntax STATIC DIRECTORY Syntax)
zconstruct_enable_warnings(Syntax)

# These three each have a Token.h. The first knows nothing of the others.
zconstruct_add_module(TokenStranger STATIC DIRECTORY Namesakes/Stranger)
zconstruct_add_module(TokenBase STATIC DIRECTORY Namesakes/Base)
zconstruct_add_module(TokenUser STATIC DIRECTORY Namesakes/User DEPENDS TokenBase)

add_library(zht_sandbox STATIC support/Sandbox.cpp)
target_include_directories(zht_sandbox PUBLIC support)
target_compile_definitions(zht_sandbox PRIVATE ZHT_PATH="$<TARGET_FILE:ZConstruct::zht>"
	SCRATCH_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/scratch" PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
add_dependencies(zht_sandbox ZConstruct::zht)
zconstruct_enable_warnings(zht_sandbox)

find_package(nlohmann_json REQUIRED)
zconstruct_add_suite(header_tool LINKS Syntax TokenStranger TokenUser zht_sandbox nlohmann_json::nlohmann_json)
