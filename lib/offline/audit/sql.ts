// Whether a query reads or writes, in any of the dialects that n8n's nodes speak.
import type { Effect } from './report';
import { words } from './words';

const READS = words('select with show describe desc explain values table');
/** Wherever they stand: a WITH can hold one, and SQL Server needs no semicolon before one. */
const WRITES = words('insert update delete merge into drop alter create truncate grant revoke');
const WRITES_IF_FIRST = words('replace upsert rename');
const OPAQUE = words('exec execute call dbcc kill shutdown backup restore deny nextval');
/** What may stand before "(": SQL's own words, and functions that change nothing. */
const HARMLESS =
	words(`select from join where and or not in exists any all some on using as by having
	over filter within group values when then else case between like ilike is union intersect except
	distinct with recursive lateral materialized limit offset top array row interval explain
	count sum avg min max abs round ceil ceiling floor mod power sqrt greatest least coalesce nullif
	ifnull isnull nvl if iif cast convert extract lower upper trim ltrim rtrim length len char_length
	substring substr left right concat concat_ws replace position split_part regexp_replace format
	unaccent initcap lpad rpad similarity now date time year month day date_trunc date_part date_format
	date_add date_sub dateadd datediff getdate curdate current_date age to_char to_date to_timestamp
	to_number row_number rank dense_rank lag lead first_value string_agg group_concat array_agg unnest
	json_agg jsonb_agg json_build_object jsonb_build_object json_object_agg json_extract row_to_json
	to_json to_jsonb to_tsvector to_tsquery plainto_tsquery ts_rank generate_series random rand
	numeric decimal varchar char`);

const CLOSERS = new Map([
	['--', '\n'],
	['/*', '*/'],
	['{{', '}}'],
	["'", "'"],
	['"', '"'],
	['`', '`'],
]);
const TOKEN = /--|\/\*|\{\{|[\p{L}_][\p{L}\p{N}_]*|\$\d+(?::\w+|\^)?|\S/gu;
/** Dialects disagree on where these end a text or a comment, so the rest cannot be trusted. */
const DIALECT_MARKS = words('$ # \\');

function scan(sql: string): { tokens: string[]; isCertain: boolean } {
	const tokens: string[] = [];
	let isCertain = !sql.includes('{{');
	const pattern = new RegExp(TOKEN);
	for (let match = pattern.exec(sql); match; match = pattern.exec(sql)) {
		const token = match[0].toLowerCase();
		const closer = CLOSERS.get(token);
		if (closer === undefined) {
			// `$1:raw`, `$1^` and `$1:value` put a parameter into the query unquoted.
			if (DIALECT_MARKS.has(token) || /^\$\d+(?::raw|:value|\^)$/.test(token)) isCertain = false;
			tokens.push(token);
			continue;
		}
		const end = sql.indexOf(closer, pattern.lastIndex);
		if (end < 0) return { tokens, isCertain: isCertain && token === '--' };
		// MySQL runs what is inside /*! */, and needs a space after "--".
		const inside = sql.slice(pattern.lastIndex, end);
		if (token === '/*' && (/^M?!/.test(inside) || inside.includes('/*'))) isCertain = false;
		if (token === '--' && /^\S/.test(inside) && inside.includes(';')) isCertain = false;
		if (token === closer && inside.endsWith('\\')) isCertain = false;
		if (token !== '--' && token !== '/*') tokens.push(token);
		pattern.lastIndex = end + closer.length;
	}
	return { tokens, isCertain };
}

export function effectOfSql(sql: string): [effect: Effect, why: string] {
	const { tokens, isCertain } = scan(sql.replace(/^=/, ''));
	let first: string | undefined;
	let doubt: string | undefined;
	let startsStatement = true;
	for (const [at, token] of tokens.entries()) {
		const before = tokens[at - 1] ?? '';
		const isLock = token === 'update' && (before === 'for' || before === 'key');
		const writes = WRITES.has(token) || (startsStatement && WRITES_IF_FIRST.has(token));
		if (writes && !isLock) return ['write', `SQL ${token.toUpperCase()}`];
		if (token === ';') {
			startsStatement = true;
		} else if (token === '(') {
			// After a schema's name, a common name is the user's own function.
			const isHarmless = HARMLESS.has(before) && tokens[at - 2] !== '.';
			if (/^[\p{L}_"`]/u.test(before) && !isHarmless) doubt ??= 'SQL that calls a function';
		} else if (startsStatement || OPAQUE.has(token)) {
			if (!READS.has(token)) doubt ??= `SQL ${token.toUpperCase()}`;
			first ??= token;
			startsStatement = false;
		}
	}
	if (sql.includes('{{')) return ['unknown', 'SQL with an expression'];
	if (doubt) return ['unknown', doubt];
	if (!first) return ['unknown', 'no SQL'];
	return isCertain ? ['read', `SQL ${first.toUpperCase()}`] : ['unknown', 'SQL that may hide more'];
}
