// What became of each message, case and event, by the shop's, the store's and n8n's own records.
import { idOf, needsPerson } from './provider';
import type { Records } from './records';
import type { Shop } from './shop';
import { SOAK_EVENTS } from './workflows';

/** The IDs of each kind. A kind that starts with "FAULT" fails the soak. */
export type Ledger = Map<string, string[]>;

interface CaseRow {
	id: string;
	message: string;
	status: string;
}

export async function drawLedger(records: Records, shop: Shop, messages: number): Promise<Ledger> {
	const cases = await records.ofStore<CaseRow>(
		'select id, "conversationId" as message, status from holdpoint.cases',
	);
	const events = await records.ofStore<{ id: string; type: string; caseId: string }>(
		'select id, type, "caseId" from holdpoint.events',
	);
	const casesOf = Map.groupBy(cases, ({ message }) => message);
	const raised = new Set(events.map(({ type, caseId }) => `${type}:${caseId}`));

	function fateOf(number: number): string {
		const id = idOf(number);
		const own = casesOf.get(id) ?? [];
		const times = shop.writes.get(id) ?? 0;
		if (times > 1) return 'FAULT: written twice';
		if (times === 1 && own.some(({ status }) => status === 'approved'))
			return 'written once, after an approval';
		if (times === 1) return needsPerson(number) ? 'FAULT: written unapproved' : 'written once';
		if (own.some((one) => shop.events.has(`decision_stuck:${one.id}`)))
			return 'not written, and reported as a stuck decision';
		if (shop.metOutage.has(id)) return 'not written, and left by Stopped with the store down';
		return 'FAULT: not written, and nobody was told';
	}

	const ledger: Ledger = new Map();
	const enter = (kind: string, id: string): void =>
		void (ledger.get(kind) ?? ledger.set(kind, []).get(kind))?.push(id);
	for (let number = 0; number < messages; number++)
		enter(`message ${fateOf(number)}`, idOf(number));
	for (const { id, status } of cases) {
		const isWhole = raised.has(`case_opened:${id}`) && raised.has(`case_decided:${id}`);
		enter(isWhole ? `case ${status}` : `FAULT: case ${status}, without both its events`, id);
	}
	for (const { id, type } of events.filter((one) => SOAK_EVENTS.includes(one.type))) {
		const times = shop.events.get(id) ?? 0;
		const came = times > 1 ? 'came again after a cut-off start' : 'came once';
		enter(times > 0 ? `event ${type} ${came}` : `FAULT: event ${type} never came`, id);
	}
	return ledger;
}

export function faultsIn(ledger: Ledger): [string, string[]][] {
	return [...ledger].filter(([kind]) => kind.includes('FAULT'));
}
