import js from '@eslint/js';
import { configs as communityConfigs } from '@n8n/eslint-plugin-community-nodes';
import nodesBase from 'eslint-plugin-n8n-nodes-base';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { walls } from './scripts/lint/walls.mjs';

const source = ['{lib,nodes,credentials,cli,scripts}/**/*.{ts,mts}'];

export default defineConfig(
	{ ignores: ['dist'] },
	{
		files: ['**/*.{js,mjs,ts,mts}'],
		extends: [js.configs.recommended],
		languageOptions: { globals: globals.node },
	},
	{
		files: ['**/*.{ts,mts}'],
		extends: [tseslint.configs.recommended],
		rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
	},
	{
		files: source,
		extends: [tseslint.configs.recommendedTypeChecked],
		languageOptions: { parserOptions: { projectService: true } },
		rules: {
			'@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
			'@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
			'@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
			'@typescript-eslint/switch-exhaustiveness-check': [
				'error',
				{ considerDefaultExhaustiveForUnions: true },
			],
		},
	},
	{
		files: ['test/**'],
		rules: {
			'@typescript-eslint/no-explicit-any': 'off',
			'no-restricted-syntax': [
				'error',
				{
					selector: 'ExpressionStatement > CallExpression[callee.property.name="assert"]',
					message: 'Await fc.assert, or the test passes whatever it finds.',
				},
			],
		},
	},
	{
		files: ['{lib,nodes,cli}/**/*.{ts,mts}'],
		plugins: { holdpoint: { rules: { walls } } },
		rules: { 'holdpoint/walls': 'error' },
	},
	{
		// Self-hosted n8n only: the store needs the file system, which n8n Cloud forbids.
		files: ['{nodes,credentials}/**/*.ts', 'package.json'],
		extends: [communityConfigs.recommendedWithoutN8nCloudSupport],
		// A model must never run its own guard, or write the settings of its own review.
		rules: { '@n8n/community-nodes/node-usable-as-tool': 'off' },
	},
	{
		files: ['package.json'],
		languageOptions: { parser: tseslint.parser, parserOptions: { extraFileExtensions: ['.json'] } },
		rules: {
			// Mail, Sheets, SQL and patterns come from well-kept libraries, not from code of our own.
			'@n8n/community-nodes/no-runtime-dependencies': 'off',
			// Tool Guard needs the host's own n8n-core: a second copy fails n8n's instanceof checks.
			'@n8n/community-nodes/valid-peer-dependencies': 'off',
			// The maintainers have no address yet.
			'@n8n/community-nodes/valid-author': 'off',
			// An install from a git URL is built by `prepare`.
			'@n8n/community-nodes/no-forbidden-lifecycle-scripts': 'off',
		},
	},
	{
		files: ['nodes/**/*.ts'],
		plugins: { 'n8n-nodes-base': nodesBase },
		rules: {
			...nodesBase.configs.nodes.rules,
			// These two predate NodeConnectionTypes, which the community rules require.
			'n8n-nodes-base/node-class-description-inputs-wrong-regular-node': 'off',
			'n8n-nodes-base/node-class-description-outputs-wrong': 'off',
		},
	},
	{
		files: ['credentials/**/*.ts'],
		plugins: { 'n8n-nodes-base': nodesBase },
		rules: {
			...nodesBase.configs.credentials.rules,
			// For n8n's own repository, where the value is a slug and not a URL.
			'n8n-nodes-base/cred-class-field-documentation-url-miscased': 'off',
		},
	},
);
