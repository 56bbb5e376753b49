zconstruct_add_module(GcFixtures STATIC DIRECTORY Fixtures)
zconstruct_enable_warnings(GcFixtures)
zconstruct_add_suite(gc LINKS GcFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
