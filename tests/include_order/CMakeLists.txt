find_package(fmt QUIET)
find_package(nlohmann_json QUIET)
if(NOT fmt_FOUND OR NOT nlohmann_json_FOUND)
	zconstruct_leave_out("the include-order tests" "they need fmt and nlohmann_json")
	return()
endif()

zconstruct_add_suite(include_order UNSANITIZED LINKS ZConstruct::CoreObject fmt::fmt nlohmann_json::nlohmann_json)
# A precompiled header would always put Catch2 first, and so would a unity build.
set_target_properties(include_order_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON UNITY_BUILD OFF)
