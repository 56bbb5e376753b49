find_package(nlohmann_json REQUIRED)

zconstruct_add_module(JsonFixtures STATIC DIRECTORY Fixtures)
zconstruct_enable_warnings(JsonFixtures)
zconstruct_add_suite(json LINKS JsonFixtures nlohmann_json::nlohmann_json PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
