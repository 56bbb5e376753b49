# Answers the COMPONENTS of find_package(ZConstruct). Each is the name of a target in ZConstruct::.

foreach(_zconstruct_component IN LISTS ZConstruct_FIND_COMPONENTS)
	set(ZConstruct_${_zconstruct_component}_FOUND FALSE)
	if(TARGET ZConstruct::${_zconstruct_component})
		set(ZConstruct_${_zconstruct_component}_FOUND TRUE)
	elseif(ZConstruct_FIND_REQUIRED_${_zconstruct_component})
		set(ZConstruct_FOUND FALSE)
		set(ZConstruct_NOT_FOUND_MESSAGE "This build of ZConstruct has no part named ${_zconstruct_component}.")
	endif()
endforeach()
