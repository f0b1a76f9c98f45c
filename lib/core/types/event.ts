export const EVENT_TYPES = [
	'case_opened',
	'case_undelivered',
	'case_claimed',
	'case_decided',
	'action_approved',
	'action_failed',
	'decision_stuck',
	'case_near_deadline',
	'case_expired',
	'conversation_stalled',
	'customer_unanswered',
	'queue_over_capacity',
	'abstention_drift',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];
