cmake_minimum_required(VERSION 3.25)
project(CoinRush CXX)

find_package(ZConstruct REQUIRED)

get_target_property(has_collision ZConstruct::Framework ZCONSTRUCT_HAS_COLLISION)
get_target_property(has_network ZConstruct::Framework ZCONSTRUCT_HAS_NETWORK)
if(NOT has_collision OR NOT has_network)
	message(STATUS "Leaving out Coin Rush: it needs a ZConstruct that was built with Bullet and ENet")
	return()
endif()

zconstruct_add_module(CoinRush STATIC DIRECTORY Source/CoinRush DEPENDS ZConstruct::Framework)
zconstruct_add_game(coinrush PROJECT CoinRush.uproject MODULES CoinRush)

enable_testing()
add_test(NAME coinrush COMMAND coinrush -Autoplay -FixedDelta=0.02 -Frames=20000)
set_tests_properties(coinrush PROPERTIES TIMEOUT 60 FAIL_REGULAR_EXPRESSION "Warning|Error"
	PASS_REGULAR_EXPRESSION "Meadow is over.*Vault is over.*Your total is [1-9]")

find_package(Python3 3.9 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
	message(STATUS "Leaving out Coin Rush's multiplayer tests: they need Python 3")
	return()
endif()
foreach(case IN ITEMS dedicated_server bad_network listen_server refusal)
	add_test(NAME coinrush_${case}
		COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/Tests/test_matches.py" Matches.test_${case})
	set_tests_properties(coinrush_${case} PROPERTIES TIMEOUT 180 ENVIRONMENT "COINRUSH=$<TARGET_FILE:coinrush>")
endforeach()
