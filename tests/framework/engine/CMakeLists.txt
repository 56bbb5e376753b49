zconstruct_add_module(WorldFixtures STATIC DIRECTORY Fixtures DEPENDS ZConstruct::Framework)
zconstruct_enable_warnings(WorldFixtures)
zconstruct_add_suite(engine LINKS WorldFixtures PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
