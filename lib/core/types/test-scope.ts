// A test run keeps its records apart, so it cannot spend, silence or count anything real.

export const TEST_SCOPE_PREFIX = 'test:';

export function isTestScope(scope: string): boolean {
	return scope.startsWith(TEST_SCOPE_PREFIX);
}

export function testScopeOf(scope: string): string {
	return isTestScope(scope) ? scope : TEST_SCOPE_PREFIX + scope;
}

/** The scope that a test scope stands in for, whose settings and saved answers it reads. */
export function realScopeOf(scope: string): string {
	return isTestScope(scope) ? scope.slice(TEST_SCOPE_PREFIX.length) : scope;
}
