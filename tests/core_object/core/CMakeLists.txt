zconstruct_add_suite(core LINKS ZConstruct::CoreObject)
target_include_directories(core_tests PRIVATE "${PROJECT_SOURCE_DIR}/core_object/core/Internal")
