import type { INodeProperties } from 'n8n-workflow';
import { SHEETS_URL, TOKEN_URL } from '../../../lib/sources/tables/google/address';

export const API_URL_FIELD: INodeProperties = {
	displayName: 'API URL',
	name: 'apiUrl',
	type: 'string',
	default: SHEETS_URL,
	description: 'Change this only to go through a gateway or to a test server',
};

export const TOKEN_URL_FIELD: INodeProperties = {
	...API_URL_FIELD,
	displayName: 'Token URL',
	name: 'accessTokenUrl',
	default: TOKEN_URL,
};
