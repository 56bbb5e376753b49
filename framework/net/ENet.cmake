# The layer `net`. Without ENet its transport only says that there is no network.

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
option(ZCONSTRUCT_ENET "Take the network's transport from ENet, if it is installed" ON)
set(ENet_FOUND FALSE)
if(ZCONSTRUCT_ENET)
	find_package(ENet QUIET)
endif()
set_property(GLOBAL PROPERTY ZCONSTRUCT_HAS_NETWORK ${ENet_FOUND})

if(ENet_FOUND)
	zconstruct_add_layer(net USES launch LINKS ${ENet_LIBRARIES})
	target_include_directories(zconstruct_net SYSTEM PRIVATE ${ENet_INCLUDE_DIRS})
else()
	zconstruct_add_layer(net USES launch)
	zconstruct_leave_out("the network" "ENet (libenet-dev) is not installed, or ZCONSTRUCT_ENET is OFF")
endif()
target_compile_definitions(zconstruct_net PRIVATE ZC_WITH_ENET=$<BOOL:${ENet_FOUND}>)
