#error A module for the editor must not be built.
