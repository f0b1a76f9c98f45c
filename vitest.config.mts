import { createRequire } from 'node:module';
import { defineConfig } from 'vitest/config';

/** Installing reaches npm's registry, which no other test may. */
const INSTALL = ['test/e2e/install.test.ts'];

/** Each of these starts servers of its own, or waits out a real clock. */
const SLOW = ['test/e2e/slow/**/*.test.ts'];

const inRealN8n = {
	globalSetup: ['test/e2e/support/global-setup.ts'],
	setupFiles: ['test/e2e/support/fresh-connections.ts'],
	sequence: { groupOrder: 1 },
	maxWorkers: 2,
	testTimeout: 240_000,
	hookTimeout: 300_000,
};

export default defineConfig({
	test: {
		projects: [
			{
				// Its ES build warns of a missing source map for each of its files.
				resolve: {
					alias: { 'n8n-workflow': createRequire(import.meta.url).resolve('n8n-workflow') },
				},
				test: {
					name: 'unit',
					include: ['test/**/*.test.ts'],
					exclude: ['test/e2e/**'],
					// Many of these only wait, for a time-out or a disk.
					maxWorkers: 3,
					testTimeout: 120_000,
					hookTimeout: 120_000,
				},
			},
			{
				test: {
					name: 'e2e',
					include: ['test/e2e/**/*.test.ts'],
					exclude: [...INSTALL, ...SLOW],
					...inRealN8n,
				},
			},
			{ test: { name: 'install', include: INSTALL, ...inRealN8n } },
			{ test: { name: 'slow', include: SLOW, ...inRealN8n } },
		],
	},
});
