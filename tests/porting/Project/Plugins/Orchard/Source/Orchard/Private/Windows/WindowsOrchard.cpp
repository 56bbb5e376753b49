#error A folder for another platform must not be built.
