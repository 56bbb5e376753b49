import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const textOnly = "Strings from a program stay text: let React or textContent write them.";

export default [
	{ ignores: ["eslint.config.js"] },
	...typescript.configs.strictTypeChecked,
	hooks.configs["recommended-latest"],
	{
		languageOptions: {
			parserOptions: { projectService: true, tsconfigRootDir: new URL(".", import.meta.url).pathname },
		},
		rules: {
			curly: "error",
			eqeqeq: "error",
			"no-restricted-syntax": [
				"error",
				{ selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: textOnly },
				{ selector: "MemberExpression[property.name=/^(inner|outer|insertAdjacent)HTML$/]", message: textOnly },
			],
			"@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
			"@typescript-eslint/no-floating-promises": [
				"error",
				{
					allowForKnownSafeCalls: [
						{ from: "package", name: ["test", "describe", "it"], package: "node:test" },
					],
				},
			],
			"@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
		},
	},
];
