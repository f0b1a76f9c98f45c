import type { ModelScript } from '../../../scripts/stand-ins/model-script';

const script: ModelScript = ({ system, user }) => {
	const note = /com esta nota:\n(.+)/.exec(system)?.[1];
	if (system.includes('Não as repita')) {
		return 'Pensando de outro jeito: dá uns R$ 16 por dia. Quanto custa para você um horário vago?';
	}
	if (note) return `Nossa equipe deixou anotado: "${note}" Qual é o seu e-mail?`;
	if (/\bcar[oa]\b|pre[cç]o/i.test(user)) return 'O plano custa R$ 490 por mês, com suporte.';
	if (user.includes('@')) return 'Obrigado! Vamos enviar a proposta para esse e-mail.';
	if (/\d/.test(user)) return 'Ótimo. Para qual e-mail posso enviar a proposta?';
	return 'Olá! Quantas pessoas trabalham na sua equipe?';
};

export default script;
