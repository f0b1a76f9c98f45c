export * from '../../core/text/html';
