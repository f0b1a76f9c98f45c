/** The IDs of the cases that a link's page still has a form for. */
export async function openCaseIds(link: string): Promise<string[]> {
	const body = await (await fetch(link)).text();
	return [...body.matchAll(/name="case" value="(\w+)"/g)].flatMap((match) => match[1] ?? []);
}

/** Sends a case's form as a browser would. By default it approves the page's first open case. */
export async function answer(
	link: string,
	fields: Record<string, string> = {},
): Promise<{ status: number; body: string }> {
	const caseId = fields.case ?? (await openCaseIds(link))[0] ?? '';
	const body = new URLSearchParams({
		name: 'Reviewer',
		choice: 'approved',
		...fields,
		case: caseId,
	});
	const response = await fetch(link, { method: 'POST', body });
	return { status: response.status, body: await response.text() };
}

/** The name of the field in which a case's page shows an argument with this value. */
export async function argumentField(link: string, value: string): Promise<string> {
	const inputs = (await (await fetch(link)).text()).match(/<input[^>]*>/g) ?? [];
	const input = inputs.find((one) => new RegExp(`value="${value}(?:[.,]00)?"`).test(one));
	const name = /name="(arg\d+)"/.exec(input ?? '')?.[1];
	if (name) return name;
	throw new Error(`The case has no argument of ${value} to edit.`);
}
