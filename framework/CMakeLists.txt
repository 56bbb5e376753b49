# Helpers that the two libraries share, and that users do not get.
include_directories(../core_object/core/Internal)

zconstruct_add_layer(engine_settings MODULE EngineSettings)
zconstruct_add_layer(data MODULE EngineData PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
target_include_directories(zconstruct_data PRIVATE ../core_object/object/Internal)
zconstruct_add_layer(engine MODULE Engine USES engine_settings data PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
include(collision/Bullet.cmake)
zconstruct_add_layer(gameplay_tags MODULE GameplayTags USES engine PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
zconstruct_add_layer(launch USES engine gameplay_tags)
include(net/ENet.cmake)
zconstruct_add_layer(automation USES launch)

zconstruct_add_runtime_library(Framework LAYERS engine_settings data engine collision gameplay_tags launch net automation)
target_link_libraries(ZConstructFramework PUBLIC ZConstruct::CoreObject)

# These tell a game's own CMake which of the optional parts it has.
get_property(has_network GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK)
set_target_properties(ZConstructFramework PROPERTIES
	ZCONSTRUCT_HAS_COLLISION "${ZCONSTRUCT_WITH_BULLET}" ZCONSTRUCT_HAS_NETWORK "${has_network}")
set_property(TARGET ZConstructFramework APPEND PROPERTY EXPORT_PROPERTIES ZCONSTRUCT_HAS_COLLISION ZCONSTRUCT_HAS_NETWORK)
