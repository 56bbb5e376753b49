install(FILES zconstruct.py DESTINATION "${CMAKE_INSTALL_DATADIR}/zconstruct/gdb")
