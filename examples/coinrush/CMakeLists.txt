cmake_minimum_required(VERSION 3.25)
project(CoinRush CXX)

find_package(ZConstruct REQUIRED)

zconstruct_add_module(CoinRush STATIC DIRECTORY Source/CoinRush DEPENDS ZConstruct::Framework)
zconstruct_add_game(coinrush PROJECT CoinRush.uproject MODULES CoinRush)

enable_testing()
add_test(NAME coinrush COMMAND coinrush -Autoplay -FixedDelta=0.02 -Frames=20000)
set_tests_properties(coinrush PROPERTIES TIMEOUT 60 FAIL_REGULAR_EXPRESSION "Warning|Error"
	PASS_REGULAR_EXPRESSION "Meadow is over.*Vault is over.*Your total is [1-9]")
