import "@zconstruct/kit";
