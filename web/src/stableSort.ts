/** Chromium before 70 shuffles the ties in a list of over ten, such as equal scores. */
const nativeSort = Array.prototype.sort;
const ties = Array.from({ length: 32 }, (_, place) => place).sort(() => 0);

if (ties.some((was, place) => was !== place)) {
  Array.prototype.sort = function <T>(this: T[], compare?: (a: T, b: T) => number) {
    if (!compare) return nativeSort.call(this);
    const placed = this.map((item, place) => ({ item, place }));
    nativeSort.call(placed, (a, b) => compare(a.item, b.item) || a.place - b.place);
    for (const [place, { item }] of placed.entries()) this[place] = item;
    return this;
  };
}

export {};
