zconstruct_add_module(Arena STATIC DIRECTORY Fixtures)
zconstruct_enable_warnings(Arena)
zconstruct_add_suite(config LINKS Arena PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_compile_definitions(config_tests PRIVATE FORMATS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests/formats")
