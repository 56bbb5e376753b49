zconstruct_add_module(TypedFixtures STATIC DIRECTORY Fixtures)
zconstruct_add_suite(typed LINKS TypedFixtures PRECOMPILE <UObject/Reflection.h>)
