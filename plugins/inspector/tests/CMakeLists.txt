# The cases are in TypeScript, and run these programs as a user would.

add_executable(workshop Workshop/Main.cpp Workshop/Machine.h)
target_link_libraries(workshop PRIVATE ZConstruct::Inspector)
zconstruct_reflect(workshop MODULE Workshop)

zconstruct_add_module(Yard STATIC DIRECTORY Yard/Source DEPENDS ZConstruct::Framework)
zconstruct_add_game(yard PROJECT Yard/Yard.uproject MODULES Yard)

foreach(target IN ITEMS workshop Yard)
	target_compile_options(${target} PRIVATE -O0)
	zconstruct_enable_warnings(${target})
endforeach()

zconstruct_add_page_test(inspector_api SOURCE api.test.ts SANITIZED PROGRAMS workshop)
zconstruct_add_page_test(inspector_game SOURCE game.test.ts PROGRAMS yard)
zconstruct_add_page_test(inspector_page SOURCE page.test.ts BROWSER PROGRAMS workshop yard)
if(NOT ZCONSTRUCT_SANITIZE MATCHES thread)
	zconstruct_run_sanitized(inspector_game inspector_game_tests)
endif()
