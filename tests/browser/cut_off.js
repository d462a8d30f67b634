// The words on a page that are split between lines, or that stick out of what holds them.
() => {
  const sticksOut = (part, { left, right }) => {
    for (let box = part; box; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      // A strip may scroll sideways, but the page may not.
      if (overflowX === "auto" && !box.matches("main, .sheet")) return false;
      const isEdge = overflowX !== "visible" || box.matches("button, .piece, body");
      const edges = box.getBoundingClientRect();
      if (isEdge && display !== "inline" && (left < edges.left - 2 || right > edges.right + 2))
        return true;
    }
  };
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const part = text.parentElement;
    if (part.closest(".sr-only, select, noscript") || !part.checkVisibility()) continue;
    for (const word of text.data.matchAll(/\p{L}+/gu)) {
      const range = document.createRange();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1 || sticksOut(part, range.getBoundingClientRect()))
        found.push(`${word[0]} in ${part.closest("[class]").className}`);
    }
  }
  return found;
}
