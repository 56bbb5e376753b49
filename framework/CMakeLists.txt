zconstruct_add_layer(engine_settings MODULE EngineSettings)
zconstruct_add_layer(engine MODULE Engine USES engine_settings PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
zconstruct_add_layer(launch USES engine)

zconstruct_add_runtime_library(Framework LAYERS engine_settings engine launch)
target_link_libraries(ZConstructFramework PUBLIC ZConstruct::CoreObject)
