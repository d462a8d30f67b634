export const ifYouWere = {};
