export const metrics = {
	overCapacity: ({
		open,
		openedInDay,
		capacity,
	}: {
		open: number;
		openedInDay: number;
		capacity?: number;
	}) =>
		`The queue is over its capacity of ${capacity} a day. Open now: ${open}. Opened in 24 hours: ${openedInDay}. The task needs more people.`,
	drift: (rate: string, requests: number, range: string) =>
		`The agent abstained on ${rate} of ${requests} requests in 24 hours. ${range}.`,
	expected: (range: string) => `Expected: ${range}`,
	usual: (range: string) => `Usual: ${range}`,
	dials: { support: 'Support for Partial', amount: 'Amount limit' },
	costs: {
		cheapVisible: 'cheap and visible',
		costlyVisible: 'costly and visible',
		costlySilent: 'costly and silent',
	},
	tighten: (setting: string) => `Tighten it to ${setting}.`,
	addRule: 'Too much that passes is wrong, and no nearby setting would catch it. Add a rule.',
	loosen: (setting: string) => `It could be loosened to ${setting}.`,
	keep: 'Keep it.',
	tooThin: (needed: number) => `Too little data, so keep it. It takes at least ${needed} checks.`,
	morePeople: 'The queue is full. Keep it: the task needs more people.',
	alsoPeople: 'The task then needs more people.',
	checked: (wrong: number, of: number, interval: string) =>
		`Going ahead was wrong in ${wrong} of ${of} checked (95% interval: ${interval}).`,
	unchecked: 'Nobody has checked any of these verdicts.',
	errors: (count: number) => `Confident errors: ${count}.`,
	tolerance: (rate: string, cost: string) =>
		`Up to ${rate} is tolerated where an error is ${cost}.`,
};
