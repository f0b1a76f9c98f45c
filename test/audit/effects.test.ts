import { expect, test } from 'vitest';
import { effectOfSql } from '../../lib/offline/audit/sql';
import { audited, node } from './canvas';

test.each([
	['gmail', 2.1, {}, 'write', 'message: send'],
	['gmail', 1, {}, 'write', 'draft: create'],
	['gmailTool', 2.1, { resource: 'thread' }, 'read', 'thread: getAll'],
	['gmail', 1, { resource: 'label' }, 'write', 'label: create'],
	['gmail', 2, { resource: 'label' }, 'read', 'label: getAll'],
	['gmail', 9, { resource: 'label' }, 'unknown', 'operation not known before a run'],
	['gmail', 2, { resource: '={{ $json.kind }}' }, 'unknown', 'operation not known before a run'],
	['googleSheetsTool', 4.5, {}, 'read', 'sheet: read'],
	['googleSheets', 4.5, { operation: 'appendOrUpdate' }, 'write', 'sheet: appendOrUpdate'],
	[
		'googleSheets',
		4.5,
		{ operation: '={{ $json.op }}' },
		'unknown',
		'operation not known before a run',
	],
	['googleCalendarTool', 1.3, {}, 'write', 'event: create'],
	['googleCalendarTool', 1.3, { resource: 'calendar' }, 'read', 'calendar: availability'],
	['airtableTool', 2.1, {}, 'read', 'record: get'],
	['postgresTool', 2.5, {}, 'write', 'database: insert'],
	['postgres', 1, { operation: 'executeQuery', query: 'select 1' }, 'read', 'SQL SELECT'],
	['googleBigQuery', 2, { sqlQuery: 'DELETE FROM t WHERE true' }, 'write', 'SQL DELETE'],
	['mongoDb', 1, { operation: 'findOneAndUpdate' }, 'write', 'document: findOneAndUpdate'],
	[
		'mongoDb',
		1,
		{ operation: 'aggregate', query: '[{"$out":"x"}]' },
		'write',
		'document: aggregate',
	],
	['discord', 1, {}, 'write', 'sendLegacy'],
	['slack', 2, { operation: '__CUSTOM_API_CALL__' }, 'unknown', 'message: __CUSTOM_API_CALL__'],
	['httpRequest', 4.2, {}, 'read', 'GET'],
	['httpRequest', 2, { requestMethod: 'DELETE' }, 'write', 'DELETE'],
	[
		'httpRequestTool',
		4.2,
		{ method: "={{ $fromAI('method') }}" },
		'unknown',
		'method by expression',
	],
	[
		'httpRequest',
		4,
		{ url: 'https://api.telegram.org/bot1/sendMessage?text=a' },
		'write',
		'GET a message',
	],
	['httpRequest', 4, { url: 'https://sendy.example.com/messages' }, 'read', 'GET'],
	['httpRequest', 1, { method: 'POST' }, 'write', 'POST'],
	['httpRequest', undefined, { method: 'POST' }, 'write', 'POST'],
	['airtable', undefined, {}, 'unknown', 'operation not known before a run'],
	[
		'rocketchat',
		1,
		{ resource: 'subscriptions', operation: 'read' },
		'write',
		'subscriptions: read',
	],
	['ai.toolHttpRequest', 1.1, { method: 'PUT' }, 'write', 'PUT'],
	['graphql', 1, { query: 'mutation { cancel }' }, 'write', 'mutation'],
	['graphql', 1, { query: '{ orders { id } }' }, 'read', 'query'],
	['ai.vectorStorePinecone', 1, { mode: 'insert' }, 'write', 'insert'],
	['ai.vectorStorePinecone', 1, { mode: 'retrieve-as-tool' }, 'read', 'look up'],
	['ai.toolCalculator', 1, {}, 'read', 'compute'],
	['ai.toolCode', 1, {}, 'unknown', 'code'],
	['ai.toolWorkflow', 2, {}, 'unknown', 'sub-workflow'],
	['ai.mcpClientTool', 1, {}, 'unknown', 'MCP server'],
	['n8n-nodes-other.gmail', 1, { operation: 'get' }, 'unknown', 'not a node that the audit knows'],
	['constructor', 1, {}, 'unknown', 'not a node that the audit knows'],
])('%s %s with %j: %s', (type, typeVersion, parameters, effect, operation) => {
	const { of } = audited({ Tool: node(type, parameters, { typeVersion }) }, 'Tool ~ Agent');
	expect(of('Tool')).toMatchObject({ effect, operation, guarded: false, controls: ['free'] });
});

test.each([
	['https://n8n.example.com/webhook/refunds', 'unknown'],
	['https://hook.eu1.make.com/abc', 'unknown'],
	['https://script.google.com/macros/s/abc/exec?id=7', 'unknown'],
	['=https://shop.example.com/orders/{{ $json.id }}/cancel', 'unknown'],
	['https://shop.example.com/api/deleteOrder?id=7', 'unknown'],
	['https://shop.example.com/api.php?id=7&action=refund', 'unknown'],
	["={{ /*n8n-auto-generated-fromAI-override*/ $fromAI('URL') }}", 'unknown'],
	['{url}', 'unknown'],
	['https://shop.example.com/orders/{id}', 'read'],
	['https://shop.example.com/refunds?order=7', 'read'],
	['https://pay.example.com/addresses', 'read'],
	["={{ $vars.shop }}/orders/{{ $fromAI('id') }}", 'read'],
])('a GET of %s: %s', (url, effect) => {
	const Tool = node('httpRequestTool', { url }, { typeVersion: 4.2 });
	expect(audited({ Tool }, 'Tool ~ Agent').of('Tool').effect).toBe(effect);
});

test.each([
	[{ resource: 'case', operation: 'decide' }, 'write'],
	[{ resource: 'record' }, 'write'],
	[{ resource: 'setting' }, 'write'],
	[{ resource: 'case', operation: '={{ $json.output }}' }, 'unknown'],
	[{ resource: 'case' }, undefined],
	[{ resource: 'error', operation: 'report' }, undefined],
	[{}, undefined],
])('Review Log with %j: %s', (parameters, effect) => {
	const Log = node('holdpoint.reviewLog', parameters);
	expect(audited({ Log }, 'Agent > Log').of('Log')?.effect).toBe(effect);
});

const modelCall = (url, jsonBody = '{}') =>
	node('httpRequest', { method: 'POST', url, jsonBody }, { typeVersion: 4.2 });

test.each([
	['a SQL Agent', node('ai.agent', { agent: 'sqlAgent' }), 'unknown'],
	["one of n8n's stored agents", node('messageAnAgent'), 'unknown'],
	['LangChain code', node('ai.code'), 'unknown'],
	['a community node', node('n8n-nodes-other.browser'), 'unknown'],
	["a vendor's node", node('ai.anthropic'), undefined],
])('what %s does by itself: %s', (_, Agent, effect) => {
	const { of } = audited({ Agent, Sum: node('ai.toolCalculator') }, 'Sum ~ Agent');
	expect(of('Agent')?.effect).toBe(effect);
});

test.each([
	[modelCall('https://api.openai.com/v1/chat/completions'), undefined],
	[modelCall('https://api.anthropic.com/v1/messages'), undefined],
	[modelCall('https://api.anthropic.com/v1/messages', '{"mcp_servers":[]}'), 'unknown'],
	[modelCall('https://gateway.example.com/v1/chat/completions'), 'unknown'],
])('a model that is asked by HTTP is an agent: %#', (Agent, effect) => {
	const { of } = audited({ Agent, Row: node('postgres') }, 'Agent > Row');
	expect([of('Agent')?.effect, of('Row').agent]).toEqual([effect, 'Agent']);
});

test('a write is told as writing, sending or escalating', () => {
	const { actions } = audited(
		{ Row: node('postgres'), Chat: node('telegram'), Ticket: node('zendesk'), Shape: node('set') },
		'Agent > Shape > Row > Chat > Ticket',
	);
	expect(actions.map(({ kind }) => kind)).toEqual(['write', 'send', 'escalate']);
});

test.each([
	['SELECT * FROM orders WHERE id = $1', 'read'],
	["select count(*), lower(name) from t where note = 'it''s; delete' -- drop\n;", 'read'],
	['/* update */ WITH a AS (SELECT 1) SELECT updated_at, "delete" FROM a FOR UPDATE', 'read'],
	['(SELECT 1) UNION (SELECT 2)', 'read'],
	['insert into t values (1)', 'write'],
	['SELECT 1; DROP TABLE t', 'write'],
	['SELECT 1 DELETE FROM t', 'write'],
	['WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone', 'write'],
	['SELECT * INTO copy FROM t', 'write'],
	['EXPLAIN ANALYZE UPDATE t SET a = 1', 'write'],
	['REPLACE t SET a = 1', 'write'],
	['=UPDATE t SET a = {{ $json.a }}', 'write'],
	['SELECT refund_order(7)', 'unknown'],
	['SELECT "refund"(7)', 'unknown'],
	['SELECT billing.round(7)', 'unknown'],
	['SELECT * FROM t WHERE id = $1:value', 'unknown'],
	['SELECT 1; CALL refund(7)', 'unknown'],
	["=SELECT * FROM t WHERE id = '{{ $fromAI('id') }}'", 'unknown'],
	["{{ $fromAI('sql', 'select or update') }}", 'unknown'],
	['SELECT * FROM t WHERE $1:raw', 'unknown'],
	["SELECT 'a\\', '; DELETE FROM t; -- '", 'unknown'],
	['SELECT 1 /*! ; DELETE FROM t */', 'unknown'],
	["SELECT $$'$$; DELETE FROM t; -- '", 'unknown'],
	["SELECT 'open", 'unknown'],
	['', 'unknown'],
])('%s: %s', (sql, effect) => {
	expect(effectOfSql(sql)[0]).toBe(effect);
});
