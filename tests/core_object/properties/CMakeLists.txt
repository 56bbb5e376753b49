zconstruct_add_module(PropertyFixtures STATIC DIRECTORY Fixtures)
zconstruct_add_suite(properties LINKS PropertyFixtures PRECOMPILE <UObject/UnrealType.h>)
