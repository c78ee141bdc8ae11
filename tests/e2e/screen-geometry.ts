/**
 * Measures the words and controls of a screen. The function runs in the browser, so it can use nothing from
 * outside itself.
 */

/**
 * Waits for the layout to settle, and returns functions that measure the last element that `rootSelector`
 * matches.
 */
export async function screenGeometry(rootSelector) {
  /** A tolerance in pixels, for rounding. */
  const SLACK_PX = 1;

  const root = [...document.querySelectorAll(rootSelector)].at(-1);
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => {
    const words = element.ariaLabel ?? element.textContent.trim().replaceAll(/\s+/g, ' ');
    return `"${words.slice(0, 30) || element.getAttribute('class') || element.parentElement.className}"`;
  };
  const boxOf = (element) => element.getBoundingClientRect();
  const isInside = (inner, outer) =>
    inner.left >= outer.left - SLACK_PX &&
    inner.right <= outer.right + SLACK_PX &&
    inner.top >= outer.top - SLACK_PX &&
    inner.bottom <= outer.bottom + SLACK_PX;
  const intersection = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK_PX && bottom - top > SLACK_PX;
  const nextFrame = () => new Promise(requestAnimationFrame);

  /** The box of a scroll arrow, or null while the arrow is hidden. `part` is `::before` or `::after`. */
  function arrowOf(owner, part) {
    const style = getComputedStyle(owner, part);
    if (style.animationName !== 'scroll-arrow' || style.display === 'none' || style.opacity < 0.1)
      return null;
    const [width, height] = [style.width, style.height].map(Number.parseFloat);
    const box = boxOf(owner);
    const { paddingTop, paddingBottom } = getComputedStyle(owner);
    const sum = (...lengths) => lengths.reduce((total, length) => total + Number.parseFloat(length), 0);
    let top = box.bottom - owner.clientTop - sum(paddingBottom, style.bottom) - height;
    if (part === '::before') top = box.top + owner.clientTop + sum(paddingTop, style.top);
    if (style.position === 'absolute') top = box.top + sum(style.top);
    const left = (box.left + box.right - width) / 2;
    // An arrow on a strip as wide as the content cuts the content off, as the edge of the box does.
    const isStrip = width > box.width / 2 && style.backgroundColor.startsWith('rgb(');
    return { left, right: left + width, top, bottom: top + height, isStrip };
  }

  /**
   * The part of the screen in which an element can show: inside every box that clips it, and above a dialog's
   * footer.
   */
  function windowOf(element) {
    const footer = root.querySelector('footer');
    const isPinned = footer && getComputedStyle(footer).position === 'sticky';
    const isInFooter = isPinned && footer.contains(element);
    let area = screen;
    for (let parent = element; root.contains(parent); parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY === 'visible') continue;
      if (parent !== element || !element.matches('input')) area = intersection(area, boxOf(parent));
      if (isInFooter) continue;
      const [above, below] = ['::before', '::after'].map((part) => arrowOf(parent, part));
      if (above?.isStrip) area = intersection(area, { ...screen, top: above.bottom });
      if (below?.isStrip) area = intersection(area, { ...screen, bottom: below.top });
    }
    if (!isPinned || isInFooter) return area;
    const { left, right, top } = boxOf(footer);
    const isInItsColumn = hasArea(intersection(boxOf(element), { ...screen, left, right }));
    const comesFirst = element.compareDocumentPosition(footer) & Node.DOCUMENT_POSITION_FOLLOWING;
    const arrow = arrowOf(footer, '::after');
    const bottom = arrow?.isStrip ? arrow.top : top;
    return isInItsColumn && comesFirst ? intersection(area, { ...screen, bottom }) : area;
  }

  /** Each word's box, without the space that its font leaves above and below the letters. */
  function words() {
    const found = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!isShown(element)) continue;
      for (const { 0: text, index } of node.data.matchAll(/[^\s-]+/g)) {
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const pieces = [...range.getClientRects()];
        for (const { left, right, top, bottom, height } of pieces) {
          const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
          found.push({ element, text, box, isBroken: pieces.length > 1 });
        }
      }
    }
    return found;
  }

  /**
   * Returns these parts, each with its box cut to what is visible. A part that is wholly hidden is left out.
   */
  function shownOf(parts) {
    const windows = new Map(
      [...new Set(parts.map(({ element }) => element))].map((element) => [element, windowOf(element)]),
    );
    return parts
      .map((part) => ({ ...part, box: intersection(part.box, windows.get(part.element)), whole: part.box }))
      .filter(({ box }) => hasArea(box));
  }

  for (const animation of document.getAnimations()) {
    const isEndless = animation.effect.getTiming().iterations === Number.POSITIVE_INFINITY;
    if (animation.timeline === document.timeline && !isEndless) animation.finish();
  }
  root.scrollTop = 0;
  await document.fonts.ready;
  // A scroll timeline follows the layout of the frame before.
  await nextFrame();
  await nextFrame();

  return {
    SLACK_PX,
    root,
    screen,
    all,
    nameOf,
    boxOf,
    isInside,
    intersection,
    hasArea,
    arrowOf,
    windowOf,
    words,
    shownOf,
  };
}
