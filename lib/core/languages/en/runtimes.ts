export const runtimes = {
	failed: (cause: string): string => `Holdpoint could not check this call: ${cause}`,
	amountAsText: (written: string, amount: number): string =>
		`The amount ${written} was read as ${amount}, but the tool gets the text and may read it otherwise.`,
	notApproved: (reason: string): string => `${reason} Nobody approved this call.`,
	nobodyToAsk: (reason: string, mode: string) =>
		`${reason} It needs a person, and nobody is asked in the permission mode ${mode}. Ask the user to switch to the default mode.`,
};
