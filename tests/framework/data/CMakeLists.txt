zconstruct_add_module(Armory STATIC DIRECTORY Fixtures DEPENDS ZConstruct::Framework)
zconstruct_enable_warnings(Armory)
zconstruct_add_suite(data LINKS Armory PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_compile_definitions(data_tests PRIVATE FORMATS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests/formats")
