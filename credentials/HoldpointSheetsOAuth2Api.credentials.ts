import type { Icon, ICredentialType, INodeProperties } from 'n8n-workflow';
import { READ_ONLY_SCOPE } from '../lib/sources/tables/google/address';
import { API_URL_FIELD, TOKEN_URL_FIELD } from '../nodes/shared/table-source/endpoint-fields';

export class HoldpointSheetsOAuth2Api implements ICredentialType {
	name = 'holdpointSheetsOAuth2Api';

	extends = ['oAuth2Api'];

	displayName = 'Holdpoint Google Sheets OAuth2 API';

	icon: Icon = { light: 'file:holdpoint.svg', dark: 'file:holdpoint.dark.svg' };

	documentationUrl =
		'https://developers.google.com/workspace/guides/create-credentials#oauth-client-id';

	properties: INodeProperties[] = [
		{ displayName: 'Grant Type', name: 'grantType', type: 'hidden', default: 'authorizationCode' },
		{
			displayName: 'Authorization URL',
			name: 'authUrl',
			type: 'hidden',
			default: 'https://accounts.google.com/o/oauth2/v2/auth',
		},
		{ displayName: 'Scope', name: 'scope', type: 'hidden', default: READ_ONLY_SCOPE },
		// Google gives a refresh token only with these.
		{
			displayName: 'Auth URI Query Parameters',
			name: 'authQueryParameters',
			type: 'hidden',
			default: 'access_type=offline&prompt=consent',
		},
		{ displayName: 'Authentication', name: 'authentication', type: 'hidden', default: 'body' },
		API_URL_FIELD,
		TOKEN_URL_FIELD,
	];
}
