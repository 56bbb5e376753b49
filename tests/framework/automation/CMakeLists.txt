zconstruct_add_suite(automation LINKS ZConstruct::Framework PRECOMPILE <UObject/GeneratedHeaderSupport.h>)
