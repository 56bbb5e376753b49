zconstruct_add_module(SaveFixtures STATIC DIRECTORY Fixtures)
zconstruct_enable_warnings(SaveFixtures)
zconstruct_add_suite(serialization LINKS SaveFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_compile_definitions(serialization_tests PRIVATE FORMATS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests/formats")

if(TARGET zpak)
	add_test(NAME zpak COMMAND "${CMAKE_COMMAND}" "-DZPAK=$<TARGET_FILE:zpak>"
		"-DFORMATS=${PROJECT_SOURCE_DIR}/tests/formats" -P "${CMAKE_CURRENT_SOURCE_DIR}/ZpakTest.cmake")
endif()
