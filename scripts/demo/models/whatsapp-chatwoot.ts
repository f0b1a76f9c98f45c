export { default } from './whatsapp-evolution';
