// Watches the page's WebSockets, and cuts one when asked to.
window.lines = {
  all: new Set(),
  unanswered: new Set(),
  // "action" loses the next action on its way, and "answer" loses the server's answer to it.
  lose: null,
  caughtUp: (prompt) =>
    lines.all.size > 0 &&
    lines.unanswered.size === 0 &&
    [...lines.all].every((line) => line.readyState === WebSocket.OPEN && line.prompt >= prompt),
};

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    for (const line of lines.all) {
      if (line.readyState === WebSocket.CLOSED && lines.all.delete(line)) break;
    }
    lines.all.add(this);
    this.addEventListener("message", ({ data }) => {
      const { view, set, acks = [] } = JSON.parse(data);
      this.prompt = (view ?? set)?.prompt ?? this.prompt;
      for (const { id } of acks) lines.unanswered.delete(id);
    });
  }

  send(message) {
    const { id } = JSON.parse(message);
    if (!id) return super.send(message);
    lines.unanswered.add(id);
    if (lines.lose !== "action") super.send(message);
    if (lines.lose) this.close();
    lines.lose = null;
  }
};
