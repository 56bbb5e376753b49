# Finds ENet, and sets ENet_FOUND, ENet_INCLUDE_DIRS and ENet_LIBRARIES.

find_path(ENet_INCLUDE_DIR enet/enet.h)
find_library(ENet_LIBRARY enet)
mark_as_advanced(ENet_INCLUDE_DIR ENet_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ENet REQUIRED_VARS ENet_LIBRARY ENet_INCLUDE_DIR)
if(ENet_FOUND)
	set(ENet_INCLUDE_DIRS "${ENet_INCLUDE_DIR}")
	set(ENet_LIBRARIES "${ENet_LIBRARY}")
endif()
