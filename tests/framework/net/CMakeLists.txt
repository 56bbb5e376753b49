zconstruct_add_module(NetFixtures STATIC DIRECTORY Fixtures DEPENDS ZConstruct::Framework)
zconstruct_enable_warnings(NetFixtures)
zconstruct_add_game(match_game PROJECT Match.uproject MODULES NetFixtures)

get_property(has_network GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK)
if(NOT has_network)
	zconstruct_leave_out("the network's tests" "ENet is not installed")
	add_test(NAME net_server_without_enet COMMAND match_game -Server -MultiHome=127.0.0.1 -Frames=1)
	add_test(NAME net_client_without_enet COMMAND match_game 127.0.0.1 -Frames=1)
	set_tests_properties(net_server_without_enet net_client_without_enet
		PROPERTIES TIMEOUT 60 PASS_REGULAR_EXPRESSION "has no network.*libenet-dev")
	return()
endif()

zconstruct_add_suite(net LINKS NetFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
add_dependencies(net_tests match_game)
target_compile_definitions(net_tests PRIVATE
	GAME_PROGRAM="$<TARGET_FILE:match_game>" WITH_BULLET=$<BOOL:${ZCONSTRUCT_WITH_BULLET}>)

# AddressSanitizer does not see what ENet itself reads. Valgrind 3.19 cannot read clang's debug information.
find_program(ZCONSTRUCT_VALGRIND valgrind)
if(ZCONSTRUCT_VALGRIND AND NOT ZCONSTRUCT_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
	add_test(NAME net_delayed_datagrams_stay_in_bounds COMMAND "${ZCONSTRUCT_VALGRIND}" --quiet --error-exitcode=1
		--leak-check=no $<TARGET_FILE:net_tests> "An actor's last call arrives*")
	set_tests_properties(net_delayed_datagrams_stay_in_bounds PROPERTIES TIMEOUT 300 FAIL_REGULAR_EXPRESSION "No tests ran")
endif()
