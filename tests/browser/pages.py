"""Opening the product in Chromium, and watching for what a page must never do."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from tests.processes import ROOT
from tests.programs import CHROMIUM, HEADLESS_CHROMIUM

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Chromium sends this name to loopback, but treats it as plain HTTP on a home network, where a page
# has no randomUUID, clipboard, Web Locks or wake lock.
HOME_NETWORK = "bafuda.test"

BLANK = (ROOT / "tests/browser/blank.html").as_uri()

# A slow machine should make a test slow, and not make it fail.
PATIENCE_MS = 120_000


# With no GPU, filling in pixels is two fifths of what a page costs. A page that is transparent is
# laid out, animated and pressed as ever, but not rasterised.
_UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [unpainted];
}"""


def paint(page):
    """Let a test's page be seen, as a screenshot needs, until it is next loaded."""
    page.evaluate("window.unpainted?.replaceSync('')")
    return page


def launch_chromium(playwright, path=None, flags=()):
    return playwright.chromium.launch(
        executable_path=path or HEADLESS_CHROMIUM.find() or CHROMIUM.path(),
        args=[
            *flags,
            "--disable-audio-output",
            "--disable-gpu",
            "--disable-quic",
            "--no-proxy-server",
            f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, "
            "EXCLUDE 127.0.0.1, EXCLUDE localhost",
        ],
    )


@dataclass(frozen=True)
class Host:
    """Where the product is: on a server, or in an exported file."""

    name: str
    url: str


class Visits:
    """Opens pages, each by default on a device of its own, and collects their faults."""

    def __init__(self, browser, painted=True):
        self._browser = browser
        self._painted = painted
        self._contexts = []
        self._faults = []
        # A test that stops its server expects the page to fail to reach it.
        self._expected = ["WebSocket connection to"]

    def __call__(self, where, route="", *, lang="ja", device=DESKTOP, beside=None, **options):
        """Open `route` (such as `#/factor`) at a URL, or at anything that has a `.url`.

        `beside=page` opens another tab of that page's browser. `script=` runs before the page's
        own scripts, and the other options are those of Playwright's `new_context`.
        """
        url = getattr(where, "url", where)
        script = options.pop("script", None)
        context = beside.context if beside else self._new_context(url, device | options)
        page = context.new_page()
        if script and url.startswith("file:") and "localStorage[" in script:
            # Chromium sometimes forgets a file's storage if it is touched before the page's first
            # script. All files share one storage, so another one fills it.
            page.goto(BLANK)
            page.evaluate(f"() => {{ {script} }}")
            script = f"(localStorage => {{ {script} }})({{}})"
        if script:
            page.add_init_script(script)
        page.goto(url + (f"?lang={lang}" if lang else "") + route)
        return page

    def expect_error(self, text):
        """Let errors that contain `text` pass."""
        self._expected.append(text)

    def close(self):
        """Close every page, and return the faults that no test expected."""
        for context in self._contexts:
            context.close()
        return [fault for fault in self._faults if not any(t in fault for t in self._expected)]

    def _new_context(self, url, options):
        context = self._browser.new_context(**{"reduced_motion": "reduce", **options})
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not self._painted:
            context.add_init_script(_UNPAINTED)
        context.on("weberror", lambda event: self._faults.append(f"uncaught: {event.error}"))
        context.on("console", self._check_console)
        context.on("request", lambda request: self._check_request(url, request.url))
        context.on(
            "page", lambda page: page.on("websocket", lambda ws: self._check_request(url, ws.url))
        )
        return context

    def _check_console(self, message):
        if message.type == "error":
            self._faults.append(f"console: {message.text} ({message.location['url']})")

    def _check_request(self, home, url):
        ours, asked = urlsplit(home), urlsplit(url)
        is_ours = asked.netloc == ours.netloc and (ours.scheme != "file" or asked.path == ours.path)
        if asked.scheme not in ("data", "blob") and not is_ours and url != BLANK:
            self._faults.append(f"outside request: {url}")


@cache
def _axe():
    return (ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def assert_accessible(page):
    """Fail on any serious or critical finding of axe on the screen as it is now."""
    if not paint(page).evaluate("'axe' in window"):
        page.evaluate(_axe())
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
    findings = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n\n".join(findings)
