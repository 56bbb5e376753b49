zconstruct_add_layer(engine MODULE Engine PRECOMPILE <UObject/GeneratedHeaderSupport.h>)

zconstruct_add_runtime_library(Framework LAYERS engine)
target_link_libraries(ZConstructFramework PUBLIC ZConstruct::CoreObject)
