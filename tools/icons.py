"""Draw the favicon again as the pictures that home screens and link previews need.

python -m tools.icons
"""

from playwright.sync_api import sync_playwright

from tests.support.devices import WEB, launch_chromium

SIZES = (180, 192, 512)
# A phone cuts its own shape out of a square, so the colour runs to the edges.
STYLE = "body {margin: 0; background: #f0563f} svg {display: block} rect {display: none}"


def main() -> None:
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page()
        page.set_content(f"<style>{STYLE}</style>{(WEB / 'src/ui/favicon.svg').read_text()}")
        for size in SIZES:
            page.set_viewport_size({"width": size, "height": size})
            page.screenshot(path=WEB / f"public/icon{size}.png")


if __name__ == "__main__":
    main()
