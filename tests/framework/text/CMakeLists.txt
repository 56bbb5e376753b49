zconstruct_add_module(TextFixtures STATIC DIRECTORY Fixtures DEPENDS ZConstruct::Framework)
zconstruct_enable_warnings(TextFixtures)
zconstruct_add_suite(text LINKS TextFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_compile_definitions(text_tests PRIVATE FORMATS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests/formats"
	EXPECT_ICU=$<AND:$<BOOL:${ZCONSTRUCT_ICU}>,$<BOOL:${ZCONSTRUCT_ICU_INCLUDE_DIR}>>)

# Each needs a process of its own: one in which nothing has loaded ICU yet, and one in which nothing can.
add_test(NAME text_start COMMAND text_tests "[start]")
add_test(NAME text_without_icu COMMAND text_tests "[without_icu]")
set_tests_properties(text_without_icu PROPERTIES ENVIRONMENT ZCONSTRUCT_ICU_LIBRARY=/nonexistent/libicui18n.so)
