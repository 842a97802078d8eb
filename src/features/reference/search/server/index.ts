export { correctTypos } from './correct-typos';
export { cellMark, storedWords, tradeMark } from './stored-words';
export { tradeTermsOf } from './trade-terms';
export { anyOf, exactly, wordQuery } from './word-query';
