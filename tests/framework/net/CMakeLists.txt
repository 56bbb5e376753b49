get_property(has_network GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK)
if(NOT has_network)
	zconstruct_leave_out("the network's tests" "ENet is not installed")
	return()
endif()

zconstruct_add_module(NetFixtures STATIC DIRECTORY Fixtures DEPENDS ZConstruct::Framework)
zconstruct_enable_warnings(NetFixtures)
zconstruct_add_game(match_game PROJECT Match.uproject MODULES NetFixtures)

zconstruct_add_suite(net LINKS NetFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
add_dependencies(net_tests match_game)
target_compile_definitions(net_tests PRIVATE GAME_PROGRAM="$<TARGET_FILE:match_game>")
