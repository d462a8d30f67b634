"""The bar chart for the docs."""

from html import escape

WIDTH, ROW, LEFT, LONGEST = 720, 44, 170, 460


def bar_chart(title: str, bars: dict[str, float]) -> str:
    """The first bar is the one to stand out."""
    height, scale = 64 + ROW * len(bars), LONGEST / max(bars.values())
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img"'
        ' font-family="sans-serif" font-size="16" fill="#2A1B3D">',
        f"<title>{escape(title)}</title>",
        f'<rect width="{WIDTH}" height="{height}" rx="12" fill="#FBF3E4"/>',
        f'<text x="20" y="32" font-weight="bold">{escape(title)}</text>',
    ]
    for row, (label, value) in enumerate(bars.items()):
        y, length, fill = 52 + row * ROW, round(value * scale), "#9C8FAE" if row else "#F0563F"
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 22}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{length}" height="32" rx="6" fill="{fill}"/>',
            f'<text x="{LEFT + length + 8}" y="{y + 22}">{value:,.0f}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
