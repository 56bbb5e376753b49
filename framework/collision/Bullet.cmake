# The layer `collision`. Without Bullet it holds only the function which says that there is no collision scene.

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
option(ZCONSTRUCT_BULLET "Take collision from Bullet, if it is installed" ON)
if(ZCONSTRUCT_BULLET)
	find_package(BulletDouble QUIET)
endif()
set(ZCONSTRUCT_WITH_BULLET "${BulletDouble_FOUND}" CACHE INTERNAL "")

if(ZCONSTRUCT_WITH_BULLET)
	zconstruct_add_layer(collision USES engine LINKS "${BulletDouble_COLLISION_LIBRARY}" "${BulletDouble_MATH_LIBRARY}")
	target_include_directories(zconstruct_collision SYSTEM PRIVATE "${BulletDouble_INCLUDE_DIR}")
	target_compile_definitions(zconstruct_collision PRIVATE ZCONSTRUCT_WITH_BULLET=1 BT_USE_DOUBLE_PRECISION)
else()
	zconstruct_add_layer(collision USES engine)
	zconstruct_leave_out("collision"
		"Bullet's double-precision libraries (libbullet-dev) are not installed, or ZCONSTRUCT_BULLET is OFF")
endif()
