"""The heat map: what it draws, and getting about in it by mouse, keyboard and touch."""

from playwright.sync_api import expect

from equipoise.squares.build.methods import METHODS

ROWS = METHODS["mirror-swap"].rule(202)
PIXEL = """(canvas, [x, y]) => [...canvas.getContext("2d")
    .getImageData(x * canvas.width, y * canvas.height, 1, 1).data]"""


def holds(row, column):
    return f"Row {row}, column {column} holds {ROWS[row - 1][column - 1]:,}."


def test_small_numbers_are_blue_and_large_ones_rust(app):
    canvas = app.open("#/build?n=202&zoom=1,1,4,4,4").locator("canvas[data-square]")
    assert ROWS[0][:2] == [1, 202**2 - 1]
    red, _, blue, _ = canvas.evaluate(PIXEL, [0.03, 0.03])
    assert blue > red + 40
    red, _, blue, _ = canvas.evaluate(PIXEL, [0.28, 0.03])
    assert red > blue + 40


def test_pointing_magnifies_and_adds_up(app):
    page = app.open("#/build?n=202&zoom=11,21,10,11,21")
    canvas = page.locator("canvas[data-square]")
    side = canvas.bounding_box()["width"]
    canvas.hover(position={"x": 0.35 * side, "y": 0.55 * side})
    expect(page.locator(".heat-cell")).to_contain_text(holds(16, 24))
    expect(page.locator(".heat-cell")).to_contain_text(f"its row makes {sum(ROWS[15]):,}")
    around = [str(number) for row in ROWS[13:18] for number in row[21:26]]
    expect(page.locator(".heat-lens td")).to_have_text(around)
    expect(page.locator(".heat-sums")).to_contain_text("All 406 lines")


def test_the_wheel_zooms_and_a_drag_pans(app):
    page = app.open("#/build?n=202")
    canvas, caption = page.locator("canvas[data-square]"), page.locator("heat-map figcaption")
    canvas.hover(position={"x": 1, "y": 1})
    page.mouse.wheel(0, -200)
    expect(caption).to_contain_text("Rows 1 to 101, columns 1 to 101.")
    box = canvas.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 1, box["y"] + 9)
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] + 9, steps=3)
    page.mouse.up()
    expect(caption).to_contain_text("Rows 1 to 101, columns 102 to 202.")


def test_the_keyboard_moves_and_the_link_keeps_the_view(app):
    page = app.open("#/build?n=202")
    page.locator("canvas[data-square]").focus()
    for key in ("Enter", "ArrowDown", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    page.wait_for_url("**/*zoom=97,97,11,103,100")
    expect(page.locator("#announcer")).to_contain_text(holds(103, 100))
    link = app.link
    app.open("#/")
    expect(app.open(link).locator("heat-map figcaption")).to_contain_text("Rows 97 to 107")
    expect(page.locator(".heat-cell")).to_contain_text(holds(103, 100))


def test_a_pinch_zooms_on_a_phone(fresh):
    visit = fresh(has_touch=True, viewport={"width": 360, "height": 800})
    page = visit.open("#/build?n=202")
    canvas = page.locator("canvas[data-square]")
    canvas.scroll_into_view_if_needed()
    box = canvas.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    screen = visit.context.new_cdp_session(page)
    for kind, reach in (("touchStart", 25), ("touchMove", 60), ("touchMove", 100)):
        fingers = [{"x": x - reach, "y": y}, {"x": x + reach, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("heat-map figcaption")).to_contain_text("Rows 77 to 126")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_order_ten_million_finds_a_number_and_says_its_sums_are_the_formulas(app):
    page = app.open("#/build?n=10000000")
    expect(page.locator(".heat-sums")).to_contain_text("formula")
    expect(page.locator(".heat-sums")).to_contain_text("500,000,000,000,005,000,000")
    field = page.get_by_label("Where is the number")
    field.fill("0")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 100,000,000,000,000")
    field.fill("2")
    field.press("Enter")
    expect(page.locator(".heat-cell")).to_contain_text("Row 10,000,000, column 9,999,999 holds 2.")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_malformed_zoom_is_explained_until_the_view_moves(app):
    page = app.open("#/build?n=202&zoom=1,1,900,x")
    expect(page.get_by_role("alert")).to_contain_text("five whole numbers from 1 to 202")
    page.locator("canvas[data-square]").press("+")
    expect(page.get_by_role("alert")).to_have_count(0)
