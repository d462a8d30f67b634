export const kindOf = {};
