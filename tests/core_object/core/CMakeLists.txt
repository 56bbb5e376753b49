zconstruct_add_suite(core LINKS ZConstruct::CoreObject)
