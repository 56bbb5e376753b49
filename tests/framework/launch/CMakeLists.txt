zconstruct_add_module(Voyage STATIC DIRECTORY Voyage DEPENDS ZConstruct::Framework)
zconstruct_add_module(Latecomer STATIC DIRECTORY Latecomer DEPENDS Voyage)
zconstruct_enable_warnings(Voyage)
zconstruct_enable_warnings(Latecomer)
zconstruct_add_game(voyage_game PROJECT Project/Voyage.uproject MODULES Voyage Latecomer)

zconstruct_add_suite(launch LINKS Latecomer PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
add_dependencies(launch_tests voyage_game)
target_compile_definitions(launch_tests PRIVATE GAME_PROGRAM="$<TARGET_FILE:voyage_game>"
	PROJECT_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}/Project" FORMATS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests/formats")
get_property(has_network GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK)
target_compile_definitions(launch_tests PRIVATE HAS_NETWORK=$<BOOL:${has_network}>)
