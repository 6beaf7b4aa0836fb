// A busy tunnel or poor Wi-Fi may lose one of the page's files, and no browser asks for it again.

addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof Element && target.matches("script, link[rel=stylesheet]")) {
      // Phones that were turned away together must not come back together.
      setTimeout(() => location.reload(), 1000 + 2000 * Math.random());
    }
  },
  { capture: true },
);
