// The library: it works without n8n. Every name here is kept in later releases.
// Of a Policy, only `version` and `json` are kept: the rest is its compiled form.
export { checkContract, type ContractOptions } from './checks/answers/schema/contract';
export type { ContractDetails } from './core/types/answer-verdict';
export {
	checkReply,
	type ReplyOptions,
	type ReplyVerdict,
} from './checks/answers/reply/check-reply';
export type { ReplyDetails } from './core/types/answer-verdict';
export type { ReplyInput } from './checks/answers/reply/read-reply';
export { type AuditOptions, auditWorkflow } from './offline/audit/audit';
export type { Audit, AuditedAction, Finding } from './offline/audit/report';
export type { Choices, Selection } from './checks/choices/choice';
export type { SelectionDetails } from './core/types/selection-verdict';
export type { Choice } from './core/types/selection-verdict';
export { matchChoice, type MatchOptions } from './checks/choices/match';
export { parseChoices } from './checks/choices/parse';
export { assessCoverage, type CoverageInput } from './checks/coverage/assess';
export type { Passage } from './core/types/coverage-verdict';
export type { CoverageOptions, CoverageVerdict } from './checks/coverage/verdict';
export type { CoverageDetails } from './core/types/coverage-verdict';
export type { CoverageOutcome } from './core/types/coverage-verdict';
export { SettingsError } from './core/errors';
export { asksForHuman, type HumanRequestOptions } from './checks/human-requests/asks-for-human';
export type { Language } from './core/language';
export { decideAction } from './checks/policy/decide';
export { parsePolicy } from './checks/policy/parse';
export type { ActionCall, ActionDecision, DecideOptions, Policy } from './checks/policy/policy';
export type { ActionDetails } from './core/types/action-verdict';
export type { Risk } from './core/types/action-verdict';
export type { ActionOutcome } from './core/types/action-verdict';
export { PolicyError } from './checks/policy/policy-error';
export type { PolicyJson } from './checks/policy/schema';
export { type ClaudeHookOptions, claudePreToolUse } from './offline/runtimes/claude';
export type { RuntimeOptions } from './offline/runtimes/judge-call';
export { type OpenAiToolGuard, openAiToolGuard } from './offline/runtimes/openai';
export { TableError } from './sources/tables/table-error';
export type { Turn } from './core/types/turn';
export type { Judgement, Request, Stamp, Verdict } from './core/types/verdict';
