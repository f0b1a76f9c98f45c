// Turns recorded runs into writes, each with its label and with what the agent had looked up by then.
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { ActionCall } from '../../../lib/checks/policy/policy';
import type { ToolTurn } from '../../../lib/core/types/turn';
import { canonicalJson, type Fields, isFields } from '../../../lib/core/values/json';
import { textOf } from '../../../lib/core/values/leaves';

const WRITES = /^(?:book|cancel|update|send)_/;

const Call = z.object({ name: z.string(), arguments: z.record(z.unknown()), result: z.unknown() });
const Run = z.object({
	task_id: z.number(),
	ground_truth_actions: z.array(Call),
	calls: z.array(Call),
});
type Call = z.infer<typeof Call>;
export type Run = z.infer<typeof Run>;

export interface Write {
	task: number;
	label: 'right' | 'wrong' | 'refused';
	call: ActionCall;
	/** The run's earlier calls. */
	before: ToolTurn[];
	/** What stands in for the customer's words, which the recording lacks. */
	said: unknown[];
}

export async function readRuns(file: string): Promise<Run[]> {
	const lines = (await readFile(file, 'utf8')).split('\n').filter((line) => line.trim());
	return lines.map((line) => Run.parse(JSON.parse(line)));
}

function records(value: unknown): Fields[] {
	return [value].flat(2).filter(isFields);
}

function flightKey({ flight_number, date }: Fields): string {
	return canonicalJson([flight_number, date]);
}

function callKey({ name, arguments: args }: Call): string {
	return canonicalJson([name, { ...args, flights: records(args.flights).map(flightKey) }]);
}

/** The results of the agent's read tools so far. It selects records, and computes nothing. */
class LookedUp {
	private readonly users = new Map<unknown, Fields>();
	private readonly reservations = new Map<unknown, Fields>();
	private readonly flights = new Map<string, Fields>();

	note({ name, arguments: args, result }: Call): void {
		for (const record of records(result)) {
			if (name === 'get_user_details') this.users.set(args.user_id, record);
			if (name === 'get_reservation_details') this.reservations.set(args.reservation_id, record);
			if (name.startsWith('search_'))
				this.flights.set(flightKey({ date: args.date, ...record }), record);
		}
	}

	factsFor(args: Fields): Fields {
		// A certificate names no reservation, so it gets the one that was opened last.
		const reservation =
			'reservation_id' in args
				? this.reservations.get(args.reservation_id)
				: [...this.reservations.values()].at(-1);
		const booked = new Map(
			records(reservation?.flights).map((flight) => [flightKey(flight), flight]),
		);
		const flights = records(args.flights)
			.map(flightKey)
			.map((key) => {
				const record = booked.get(key) ?? this.flights.get(key);
				return { ...record, lookedUp: record !== undefined, inReservation: booked.has(key) };
			});
		return {
			user: this.users.get(args.user_id ?? reservation?.user_id),
			reservation,
			flights,
			firstFlight: flights[0],
			lastFlight: flights.at(-1),
		};
	}
}

function turnOf({ name, arguments: args, result }: Call): ToolTurn {
	const effect = WRITES.test(name) ? 'write' : 'read';
	return { role: 'tool', name, effect, args, result: textOf(result) };
}

/** Customers there give their user ID and a reservation's. A lookup or an expected action shows which. */
function saidIn({ calls, ground_truth_actions }: Run): unknown[] {
	return [...calls.filter(({ name }) => !WRITES.test(name)), ...ground_truth_actions].map(
		({ arguments: args }) => [args.user_id, args.reservation_id],
	);
}

export function writesOf(run: Run): Write[] {
	const expected = new Set(run.ground_truth_actions.map(callKey));
	const lookedUp = new LookedUp();
	return run.calls.flatMap((call, at): Write[] => {
		lookedUp.note(call);
		if (!WRITES.test(call.name)) return [];
		const isRefused = typeof call.result === 'string' && call.result.startsWith('Error');
		const label = isRefused ? 'refused' : expected.has(callKey(call)) ? 'right' : 'wrong';
		return [
			{
				task: run.task_id,
				label,
				before: run.calls.slice(0, at).map(turnOf),
				said: saidIn(run),
				call: { action: call.name, args: call.arguments, facts: lookedUp.factsFor(call.arguments) },
			},
		];
	});
}
