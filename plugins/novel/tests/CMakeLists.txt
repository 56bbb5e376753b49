if(NOT TARGET ZConstruct::Novel)
	return()
endif()

# An editor and a player with one more node type, built as a programmer would.
zconstruct_add_module(Doubling STATIC DIRECTORY Doubling DEPENDS ZConstruct::Novel)
zconstruct_enable_warnings(Doubling)
foreach(name IN ITEMS Player Editor)
	string(TOLOWER ${name} lower)
	add_executable(doubling_${lower} ../programs/${name}.cpp)
	set_target_properties(doubling_${lower} PROPERTIES OUTPUT_NAME novel-${lower})
	target_link_libraries(doubling_${lower} PRIVATE Doubling ZConstruct::Novel${name})
endforeach()

zconstruct_add_page_test(novel_api SOURCE api.test.ts PROGRAMS novel_editor novel_player doubling_editor doubling_player)
if(NOT ZCONSTRUCT_SANITIZE MATCHES thread)
	zconstruct_run_sanitized(novel_api novel_api_tests)
endif()

zconstruct_add_page_test(novel_editor_page SOURCE editor.test.ts BROWSER PROGRAMS novel_editor novel_player doubling_editor)
zconstruct_add_page_test(novel_player_page SOURCE player.test.ts BROWSER PROGRAMS novel_editor novel_player)
