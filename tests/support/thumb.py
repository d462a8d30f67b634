"""Real touches at real coordinates, which unlike Playwright's clicks wait for nothing."""

import time

from tests.support.devices import settle
from tests.support.server import wait_until

CONTACT = 0.04
REACHED = """control => {
    const box = control.getBoundingClientRect();
    const point = [box.left + box.width / 2, box.top + box.height / 2];
    return !control.disabled && control.contains(document.elementFromPoint(...point)) && point;
}"""


def middle(locator):
    """Where a control is, once it can be seen and takes taps."""
    locator.scroll_into_view_if_needed()
    return wait_until(lambda: locator.evaluate(REACHED))


class Thumb:
    """Each touch is stamped with when it was meant to land, so a busy machine changes nothing."""

    def __init__(self, page):
        self.page, self._input = page, page.context.new_cdp_session(page)

    def _touch(self, kind, point=None, when=None):
        points = [{"x": point[0], "y": point[1]}] if point else []
        stamp = {"timestamp": when} if when else {}
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | stamp)

    def tap_at(self, point, when=None):
        """Returns when the thumb landed."""
        when = when or time.time() - CONTACT
        time.sleep(max(0, when + CONTACT - time.time()))
        self._touch("touchStart", point, when)
        self._touch("touchEnd", when=when + CONTACT)
        return when

    def aim(self, locator):
        point = middle(locator)
        time.sleep(CONTACT)
        return point

    def double_tap(self, locator, apart=0.2):
        """Returns the point that it tapped."""
        point = self.aim(locator)
        self.tap_at(point, self.tap_at(point) + apart)
        return point

    def tap_as_it_changes(self, point, change, shown):
        """Makes a change, and taps a fifth of a second after it began, with `shown` on screen."""
        settle(self.page)
        began = time.time()
        change()
        shown.wait_for()
        self.tap_at(point, began + 0.2)

    def press(self, point):
        self._touch("touchStart", point)

    def slide(self, point):
        self._touch("touchMove", point)

    def lift(self):
        self._touch("touchEnd")
