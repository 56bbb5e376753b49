# Each library is made from the folder of its name. Only the last needs the gameplay framework.

zconstruct_add_layer(web_server LINKS ZConstruct::CoreObject Threads::Threads ${ZCONSTRUCT_HTTPLIB_LINK_LIBRARIES})
# The layout of cpp-httplib's classes depends on the macros that it was built with.
target_compile_options(zconstruct_web_server PRIVATE ${ZCONSTRUCT_HTTPLIB_CFLAGS})
zconstruct_add_runtime_library(WebServer LAYERS web_server)
target_link_libraries(ZConstructWebServer PUBLIC ZConstruct::CoreObject)

zconstruct_add_layer(details LINKS ZConstruct::WebServer)
zconstruct_add_runtime_library(Details LAYERS details)
target_link_libraries(ZConstructDetails PUBLIC ZConstruct::WebServer)

zconstruct_add_layer(inspector LINKS ZConstruct::Details)
target_include_directories(zconstruct_inspector PRIVATE details/Internal)
zconstruct_add_page(zconstruct_inspector FUNCTION GetInspectorPage DIRECTORY page)
zconstruct_add_runtime_library(Inspector LAYERS inspector)
target_link_libraries(ZConstructInspector PUBLIC ZConstruct::Details)

zconstruct_add_layer(game_inspector MODULE GameInspector LINKS ZConstruct::Inspector ZConstruct::Framework)
target_include_directories(zconstruct_game_inspector PRIVATE inspector/Internal)
zconstruct_add_runtime_library(GameInspector LAYERS game_inspector)
target_link_libraries(ZConstructGameInspector PUBLIC ZConstruct::Inspector ZConstruct::Framework)
