zconstruct_add_layer(engine_settings MODULE EngineSettings)
zconstruct_add_layer(data MODULE EngineData PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
zconstruct_add_layer(engine MODULE Engine USES engine_settings data PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
zconstruct_add_layer(gameplay_tags MODULE GameplayTags USES engine PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
zconstruct_add_layer(launch USES engine gameplay_tags)
zconstruct_add_layer(automation USES launch)

zconstruct_add_runtime_library(Framework LAYERS engine_settings data engine gameplay_tags launch automation)
target_link_libraries(ZConstructFramework PUBLIC ZConstruct::CoreObject)
