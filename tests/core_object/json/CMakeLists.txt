zconstruct_add_suite(json LINKS ZConstruct::CoreObject)
