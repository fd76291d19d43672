// Firefox has `:has()` only from version 121, and esbuild cannot lower it.

/**
 * Let each `:has(x)` also match an element that web/has-fallback.js has marked with the number of x.
 * An older browser drops the half of `:is()` that it cannot read. The specificity stays the same.
 * @param {string} css
 * @param {string[]} selectors gains each new x
 */
export function withFallback(css, selectors) {
  return css.replace(/:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g, (whole, inside) => {
    if (!selectors.includes(inside)) selectors.push(inside);
    return `:is(${whole},:where([data-has~="${selectors.indexOf(inside)}"]))`;
  });
}
