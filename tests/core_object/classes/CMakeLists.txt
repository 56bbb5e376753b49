zconstruct_add_module(RuntimeClassFixtures STATIC DIRECTORY Fixtures)
zconstruct_enable_warnings(RuntimeClassFixtures)
zconstruct_add_suite(classes LINKS RuntimeClassFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_compile_definitions(classes_tests PRIVATE FORMATS_DIR="${PROJECT_SOURCE_DIR}/tests/formats")
